test_cross_validation_error_is_the_librarys:
  title:
    en: The cross-validation error
    ko: 교차 검증 오차
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. Each $\widehat{t}_n$ comes from a regularised fit without point $n$, and the left side from the cross-validation in `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 각 $\widehat{t}_n$은 점 $n$을 빼고 정칙화한 피팅을 해서 얻고, 좌변은 `prmlbook`의 교차 검증으로 구한다.

test_one_fit_gives_every_left_out_prediction:
  title:
    en: One fit gives every left-out prediction
    ko: 한 번의 피팅으로 LOOCV 계산하기
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. $\lambda$ is zero or positive. Each $\widehat{t}_n$ comes from a fit that really leaves point $n$ out, and each column of $\mathbf{H}$ from a fit of its own.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\lambda$는 0 이상이다. 각 $\widehat{t}_n$은 실제로 점 $n$을 빼고 피팅해 얻으며, $\mathbf{H}$의 각 열도 따로 피팅해 구한다.

test_training_error_is_optimistic_by_twice_the_leverages:
  title:
    en: The training error is too low on average
    ko: 훈련 오차는 평균적으로 낮게 나온다
  assumptions:
    en: There are two or three points, and $\mathbf{H}$ is any fixed matrix. The targets $\mathbf{t}$ and fresh targets $\mathbf{u}$ have the same means and independent noise of variance $\sigma^2$. The noise takes two values and is not Gaussian.
    ko: 점은 두세 개이고 $\mathbf{H}$는 임의의 고정된 행렬이다. 타깃 $\mathbf{t}$와 새 타깃 $\mathbf{u}$는 평균이 같고, 분산이 $\sigma^2$인 노이즈가 독립적으로 더해진다. 노이즈는 가우시안이 아니며 두 가지 값만 가진다.

test_leverages_add_up_to_the_number_of_coefficients:
  title:
    en: The leverages add up to the number of coefficients
    ko: 지렛값의 합은 계수의 개수이다
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. There is no penalty, and $k$ is the number of coefficients.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 벌점은 없고 $k$는 계수의 개수이다.

test_criteria_are_the_librarys:
  title:
    en: The information criteria
    ko: 정보 기준
  assumptions:
    en: A least-squares polynomial of order $M \le 2$ that does not pass through every point. $k$ counts its coefficients and the noise precision. The left sides come from `prmlbook`.
    ko: 차수가 $M \le 2$이고 모든 점을 지나지는 않는 최소 제곱 다항식을 쓴다. $k$는 계수와 노이즈 정밀도를 합한 개수이다. 좌변은 `prmlbook`으로 구한다.

test_best_log_likelihood_depends_only_on_the_rms_error:
  title:
    en: The best log likelihood, from the RMS error
    ko: RMS 오차로 쓴 최대 로그 가능도
  assumptions:
    en: A least-squares polynomial of order $M \le 2$ that does not pass through every point. The likelihood on the left is a product of Gaussian densities, one for each point.
    ko: 차수가 $M \le 2$이고 모든 점을 지나지는 않는 최소 제곱 다항식을 쓴다. 좌변의 가능도는 점마다 구한 가우시안 밀도의 곱이다.

test_leave_one_out_for_a_constant:
  title:
    en: Leave-one-out for a constant
    ko: 상수 모델의 하나 남기기 교차 검증
  assumptions:
    en: Any three or four targets. Each $\widehat{t}_n$ is the mean of the others.
    ko: 임의의 타깃 서너 개를 쓴다. 각 $\widehat{t}_n$은 나머지 타깃의 평균이다.

test_expected_errors_of_a_constant:
  title:
    en: The expected errors of a constant
    ko: 상수 모델의 오차의 기댓값
  assumptions:
    en: Two to four training targets and a new one are independent, with the same distribution. It has two values and variance $\sigma^2$, so every possible data set can be listed.
    ko: 훈련 타깃 2개에서 4개와 새 타깃 하나가 서로 독립이고 같은 분포를 따른다. 이 분포는 두 가지 값만 가지고 분산이 $\sigma^2$이므로 가능한 데이터 집합을 모두 나열할 수 있다.
