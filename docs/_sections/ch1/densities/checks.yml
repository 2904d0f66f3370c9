test_a_ring_has_probability_nearly_proportional_to_its_width:
  title:
    en: The probability of a ring
    ko: 고리에 꽂힐 확률
  assumptions:
    en: The radius $x$ and the width $\delta x$ each lie between 0 and 1.
    ko: 반지름 $x$와 폭 $\delta x$는 각각 0과 1 사이의 수이다.

test_areas_under_a_density_are_scipys_probabilities:
  title:
    en: A probability is an area under the density
    ko: 확률은 밀도 아래의 넓이이다
  assumptions:
    en: $p$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$, and $a < b$. The left sides come from SciPy's cumulative distribution function.
    ko: $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이고 $a < b$이다. 좌변은 SciPy의 누적 분포 함수로 구한다.
  symbols:
    mean: \mu
    std: \sigma

test_a_density_is_a_normalised_slope:
  title:
    en: What every density satisfies
    ko: 밀도가 만족하는 조건
  assumptions:
    en: $p$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$. Its cumulative distribution function $P$ comes from SciPy. The inequality is also tried on a density that is zero in places.
    ko: $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이다. 누적 분포 함수 $P$는 SciPy로 구한다. 부등식은 값이 0인 곳이 있는 밀도로도 확인한다.
  symbols:
    mean: \mu
    std: \sigma

test_an_increasing_map_turns_a_gaussian_into_scipys_lognormal:
  title:
    en: A change of variable that increases
    ko: 증가 함수에 의한 변수 변환
  assumptions:
    en: $x$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$, and $g(y) = \ln y$ for positive $y$. $p_y$ and $P_y$ come from SciPy's log-normal distribution.
    ko: $x$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 분포를 따르고, 양수 $y$에 대해 $g(y) = \ln y$이다. $p_y$와 $P_y$는 SciPy의 로그 정규 분포로 구한다.
  symbols:
    mean: \mu
    std: \sigma

test_change_of_variables_in_either_direction:
  title:
    en: A change of variable in either direction
    ko: 증가하거나 감소하는 변수 변환
  assumptions:
    en: $x$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$, and $g(y) = s \sinh y$ with $s = \pm 1$. $p_y$ is found without this formula, as the slope of the cumulative distribution function of $y$.
    ko: $x$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 분포를 따르고, $g(y) = s \sinh y$, $s = \pm 1$이다. $p_y$는 이 공식을 쓰지 않고 $y$의 누적 분포 함수를 미분해 구한다.
  symbols:
    mean: \mu
    std: \sigma
    s: s

test_the_new_density_still_slopes_at_the_old_peak:
  title:
    en: The new density still has a slope at the old peak
    ko: 원래 봉우리 자리에서 새 밀도의 기울기
  assumptions:
    en: $x$ is Gaussian, with its peak at $\widehat{x}$ and standard deviation $\sigma$. The map is $g(y) = s \sinh y$ with $s = \pm 1$, and $g(\widehat{y}) = \widehat{x}$.
    ko: $x$는 봉우리가 $\widehat{x}$에 있고 표준 편차가 $\sigma$인 가우시안 분포를 따른다. 변환은 $g(y) = s \sinh y$, $s = \pm 1$이고 $g(\widehat{y}) = \widehat{x}$이다.
  symbols:
    std: \sigma

test_the_darts_area_is_uniform:
  title:
    en: The dart's squared distance is uniform
    ko: 다트가 꽂힌 거리의 제곱은 균등 분포를 따른다
  assumptions:
    en: The distance $x$ has density $2x$, and $g(y) = \sqrt{y}$, with $y$ between 0 and 1.
    ko: 거리 $x$의 밀도는 $2x$이고 $g(y) = \sqrt{y}$이다. $y$는 0과 1 사이의 수이다.

test_the_density_of_the_exponential_of_a_gaussian:
  title:
    en: The exponential of a Gaussian variable
    ko: 가우시안 변수에 지수 함수를 취했을 때의 밀도
  assumptions:
    en: $x$ is Gaussian with mean 0 and variance 1, and $g(y) = \ln y$ for positive $y$.
    ko: $x$는 평균이 0, 분산이 1인 가우시안 분포를 따르고, 양수 $y$에 대해 $g(y) = \ln y$이다.

test_a_function_transforms_by_substitution:
  title:
    en: An ordinary function changes by substitution
    ko: 보통의 함수는 대입만으로 변환된다
  assumptions:
    en: $f$ and $g$ are polynomials, of degree at most 3 and 2, and $y$ is any number.
    ko: $f$는 3차 이하, $g$는 2차 이하의 다항식이고 $y$는 임의의 수이다.

test_a_linear_map_keeps_a_gaussian_gaussian:
  title:
    en: A linear change of variable
    ko: 선형 변수 변환
  assumptions:
    en: $x$ is Gaussian with mean $1/2$ and standard deviation 2, and $x = ay + b$ with $a \ne 0$. $p_y$ is the Gaussian whose mean and standard deviation follow from that map.
    ko: $x$는 평균이 $1/2$, 표준 편차가 2인 가우시안 분포를 따르고 $x = ay + b$, $a \ne 0$이다. $p_y$는 이 변환으로 평균과 표준 편차를 옮긴 가우시안 밀도이다.

test_a_joint_density_is_normalised:
  title:
    en: What every joint density satisfies
    ko: 결합 밀도가 만족하는 조건
  assumptions:
    en: $p$ is a Gaussian in two or three dimensions, with covariance $\boldsymbol{\Sigma}$ and any mean. The inequality is also tried on the uniform density on the unit square.
    ko: $p$는 평균이 임의의 벡터이고 공분산이 $\boldsymbol{\Sigma}$인 2차원 또는 3차원 가우시안 밀도이다. 부등식은 단위 정사각형 위의 균등 분포로도 확인한다.
  symbols:
    covariance: \boldsymbol{\Sigma}

test_sum_and_product_rules_on_a_correlated_gaussian:
  title:
    en: The sum and product rules for densities
    ko: 밀도에 대한 합의 법칙과 곱의 법칙
  assumptions:
    en: $x$ is a standard Gaussian, and $y$ is $ax$ plus Gaussian noise with standard deviation $\sigma$. The joint density comes from SciPy, and the other two are written separately.
    ko: $x$는 표준 가우시안 분포를 따르고, $y$는 $ax$에 표준 편차가 $\sigma$인 가우시안 노이즈를 더한 것이다. 결합 밀도는 SciPy로 구하고 나머지 두 밀도는 따로 적는다.
  symbols:
    slope: a
    std: \sigma

test_marginal_and_conditional_of_a_tilted_square:
  title:
    en: A marginal and a conditional density
    ko: 주변 밀도와 조건부 밀도
  assumptions:
    en: The joint density is $x + y$, where $x$ and $y$ each lie between 0 and 1.
    ko: $x$와 $y$는 각각 0과 1 사이에 있고 결합 밀도는 $x + y$이다.

test_bayes_theorem_with_a_discrete_cause:
  title:
    en: Bayes' theorem with a discrete cause
    ko: 원인이 이산 변수일 때의 베이즈 정리
  assumptions:
    en: $x$ lies between 0 and 1. Its density is $2x$ when $k = 0$ and $2(1 - x)$ when $k = 1$, and both causes are possible.
    ko: $x$는 0과 1 사이에 있다. 밀도는 $k = 0$일 때 $2x$, $k = 1$일 때 $2(1 - x)$이고, 두 원인 모두 확률이 양수이다.
  symbols:
    share: p(k=1)
