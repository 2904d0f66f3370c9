test_the_variance_of_the_line:
  title:
    en: The variance of the line's height
    ko: 직선 높이의 분산
  assumptions:
    en: The weights take four values, with the posterior mean and covariance of the three points.
    ko: 가중치는 네 값을 가지며, 그 평균과 공분산은 세 점의 사후 분포와 같다.

test_the_average_of_the_predictions:
  title:
    en: The predictive integral
    ko: 예측 분포의 적분
  assumptions:
    en: The basis functions are $1$ and $x$. The left sides come from `prmlbook`.
    ko: 기저 함수는 $1$과 $x$이다. 좌변은 `prmlbook`으로 구한다.

test_the_variance_of_a_height:
  title:
    en: The variance of a height
    ko: 높이의 분산
  assumptions:
    en: The weights have any distribution on a few values. Only its mean and covariance matter.
    ko: 가중치는 몇 개의 값 위의 임의의 분포를 따른다. 그 평균과 공분산만 쓰인다.

test_far_from_the_centres:
  title:
    en: The variance far from the centres
    ko: 중심에서 먼 곳의 분산
  assumptions:
    en: There is a constant and one Gaussian basis function, four widths from the input.
    ko: 상수 함수와 가우시안 기저 함수 하나가 있고, 입력은 중심에서 폭의 네 배만큼 떨어져 있다.

test_matching_the_linear_gaussian_model:
  title:
    en: Matching the symbols
    ko: 기호의 대응
  assumptions:
    en: The basis functions are $1$ and $x$. The symbols are matched as in the table.
    ko: 기저 함수는 $1$과 $x$이다. 기호는 표와 같이 대응시킨다.

test_the_inverse_after_an_outer_product:
  title:
    en: The inverse after an outer product
    ko: 외적을 더한 뒤의 역행렬
  assumptions:
    en: The matrix is positive definite.
    ko: 행렬은 양의 정부호이다.

test_one_more_point:
  title:
    en: One more point
    ko: 점 하나를 더 관측하면
  assumptions:
    en: The basis functions are $1$ and $x$. The new covariance is found by inverting the new precision.
    ko: 기저 함수는 $1$과 $x$이다. 새 공분산은 새 정밀도의 역행렬로 구한다.

test_the_normal_gamma_prior:
  title:
    en: The normal-gamma prior
    ko: 정규-감마 사전 분포
  assumptions:
    en: The left side comes from SciPy.
    ko: 좌변은 SciPy로 구한다.

test_the_normal_gamma_posterior:
  title:
    en: The normal-gamma posterior
    ko: 정규-감마 사후 분포
  assumptions:
    en: The basis functions are powers of $x$. The posterior is the prior times the likelihood over the evidence, all from SciPy.
    ko: 기저 함수는 $x$의 거듭제곱이다. 사후 분포는 사전 분포와 가능도의 곱을 증거로 나눈 것이며, 모두 SciPy로 구한다.

test_the_parameters_with_unknown_noise:
  title:
    en: The parameters of the posterior
    ko: 사후 분포의 매개변수
  assumptions:
    en: The basis functions are $1$ and $x$. The parameters are found from the joint distribution of weights and targets.
    ko: 기저 함수는 $1$과 $x$이다. 매개변수는 가중치와 타깃의 결합 분포에서 구한다.

test_the_prediction_is_students_t:
  title:
    en: The prediction is Student's t
    ko: 예측 분포는 스튜던트 t 분포이다
  assumptions:
    en: The basis functions are $1$ and $x$. The density is the ratio of the evidence with and without the new point. The three parameters come from `prmlbook`.
    ko: 기저 함수는 $1$과 $x$이다. 밀도는 새 점이 있을 때와 없을 때의 증거의 비이다. 세 매개변수는 `prmlbook`으로 구한다.
