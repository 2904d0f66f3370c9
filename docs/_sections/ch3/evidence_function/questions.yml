top:
  en: How do I choose alpha and beta without cross-validation? Marginal likelihood of Bayesian linear regression
  ko: 교차 검증 없이 알파와 베타를 고르는 방법; 베이지안 선형 회귀의 주변 가능도
approximation:
  en: What does the evidence approximation approximate? Empirical Bayes; type II maximum likelihood; why not integrate over the hyperparameters?
  ko: 증거 근사는 무엇을 근사하나? 경험적 베이즈; 제2종 최대 가능도; 초매개변수는 왜 적분하지 않나?
square:
  en: Where do A and the posterior mean come from in the evidence? Hessian of the regularised error
  ko: 증거에 나오는 행렬 A와 사후 평균은 어디서 오나? 정칙화한 오차의 헤세 행렬
eq-3-86:
  en: Formula for the log marginal likelihood of linear regression
  ko: 선형 회귀의 로그 주변 가능도 공식
polynomials:
  en: Why can I not reproduce Bishop's plot of evidence against order? Why does the evidence fall for the quadratic?
  ko: 차수에 따른 증거 그래프가 책과 다른 이유; 이차식에서 증거가 왜 작아지나?
ex-3-16:
  en: The evidence as a Gaussian over the targets; evidence with more features than observations
  ko: 타깃의 가우시안 분포로 쓴 증거; 특징이 관측보다 많을 때의 증거
