test_the_densities_of_the_sensor:
  title:
    en: The densities of the sensor
    ko: 센서 예의 밀도
  assumptions:
    en: The joint density comes from SciPy. Its marginals and conditionals come from it by numerical integration.
    ko: 결합 밀도는 SciPy로 구한다. 주변 밀도와 조건부 밀도는 이를 수치 적분해 구한다.

test_the_square_for_the_sensor:
  title:
    en: The square for the sensor
    ko: 센서 예의 완전제곱식
  assumptions:
    en: Each step is tried at nine pairs of values.
    ko: 각 단계를 아홉 쌍의 값에서 확인한다.

test_the_two_given_densities_are_scipys:
  title:
    en: The prior and the measurement
    ko: 사전 분포와 측정
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. The left sides come from SciPy.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. 좌변은 SciPy로 구한다.

test_the_log_of_the_joint_density:
  title:
    en: The log of the joint density
    ko: 결합 밀도의 로그
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. $\mathbf{P}$ and $\mathbf{Q}$ pick out the two parts of $\mathbf{z}$. The constant must be the same at three points.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. $\mathbf{P}$와 $\mathbf{Q}$는 $\mathbf{z}$의 두 부분을 골라낸다. 상수항은 세 점에서 모두 같아야 한다.

test_the_terms_of_the_joint_exponent:
  title:
    en: The terms of the joint exponent
    ko: 결합 분포의 지수의 각 항
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. $\mathbf{R}$ is found by inverting the covariance of $\mathbf{z}$.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. $\mathbf{R}$은 $\mathbf{z}$의 공분산의 역행렬로 구한다.

test_the_joint_mean_and_covariance:
  title:
    en: The joint mean and covariance
    ko: 결합 분포의 평균과 공분산
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. The left sides treat $\mathbf{z}$ as a linear map of $\mathbf{x}$ and the noise.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. 좌변은 $\mathbf{z}$를 $\mathbf{x}$와 노이즈의 선형 변환으로 보고 구한다.

test_the_posterior_moments_are_the_librarys:
  title:
    en: The posterior mean and covariance
    ko: 사후 평균과 사후 공분산
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. The left sides come from `prmlbook`, which uses a QR factorisation and not these formulas.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. 좌변은 이 공식 대신 QR 분해를 쓰는 `prmlbook`으로 구한다.

test_the_marginal_and_the_posterior_by_integration:
  title:
    en: The marginal and the posterior
    ko: 주변 분포와 사후 분포
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. The left sides come from the sum rule and Bayes' theorem, with a numerical integral.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. 좌변은 합의 법칙과 베이즈 정리에 따라 수치 적분으로 구한다.

test_the_sum_of_two_gaussian_numbers:
  title:
    en: The sum of two Gaussian variables
    ko: 두 가우시안 변수의 합
  assumptions:
    en: The two precisions differ. The convolution and the entropy are numerical integrals.
    ko: 두 정밀도는 서로 다르다. 합성곱과 엔트로피는 수치 적분으로 구한다.

test_the_woodbury_identity:
  title:
    en: The Woodbury identity
    ko: 우드버리 항등식
  assumptions:
    en: $\mathbf{A}$ has three rows and $\mathbf{C}$ has two. Neither need be symmetric. Large diagonals make every inverse exist.
    ko: $\mathbf{A}$는 행이 셋, $\mathbf{C}$는 행이 둘이며 대칭이 아니어도 된다. 대각 성분이 커서 필요한 역행렬이 모두 존재한다.

test_sums_of_random_vectors:
  title:
    en: Sums of random vectors
    ko: 확률 벡터의 합
  assumptions:
    en: Each vector has two components and takes two or three values. They are independent only where the step says so.
    ko: 각 벡터는 성분이 둘이고 두세 가지 값을 가진다. 독립이 필요한 단계에서만 독립을 가정한다.

test_conditioning_the_joint_gives_back_the_measurement:
  title:
    en: From the joint back to the measurement
    ko: 결합 분포에서 측정 모델 되찾기
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite. The left sides come from conditioning the joint Gaussian with `prmlbook`.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다. 좌변은 `prmlbook`으로 결합 가우시안의 조건부 분포를 계산해 구한다.

test_the_joint_moments_block_by_block:
  title:
    en: The joint moments, block by block
    ko: 블록별로 계산한 결합 분포의 평균과 공분산
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다.

test_the_sum_of_two_gaussian_vectors:
  title:
    en: The sum of two Gaussian vectors
    ko: 두 가우시안 벡터의 합
  assumptions:
    en: The vectors are independent and have two components. The left sides come from `prmlbook`.
    ko: 두 벡터는 독립이고 성분이 둘이다. 좌변은 `prmlbook`으로 구한다.

test_completing_the_square_in_the_unknown:
  title:
    en: Completing the square in the unknown
    ko: 미지수에 대한 완전제곱식
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다.

test_both_forms_have_the_same_gain:
  title:
    en: The gain in the two forms of the posterior
    ko: 사후 분포의 두 꼴에서의 이득
  assumptions:
    en: $\mathbf{x}$ has two components and $\mathbf{y}$ has one to three. $\boldsymbol{\Lambda}$ and $\mathbf{L}$ are symmetric and positive definite.
    ko: $\mathbf{x}$의 성분은 2개, $\mathbf{y}$의 성분은 1~3개이다. $\boldsymbol{\Lambda}$와 $\mathbf{L}$은 대칭이고 양의 정부호이다.
