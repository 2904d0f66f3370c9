test_a_target_is_the_curve_plus_noise:
  title:
    en: A curve plus noise
    ko: 곡선과 노이즈의 합
  assumptions:
    en: The targets are the library's sine data. The noise is drawn again from the same seed.
    ko: 타깃은 라이브러리의 사인 데이터이다. 노이즈는 같은 시드에서 다시 뽑는다.

test_the_noise_model:
  title:
    en: Gaussian noise and its mean
    ko: 가우시안 노이즈와 그 평균
  assumptions:
    en: The curve is a line. The density comes from SciPy, and its mean is integrated numerically.
    ko: 곡선은 직선이다. 밀도는 SciPy로 계산하고 평균은 수치 적분으로 구한다.

test_the_likelihood:
  title:
    en: The likelihood and its gradient
    ko: 가능도와 그 기울기
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The likelihood is SciPy's multivariate Gaussian density.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 가능도는 SciPy의 다변량 가우시안 밀도로 계산한다.

test_the_error_and_the_design_matrix:
  title:
    en: The error and the design matrix
    ko: 오차와 설계 행렬
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The error and the matrix on the left come from numpy and the library.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 좌변의 오차와 행렬은 numpy와 라이브러리로 계산한다.

test_sums_as_matrix_products:
  title:
    en: Sums as matrix products
    ko: 행렬의 곱으로 쓴 합
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The weights are arbitrary.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 가중치는 임의의 값이다.

test_the_best_weights:
  title:
    en: The best weights and the noise level
    ko: 최적의 가중치와 노이즈의 크기
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The weights and the precision come from the library's fit.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 가중치와 정밀도는 라이브러리로 피팅하여 구한다.

test_the_projection:
  title:
    en: The pseudo-inverse and the projection
    ko: 유사 역행렬과 정사영
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The pseudo-inverse comes from numpy's singular value decomposition, and the projection from perpendicular axes of the column space.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 유사 역행렬은 numpy의 특잇값 분해로, 정사영은 열공간의 직교 좌표축으로 구한다.

test_the_matrices_of_the_three_points:
  title:
    en: The matrices of the three points
    ko: 세 점의 행렬
  assumptions:
    en: The basis is a line. The left sides come from numpy.
    ko: 기저는 직선이다. 좌변은 numpy로 계산한다.

test_one_step_of_lms:
  title:
    en: One step of LMS
    ko: LMS의 한 단계
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The new weights come from a central difference of one point's error, which is exact for a quadratic.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 새 가중치는 한 점의 오차의 중심 차분으로 구한다. 이차식에서는 이 값이 정확하다.

test_weighted_least_squares:
  title:
    en: Weighted least squares
    ko: 가중 최소 제곱법
  assumptions:
    en: The basis is a line or a parabola, and the inputs are distinct. The factors are whole numbers. The error and the best weights come from repeating each point that many times.
    ko: 기저는 직선이나 포물선이고 입력은 서로 다르다. 배율은 자연수이다. 오차와 최적의 가중치는 각 점을 그 횟수만큼 되풀이하여 구한다.
