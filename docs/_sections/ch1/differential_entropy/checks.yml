test_entropy_of_a_binned_uniform_variable:
  title:
    en: A uniform variable, read in bins
    ko: 칸으로 나눈 균등 분포
  assumptions:
    en: An interval of length $a$ is cut into 1 to 20 equal bins of width $\Delta$. The left side comes from `prmlbook`.
    ko: 길이가 $a$인 구간을 폭이 $\Delta$인 칸으로 똑같이 나눈다. 칸은 1개에서 20개까지이다. 좌변은 `prmlbook`으로 구한다.

test_bins_and_their_entropy:
  title:
    en: Bins and their entropy
    ko: 칸의 확률과 엔트로피
  assumptions:
    en: The density is proportional to $1 + c x^2$ between 0 and 1, cut into two to five bins. Each $x_i$ is the point where the density equals its average over the bin. The entropy comes from `prmlbook`.
    ko: 0과 1 사이에서 $1 + c x^2$에 비례하는 밀도를 2개에서 5개의 칸으로 나눈다. $x_i$는 밀도가 그 칸의 평균 높이와 같아지는 점이다. 엔트로피는 `prmlbook`으로 구한다.
  symbols:
    slope: c

test_differential_entropy_is_scipys:
  title:
    en: Differential entropy
    ko: 미분 엔트로피
  assumptions:
    en: $p$ is a Gaussian in two or three dimensions, with covariance $\boldsymbol{\Sigma}$ and any mean. The left side comes from SciPy.
    ko: $p$는 평균이 임의의 벡터이고 공분산이 $\boldsymbol{\Sigma}$인 2차원 또는 3차원 가우시안 밀도이다. 좌변은 SciPy로 구한다.
  symbols:
    covariance: \boldsymbol{\Sigma}

test_the_stationary_density_meets_the_constraints:
  title:
    en: The solution meets the three constraints
    ko: 해는 세 제약을 만족한다
  assumptions:
    en: $p$ is the stationary density, with the multipliers that the text finds. Any mean $\mu$ and any positive standard deviation $\sigma$.
    ko: $p$는 정류 조건을 만족하는 밀도에 본문에서 구한 승수를 넣은 것이다. 평균 $\mu$는 임의의 수이고 표준 편차 $\sigma$는 양수이다.

test_lagrangian_of_a_function_that_breaks_every_constraint:
  title:
    en: The Lagrangian for a density
    ko: 밀도에 대한 라그랑주 함수
  assumptions:
    en: $p(x) = c \, \mathcal{N}(x \mid m, s^2)$, which need not meet any constraint, so every term is tested. The left side is built from the Gaussian's known entropy and moments.
    ko: $p(x) = c \, \mathcal{N}(x \mid m, s^2)$은 어느 제약도 만족할 필요가 없으므로 모든 항이 검사된다. 좌변은 가우시안 분포의 엔트로피와 모멘트 공식으로 구한다.
  symbols:
    mass: c
    m: m
    s: s

test_functional_derivative_is_the_slope_of_the_integrand:
  title:
    en: The functional derivative
    ko: 범함수 미분
  assumptions:
    en: $p$ is Gaussian with mean 1 and standard deviation 2, and the multipliers are any numbers. The left side is a numerical derivative of the integrand with respect to the height of $p$.
    ko: $p$는 평균이 1, 표준 편차가 2인 가우시안 밀도이고 승수는 임의의 수이다. 좌변은 피적분 함수를 $p$의 높이에 대해 수치 미분해 구한다.

test_nudging_the_density_changes_the_lagrangian_at_the_stated_rate:
  title:
    en: How the Lagrangian changes with the density
    ko: 밀도를 조금 바꿀 때 라그랑주 함수의 변화율
  assumptions:
    en: The density is a standard Gaussian $b$, plus $\epsilon$ times $\eta$. $\eta(x)$ is $x(1 - x)$ between 0 and 1, and zero elsewhere. The multipliers are any numbers.
    ko: 밀도는 표준 가우시안 밀도 $b$에 $\eta$의 $\epsilon$배를 더한 것이다. $\eta(x)$는 0과 1 사이에서 $x(1 - x)$이고 그 밖에서는 0이다. 승수는 임의의 수이다.

test_the_stationary_height_is_where_the_slope_vanishes:
  title:
    en: The stationary density
    ko: 정류 조건을 만족하는 밀도
  assumptions:
    en: $x$, $\mu$ and the multipliers are any numbers. The left side is found by a numerical search for the height at which the integrand's slope is zero.
    ko: $x$와 $\mu$, 승수는 임의의 수이다. 좌변은 피적분 함수의 기울기가 0이 되는 높이를 수치적으로 탐색해 구한다.

test_completing_the_square:
  title:
    en: Completing the square in the exponent
    ko: 지수를 완전제곱식으로 만들기
  assumptions:
    en: $\lambda_3$ is negative, and the other symbols are any numbers.
    ko: $\lambda_3$은 음수이고 나머지 기호는 임의의 수이다.

test_multipliers_are_those_that_fit_the_librarys_gaussian:
  title:
    en: The values of the multipliers
    ko: 승수의 값
  assumptions:
    en: Any mean $\mu$ and any positive standard deviation $\sigma$. The left sides are found by matching the stationary form to the Gaussian of `prmlbook` at three points.
    ko: 평균 $\mu$는 임의의 수이고 표준 편차 $\sigma$는 양수이다. 좌변은 정류 조건을 만족하는 밀도가 세 점에서 `prmlbook`의 가우시안 밀도와 같아지도록 풀어서 구한다.

test_the_multipliers_turn_the_stationary_form_into_the_gaussian:
  title:
    en: The density of maximum entropy is Gaussian
    ko: 최대 엔트로피 밀도는 가우시안 밀도이다
  assumptions:
    en: $p$ is the stationary density, with the multipliers that the text finds. Any mean $\mu$ and any positive standard deviation $\sigma$.
    ko: $p$는 정류 조건을 만족하는 밀도에 본문에서 구한 승수를 넣은 것이다. 평균 $\mu$는 임의의 수이고 표준 편차 $\sigma$는 양수이다.

test_entropy_of_a_gaussian:
  title:
    en: The entropy of a Gaussian
    ko: 가우시안 분포의 엔트로피
  assumptions:
    en: $x$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$. The left sides are integrated numerically from the definition of entropy.
    ko: $x$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 분포를 따른다. 좌변은 엔트로피의 정의대로 수치 적분해 구한다.
  symbols:
    mu: \mu

test_no_density_of_the_same_variance_beats_the_gaussian:
  title:
    en: No density of the same variance has more entropy
    ko: 분산이 같으면 가우시안 분포의 엔트로피가 가장 크다
  assumptions:
    en: $p$ is Gaussian, and $q$ is Gaussian, uniform or a raised cosine. Both have mean $\mu$ and standard deviation $\sigma$. The integrals cover the region where $q$ is positive.
    ko: $p$는 가우시안 밀도이고 $q$는 가우시안, 균등, 올림 코사인 밀도 가운데 하나이다. 둘 다 평균이 $\mu$, 표준 편차가 $\sigma$이다. 적분은 $q$가 양수인 범위에서 한다.
  symbols:
    mu: \mu
    sigma: \sigma

test_conditional_entropy_is_that_of_the_noise:
  title:
    en: Conditional entropy for densities
    ko: 밀도의 조건부 엔트로피
  assumptions:
    en: $x$ is a standard Gaussian, and $y$ is $ax$ plus Gaussian noise with standard deviation $\sigma$. The left side is the entropy of that noise, from `prmlbook`.
    ko: $x$는 표준 가우시안 분포를 따르고, $y$는 $ax$에 표준 편차가 $\sigma$인 가우시안 노이즈를 더한 것이다. 좌변은 `prmlbook`으로 구한 이 노이즈의 엔트로피이다.
  symbols:
    slope: a
    noise: \sigma

test_chain_rule_for_discrete_variables:
  title:
    en: The chain rule for discrete variables
    ko: 이산 변수의 연쇄 법칙
  assumptions:
    en: $x$ and $y$ take two or three values each, and some pairs may be impossible.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며, 확률이 0인 쌍이 있어도 된다.

test_chain_rule_for_densities:
  title:
    en: The chain rule for densities
    ko: 밀도의 연쇄 법칙
  assumptions:
    en: $x$ is a standard Gaussian, and $y$ is $ax$ plus Gaussian noise with standard deviation $\sigma$.
    ko: $x$는 표준 가우시안 분포를 따르고, $y$는 $ax$에 표준 편차가 $\sigma$인 가우시안 노이즈를 더한 것이다.
  symbols:
    slope: a
    noise: \sigma

test_a_linear_map_dilutes_the_density_and_adds_entropy:
  title:
    en: Entropy under a linear map
    ko: 선형 변환에 따른 엔트로피의 변화
  assumptions:
    en: $\mathbf{x}$ is a Gaussian in two dimensions, with mean $\boldsymbol{\mu}$ and covariance $\boldsymbol{\Sigma}$, and $\mathbf{A}$ is invertible. The density $q$ and the entropy of $\mathbf{y} = \mathbf{A} \mathbf{x}$ come from SciPy.
    ko: $\mathbf{x}$는 평균이 $\boldsymbol{\mu}$, 공분산이 $\boldsymbol{\Sigma}$인 2차원 가우시안 분포를 따르고 $\mathbf{A}$는 가역 행렬이다. $\mathbf{y} = \mathbf{A} \mathbf{x}$의 밀도 $q$와 엔트로피는 SciPy로 구한다.
  symbols:
    mean: \boldsymbol{\mu}
    covariance: \boldsymbol{\Sigma}
