by-hand:
  en: A small numerical example of Bayesian model comparison
  ko: 베이지안 모델 비교의 간단한 계산 예
evidence:
  en: What is the model evidence or marginal likelihood? Posterior probability of a model
  ko: 모델 증거, 주변 가능도란? 모델의 사후 확률
eq-posterior-odds-of-two-models:
  en: What is a Bayes factor? Posterior odds of two models
  ko: 베이즈 인자란? 두 모델의 사후 오즈
occam-factor:
  en: Why does the marginal likelihood penalise complex models? Bayesian Occam's razor
  ko: 주변 가능도는 왜 복잡한 모델에 벌점을 주나? 베이지안 오컴의 면도날
data-space:
  en: Why does a model of intermediate complexity have the highest evidence?
  ko: 복잡도가 중간인 모델의 증거가 왜 가장 큰가?
averaging:
  en: Bayesian model averaging versus model selection
  ko: 베이지안 모델 평균과 모델 선택의 차이
true-model:
  en: Can the Bayes factor favour the wrong model? Expected log Bayes factor as a KL divergence
  ko: 베이즈 인자가 틀린 모델을 고를 수 있나? 로그 베이즈 인자의 기댓값과 KL 발산
prior:
  en: Why is the evidence sensitive to the prior? Bayes factor with an improper prior; Lindley's paradox
  ko: 증거는 왜 사전 분포에 민감한가? 부적절 사전 분포와 베이즈 인자; 린들리의 역설
ex-3-23:
  en: Marginal likelihood of linear regression with a normal-gamma prior
  ko: 정규-감마 사전 분포를 쓴 선형 회귀의 주변 가능도
