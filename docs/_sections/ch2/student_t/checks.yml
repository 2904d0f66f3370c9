test_two_precisions:
  title:
    en: Two precisions
    ko: 두 가지 정밀도
  assumptions:
    en: The numbers are those of the text.
    ko: 본문의 수치를 그대로 계산한다.

test_the_density_is_the_librarys:
  title:
    en: Student's t and the Cauchy density
    ko: t 분포와 코시 분포의 밀도
  assumptions:
    en: $\nu$ is between 3 and 6. $\lambda$ is positive. The left side of the general formula comes from `prmlbook`.
    ko: $\nu$는 3과 6 사이이다. $\lambda$는 양수이다. 일반식의 좌변은 `prmlbook`으로 구한다.

test_averaging_over_the_precision:
  title:
    en: Averaging over the precision
    ko: 정밀도에 대한 평균
  assumptions:
    en: $a$ and $b$ are positive. The integrals are numerical, and the density of $x$ comes from SciPy.
    ko: $a$와 $b$는 양수이다. 적분은 수치적으로 계산하고 $x$의 밀도는 SciPy로 구한다.

test_the_new_parameters:
  title:
    en: The new parameters
    ko: 새 매개변수
  assumptions:
    en: $a$ and $b$ are any positive numbers.
    ko: $a$와 $b$는 임의의 양수이다.

test_the_mixture:
  title:
    en: Student's t as a mixture
    ko: 혼합 분포로 나타낸 t 분포
  assumptions:
    en: $\nu$ is between 3 and 6. The integral is computed numerically.
    ko: $\nu$는 3과 6 사이이다. 적분은 수치적으로 계산한다.

test_the_log_likelihood_and_its_slopes:
  title:
    en: The log likelihood and its derivatives
    ko: 로그 가능도와 그 도함수
  assumptions:
    en: $\nu$ is between 3 and 6. There are two or three readings. The derivatives are numerical.
    ko: $\nu$는 3과 6 사이이다. 관측값은 두세 개이다. 도함수는 수치적으로 계산한다.

test_the_weight_is_a_posterior_mean:
  title:
    en: The weight of a reading
    ko: 관측값의 가중치
  assumptions:
    en: $\nu$ is between 3 and 6. The left side is the posterior mean of the precision, from `prmlbook`, divided by $\lambda$.
    ko: $\nu$는 3과 6 사이이다. 좌변은 `prmlbook`으로 구한 정밀도의 사후 평균을 $\lambda$로 나눈 값이다.

test_the_maximum_is_a_weighted_fit:
  title:
    en: The maximum is a weighted fit
    ko: 최대점에서 성립하는 가중 평균
  assumptions:
    en: $\nu$ is between 3 and 6. One of four or five readings is far away. A numerical search with SciPy finds the maximum.
    ko: $\nu$는 3과 6 사이이다. 관측값 네다섯 개 가운데 하나가 멀리 있다. 최대점은 SciPy의 수치 탐색으로 찾는다.

test_the_growth_of_the_likelihood:
  title:
    en: The growth of the likelihood
    ko: 가능도가 증가하는 속도
  assumptions:
    en: $k$ of the $N$ readings equal $\mu$. The rate is also compared with the log likelihood from `prmlbook`.
    ko: 관측값 $N$개 가운데 $k$개가 $\mu$와 같다. 계수는 `prmlbook`으로 구한 로그 가능도와도 비교한다.

test_the_multivariate_density_is_the_librarys:
  title:
    en: The multivariate density
    ko: 다변량 밀도
  assumptions:
    en: $\nu$ is between 3 and 6. There are two or three dimensions. The left sides come from `prmlbook`.
    ko: $\nu$는 3과 6 사이이다. 2차원 또는 3차원이다. 좌변은 `prmlbook`으로 구한다.

test_the_multivariate_mixture:
  title:
    en: The multivariate mixture
    ko: 다변량 혼합 분포
  assumptions:
    en: $\nu$ is between 3 and 6. There are two or three dimensions. The integrals are numerical.
    ko: $\nu$는 3과 6 사이이다. 2차원 또는 3차원이다. 적분은 수치적으로 계산한다.

test_the_total_probability:
  title:
    en: The total probability is one
    ko: 전체 확률은 1이다
  assumptions:
    en: There are two dimensions, and $\nu$ is between 20 and 30. The integrals are numerical.
    ko: 2차원이고 $\nu$는 20과 30 사이이다. 적분은 수치적으로 계산한다.

test_the_moments_and_the_mode:
  title:
    en: Mean, covariance and mode
    ko: 평균, 공분산, 최빈값
  assumptions:
    en: $\nu$ is between 3 and 6. There are two dimensions. The left sides come from integrating and maximising SciPy's density numerically.
    ko: $\nu$는 3과 6 사이이다. 2차원이다. 좌변은 SciPy의 밀도를 수치적으로 적분하고 최대화하여 구한다.

test_the_generalised_gaussian:
  title:
    en: The generalised Gaussian
    ko: 일반화 가우시안 분포
  assumptions:
    en: $q$ is 1.5, 3 or 4. The density is compared with SciPy's, and the integrals are numerical.
    ko: $q$는 1.5, 3, 4 가운데 하나이다. 밀도는 SciPy와 비교하고 적분은 수치적으로 계산한다.

test_regression_with_generalised_gaussian_noise:
  title:
    en: Regression with this noise
    ko: 일반화 가우시안 노이즈를 가정한 회귀
  assumptions:
    en: The prediction is a straight line, at two or three inputs. The densities come from SciPy.
    ko: 예측은 직선이고 입력은 두세 개이다. 밀도는 SciPy로 구한다.

test_the_bracket_tends_to_an_exponential:
  title:
    en: Bounds on the bracket
    ko: 대괄호에 대한 부등식
  assumptions:
    en: $\nu$ is between 3 and 6. $x$ is at $\mu$, near it, or far from it.
    ko: $\nu$는 3과 6 사이이다. $x$가 $\mu$와 같은 경우, 가까운 경우, 먼 경우를 확인한다.

test_the_constant_tends_to_the_gaussians:
  title:
    en: The ratio of gamma functions
    ko: 감마 함수의 비
  assumptions:
    en: $\nu$ is between 3 and 6. $R$ is the height of Student's t at its centre divided by the Gaussian's, from `prmlbook`.
    ko: $\nu$는 3과 6 사이이다. $R$의 값은 중심에서 t 분포의 높이를 가우시안의 높이로 나눈 것이며 `prmlbook`으로 구한다.
