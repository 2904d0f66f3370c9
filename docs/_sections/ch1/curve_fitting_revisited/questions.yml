top:
  en: Probabilistic view of curve fitting and regression
  ko: 확률의 관점에서 본 곡선 피팅과 회귀
noise-model:
  en: Why assume Gaussian noise on the targets? What is beta? Probabilistic model of regression; $t = y(x, w) + epsilon$
  ko: 타깃에 왜 가우시안 노이즈를 가정하나? 베타는 무엇인가? 회귀의 확률 모델
eq-1-61:
  en: Likelihood function for regression
  ko: 회귀의 가능도 함수
least-squares:
  en: Why is minimising the squared error equivalent to maximising the likelihood under Gaussian noise? Where does the sum-of-squares error come from? Relation between MSE and MLE; Squared error follows from assuming normally distributed errors; why can constant terms be dropped?
  ko: 가우시안 노이즈에서 제곱 오차 최소화가 왜 가능도 최대화와 같은가? 제곱합 오차는 어디서 나오나? 최소 제곱법과 최대 가능도의 관계; 오차가 정규 분포라고 가정하면 제곱 오차가 나온다; 상수항은 왜 버려도 되나?
eq-1-62:
  en: Log likelihood for regression; the negative log likelihood is the sum-of-squares error
  ko: 회귀의 로그 가능도; 음의 로그 가능도는 제곱합 오차
ml-weights:
  en: Maximum likelihood solution for the regression weights; basis functions
  ko: 회귀 계수(가중치)의 최대 가능도 해; 기저 함수
ml-precision:
  en: How do I estimate the noise variance or the precision beta from the residuals?
  ko: 잔차에서 노이즈의 분산이나 정밀도 베타를 어떻게 추정하나?
eq-log-likelihood-slope-in-precision:
  en: Derivative of the log likelihood with respect to beta
  ko: 로그 가능도를 베타로 미분
eq-1-63:
  en: MLE of beta; the noise variance is the mean squared residual; $beta_ML$
  ko: 베타의 최대 가능도 추정; 노이즈 분산은 잔차 제곱의 평균
plug-in:
  en: Predictive distribution from maximum likelihood; a distribution instead of a point prediction; error bars
  ko: 최대 가능도로 만든 예측 분포; 점 예측 대신 분포로 예측; 추정값 대입
noise-bias:
  en: Why is maximum likelihood overconfident? Why is the noise variance underestimated in regression? Divide by $N - M - 1$
  ko: 최대 가능도 예측은 왜 과신하나? 회귀에서 노이즈 분산은 왜 작게 추정되나?
prior:
  en: Gaussian prior over the weights; what is alpha? What is a hyperparameter, and how does it differ from a parameter?
  ko: 가중치에 대한 가우시안 사전 분포; 알파는 무엇인가? 초매개변수와 매개변수의 차이
prior-question:
  en: Why a zero-mean Gaussian prior? Why does the prior take this form? Why the exponent $(M+1)/2$?
  ko: 왜 평균이 0인 가우시안을 사전 분포로 쓰나? 사전 분포가 왜 이런 꼴인가?
map:
  en: Why is MAP with a Gaussian prior equivalent to ridge regression? Bayesian interpretation of L2 regularisation and weight decay; difference between MAP and MLE; how a prior becomes a penalty; Where does the regularisation term come from?
  ko: 가우시안 사전 분포의 MAP는 왜 리지 회귀와 같은가? L2 정칙화의 베이지안 해석; MAP와 MLE의 차이; 사전 분포와 벌점항의 관계; 정칙화 항은 어디서 나오나?
eq-1-67:
  en: Negative log posterior; maximising the posterior minimises the regularised error
  ko: 음의 로그 사후 분포; 사후 분포 최대화는 정칙화한 오차의 최소화
eq-lambda-is-alpha-over-beta:
  en: How is the regularisation coefficient related to alpha and beta? $lambda = alpha/beta$
  ko: 정칙화 계수 람다와 알파, 베타의 관계
eq-map-weights:
  en: Closed form of the MAP weights; ridge regression solution
  ko: MAP 계수의 닫힌 형태; 리지 회귀의 해
moving-mode:
  en: Is the MAP estimate invariant under reparametrisation?
  ko: MAP 추정은 재매개변수화에 불변인가?
