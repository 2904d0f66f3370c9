test_the_algebra_of_the_two_towns:
  title:
    en: The algebra of the two towns
    ko: 두 도시 예의 계산
  assumptions:
    en: The square is tried at nine pairs of values.
    ko: 완전제곱식은 아홉 쌍의 값에서 확인한다.

test_the_densities_of_the_two_towns:
  title:
    en: The densities of the two towns
    ko: 두 도시 예의 밀도
  assumptions:
    en: The joint density comes from SciPy. The marginal and the conditional come from it by numerical integration.
    ko: 결합 밀도는 SciPy로 구한다. 주변 밀도와 조건부 밀도는 이를 수치 적분해 구한다.

test_the_blocks_make_up_the_whole:
  title:
    en: The blocks make up the whole
    ko: 블록을 모으면 전체가 된다
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite, with three to five rows, and $\boldsymbol{\Lambda}$ is its inverse.
    ko: $\boldsymbol{\Sigma}$는 행이 3~5개인 대칭 양의 정부호 행렬이고 $\boldsymbol{\Lambda}$는 그 역행렬이다.

test_the_precision_is_the_librarys:
  title:
    en: The precision matrix
    ko: 정밀도 행렬
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite. The left side comes from `prmlbook`.
    ko: $\boldsymbol{\Sigma}$는 대칭이고 양의 정부호이다. 좌변은 `prmlbook`으로 구한다.

test_the_terms_of_the_exponent:
  title:
    en: The terms of the exponent
    ko: 지수의 각 항
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite, with three to five rows, and $\boldsymbol{\Lambda}$ is its inverse. The quadratic and linear terms are found from the whole exponent at $\mathbf{x}_a$, at $-\mathbf{x}_a$ and at zero.
    ko: $\boldsymbol{\Sigma}$는 행이 3~5개인 대칭 양의 정부호 행렬이고 $\boldsymbol{\Lambda}$는 그 역행렬이다. 이차항과 일차항은 $\mathbf{x}_a$, $-\mathbf{x}_a$, 영벡터에서 계산한 지수 전체의 값으로 구한다.

test_the_conditional_moments_are_the_librarys:
  title:
    en: The conditional mean and covariance
    ko: 조건부 평균과 조건부 공분산
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite, with three to five rows, and $\boldsymbol{\Lambda}$ is its inverse. The left sides come from `prmlbook`, which uses a QR factorisation and not these formulas.
    ko: $\boldsymbol{\Sigma}$는 행이 3~5개인 대칭 양의 정부호 행렬이고 $\boldsymbol{\Lambda}$는 그 역행렬이다. 좌변은 이 공식 대신 QR 분해를 쓰는 `prmlbook`으로 구한다.

test_the_inverse_of_a_partitioned_matrix:
  title:
    en: The inverse of a partitioned matrix
    ko: 분할 행렬의 역행렬
  assumptions:
    en: The matrix has three to five rows and is not symmetric. A large diagonal makes every inverse exist. The whole matrix is inverted by elimination.
    ko: 행렬은 행이 3~5개이고 대칭이 아니다. 대각 성분이 커서 필요한 역행렬이 모두 존재한다. 전체 행렬의 역행렬은 소거법으로 구한다.

test_the_product_with_the_inverse_is_the_identity:
  title:
    en: The product with the inverse, block by block
    ko: 블록별로 계산한 역행렬과의 곱
  assumptions:
    en: The matrix has three to five rows and is not symmetric. A large diagonal makes every inverse exist.
    ko: 행렬은 행이 3~5개이고 대칭이 아니다. 대각 성분이 커서 필요한 역행렬이 모두 존재한다.

test_the_blocks_of_covariance_and_precision:
  title:
    en: Blocks of the covariance and of the precision
    ko: 공분산의 블록과 정밀도의 블록
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite, with three to five rows, and $\boldsymbol{\Lambda}$ is its inverse.
    ko: $\boldsymbol{\Sigma}$는 행이 3~5개인 대칭 양의 정부호 행렬이고 $\boldsymbol{\Lambda}$는 그 역행렬이다.

test_completing_the_square_in_the_unwanted_part:
  title:
    en: Completing the square in the unwanted part
    ko: 없앨 변수에 대한 완전제곱식
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite, with three to five rows, and $\boldsymbol{\Lambda}$ is its inverse. Each constant must be the same at three values of $\mathbf{x}_a$.
    ko: $\boldsymbol{\Sigma}$는 행이 3~5개인 대칭 양의 정부호 행렬이고 $\boldsymbol{\Lambda}$는 그 역행렬이다. 상수항은 $\mathbf{x}_a$의 세 값에서 모두 같아야 한다.

test_the_densities_of_the_parts:
  title:
    en: The marginal and conditional densities
    ko: 주변 밀도와 조건부 밀도
  assumptions:
    en: $\boldsymbol{\Sigma}$ is symmetric and positive definite, with three to five rows, and $\boldsymbol{\Lambda}$ is its inverse. The joint density comes from SciPy, and the integrals are numerical.
    ko: $\boldsymbol{\Sigma}$는 행이 3~5개인 대칭 양의 정부호 행렬이고 $\boldsymbol{\Lambda}$는 그 역행렬이다. 결합 밀도는 SciPy로 구하고 적분은 수치적으로 계산한다.

test_the_moments_of_one_part:
  title:
    en: The marginal mean and covariance
    ko: 주변 평균과 주변 공분산
  assumptions:
    en: The Gaussian has three components, and $\mathbf{P}$ picks out the first part. The left sides are numerical integrals over the whole vector.
    ko: 가우시안의 성분은 셋이고 $\mathbf{P}$는 첫 부분을 골라낸다. 좌변은 벡터 전체에 대해 수치 적분해 구한다.

test_observing_one_part_and_ignoring_another:
  title:
    en: A Gaussian in three parts
    ko: 세 부분으로 나눈 가우시안
  assumptions:
    en: 'The Gaussian has four or five components. `prmlbook` gives the density in the other order: it conditions first and then marginalises.'
    ko: 가우시안의 성분은 넷 또는 다섯이다. 밀도는 `prmlbook`으로 순서를 바꾸어, 조건부 분포를 먼저 구한 뒤 주변화해 얻는다.
