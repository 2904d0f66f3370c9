top:
  en: What is Bayesian linear regression? Posterior distribution of the regression coefficients
  ko: 베이지안 선형 회귀란? 회귀 계수의 사후 분포
posterior:
  en: Conjugate prior for linear regression with known noise; posterior mean and covariance of the weights
  ko: 노이즈를 알 때 선형 회귀의 켤레 사전 분포; 가중치의 사후 평균과 사후 공분산
derivation:
  en: How do I derive the posterior of the weights from the linear-Gaussian model?
  ko: 선형 가우시안 모델에서 가중치의 사후 분포를 유도하는 방법
weighted-average:
  en: When does the posterior mean equal the least-squares solution? An infinitely wide prior
  ko: 사후 평균은 언제 최소 제곱 해와 같은가? 한없이 넓은 사전 분포
penalty:
  en: Is the posterior mean the ridge solution? Posterior covariance with more features than observations
  ko: 사후 평균은 리지 회귀의 해인가? 특징이 관측값보다 많을 때의 사후 공분산
sequential:
  en: Online Bayesian regression; recursive least squares; does the order of the data matter?
  ko: 온라인 베이지안 회귀; 재귀 최소 제곱법; 데이터의 순서가 결과를 바꾸는가?
weight-space:
  en: Why is the likelihood of one point a strip in weight space? Lines sampled from the posterior
  ko: 점 하나의 가능도는 가중치 공간에서 왜 띠 모양인가? 사후 분포에서 뽑은 직선
other-priors:
  en: Which prior gives the lasso? Laplace prior; generalised Gaussian prior
  ko: 라쏘에 대응하는 사전 분포는? 라플라스 사전 분포; 일반화 가우시안 분포
