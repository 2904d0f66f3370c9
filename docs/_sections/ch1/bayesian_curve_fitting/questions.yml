top:
  en: Fully Bayesian linear regression
  ko: 완전한 베이지안 선형 회귀
one-coefficient:
  en: How does completing the square work? The simplest Gaussian posterior by hand
  ko: 완전제곱식은 어떻게 만드나? 가장 간단한 가우시안 사후 분포 손 계산
predictive-integral:
  en: Why integrate over the weights? How does the predictive distribution follow from the sum and product rules? Which independence assumptions are needed? Marginalising over w
  ko: 왜 가중치에 대해 적분하나? 합과 곱의 법칙에서 예측 분포가 어떻게 나오나? 어떤 독립 가정이 필요한가? w를 주변화
eq-1-68:
  en: Posterior predictive as an integral over the parameters; $int p(t|x,w) p(w|D) dw$
  ko: 매개변수에 대한 적분으로 쓴 사후 예측 분포
posterior:
  en: Derive the posterior over the weights; why is the posterior Gaussian? Posterior mean and covariance in Bayesian linear regression; conjugate prior
  ko: 가중치의 사후 분포 유도; 사후 분포는 왜 가우시안인가? 베이지안 선형 회귀의 사후 평균과 공분산; 켤레 사전 분포
eq-posterior-mean-and-covariance:
  en: Mean and covariance of the weight posterior; $m_N = beta S_N Phi^T t$
  ko: 가중치 사후 분포의 평균과 공분산
gaussian-integral:
  en: How do I do the integral for the predictive distribution? Derive the predictive mean and variance; convolution of two Gaussians
  ko: 예측 분포의 적분은 어떻게 계산하나? 예측 평균과 예측 분산 유도; 두 가우시안의 합성곱
predictive:
  en: Mean and variance of the Bayesian prediction at a new input
  ko: 새 입력에서 베이지안 예측의 평균과 분산
eq-1-70:
  en: Mean of the predictive distribution
  ko: 예측 분포의 평균
eq-1-71:
  en: Variance of the predictive distribution; width of the error bars; $1/beta + phi^T S phi$
  ko: 예측 분포의 분산; 오차 막대의 폭
eq-1-72:
  en: What is the matrix S? Inverse of the posterior covariance; $alpha I + beta Phi^T Phi$
  ko: 행렬 S는 무엇인가? 사후 공분산의 역행렬
predictive-erratum:
  en: Typo in the matrix S; erratum
  ko: 행렬 S의 오타; 정오표
predictive-question:
  en: When is the Bayesian integral intractable? Is there always a closed form?
  ko: 베이지안 적분은 언제 해석적으로 풀리지 않나?
two-sources:
  en: What do the two terms of the predictive variance mean? Why does the uncertainty grow far from the data, and depend on x? Does it shrink with more data? Aleatoric and epistemic uncertainty; noise versus parameter uncertainty; Why are the error bars wider where there are no data points, and narrow near them?
  ko: 예측 분산의 두 항은 무슨 뜻인가? 데이터에서 멀어지면 불확실성이 왜 커지나? 분산이 왜 x에 따라 달라지나? 데이터가 늘면 줄어드나? 노이즈와 매개변수의 불확실성; 데이터가 없는 곳에서 오차 막대(띠)가 왜 넓어지나?
comparison:
  en: Difference between MLE, MAP and the fully Bayesian approach; why is MAP not fully Bayesian? Point estimate versus posterior; extrapolation
  ko: MLE, MAP, 완전한 베이지안의 차이; MAP는 왜 진정한 베이지안이 아닌가? 점 추정과 사후 분포 비교; 외삽
evidence:
  en: How do I choose the hyperparameters alpha and beta? Maximising the marginal likelihood; empirical Bayes; type-II maximum likelihood; Occam's razor
  ko: 초매개변수 알파와 베타는 어떻게 정하나? 주변 가능도 최대화; 경험적 베이즈; 오컴의 면도날
eq-log-evidence:
  en: Log marginal likelihood of linear regression
  ko: 선형 회귀의 로그 주변 가능도
