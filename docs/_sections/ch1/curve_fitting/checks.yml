test_polynomial_is_the_librarys_basis_times_the_weights:
  title:
    en: The polynomial
    ko: 다항식
  assumptions:
    en: The order is $M \le 2$, with any weights and any input. The left side comes from the polynomial basis of `prmlbook`.
    ko: 차수는 $M \le 2$이고 계수와 입력은 임의의 값이다. 좌변은 `prmlbook`의 다항식 기저로 구한다.

test_error_is_the_librarys:
  title:
    en: The sum-of-squares error
    ko: 제곱합 오차
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights and the left side come from a regularised fit by `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수와 좌변은 `prmlbook`의 정칙화한 피팅에서 얻는다.

test_rms_error_is_the_librarys:
  title:
    en: The root-mean-square error
    ko: 평균 제곱근 오차
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights and the left side come from a regularised fit by `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수와 좌변은 `prmlbook`의 정칙화한 피팅에서 얻는다.

test_regularised_error_is_the_error_with_a_made_up_point_for_each_weight:
  title:
    en: The regularised error
    ko: 정칙화한 오차
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. $\lambda$ is positive. The left side is computed as a plain sum of squares, with one extra row for each weight.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\lambda$는 양수이다. 좌변은 설계 행렬에 계수마다 행을 하나씩 덧붙인 뒤 벌점 없는 제곱합으로 구한다.

test_error_of_a_line_through_three_points:
  title:
    en: The error of a line for three points
    ko: 세 점에 대한 직선의 오차
  assumptions:
    en: The three points of the text, and any straight line.
    ko: 본문의 세 점과 임의의 직선을 쓴다.

test_design_matrix_is_the_librarys:
  title:
    en: The design matrix for three points
    ko: 세 점의 설계 행렬
  assumptions:
    en: The three points of the text. The left sides come from `prmlbook`.
    ko: 본문의 세 점을 쓴다. 좌변은 `prmlbook`으로 구한다.

test_gradient_of_the_error:
  title:
    en: The gradient of the error
    ko: 오차의 기울기
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights $\mathbf{w}$ are arbitrary.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수 $\mathbf{w}$는 임의의 값이다.

test_the_librarys_fit_solves_the_normal_equations:
  title:
    en: The normal equations
    ko: 정규 방정식
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. $\mathbf{w}^{\star}$ is the least-squares fit by `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\mathbf{w}^{\star}$는 `prmlbook`으로 구한 최소 제곱해이다.

test_a_step_from_the_solution_adds_a_square:
  title:
    en: A step from the solution cannot lower the error
    ko: 해에서 벗어나면 오차는 줄지 않는다
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The step $\mathbf{v}$ is arbitrary. The first two steps are also tried away from the solution, where the cross term is not zero.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\mathbf{v}$는 임의의 벡터이다. 처음 두 단계는 해에서 벗어나 교차항이 0이 아닌 곳에서도 확인한다.

test_a_fit_is_the_fit_to_the_signal_plus_the_fit_to_the_noise:
  title:
    en: The fit to the signal plus the fit to the noise
    ko: 신호에 대한 피팅과 노이즈에 대한 피팅의 합
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The targets are split in any way as $\mathbf{h} + \boldsymbol{\epsilon}$, and `prmlbook` fits their sum.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 타깃을 임의로 $\mathbf{h} + \boldsymbol{\epsilon}$으로 분해하고, 좌변은 그 합을 `prmlbook`으로 피팅해 구한다.

test_gradient_of_the_regularised_error:
  title:
    en: The gradient of the regularised error
    ko: 정칙화한 오차의 기울기
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights are arbitrary, and $\lambda$ is positive.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수는 임의의 값이고 $\lambda$는 양수이다.

test_the_librarys_ridge_fit_solves_the_ridge_equations:
  title:
    en: The equations of ridge regression
    ko: 리지 회귀의 방정식
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. $\lambda$ is positive, and $\mathbf{w}^{\star}$ is the regularised fit by `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\lambda$는 양수이고 $\mathbf{w}^{\star}$는 `prmlbook`으로 구한 정칙화한 해이다.

test_ridge_matrix_is_positive_definite_even_with_too_few_points:
  title:
    en: The ridge matrix is positive definite
    ko: 리지 회귀의 행렬은 양의 정부호이다
  assumptions:
    en: $\boldsymbol{\Phi}$ is any matrix for two points and three coefficients, so there are too few points. $\lambda$ is positive and $\mathbf{v}$ is not zero.
    ko: $\boldsymbol{\Phi}$는 임의의 행렬이며, 점이 둘이고 계수가 셋이어서 점이 계수보다 적다. $\lambda$는 양수이고 $\mathbf{v}$는 영벡터가 아니다.

test_sums_are_the_entries_of_the_normal_equations:
  title:
    en: The sums in the normal equations
    ko: 정규 방정식에 나오는 합
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The left sides are entries of matrix products of the design matrix from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 좌변은 `prmlbook`의 설계 행렬로 계산한 행렬 곱의 성분이다.

test_the_librarys_fits_solve_the_equations_in_sums:
  title:
    en: The normal equations, one row at a time
    ko: 성분으로 쓴 정규 방정식
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights are fitted by `prmlbook`, first with no penalty and then with a positive $\lambda$.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수는 `prmlbook`으로 구하되, 처음에는 벌점 없이, 다음에는 양수 $\lambda$로 피팅한다.

test_derivatives_in_sums:
  title:
    en: The derivatives, written with sums
    ko: 합으로 쓴 도함수
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights are arbitrary, and $\lambda$ is positive.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수는 임의의 값이고 $\lambda$는 양수이다.
