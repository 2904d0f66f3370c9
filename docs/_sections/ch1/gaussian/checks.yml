test_density_is_the_librarys:
  title:
    en: The Gaussian density
    ko: 가우시안 분포의 밀도
  assumptions:
    en: Any mean $\mu$ and any positive standard deviation $\sigma$. The left side comes from `prmlbook`.
    ko: 평균 $\mu$는 임의의 수이고 표준 편차 $\sigma$는 양수이다. 좌변은 `prmlbook`으로 구한다.

test_density_is_positive:
  title:
    en: The density is positive
    ko: 밀도는 양수이다
  assumptions:
    en: Any mean $\mu$ and any positive standard deviation $\sigma$. $x$ lies within three standard deviations of the mean.
    ko: 평균 $\mu$는 임의의 수이고 표준 편차 $\sigma$는 양수이다. $x$는 평균에서 표준 편차의 세 배 안쪽에 있다.

test_standard_gaussian_is_the_librarys:
  title:
    en: The standard Gaussian
    ko: 표준 가우시안 분포
  assumptions:
    en: $z$ is any number. The left side comes from the Gaussian of `prmlbook` with mean 0 and variance 1.
    ko: $z$는 임의의 수이다. 좌변은 평균이 0, 분산이 1인 `prmlbook`의 가우시안 분포로 구한다.

test_density_is_normalised:
  title:
    en: The density integrates to 1
    ko: 밀도의 적분은 1이다
  assumptions:
    en: Any mean $\mu$ and any positive standard deviation $\sigma$.
    ko: 평균 $\mu$는 임의의 수이고 표준 편차 $\sigma$는 양수이다.

test_second_moment_of_the_standard_gaussian:
  title:
    en: The second moment of the standard Gaussian
    ko: 표준 가우시안 분포의 2차 모멘트
  assumptions:
    en: $g$ is the standard Gaussian density. Nothing else has to be chosen.
    ko: $g$는 표준 가우시안 밀도이다. 따로 정할 값은 없다.

test_moments:
  title:
    en: The mean and variance of a Gaussian
    ko: 가우시안 분포의 평균과 분산
  assumptions:
    en: $x$ is Gaussian, with any $\mu$ and any positive $\sigma$. Each expectation is integrated numerically.
    ko: $x$는 가우시안 분포를 따르며 $\mu$는 임의의 수, $\sigma$는 양수이다. 기댓값은 모두 수치 적분으로 구한다.

test_multivariate_density_is_the_librarys:
  title:
    en: The multivariate Gaussian density
    ko: 다변량 가우시안 분포의 밀도
  assumptions:
    en: One to three dimensions, with a symmetric, positive definite $\boldsymbol{\Sigma}$. The left side comes from `prmlbook`.
    ko: 차원은 1에서 3까지이고 $\boldsymbol{\Sigma}$는 양의 정부호인 대칭 행렬이다. 좌변은 `prmlbook`으로 구한다.

test_a_linear_map_makes_the_gaussian_standard:
  title:
    en: A linear map makes a Gaussian standard
    ko: 선형 변환으로 표준 가우시안 분포 만들기
  assumptions:
    en: One to three dimensions. $\mathbf{L}$ is an invertible matrix, and the covariance is $\mathbf{L} \mathbf{L}^{\mathsf{T}}$.
    ko: 차원은 1에서 3까지이다. $\mathbf{L}$은 가역 행렬이고 공분산은 $\mathbf{L} \mathbf{L}^{\mathsf{T}}$이다.

test_likelihood_is_a_joint_gaussian_with_no_correlation:
  title:
    en: The likelihood of independent observations
    ko: 독립인 관측값의 가능도
  assumptions:
    en: Two to five observations, not all equal. The left side is the multivariate Gaussian of `prmlbook` with covariance $\sigma^2 \mathbf{I}$.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 좌변은 공분산이 $\sigma^2 \mathbf{I}$인 `prmlbook`의 다변량 가우시안 분포로 구한다.

test_log_likelihood_and_its_slopes:
  title:
    en: The log likelihood and its derivatives
    ko: 로그 가능도와 그 도함수
  assumptions:
    en: Two to five observations, not all equal. The mean is any number, and the variance, written $\sigma^2$ or $v$, is positive.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 평균은 임의의 수이고, $\sigma^2$ 또는 $v$로 적는 분산은 양수이다.

test_estimates_are_where_a_search_finds_the_maximum:
  title:
    en: The maximum likelihood estimates
    ko: 최대 가능도 추정값
  assumptions:
    en: Two to five observations, not all equal. The left sides come from a numerical search for the largest likelihood, so the sides need agree only to about four digits.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 좌변은 가능도가 최대인 점을 수치적으로 탐색해 구하므로 양변이 네 자리쯤만 일치하면 된다.

test_no_candidate_beats_the_estimates:
  title:
    en: No other mean and variance fit better
    ko: 평균과 분산을 달리 골라도 가능도는 더 높아지지 않는다
  assumptions:
    en: Two to five observations, not all equal. The other candidate has any mean $\mu$ and any positive variance $v$.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 비교할 후보의 평균 $\mu$는 임의의 수이고 분산 $v$는 양수이다.

test_spread_about_any_point_splits_in_two:
  title:
    en: The spread about any point has two parts
    ko: 임의의 점을 기준으로 한 편차 제곱의 분해
  assumptions:
    en: Two to five observations, not all equal. $\mu$ is any number.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. $\mu$는 임의의 수이다.

test_sample_mean_over_all_data_sets:
  title:
    en: The sample mean, averaged over all data sets
    ko: 모든 데이터 집합에 걸친 표본 평균
  assumptions:
    en: 'A data set holds two or three independent readings, each with mean $\mu$ and variance $\sigma^2$. No Gaussian is needed: a reading takes two or three values, so every possible data set can be listed.'
    ko: 데이터 집합은 평균이 $\mu$, 분산이 $\sigma^2$인 독립 관측값 두세 개로 이루어진다. 가우시안 분포일 필요는 없다. 관측값이 두세 가지 값만 가지게 하여 가능한 데이터 집합을 모두 나열한다.

test_sample_variance_over_all_data_sets:
  title:
    en: The sample variance, averaged over all data sets
    ko: 모든 데이터 집합에 걸친 표본 분산
  assumptions:
    en: A data set holds two or three independent readings, each with mean $\mu$ and variance $\sigma^2$. A reading takes two or three values, so every possible data set can be listed.
    ko: 데이터 집합은 평균이 $\mu$, 분산이 $\sigma^2$인 독립 관측값 두세 개로 이루어진다. 관측값이 두세 가지 값만 가지게 하여 가능한 데이터 집합을 모두 나열한다.

test_unbiased_variance_is_the_librarys:
  title:
    en: The unbiased estimate of the variance
    ko: 분산의 비편향 추정량
  assumptions:
    en: Two to five observations, not all equal. The left side comes from `prmlbook`.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 좌변은 `prmlbook`으로 구한다.

test_gaussian_integral_is_the_reciprocal_of_the_peak:
  title:
    en: The Gaussian integral
    ko: 가우스 적분
  assumptions:
    en: $\sigma$ is positive. The left side is 1 divided by the height of the peak of the Gaussian in `prmlbook`.
    ko: $\sigma$는 양수이다. 좌변은 `prmlbook`으로 구한 가우시안 밀도의 봉우리 높이의 역수이다.

test_gaussian_integral_by_polar_coordinates:
  title:
    en: The Gaussian integral in polar coordinates
    ko: 극좌표로 계산한 가우스 적분
  assumptions:
    en: $\sigma$ is positive. Every integral, single or double, is computed numerically.
    ko: $\sigma$는 양수이다. 이중 적분을 포함해 모든 적분을 수치적으로 계산한다.

test_gaussian_integral_normalises_the_density:
  title:
    en: The integral normalises the density
    ko: 가우스 적분으로 밀도 정규화하기
  assumptions:
    en: $\sigma$ is positive. The mean lies between 0 and $\sigma$, so that one grid of points serves both integrals.
    ko: $\sigma$는 양수이다. 두 적분에 같은 격자를 쓸 수 있도록 평균은 0과 $\sigma$ 사이에서 고른다.

test_slopes_of_the_density:
  title:
    en: The derivatives of the density
    ko: 밀도의 도함수
  assumptions:
    en: The mean is any number, and the variance, written $\sigma^2$ or $v$, is positive. $x$ lies near the mean.
    ko: 평균은 임의의 수이고, $\sigma^2$ 또는 $v$로 적는 분산은 양수이다. $x$는 평균 가까이에 있다.

test_a_shift_and_a_scale_give_the_standard_gaussian:
  title:
    en: Every Gaussian reduces to the standard one
    ko: 표준 가우시안 분포로 바꾸기
  assumptions:
    en: $\mu$ and $z$ are any numbers, and $\sigma$ is positive.
    ko: $\mu$와 $z$는 임의의 수이고 $\sigma$는 양수이다.

test_the_product_behind_the_integration_by_parts:
  title:
    en: The derivative behind the integration by parts
    ko: 부분 적분에 쓰는 곱의 미분
  assumptions:
    en: $g$ is the standard Gaussian density, and $z$ is any number.
    ko: $g$는 표준 가우시안 밀도이고 $z$는 임의의 수이다.

test_the_spectral_theorem_factors_a_covariance:
  title:
    en: A square root of the covariance matrix
    ko: 공분산 행렬의 제곱근
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite. Its eigenvectors and eigenvalues come from numpy.
    ko: $\boldsymbol{\Sigma}$는 양의 정부호인 대칭 행렬이다. 고유벡터와 고윳값은 numpy로 구한다.

test_the_substitution_separates_the_exponent:
  title:
    en: The exponent becomes a sum of squares
    ko: 지수가 제곱의 합이 된다
  assumptions:
    en: One to three dimensions. $\mathbf{L}$ is an invertible matrix, and the covariance is $\mathbf{L} \mathbf{L}^{\mathsf{T}}$.
    ko: 차원은 1에서 3까지이다. $\mathbf{L}$은 가역 행렬이고 공분산은 $\mathbf{L} \mathbf{L}^{\mathsf{T}}$이다.

test_a_squared_deviation_expands_into_three_terms:
  title:
    en: Expanding the squared deviations
    ko: 편차 제곱의 전개
  assumptions:
    en: Two to five observations, not all equal. The expansion holds for any two numbers $\mu$ and $\mu_{\mathrm{ML}}$, so both are drawn freely.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 이 전개는 $\mu$와 $\mu_{\mathrm{ML}}$이 어떤 수이든 성립하므로 둘 다 임의로 뽑는다.

test_integrating_over_the_mean_removes_a_degree_of_freedom:
  title:
    en: The likelihood, integrated over the mean
    ko: 평균에 대해 적분한 가능도
  assumptions:
    en: Two to five observations, not all equal. The variance $v$ is near the sample variance. The integral is computed numerically.
    ko: 관측값은 2개에서 5개까지이고, 모두 같은 경우는 제외한다. 분산 $v$는 표본 분산에 가까운 값이다. 적분은 수치적으로 계산한다.
