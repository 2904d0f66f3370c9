definition:
  en: What is the normal distribution? What do mu and sigma mean? What is the precision beta? Inverse of the variance
  ko: 정규 분포란? 평균과 분산이 모양을 어떻게 정하나? 정밀도 베타란? 분산의 역수
eq-1-46:
  en: PDF of the normal distribution; univariate Gaussian formula; $N(mu, sigma^2)$; $1/sqrt(2 pi sigma^2) exp(-(x - mu)^2/(2 sigma^2))$
  ko: 정규 분포의 확률 밀도 함수; 일변량 가우시안 공식
normalisation:
  en: Why does the Gaussian integrate to one? Where does the constant $sqrt(2 pi)$ come from? Standard normal distribution; standardisation
  ko: 가우시안을 적분하면 왜 1인가? 정규화 상수의 루트 2파이는 어디서 나오나? 표준 정규 분포; 표준화
eq-1-48:
  en: The area under the normal distribution is one
  ko: 정규 분포 아래의 넓이(적분)는 1
moments:
  en: Prove that the mean of a Gaussian is mu and its variance sigma squared; expectation and second moment of the normal distribution
  ko: 가우시안의 평균이 뮤이고 분산이 시그마 제곱임을 증명; 정규 분포의 기댓값과 2차 모멘트 유도
eq-1-49:
  en: Expected value of a normal variable; $E[x] = mu$
  ko: 정규 분포의 기댓값
eq-1-50:
  en: $E[x^2] = mu^2 + sigma^2$
  ko: 정규 분포에서 제곱의 기댓값
eq-1-51:
  en: Why is sigma squared the variance?
  ko: 시그마 제곱이 왜 분산인가?
multivariate:
  en: Gaussian in D dimensions; why must the covariance be positive definite? Why the determinant? Elliptical contours; Mahalanobis distance
  ko: D차원 가우시안; 공분산 행렬은 왜 양의 정부호여야 하나? 행렬식은 왜 들어가나? 타원 등고선; 마할라노비스 거리
eq-1-52:
  en: PDF of the multivariate normal; $(x - mu)^T Sigma^-1 (x - mu)$
  ko: 다변량 정규 분포의 확률 밀도 함수
likelihood:
  en: What does i.i.d. mean? Why is the likelihood a product over the data points? Likelihood function of a Gaussian
  ko: i.i.d. 가정이란? 가능도는 왜 각 점의 밀도의 곱인가? 가우시안의 가능도 함수
likelihood-question:
  en: Can the probability of the data set exceed one? Why is my log likelihood positive?
  ko: 데이터의 확률이 1을 넘을 수 있나? 로그 가능도가 양수로 나온다
log-likelihood:
  en: Why maximise the log likelihood instead of the likelihood? Why take the log? A product of many small probabilities underflows; the logarithm is monotonic
  ko: 가능도 대신 로그 가능도를 최대화하는 이유; 왜 로그를 씌우나? 작은 확률을 계속 곱하면 언더플로; 로그는 단조 증가
eq-1-54:
  en: Log likelihood of the normal distribution; $-N/2 ln sigma^2 - N/2 ln(2 pi)$
  ko: 정규 분포의 로그 가능도 함수
maximum-likelihood:
  en: Derive the MLE of the mean and variance of a Gaussian; how do I estimate the parameters of a normal distribution from data?
  ko: 가우시안의 평균과 분산의 최대 가능도 추정 유도; 데이터에서 정규 분포의 매개변수를 추정하는 방법
eq-gaussian-slope-in-mean:
  en: Derivative of the Gaussian log likelihood with respect to the mean mu
  ko: 가우시안 로그 가능도를 평균 뮤로 미분
eq-1-55:
  en: MLE of the Gaussian mean is the sample mean; $1/N sum x_n$
  ko: 가우시안 평균의 최대 가능도 해는 표본 평균
eq-gaussian-slope-in-variance:
  en: Derivative of the Gaussian log likelihood with respect to the variance sigma squared
  ko: 가우시안 로그 가능도를 분산 시그마 제곱으로 미분
eq-1-56:
  en: MLE of the Gaussian variance is the sample variance; $1/N sum (x_n - mu)^2$
  ko: 가우시안 분산의 최대 가능도 해는 표본 분산
bias:
  en: Why does maximum likelihood underestimate the variance? Why is the sample variance biased? What is the bias of an estimator?
  ko: 최대 가능도는 왜 분산을 과소평가(과소 추정)하나? 표본 분산은 왜 편향되나? 추정량의 편향이란?
fig-1-15:
  en: Picture of how the bias arises in the variance
  ko: 분산의 편향이 생기는 이유를 보여 주는 그림
eq-1-57:
  en: Is the ML mean an unbiased estimator? Expected value of the sample mean
  ko: 평균의 최대 가능도 추정량은 비편향인가? 표본 평균의 기댓값
eq-variance-of-sample-mean:
  en: Variance of the sample mean; standard error; $sigma^2/N$
  ko: 표본 평균의 분산; 표준 오차
eq-1-58:
  en: Expected value of the sample variance; where does the factor $(N-1)/N$ come from?
  ko: 표본 분산의 기댓값; 최대 가능도 분산이 참값보다 작은 비율
unbiased-variance:
  en: Why divide by $N-1$ instead of N (n minus one)? Bessel's correction; degrees of freedom; how do I correct the bias of the sample variance? ddof
  ko: 표본 분산은 왜 N이 아니라 N-1로 나누나? 베셀 보정; 자유도; 분산의 편향을 보정하는 방법; 불편 분산
eq-1-59:
  en: Unbiased sample variance; $1/(N-1) sum (x_n - mu)^2$
  ko: 분산의 비편향 추정량; 불편 분산 공식
ex-1-7:
  en: Prove that the Gaussian is normalised using polar coordinates; integral of $exp(-x^2)$; $int e^{-x^2} dx$
  ko: 극좌표로 가우시안의 적분이 1임을 증명; 정규화 상수 유도
ex-1-8:
  en: Mean and second moment of a Gaussian by differentiating the normalisation condition
  ko: 정규화 조건을 미분해서 가우시안의 평균과 2차 모멘트 구하기
ex-1-9:
  en: Where is the peak of a normal distribution? Show that the mode equals the mean
  ko: 정규 분포는 어디서 최대인가? 최빈값이 평균과 같음을 보이기
ex-1-11:
  en: Set the derivatives of the Gaussian log likelihood to zero; is the MLE a global maximum?
  ko: 가우시안 로그 가능도를 미분해서 0으로 놓기; 정말 최대인가?
ex-1-12:
  en: Prove the bias of the ML variance; expectation of a product of two data points
  ko: 최대 가능도 분산의 편향 증명; 두 관측값의 곱의 기댓값
ex-1-13:
  en: Is the variance estimate unbiased if the true mean is used?
  ko: 참 평균(모평균)을 알면 분산 추정량은 비편향인가?
bias-and-overfitting:
  en: Is the bias of maximum likelihood the root of overfitting?
  ko: 최대 가능도의 편향 때문에 과적합이 생기는가?
