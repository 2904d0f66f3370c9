test_products_entry_by_entry:
  title:
    en: Products, entry by entry
    ko: 성분으로 쓴 곱
  assumptions:
    en: The matrices and vectors are arbitrary, with two to four rows. The matrices need not be symmetric.
    ko: 행렬과 벡터는 임의로 뽑으며 행은 두 개에서 네 개이다. 행렬은 대칭이 아니어도 된다.

test_the_case_by_hand:
  title:
    en: The small case
    ko: 손으로 계산한 예
  assumptions:
    en: The matrices and the vector are those of the page's first example. This is arithmetic alone.
    ko: 행렬과 벡터는 이 절의 첫 예제에 나온 것이다. 산술 계산만 확인한다.

test_two_rows_and_two_columns:
  title:
    en: The inverse and the determinant of a small matrix
    ko: 작은 행렬의 역행렬과 행렬식
  assumptions:
    en: The entries are any numbers for which the determinant is not zero.
    ko: 성분은 행렬식이 0이 되지 않는 임의의 수이다.

test_a_symmetric_form_and_its_gradient:
  title:
    en: A quadratic form and its gradient
    ko: 이차 형식과 그 기울기
  assumptions:
    en: $\mathbf{A}$ is symmetric, with two to four rows, and the vectors are arbitrary.
    ko: $\mathbf{A}$는 행이 두 개에서 네 개인 대칭 행렬이고 벡터는 임의로 뽑는다.

test_a_squared_length_multiplied_out:
  title:
    en: A squared length, multiplied out
    ko: 길이의 제곱 전개
  assumptions:
    en: $\mathbf{B}$ has three rows and two columns, and the vectors are arbitrary.
    ko: $\mathbf{B}$는 행이 셋, 열이 둘인 행렬이고 벡터는 임의로 뽑는다.

test_the_partial_derivatives_by_hand:
  title:
    en: Two partial derivatives
    ko: 두 편도함수
  assumptions:
    en: $\mathbf{A}$ is the page's matrix, and the point is arbitrary.
    ko: $\mathbf{A}$는 본문의 행렬이고 점은 임의로 뽑는다.

test_taylors_formula_errs_in_the_third_order:
  title:
    en: Taylor's formula
    ko: 테일러 공식
  assumptions:
    en: $f$ is the exponential function, and the error may be as large as the cube of the step.
    ko: $f$는 지수 함수이고, 움직인 거리의 세제곱까지 오차를 허용한다.

test_positive_definite_forms:
  title:
    en: Positive definite matrices
    ko: 양의 정부호 행렬
  assumptions:
    en: $\mathbf{A}$ is positive definite, $\mathbf{B}$ is any matrix, $\lambda$ is positive and $\mathbf{x}$ is not zero.
    ko: $\mathbf{A}$는 양의 정부호 행렬, $\mathbf{B}$는 임의의 행렬이다. $\lambda$는 양수이고 $\mathbf{x}$는 영벡터가 아니다.

test_the_spectral_theorem:
  title:
    en: The spectral theorem
    ko: 스펙트럼 정리
  assumptions:
    en: $\mathbf{A}$ is symmetric, with two to four rows. Its eigenvalues and eigenvectors come from numpy.
    ko: $\mathbf{A}$는 행이 두 개에서 네 개인 대칭 행렬이다. 고윳값과 고유벡터는 numpy로 구한다.

test_the_rules_of_determinants:
  title:
    en: Rules of determinants
    ko: 행렬식의 규칙
  assumptions:
    en: $\mathbf{A}$ is positive definite, with eigenvalues from numpy. $\mathbf{B}$ is any square matrix, and $c$ is any number.
    ko: $\mathbf{A}$는 양의 정부호 행렬이고 고윳값은 numpy로 구한다. $\mathbf{B}$는 임의의 정사각 행렬, $c$는 임의의 수이다.

test_the_jacobian_of_polar_coordinates:
  title:
    en: The Jacobian of polar coordinates
    ko: 극좌표의 야코비안
  assumptions:
    en: $r$ is positive and $\theta$ is any angle. The derivatives are computed numerically.
    ko: $r$은 양수이고 $\theta$는 임의의 각이다. 도함수는 수치적으로 구한다.

test_completing_the_square_in_one_variable:
  title:
    en: Completing the square in one variable
    ko: 변수가 하나일 때의 완전제곱식
  assumptions:
    en: $a$ is positive, and $b$ and $x$ are any numbers.
    ko: $a$는 양수이고 $b$와 $x$는 임의의 수이다.

test_completing_the_square_for_vectors:
  title:
    en: Completing the square for vectors
    ko: 벡터의 완전제곱식
  assumptions:
    en: $\mathbf{A}$ is positive definite, with two to four rows, and the vectors are arbitrary.
    ko: $\mathbf{A}$는 행이 두 개에서 네 개인 양의 정부호 행렬이고 벡터는 임의로 뽑는다.

test_the_lagrange_conditions_hold_at_the_maximum:
  title:
    en: The conditions at a constrained maximum
    ko: 제약 조건이 있는 최대점의 조건
  assumptions:
    en: $f$ and $g$ are those of the page's example. The maximum is found by a search along the line, without a multiplier.
    ko: $f$와 $g$는 본문의 예에 나온 함수이다. 최대점은 승수를 쓰지 않고 직선 위를 탐색해서 찾는다.

test_the_slopes_of_the_lagrangian:
  title:
    en: The partial derivatives of a Lagrangian
    ko: 라그랑주 함수의 편도함수
  assumptions:
    en: $f$ and $g$ are those of the page's example. The point and $\lambda$ are arbitrary.
    ko: $f$와 $g$는 본문의 예에 나온 함수이다. 점과 $\lambda$는 임의로 뽑는다.
