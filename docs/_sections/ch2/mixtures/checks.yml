test_the_density_of_the_rods:
  title:
    en: The density of the two machines
    ko: 두 기계의 밀도
  assumptions:
    en: $x$ is any length. The left side is the library's density.
    ko: $x$는 임의의 길이이다. 좌변은 라이브러리가 계산한 밀도이다.

test_density_and_likelihood_are_the_librarys:
  title:
    en: The density and the log likelihood
    ko: 밀도와 로그 가능도
  assumptions:
    en: There are two or three components in the plane, and two or three points. The left sides come from the library.
    ko: 평면 위의 성분이 두세 개, 점이 두세 개이다. 좌변은 라이브러리로 계산한다.

test_the_mass_is_the_sum_of_the_weights:
  title:
    en: The total mass
    ko: 전체 확률
  assumptions:
    en: There are two or three components on a line. Here the weights need not sum to 1.
    ko: 직선 위의 성분이 두세 개이다. 여기서는 가중치의 합이 1이 아니어도 된다.

test_the_weights_are_probabilities:
  title:
    en: The weights are probabilities
    ko: 가중치는 확률이다
  assumptions:
    en: The weights are those of a mixture in the library. Cases with a weight of 0 or 1 are included.
    ko: 라이브러리의 혼합 분포가 가진 가중치를 쓴다. 가중치가 0이나 1인 경우도 포함한다.

test_a_negative_weight_can_give_a_density:
  title:
    en: A density with a negative weight
    ko: 음의 가중치가 있는 밀도
  assumptions:
    en: $x$ is any number. The case $x = 0$, where the density is zero, is included.
    ko: $x$는 임의의 수이다. 밀도가 0이 되는 $x = 0$도 포함한다.

test_responsibilities_are_posterior_probabilities:
  title:
    en: Responsibilities are posterior probabilities
    ko: 책임값은 사후 확률이다
  assumptions:
    en: There are two or three components in the plane. The joint density of the point and $k$ uses SciPy's Gaussians, and $\gamma_k$ comes from the library.
    ko: 평면 위의 성분이 두세 개이다. 점과 $k$의 결합 밀도는 SciPy의 가우시안으로, $\gamma_k$는 라이브러리로 계산한다.

test_the_slope_in_a_mean:
  title:
    en: The slope in one mean
    ko: 한 평균에 대한 도함수
  assumptions:
    en: There are two or three components on a line. Derivatives are numerical, and $\gamma_k$ comes from the library.
    ko: 직선 위의 성분이 두세 개이다. 도함수는 수치적으로 구하고 $\gamma_k$는 라이브러리로 계산한다.

test_the_best_means_are_weighted_averages:
  title:
    en: The best means are weighted averages
    ko: 최적의 평균은 가중 평균이다
  assumptions:
    en: There are two components and three or four points. A general optimiser, which does not use this formula, finds the means.
    ko: 성분은 둘이고 점은 서너 개이다. 평균은 이 식을 쓰지 않는 일반적인 최적화 방법으로 찾는다.

test_a_lower_bound_on_the_likelihood:
  title:
    en: A lower bound on the log likelihood
    ko: 로그 가능도의 하한
  assumptions:
    en: There are two components on a line, and the first is centred on the first point.
    ko: 직선 위의 성분이 둘이고, 첫째 성분의 중심은 첫째 점에 있다.

test_the_moments_of_a_mixture:
  title:
    en: The mean and variance of a mixture
    ko: 혼합 분포의 평균과 분산
  assumptions:
    en: There are two or three components on a line. Every integral is computed numerically.
    ko: 직선 위의 성분이 두세 개이다. 적분은 모두 수치적으로 계산한다.

test_the_log_ratio_is_a_line:
  title:
    en: The ratio of two responsibilities
    ko: 두 책임값의 비
  assumptions:
    en: Two components have different means and the same variance. The responsibilities come from the library, and the point where they are equal is found by a search.
    ko: 두 성분의 평균은 다르고 분산은 같다. 책임값은 라이브러리로 계산하고, 두 값이 같아지는 점은 수치적으로 찾는다.
