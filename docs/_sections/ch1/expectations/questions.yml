expectation:
  en: What is an expected value? Average of a function weighted by probability; expectation of a die roll
  ko: 기댓값이란? 확률로 가중한 함수의 평균; 주사위의 기댓값
eq-1-33:
  en: $E[x] = sum x p(x)$
  ko: 이산 확률 변수의 기댓값
eq-1-34:
  en: Expected value as an integral; $E[x] = int x p(x) dx$
  ko: 연속 확률 변수의 기댓값; 적분으로 구하는 평균
linearity:
  en: Why is expectation linear? Pulling constants out of an expectation; $E[ax + b] = a E[x] + b$
  ko: 기댓값은 왜 선형인가? 상수를 기댓값 밖으로 빼기; 기댓값의 성질
sampling:
  en: How do I approximate an expectation with samples? Monte Carlo estimate; law of large numbers; why does the sample average converge?
  ko: 표본으로 기댓값을 근사하는 방법; 몬테카를로 추정; 큰 수의 법칙; 표본 평균은 왜 기댓값에 수렴하나?
eq-1-35:
  en: Monte Carlo approximation of an expectation by a finite sum
  ko: 유한한 표본의 평균으로 기댓값 근사; 몬테카를로 근사
conditional-expectation:
  en: What does the subscript on E mean? Expectation with respect to one variable; mean given another variable
  ko: 기댓값 기호의 아래 첨자는 무슨 뜻인가? 한 변수에 대한 기댓값; 다른 변수가 주어졌을 때의 평균
eq-average-of-conditional-means:
  en: Law of total expectation; tower property; iterated expectation; $E[E[x|y]] = E[x]$
  ko: 전체 기댓값의 법칙; 반복 기댓값; 조건부 기댓값의 기댓값
variance:
  en: What does the variance measure? Why square the deviations? Spread about the mean; variance and standard deviation
  ko: 분산은 무엇을 재나? 편차를 왜 제곱하나? 평균 주위로 퍼진 정도; 분산과 표준 편차
eq-1-38:
  en: Definition of the variance; $E[(x - mu)^2]$; $E[(x - E[x])^2]$
  ko: 분산의 정의; 편차 제곱의 평균
eq-1-39:
  en: Variance shortcut; mean of the square minus the square of the mean; computational formula
  ko: 분산의 간편 공식; 제곱의 평균 빼기 평균의 제곱; 제평 평제
eq-1-40:
  en: $E[x^2] - mu^2$
  ko: 제곱의 기댓값 빼기 기댓값의 제곱
eq-variance-scaled:
  en: Variance after scaling or adding a constant; $var[ax + b] = a^2 var[x]$
  ko: 상수를 곱하거나 더했을 때의 분산
covariance:
  en: What does the covariance measure? Meaning of positive and negative covariance; how two variables vary together; correlation
  ko: 공분산은 무엇을 재나? 공분산의 부호가 양수, 음수일 때의 의미; 두 변수가 함께 변하는 정도; 상관 계수
eq-1-41:
  en: Definition of the covariance; $cov(X,Y) = E[XY] - E[X]E[Y]$; $E[(X - mu_X)(Y - mu_Y)]$
  ko: 공분산의 정의
eq-covariance-expanded:
  en: Why is the covariance $E[xy] - E[x]E[y]$? Expanding the product of deviations
  ko: 공분산 공식의 전개; 곱의 평균 빼기 평균의 곱
covariance-matrix:
  en: Covariance of random vectors; what is on the diagonal of a covariance matrix, and why is it symmetric? Outer product
  ko: 확률 벡터의 공분산; 공분산 행렬의 대각 성분은 무엇이고 왜 대칭인가?
slips-pitfall:
  en: Is the expectation of a function the function of the expectation? Is the mean of the squares the square of the mean?
  ko: 함수의 기댓값은 기댓값의 함수와 같은가? 제곱의 평균과 평균의 제곱은 왜 다른가?
ex-1-5:
  en: Prove that the variance is the mean of the square minus the square of the mean
  ko: 분산이 제곱의 평균에서 평균의 제곱을 뺀 것임을 증명
ex-1-6:
  en: Does zero covariance imply independence? Uncorrelated but dependent, a counterexample; why do independent variables have zero covariance?
  ko: 공분산이 0이면 독립인가? 무상관이지만 독립이 아닌 반례; 독립이면 왜 공분산이 0인가?
eq-independent-product:
  en: Expectation of a product of independent variables; $E[xy] = E[x]E[y]$
  ko: 독립인 두 변수의 곱의 기댓값
ex-1-10:
  en: Mean and variance of a sum of two independent random variables; when do variances add?
  ko: 독립인 두 확률 변수의 합의 평균과 분산; 분산은 언제 더해지나?
eq-variance-of-sum:
  en: Variance of a sum of correlated variables; $var[x + y] = var[x] + var[y] + 2 cov[x, y]$
  ko: 독립이 아닌 변수의 합의 분산
