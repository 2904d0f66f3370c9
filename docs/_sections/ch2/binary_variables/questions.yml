density-estimation:
  en: What is density estimation? Parametric and nonparametric methods; overview of chapter 2
  ko: 밀도 추정이란? 모수적 방법과 비모수적 방법의 차이; 2장의 구성
bernoulli:
  en: What is the Bernoulli distribution? Why is x in the exponent? Mean and variance of a coin flip
  ko: 베르누이 분포란? 왜 x가 지수에 있나? 동전 던지기의 평균과 분산
likelihood:
  en: Likelihood of coin flips; Bernoulli log likelihood; what is a sufficient statistic?
  ko: 동전 던지기의 가능도; 베르누이 로그 가능도; 충분 통계량이란?
maximum-likelihood:
  en: Derive the Bernoulli MLE; why is the estimate the fraction of heads?
  ko: 베르누이 분포의 최대 가능도 추정 유도; 추정값은 왜 앞면의 비율인가?
overfitting:
  en: Why does maximum likelihood fail when every toss is heads? Zero probability from a small sample
  ko: 앞면만 나오면 최대 가능도는 왜 실패하나? 작은 표본에서 확률이 0이 되는 문제
binomial:
  en: Probability of m heads in N tosses; where does N choose m come from? Bernoulli versus binomial
  ko: N번 중 앞면이 m번 나올 확률; 이항 계수는 왜 붙나? 베르누이 분포와 이항 분포의 차이
eq-coin-estimate-moments:
  en: Standard error of a proportion; is the fraction of heads unbiased?
  ko: 표본 비율의 표준 오차; 앞면의 비율은 비편향인가?
sufficiency:
  en: Why does the order of the tosses not matter? Prove that the count is sufficient
  ko: 던진 순서는 왜 상관없나? 앞면의 횟수가 충분 통계량임을 증명
ex-2-1:
  en: Prove the mean, variance and entropy of the Bernoulli distribution
  ko: 베르누이 분포의 평균, 분산, 엔트로피 증명
ex-2-2:
  en: Bernoulli distribution on minus one and plus one
  ko: 값이 -1과 1인 베르누이 분포
ex-2-3:
  en: Pascal's rule; binomial theorem by induction; why do binomial probabilities sum to one?
  ko: 파스칼의 규칙; 이항 정리의 귀납법 증명; 이항 분포의 합은 왜 1인가?
ex-2-4:
  en: Derive the mean and variance of the binomial distribution by differentiation
  ko: 미분으로 이항 분포의 평균과 분산 유도
