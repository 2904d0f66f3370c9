test_the_error_of_a_constant:
  title:
    en: The error of a constant
    ko: 상수의 오차
  assumptions:
    en: The readings are 1, 2 and 4.
    ko: 측정값은 1, 2, 4이다.

test_the_errors_are_squared_lengths:
  title:
    en: The data error and the penalties
    ko: 데이터 오차와 벌점
  assumptions:
    en: $\boldsymbol{\Phi}$ is any small design matrix, with more or fewer rows than columns. The left sides come from numpy's vector norms.
    ko: $\boldsymbol{\Phi}$는 임의의 작은 설계 행렬이며 행이 열보다 많을 수도 적을 수도 있다. 좌변은 numpy의 벡터 노름으로 계산한다.

test_the_ridge_error_and_its_gradient:
  title:
    en: The ridge error and its gradient
    ko: 리지 회귀의 오차와 기울기 벡터
  assumptions:
    en: $\boldsymbol{\Phi}$ is any small design matrix, with more or fewer rows than columns.
    ko: $\boldsymbol{\Phi}$는 임의의 작은 설계 행렬이며 행이 열보다 많을 수도 적을 수도 있다.

test_the_ridge_weights_are_the_librarys:
  title:
    en: The ridge weights
    ko: 리지 회귀의 가중치
  assumptions:
    en: $\boldsymbol{\Phi}$ is any small design matrix, with more or fewer rows than columns. The left side is the library's fit.
    ko: $\boldsymbol{\Phi}$는 임의의 작은 설계 행렬이며 행이 열보다 많을 수도 적을 수도 있다. 좌변은 라이브러리로 피팅한 값이다.

test_ridge_shrinks_along_eigenvectors:
  title:
    en: Shrinkage along an eigenvector
    ko: 고유벡터 방향의 수축
  assumptions:
    en: $\boldsymbol{\Phi}$ is square and invertible. Both fits come from the library.
    ko: $\boldsymbol{\Phi}$는 역행렬이 있는 정사각 행렬이다. 두 해는 라이브러리로 구한다.

test_how_a_step_changes_the_error:
  title:
    en: How a step changes the error
    ko: 가중치를 움직일 때 오차의 변화
  assumptions:
    en: $\boldsymbol{\Phi}$ is any small design matrix, with more or fewer rows than columns. The weights and the step are any.
    ko: $\boldsymbol{\Phi}$는 임의의 작은 설계 행렬이며 행이 열보다 많을 수도 적을 수도 있다. 가중치와 이동량은 임의의 값이다.

test_the_lasso_meets_both_conditions:
  title:
    en: The two conditions of the lasso
    ko: 라쏘의 두 조건
  assumptions:
    en: $\boldsymbol{\Phi}$ is square and invertible. The targets are chosen so that $w_0$ is zero and $w_1$ is not, and the library must find the same weights. The bound is tried for every weight.
    ko: $\boldsymbol{\Phi}$는 역행렬이 있는 정사각 행렬이다. $w_0$은 0이고 $w_1$은 0이 아니도록 타깃을 정하며, 라이브러리도 같은 가중치를 찾아야 한다. 부등식은 모든 가중치에서 확인한다.

test_a_penalised_fit_is_best_within_its_limit:
  title:
    en: A penalised fit is the best within its limit
    ko: 벌점을 준 해는 상한 안에서 최선이다
  assumptions:
    en: $\boldsymbol{\Phi}$ is square and invertible. $q$ is 1, 2 or 3. The other weights lie inside the region or on its boundary.
    ko: $\boldsymbol{\Phi}$는 역행렬이 있는 정사각 행렬이다. $q$는 1, 2, 3 가운데 하나이다. 비교하는 가중치는 영역의 안이나 경계에 있다.

test_a_stronger_penalty_has_a_smaller_limit:
  title:
    en: A stronger penalty and its limit
    ko: 더 강한 벌점과 그 상한
  assumptions:
    en: $\boldsymbol{\Phi}$ is any small design matrix, with more or fewer rows than columns. $q = 2$ and $\kappa > \lambda$.
    ko: $\boldsymbol{\Phi}$는 임의의 작은 설계 행렬이며 행이 열보다 많을 수도 적을 수도 있다. $q = 2$이고 $\kappa > \lambda$이다.

test_a_root_penalty_skips_small_weights:
  title:
    en: A square-root penalty
    ko: 제곱근 벌점
  assumptions:
    en: $w$ lies between 0 and 1, and $\lambda$ makes the slope zero there.
    ko: $w$는 0과 1 사이이고, $\lambda$는 그곳의 기울기를 0으로 만드는 값이다.

test_the_model_that_is_linear_in_its_input:
  title:
    en: A model that is linear in its input
    ko: 입력에 대해 선형인 모델
  assumptions:
    en: The left sides are computed by matrix products.
    ko: 좌변은 행렬 곱으로 계산한다.

test_input_noise_adds_a_penalty:
  title:
    en: Input noise adds a penalty
    ko: 입력의 노이즈가 더하는 벌점
  assumptions:
    en: Each noise value is $\sigma$ or $-\sigma$ with equal probability, independently. The averages run over every outcome. The expansion is also tried with noise whose mean is not zero.
    ko: 각 노이즈는 서로 독립이며 같은 확률로 $\sigma$ 또는 $-\sigma$이다. 가능한 모든 경우에 대해 평균한다. 전개하는 단계는 평균이 0이 아닌 노이즈로도 확인한다.
