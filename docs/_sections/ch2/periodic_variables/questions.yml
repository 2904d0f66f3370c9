top:
  en: Why does the average of angles go wrong? Wind direction; circular data; directional statistics
  ko: 각도의 평균은 왜 이상하게 나오나? 풍향; 원형 데이터; 방향 통계
circular-mean:
  en: How do I average angles or times of day? Mean direction; mean resultant length
  ko: 각도나 시각의 평균을 구하는 방법; 평균 방향; 평균 합성 길이
von-mises:
  en: Where does the von Mises distribution come from? Gaussian on a circle; circular normal
  ko: 폰 미제스 분포는 어떻게 유도하나? 원 위의 가우시안; 원형 정규 분포
eq-2-180:
  en: What is the Bessel function I0? Normalisation constant of the von Mises density
  ko: 베셀 함수 I0란? 폰 미제스 밀도의 정규화 상수
concentration:
  en: How do I estimate kappa? Fitting the von Mises concentration; inverting the ratio of Bessel functions
  ko: 카파를 추정하는 방법; 폰 미제스 분포의 집중도 피팅; 베셀 함수 비의 역함수
alternatives:
  en: Wrapped Gaussian; projected normal; angles with several peaks
  ko: 감긴 정규 분포; 사영 정규 분포; 봉우리가 여러 개인 각도 분포
slips:
  en: arctan or atan2 for the mean angle? The von Mises density is NaN for a large concentration
  ko: 평균 각도에 arctan과 atan2 중 무엇을 쓰나? 집중도가 크면 폰 미제스 밀도가 NaN
