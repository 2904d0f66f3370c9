kernel:
  en: What is the equivalent kernel? Smoother matrix; the prediction as a weighted sum of the targets
  ko: 등가 커널이란? 평활 행렬; 타깃의 가중합으로 쓴 예측
by-hand:
  en: Why can a training target have a negative weight in a prediction?
  ko: 훈련 타깃이 예측에 음수로 반영되는 이유
local:
  en: Why is the equivalent kernel local even for a polynomial basis?
  ko: 다항식 기저에서도 등가 커널이 국소적인 이유
covariance:
  en: Covariance between the predictions at two inputs
  ko: 두 입력에서의 예측 사이의 공분산
sum-to-one:
  en: Does the equivalent kernel sum to one? Why does my kernel not sum to one?
  ko: 등가 커널의 합은 1인가? 커널의 합이 1이 되지 않는 이유
exact-sum:
  en: Why should the intercept not be penalised? Adding a constant to all the targets
  ko: 절편에는 왜 벌점을 주지 않는가? 모든 타깃에 상수를 더할 때
inner-product:
  en: How is Bayesian linear regression related to Gaussian processes?
  ko: 베이지안 선형 회귀와 가우시안 과정의 관계
