density:
  en: What is a probability density? Difference between density and probability, or PDF and PMF; why is the probability of a single exact value zero? Can a density be greater than 1? Continuous random variable
  ko: 확률 밀도란? 밀도와 확률의 차이; 확률 밀도 함수와 확률 질량 함수의 차이; 한 점의 확률은 왜 0인가? 밀도가 1보다 클 수 있나? 연속 확률 변수
eq-1-24:
  en: Probability as the area under the density between a and b
  ko: 구간에 속할 확률은 밀도 아래의 넓이
eq-1-26:
  en: What conditions must a valid density satisfy? Total area is one
  ko: 확률 밀도 함수의 조건; 전체 적분이 1
cdf:
  en: How are the CDF and the PDF related? The derivative of the CDF is the density
  ko: 누적 분포 함수와 확률 밀도 함수의 관계; 누적 분포 함수를 미분하면 밀도
eq-1-28:
  en: $F(x) = P(X <= x)$
  ko: 누적 분포 함수의 정의
change-of-variables:
  en: How does a density transform under a nonlinear function? Why do we need the Jacobian? Why the absolute value? Distribution of a function of a random variable
  ko: 변수를 바꾸면 확률 밀도는 어떻게 변하나? 야코비안은 왜 곱하나? 절댓값은 왜 붙나? 확률 변수의 함수의 분포
eq-1-27:
  en: Density of a transformed variable; PDF of $Y = g(X)$; $p_y(y) = p_x(x) |dx/dy|$
  ko: 변환한 변수의 밀도 공식
change-of-variables-question:
  en: Intuition for the Jacobian; what does $|dx/dy|$ mean?
  ko: 야코비안의 직관적 의미
moving-mode:
  en: Why does the maximum of a density depend on the choice of variable? The mode is not invariant under reparameterisation; log-normal distribution
  ko: 밀도의 최댓값 위치는 왜 변수 선택에 따라 달라지나? 변수 변환을 하면 최빈값이 바뀐다; 로그 정규 분포
joint-densities:
  en: Sum and product rules for continuous variables; multivariate density; Bayes' theorem for densities
  ko: 연속 변수의 합의 법칙과 곱의 법칙; 다변량 확률 밀도; 밀도에 대한 베이즈 정리
eq-1-31:
  en: Marginal density by integrating out a continuous variable; $int p(x,y) dy$
  ko: 연속 변수를 적분해서 주변 밀도 구하기; 주변화 적분
slips-pitfall:
  en: Can a PDF exceed one? A density is not a probability; units of a density
  ko: 확률 밀도가 1을 넘어도 되나? 밀도는 확률이 아니다; 밀도의 단위
slips-pitfall-3:
  en: Change of variables when the function is not one-to-one or monotonic
  ko: 일대일이 아니거나 단조가 아닌 함수의 변수 변환
ex-1-4:
  en: Show that the mode moves under a nonlinear change of variables but not under a linear transformation
  ko: 비선형 변환에서는 최빈값이 옮겨 가고 선형 변환에서는 그대로임을 보이기
