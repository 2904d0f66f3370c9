top:
  en: Which prior should I use when I know nothing? Uninformative, vague or objective prior
  ko: 아는 것이 없을 때는 어떤 사전 분포를 쓰나? 비정보적 사전 분포
change-of-variable:
  en: Is a uniform prior really uninformative? Flat prior under reparameterisation
  ko: 균등 사전 분포에는 정말 정보가 없나? 재매개변수화와 평평한 사전 분포
improper:
  en: Can I use a prior that does not integrate to one? Improper prior with a proper posterior
  ko: 적분이 1이 아닌 사전 분포를 써도 되나? 부적절 사전 분포의 사후 분포
location:
  en: Why a flat prior for a mean? Shift invariance
  ko: 평균에는 왜 평평한 사전 분포를 쓰나? 평행 이동 불변성
scale:
  en: Why is the prior one over sigma? Log-uniform prior; Jeffreys prior for a scale
  ko: 사전 분포가 왜 시그마의 역수인가? 로그 균등 분포; 척도의 제프리스 사전 분포
gaussian-scale:
  en: Noninformative prior for a variance or a precision; gamma prior with zero parameters
  ko: 분산이나 정밀도의 무정보 사전 분포; 매개변수가 0인 감마 사전 분포
ex-2-x3:
  en: When is the posterior improper? Unknown mean and variance with one observation
  ko: 사후 분포는 언제 정규화되지 않나? 관측값 하나로 평균과 분산 추정하기
