test_the_densities_are_scipys:
  title:
    en: The Gaussian densities
    ko: 가우시안 밀도
  assumptions:
    en: The Gaussian has any mean and any positive definite covariance, in two or three dimensions. The densities come from SciPy, and the distance from the library.
    ko: 2차원 또는 3차원 가우시안 분포이며, 평균은 임의의 벡터이고 공분산은 임의의 양의 정부호 행렬이다. 밀도는 SciPy로, 거리는 라이브러리로 계산한다.

test_the_thermometers_by_hand:
  title:
    en: The thermometers
    ko: 온도계의 예
  assumptions:
    en: The covariance is that of the example, and the point is any. The eigenvectors come from numpy.
    ko: 공분산은 예제의 값이고 점은 임의로 고른다. 고유벡터는 numpy로 구한다.

test_eigenvectors_expand_the_matrix:
  title:
    en: Expanding in eigenvectors
    ko: 고유벡터 전개
  assumptions:
    en: $\boldsymbol{\Sigma}$ is built from orthonormal vectors with fractions as entries and from positive eigenvalues, in two or three dimensions.
    ko: $\boldsymbol{\Sigma}$는 성분이 분수인 정규 직교 벡터와 양수인 고윳값으로 만든 2차원 또는 3차원 행렬이다.

test_coordinates_along_the_eigenvectors:
  title:
    en: The new coordinates
    ko: 새 좌표
  assumptions:
    en: $\boldsymbol{\Sigma}$ is built from orthonormal vectors with fractions as entries and from positive eigenvalues, in two or three dimensions.
    ko: $\boldsymbol{\Sigma}$는 성분이 분수인 정규 직교 벡터와 양수인 고윳값으로 만든 2차원 또는 3차원 행렬이다.

test_the_density_factorises:
  title:
    en: A product of independent Gaussians
    ko: 독립인 가우시안의 곱
  assumptions:
    en: $\boldsymbol{\Sigma}$ is built from orthonormal vectors with fractions as entries and from positive eigenvalues, in two or three dimensions. Integrals are computed numerically.
    ko: $\boldsymbol{\Sigma}$는 성분이 분수인 정규 직교 벡터와 양수인 고윳값으로 만든 2차원 또는 3차원 행렬이다. 적분은 수치적으로 계산한다.

test_moments_by_integration:
  title:
    en: The mean and the covariance
    ko: 평균과 공분산
  assumptions:
    en: $\boldsymbol{\Sigma}$ is built from orthonormal vectors with fractions as entries and from positive eigenvalues, in two or three dimensions. Integrals are computed numerically.
    ko: $\boldsymbol{\Sigma}$는 성분이 분수인 정규 직교 벡터와 양수인 고윳값으로 만든 2차원 또는 3차원 행렬이다. 적분은 수치적으로 계산한다.

test_probability_inside_an_ellipse:
  title:
    en: The probability inside an ellipse
    ko: 타원 안의 확률
  assumptions:
    en: $R$ is positive. Integrals are computed numerically.
    ko: $R$은 양수이다. 적분은 수치적으로 계산한다.

test_divergence_between_gaussians:
  title:
    en: The divergence between two Gaussians
    ko: 두 가우시안 분포 사이의 발산
  assumptions:
    en: The Gaussian has any mean and any positive definite covariance, in two or three dimensions. Integrals are computed numerically.
    ko: 2차원 또는 3차원 가우시안 분포이며, 평균은 임의의 벡터이고 공분산은 임의의 양의 정부호 행렬이다. 적분은 수치적으로 계산한다.

test_entropy_and_constraints_of_a_gaussian:
  title:
    en: The entropy of a Gaussian
    ko: 가우시안 분포의 엔트로피
  assumptions:
    en: The Gaussian has any mean and any positive definite covariance, in two or three dimensions. Integrals are computed numerically.
    ko: 2차원 또는 3차원 가우시안 분포이며, 평균은 임의의 벡터이고 공분산은 임의의 양의 정부호 행렬이다. 적분은 수치적으로 계산한다.

test_the_multipliers_give_the_gaussian:
  title:
    en: The Lagrange multipliers
    ko: 라그랑주 승수
  assumptions:
    en: The Gaussian has any mean and any positive definite covariance, in two or three dimensions. The multipliers are fitted to values of the library's log density.
    ko: 2차원 또는 3차원 가우시안 분포이며, 평균은 임의의 벡터이고 공분산은 임의의 양의 정부호 행렬이다. 승수는 라이브러리의 로그 밀도 값에 피팅하여 구한다.

test_a_mixture_has_less_entropy:
  title:
    en: The Gaussian has the most entropy
    ko: 엔트로피가 가장 큰 분포
  assumptions:
    en: $p$ is an equal mixture of two Gaussians in the plane, and $q$ is the Gaussian with the same mean and covariance. The case where they coincide is tried too. Integrals are computed numerically.
    ko: $p$는 평면의 두 가우시안을 같은 비율로 섞은 분포이고 $q$는 평균과 공분산이 그와 같은 가우시안이다. 둘이 일치하는 경우도 확인한다. 적분은 수치적으로 계산한다.

test_only_the_symmetric_part_counts:
  title:
    en: The antisymmetric part drops out
    ko: 반대칭 부분은 사라진다
  assumptions:
    en: $\mathbf{A}$ is any square matrix.
    ko: $\mathbf{A}$는 임의의 정사각 행렬이다.

test_a_complex_eigenvector:
  title:
    en: Real and imaginary parts
    ko: 실수부와 허수부
  assumptions:
    en: These steps do not use symmetry, so the matrix is not symmetric and has a complex eigenvalue, found by numpy.
    ko: 이 단계에는 대칭성이 필요 없으므로 복소수 고윳값을 가진 비대칭 행렬로 확인한다. 고윳값은 numpy로 구한다.

test_a_symmetric_matrix:
  title:
    en: Symmetric matrices
    ko: 대칭 행렬
  assumptions:
    en: The matrix is symmetric and positive definite, and the vector is not zero. The free entries are counted one by one.
    ko: 행렬은 대칭이고 양의 정부호이며 벡터는 영벡터가 아니다. 자유로운 성분은 하나씩 센다.

test_volume_of_an_ellipsoid:
  title:
    en: The volume of an ellipsoid
    ko: 타원체의 부피
  assumptions:
    en: The Gaussian has any mean and any positive definite covariance, in two or three dimensions. The volume is found by integrating over directions from the mean.
    ko: 2차원 또는 3차원 가우시안 분포이며, 평균은 임의의 벡터이고 공분산은 임의의 양의 정부호 행렬이다. 부피는 평균에서 뻗는 모든 방향에 대해 적분하여 구한다.
