test_the_area_for_one_target:
  title: { en: The evidence of one target, ko: 타깃 하나의 증거 }
  assumptions:
    en: Every integral is computed numerically.
    ko: 적분은 모두 수치적으로 계산한다.

test_the_full_prediction_averages_over_the_precisions:
  title: { en: Averaging over the precisions, ko: 정밀도에 대한 평균 }
  assumptions:
    en: The curve is a constant, and the hyperprior is flat on a rectangle. The left side is a ratio of two evidences, each averaged over that rectangle.
    ko: 곡선은 상수이고 초사전 분포는 직사각형 안에서 평평하다. 좌변은 그 직사각형에서 평균한 두 증거의 비이다.

test_many_points_make_one_pair_of_precisions_enough:
  title: { en: One pair of precisions, ko: 정밀도 한 쌍으로 근사하기 }
  assumptions:
    en: The curve is a constant, fitted to 30 targets. The hyperprior is flat on a rectangle. The two predictions may differ by 0.01.
    ko: 타깃 30개에 상수 곡선을 피팅한다. 초사전 분포는 직사각형 안에서 평평하다. 두 예측의 차이는 0.01까지 허용한다.

test_bayes_theorem_for_the_precisions:
  title: { en: The posterior of the precisions, ko: 정밀도의 사후 분포 }
  assumptions:
    en: The precisions and the targets take a few values each, with any joint distribution.
    ko: 정밀도와 타깃은 각각 몇 가지 값을 가지며 결합 분포는 임의이다.

test_the_integral_over_the_weights:
  title: { en: Integrating over the weights, ko: 가중치에 대한 적분 }
  assumptions:
    en: There are one or two weights, and the integrals are numerical. The evidence on the left comes from `prmlbook`.
    ko: 가중치는 한두 개이고 적분은 수치적으로 계산한다. 좌변의 증거는 `prmlbook`으로 구한다.

test_the_error_is_a_completed_square:
  title: { en: Completing the square, ko: 완전제곱식 만들기 }
  assumptions:
    en: The design matrix, targets and weights are arbitrary, and both precisions are positive.
    ko: 설계 행렬, 타깃, 가중치는 임의이고 두 정밀도는 양수이다.

test_the_parts_of_the_square_are_the_posteriors:
  title: { en: The parts of the square, ko: 완전제곱식의 각 부분 }
  assumptions:
    en: The left sides come from the posterior of `prmlbook`, and from the predictive covariance of the targets.
    ko: 좌변은 `prmlbook`의 사후 분포와 타깃의 예측 공분산으로 구한다.

test_the_log_evidence:
  title: { en: The log evidence, ko: 로그 증거 }
  assumptions:
    en: There may be fewer points than weights. The evidence on the left comes from `prmlbook`.
    ko: 점이 가중치보다 적어도 된다. 좌변의 증거는 `prmlbook`으로 구한다.

test_the_three_points_add_up:
  title: { en: The three points, ko: 세 점의 로그 증거 }
  assumptions:
    en: This is arithmetic alone.
    ko: 산술 계산만 확인한다.
