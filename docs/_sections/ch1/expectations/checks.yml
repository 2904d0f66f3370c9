test_the_stall_pays_the_mean_square:
  title:
    en: The average prize
    ko: 상금의 평균
  assumptions:
    en: A fair die pays the square of the number that it shows. This is arithmetic alone.
    ko: 공정한 주사위를 굴려 나온 눈의 제곱을 상금으로 준다. 산술 계산만 확인한다.

test_expectation_and_variance_are_the_librarys:
  title:
    en: Expectation and variance
    ko: 기댓값과 분산
  assumptions:
    en: $x$ takes two or three values, and $f$ is a polynomial of degree at most 2. The left sides come from `prmlbook`.
    ko: $x$는 두세 가지 값을 가지며 $f$는 2차 이하의 다항식이다. 좌변은 `prmlbook`으로 구한다.

test_expectation_under_a_density_is_scipys:
  title:
    en: Expectation under a density
    ko: 밀도에 대한 기댓값
  assumptions:
    en: $p$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$, and $f$ is a polynomial of degree at most 2. The left side comes from SciPy.
    ko: $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이고 $f$는 2차 이하의 다항식이다. 좌변은 SciPy로 구한다.
  symbols:
    mean: \mu
    std: \sigma

test_expectation_is_linear:
  title:
    en: Expectation is linear
    ko: 기댓값의 선형성
  assumptions:
    en: $x$ takes two or three values, $f$ and $g$ are polynomials of degree at most 2, and $a$, $b$ and $c$ are any constants.
    ko: $x$는 두세 가지 값을 가진다. $f$와 $g$는 2차 이하의 다항식이고 $a$, $b$, $c$는 임의의 상수이다.

test_a_sample_average_is_within_four_standard_errors:
  title:
    en: A sample average is near the expectation
    ko: 표본 평균은 기댓값에 가깝다
  assumptions:
    en: $x$ takes two or three values, and $f$ is a polynomial of degree at most 2. The 2000 points are drawn independently from $p$, and their average may miss by four standard errors.
    ko: $x$는 두세 가지 값을 가지며 $f$는 2차 이하의 다항식이다. 점 2000개를 $p$에서 독립적으로 뽑으며, 표준 오차의 네 배까지 오차를 허용한다.

test_a_sample_in_exactly_the_right_proportions_has_no_error:
  title:
    en: A sample in the true proportions has no error
    ko: 비율이 확률과 같은 표본에는 오차가 없다
  assumptions:
    en: Each value occurs in the sample exactly in proportion to its probability, so no error is allowed. $f$ is a polynomial of degree at most 2.
    ko: 표본에서 각 값의 비율이 그 값의 확률과 정확히 같으므로 오차를 허용하지 않는다. $f$는 2차 이하의 다항식이다.

test_averaging_over_one_argument:
  title:
    en: Averaging over one variable
    ko: 한 변수에 대해서만 평균 내기
  assumptions:
    en: $x$ and $y$ take two or three values each and may depend on each other. $f$ is a polynomial in both.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며 독립이 아니어도 된다. $f$는 두 변수의 다항식이다.

test_conditional_means_average_to_the_mean:
  title:
    en: Conditional means average to the mean
    ko: 조건부 기댓값의 평균은 전체 기댓값이다
  assumptions:
    en: $x$ and $y$ take two or three values each and may depend on each other. $f$ is a polynomial of degree at most 2.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며 독립이 아니어도 된다. $f$는 2차 이하의 다항식이다.

test_variance_is_mean_square_minus_squared_mean:
  title:
    en: Variance is the mean square minus the squared mean
    ko: 분산은 제곱의 평균에서 평균의 제곱을 뺀 것이다
  assumptions:
    en: $x$ takes two or three values, and $f$ is a polynomial of degree at most 2. The left sides are computed from the definition of variance.
    ko: $x$는 두세 가지 값을 가지며 $f$는 2차 이하의 다항식이다. 좌변은 분산의 정의대로 계산한다.

test_variance_ignores_a_shift_and_squares_a_factor:
  title:
    en: The variance after scaling and shifting
    ko: 상수를 곱하고 더한 변수의 분산
  assumptions:
    en: $x$ takes two or three values, and $a$ and $b$ are any constants.
    ko: $x$는 두세 가지 값을 가지고 $a$와 $b$는 임의의 상수이다.

test_the_two_forms_of_covariance_agree:
  title:
    en: Two forms of the covariance
    ko: 공분산의 두 가지 꼴
  assumptions:
    en: $x$ and $y$ take two or three values each and may depend on each other.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며 독립이 아니어도 된다.

test_the_two_forms_agree_for_vectors:
  title:
    en: The covariance of two vectors
    ko: 두 벡터의 공분산
  assumptions:
    en: $\mathbf{x}$ and $\mathbf{y}$ are vectors with two components. Each takes two or three values, and they may depend on each other.
    ko: $\mathbf{x}$와 $\mathbf{y}$는 성분이 둘인 벡터이다. 각각 두세 가지 값을 가지며 독립이 아니어도 된다.

test_independent_variables_have_zero_covariance:
  title:
    en: Independent variables have zero covariance
    ko: 독립인 변수의 공분산은 0이다
  assumptions:
    en: $x$ and $y$ are independent, and take two or three values each.
    ko: $x$와 $y$는 독립이고 각각 두세 가지 값을 가진다.

test_a_variable_and_its_square_are_uncorrelated_but_dependent:
  title:
    en: Uncorrelated but dependent
    ko: 무상관이지만 독립이 아닌 두 변수
  assumptions:
    en: $x$ is $-1$, 0 or 1 with equal probability, and $y = x^2$. The first step needs no symmetry, so it is also tried with other distributions of $x$.
    ko: $x$는 같은 확률로 $-1$, 0, 1 가운데 하나이고 $y = x^2$이다. 첫 단계에는 대칭성이 필요 없으므로 $x$의 다른 분포로도 확인한다.

test_mean_and_variance_of_any_sum:
  title:
    en: The mean and variance of a sum
    ko: 합의 평균과 분산
  assumptions:
    en: $x$ and $z$ take two or three values each and may depend on each other.
    ko: $x$와 $z$는 각각 두세 가지 값을 가지며 독립이 아니어도 된다.

test_variances_of_independent_variables_add:
  title:
    en: Variances of independent variables add
    ko: 독립이면 합의 분산은 분산의 합이다
  assumptions:
    en: $x$ and $z$ are independent, and take two or three values each.
    ko: $x$와 $z$는 독립이고 각각 두세 가지 값을 가진다.

test_the_mean_of_a_product_of_independent_continuous_variables:
  title:
    en: The mean of a product, with integrals
    ko: 적분으로 구한 곱의 기댓값
  assumptions:
    en: $x$ and $y$ are independent and lie between 0 and 1. Their densities are proportional to $x^a$ and $y^b$. Every integral is computed numerically.
    ko: $x$와 $y$는 독립이고 0과 1 사이의 값을 가진다. 두 밀도는 각각 $x^a$과 $y^b$에 비례한다. 적분은 모두 수치적으로 계산한다.
  symbols:
    a: a
    b: b
