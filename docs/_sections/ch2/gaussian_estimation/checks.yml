test_the_estimates_are_the_librarys:
  title:
    en: The estimates and the sums
    ko: 추정값과 두 합
  assumptions:
    en: The points do not lie in a flat region. The left sides come from `prmlbook` and numpy.
    ko: 점들은 차원이 더 낮은 평평한 영역에 놓이지 않는다. 좌변은 `prmlbook`과 numpy로 구한다.

test_three_points_by_hand:
  title:
    en: Three points by hand
    ko: 세 점을 손으로 계산하기
  assumptions:
    en: The points are the three in the text.
    ko: 본문의 세 점을 쓴다.

test_the_log_likelihood:
  title:
    en: The log likelihood and its gradient
    ko: 로그 가능도와 그 기울기
  assumptions:
    en: The likelihood is a product of SciPy's Gaussian densities, with any mean and any positive definite covariance.
    ko: 가능도는 SciPy로 구한 가우시안 밀도의 곱이다. 평균은 임의의 벡터이고 공분산은 임의의 양의 정부호 행렬이다.

test_the_spread_about_any_centre:
  title:
    en: The spread about any centre
    ko: 임의의 중심에서 잰 퍼짐
  assumptions:
    en: The points and the centre are any vectors.
    ko: 점과 중심은 임의의 벡터이다.

test_no_gaussian_beats_the_estimates:
  title:
    en: The estimates give the greatest likelihood
    ko: 추정값에서 가능도가 가장 크다
  assumptions:
    en: $q$ is the fitted Gaussian. $h$ is any Gaussian, or $q$ itself. The divergence is integrated numerically.
    ko: $q$는 피팅한 가우시안 분포이고 $h$는 임의의 가우시안 분포이거나 $q$ 자신이다. 발산은 수치 적분으로 구한다.

test_averages_over_data_sets:
  title:
    en: Averages over data sets
    ko: 데이터 집합에 대한 평균
  assumptions:
    en: The points are independent draws from a distribution on a few vectors, so every data set can be listed. Only its mean and covariance matter.
    ko: 몇 개의 벡터만 값으로 가지는 분포에서 점을 독립적으로 뽑으므로 모든 데이터 집합을 나열할 수 있다. 결과는 그 분포의 평균과 공분산에만 의존한다.

test_the_updates_give_the_batch_estimates:
  title:
    en: The updates are exact
    ko: 갱신식은 정확하다
  assumptions:
    en: The old and new estimates are each computed from all their points at once.
    ko: 이전 추정값과 새 추정값은 각각 해당하는 점 전체로 한꺼번에 계산한다.

test_a_regression_function:
  title:
    en: A regression function
    ko: 회귀 함수
  assumptions:
    en: $z$ is Gaussian with mean $\theta^3 + c$, and $\theta$ takes two values.
    ko: $z$는 평균이 $\theta^3 + c$인 가우시안 분포를 따르고 $\theta$는 두 값을 가진다.

test_robbins_monro_gives_the_running_mean:
  title:
    en: Robbins–Monro for a Gaussian mean
    ko: 가우시안 평균에 적용한 로빈스-몬로 알고리즘
  assumptions:
    en: The model is Gaussian with mean $\theta$ and known variance. The estimates are sample means, and the step sizes are those in the text.
    ko: 모델은 평균이 $\theta$이고 분산을 아는 가우시안 분포이다. 추정값은 표본 평균이고 스텝 크기는 본문과 같다.

test_the_average_slope_is_near_its_expectation:
  title:
    en: The average slope
    ko: 도함수의 평균
  assumptions:
    en: The model is Gaussian with mean $\theta$. The data take two values, in nearly or exactly their true proportions.
    ko: 모델은 평균이 $\theta$인 가우시안 분포이다. 데이터는 두 값을 가지며 그 비율은 참 확률과 거의 같거나 정확히 같다.

test_derivatives_in_a_matrix:
  title:
    en: Derivatives with respect to a matrix
    ko: 행렬에 대한 도함수
  assumptions:
    en: The covariance is positive definite, and $\mathbf{H}$ is any matrix. The derivatives are numerical.
    ko: 공분산은 양의 정부호이고 $\mathbf{H}$는 임의의 행렬이다. 도함수는 수치적으로 구한다.

test_updates_about_a_known_mean:
  title:
    en: Updates about a known mean
    ko: 평균을 알 때의 갱신
  assumptions:
    en: The old and new estimates are averages about a fixed mean. The slopes are numerical derivatives of the Gaussian log density.
    ko: 이전 추정값과 새 추정값은 고정된 평균에서 잰 퍼짐이다. 도함수는 가우시안 로그 밀도를 수치 미분하여 구한다.
