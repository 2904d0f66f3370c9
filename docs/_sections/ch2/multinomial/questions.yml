one-of-k:
  en: What is one-hot encoding? Why are the states in the exponent? Categorical distribution
  ko: 원핫 인코딩이란? 상태를 왜 지수에 쓰나? 카테고리 분포
maximum-likelihood:
  en: MLE of a multinomial; why is a Lagrange multiplier needed, and why is it minus N?
  ko: 다항 분포의 최대 가능도 추정; 라그랑주 승수는 왜 필요하고 왜 -N인가?
counts:
  en: Where does the multinomial coefficient come from? Probability of counts for a die
  ko: 다항 계수는 어디서 나오나? 주사위 눈이 나온 횟수의 확률
simplex:
  en: Why is the Dirichlet drawn on a triangle? A distribution over distributions
  ko: 디리클레 분포는 왜 삼각형 위에 그리나? 분포에 대한 분포
density:
  en: What does alpha do in the Dirichlet distribution? Parameters below one; sparse probabilities
  ko: 디리클레 분포에서 알파의 뜻; 매개변수가 1보다 작을 때; 희소한 확률 벡터
posterior:
  en: Why is the Dirichlet conjugate to the multinomial? Posterior from counts
  ko: 디리클레 분포는 왜 다항 분포의 켤레 사전 분포인가? 횟수로 구하는 사후 분포
eq-dirichlet-next-state:
  en: Laplace smoothing; add-one smoothing; probability of an unseen category
  ko: 라플라스 스무딩; 관측되지 않은 범주의 확률
ex-2-9:
  en: Prove the Dirichlet normalisation by induction; merging categories; marginal of a Dirichlet
  ko: 디리클레 분포의 정규화 상수를 귀납법으로 증명; 범주 합치기; 디리클레 분포의 주변 분포
ex-2-10:
  en: Derive the Dirichlet mean and variance; why is the covariance negative?
  ko: 디리클레 분포의 평균과 분산 유도; 공분산은 왜 음수인가?
ex-2-11:
  en: Expected log of a Dirichlet variable; why does the digamma function appear?
  ko: 디리클레 변수의 로그의 기댓값; 디감마 함수는 왜 나오나?
