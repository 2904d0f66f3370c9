top:
  en: How do I fit a polynomial to data? The sine curve example; introduction to regression
  ko: 데이터에 다항식을 어떻게 맞추나? 사인 곡선 예제; 회귀 입문
data:
  en: How is the synthetic sine data generated? What is a training set? $sin(2 pi x)$ plus Gaussian noise
  ko: 사인 합성 데이터는 어떻게 만드나? 훈련 집합이란? 사인 함수에 노이즈를 더한 예제 데이터 생성
polynomial:
  en: Why is a polynomial called a linear model? Linear in the parameters but nonlinear in x; how many coefficients does order M have?
  ko: 다항식이 왜 선형 모델인가? 계수에 대해 선형이고 x에 대해서는 비선형; M차 다항식의 계수는 몇 개인가?
eq-1-1:
  en: Polynomial model; $w_0 + w_1 x + w_2 x^2$
  ko: 다항식 모델의 식; M차 다항식
error-function:
  en: Why square the errors? Why is there a factor of one half, $1/2$, in front of the error function? What is a residual?
  ko: 오차를 왜 제곱하나? 오차 함수 앞에 1/2은 왜 붙이나? 잔차란?
eq-1-2:
  en: Least squares cost; sum of squared residuals; $sum (y - t)^2$; $sum (y_i - \hat{y}_i)^2$
  ko: 최소 제곱법의 비용 함수; 잔차를 제곱해서 더한 값
three-points:
  en: Fit a straight line by hand; small worked example of least squares; slope and intercept
  ko: 직선을 손으로 맞추기; 최소 제곱법 손 계산 예제; 기울기와 절편 구하기
normal-equations:
  en: How are the normal equations derived? Minimise the squared error by setting the gradient to zero; least squares in matrix form; what is the design matrix?
  ko: 정규 방정식은 어떻게 유도하나? 제곱합 오차를 미분해서 0으로 놓기; 최소 제곱법의 행렬 표현; 설계 행렬이란?
eq-error-derivative:
  en: Derivative of the error with respect to one weight
  ko: 오차를 계수 하나로 편미분
eq-error-in-matrices:
  en: Gradient of the sum-of-squares error with respect to the weights; $||Xw - y||^2$
  ko: 제곱합 오차를 계수로 미분한 기울기; 오차 함수의 행렬 형태
eq-normal-equations:
  en: Normal equations in matrix form; $X^T X w = X^T y$
  ko: 행렬로 쓴 정규 방정식
uniqueness:
  en: Is the least squares solution unique? Why is it a global minimum and not a saddle point? When is the matrix invertible or singular? Hessian of the error
  ko: 최소 제곱 해는 유일한가? 왜 안장점이 아니라 전역 최소인가? 역행렬은 언제 존재하나? 오차의 헤세 행렬
eq-least-squares-weights:
  en: Closed form solution of least squares; analytic solution of linear regression; pseudo-inverse; optimal weights; $(X^T X)^-1 X^T y$
  ko: 최소 제곱법의 닫힌 형태 해; 선형 회귀의 해석적 해; 유사 역행렬; 최적 계수 공식
overfitting:
  en: What is overfitting, and what is underfitting? Why does the test error go up while the training error goes to zero? Why does the M = 9 polynomial oscillate? Model complexity
  ko: 과적합과 과소적합이란? 훈련 오차는 0인데 시험 오차는 왜 커지나? 9차 다항식은 왜 심하게 진동하나? 모델 복잡도
eq-1-3:
  en: Why use the RMS error? Why divide by N and take the square root? Comparing data sets of different sizes; $sqrt(2E/N)$
  ko: RMS 오차는 왜 쓰나? 왜 N으로 나누고 제곱근(루트)을 씌우나? 크기가 다른 데이터 집합 비교
fig-1-5:
  en: Training and test error against the order; U-shaped curve
  ko: 차수에 따른 훈련 오차와 시험 오차 그래프
why-worse:
  en: Why is a higher-order polynomial worse when it contains the lower orders? Why does overfitting happen? A flexible model fits the noise; Why does performance get worse as the degree increases?
  ko: 고차 다항식은 저차를 포함하는데 왜 더 나쁜가? 과적합은 왜 생기나? 과적합의 원인; 유연한 모델이 노이즈까지 맞춘다; 차수를 높이면 왜 성능이 나빠지나?
coefficients:
  en: Why do the weights blow up as the order increases? Size of the coefficients when overfitting
  ko: 차수가 높아지면 계수가 왜 커지나? 과적합일 때 가중치가 폭발한다
coefficients-erratum:
  en: Typo in Table 1.1; M = 6 or M = 3; erratum
  ko: 표 1.1의 오타; M = 6인가 M = 3인가; 정오표
coefficients-question:
  en: Why does a closer fit need very large weights? Coefficients explode with alternating signs and cancel
  ko: 더 잘 맞추려면 왜 계수가 커져야 하나? 부호가 번갈아 나오는 큰 가중치
more-data:
  en: Does more data reduce overfitting? Effect of the size of the training set; how many points are needed? Does duplicating data help?
  ko: 데이터가 많으면 과적합이 줄어드나? 훈련 데이터 크기의 효과; 데이터는 얼마나 필요한가? 데이터를 복사하면 도움이 되나?
more-data-question:
  en: Is collecting more data the same as augmentation?
  ko: 데이터를 더 모으는 것과 증강은 같은가?
regularisation:
  en: How does regularisation prevent overfitting? Why penalise large weights? What does lambda do, and what if it is too large or too small? L2 penalty
  ko: 정칙화는 과적합을 어떻게 막나? 큰 계수에 왜 벌점을 주나? 람다의 역할; 람다가 너무 크거나 작으면? L2 규제; 과적합 방지
eq-1-4:
  en: Ridge regression objective; error function with a penalty term; regularised loss; $lambda/2 ||w||^2$
  ko: 리지 회귀의 목적 함수; 벌점항을 더한 오차 함수; 정칙화 손실
eq-ridge-gradient:
  en: Gradient of the regularised error
  ko: 정칙화한 오차의 기울기
eq-ridge-equations:
  en: Closed form solution of ridge regression; regularised least squares solution; ridge weights; $(X^T X + lambda I)^-1 X^T y$
  ko: 리지 회귀의 닫힌 형태 해; 정칙화한 최소 제곱법의 해; 리지 해 유도; 정칙화 정규 방정식; 벌점항을 넣었을 때 계수를 구하는 공식
eq-ridge-invertible:
  en: Why is the ridge matrix always invertible? Why does adding lambda I give a unique solution?
  ko: 리지 회귀의 행렬은 왜 항상 역행렬이 있나? 람다를 더하면 왜 해가 유일한가?
regularisation-note:
  en: Should the bias term or intercept be regularised? Why leave $w_0$ out of the penalty?
  ko: 절편(바이어스 항)도 정칙화하나? 상수항은 왜 벌점에서 빼나?
table-1-2:
  en: How the weights shrink as lambda increases
  ko: 람다가 커질 때 계수가 줄어드는 모습
regularisation-erratum:
  en: I cannot reproduce Table 1.2; $ln lambda = -18$
  ko: 표 1.2가 재현되지 않는다
fig-1-8:
  en: Error against log lambda; effect of the regularisation strength
  ko: 람다에 따른 오차 그래프; 정칙화 세기의 효과
validation:
  en: Difference between the validation set and the test set; why not tune on test data? How do I choose lambda or the order?
  ko: 검증 집합과 시험 집합의 차이; 시험 데이터로 모델을 고르면 왜 안 되나? 람다와 차수는 어떻게 정하나?
slips-pitfall-3:
  en: Taylor series of the sine and polynomial fitting
  ko: 사인의 테일러 급수와 다항식 피팅
ex-1-1:
  en: Show that the optimal coefficients solve a system of linear equations; differentiate the error with respect to each weight
  ko: 최적 계수가 연립 일차 방정식을 만족함을 보이기; 오차를 계수마다 편미분하기
ex-1-2:
  en: Linear equations for the regularised error; derive the ridge solution in components
  ko: 정칙화한 오차의 연립 방정식; 리지 회귀의 해를 성분으로 유도
