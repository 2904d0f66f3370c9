test_a_target_is_the_curve_plus_gaussian_noise:
  title:
    en: A target is the curve plus Gaussian noise
    ko: 타깃은 곡선에 가우시안 노이즈를 더한 것이다
  assumptions:
    en: Any polynomial of order $M \le 2$, any point, and a positive precision $\beta$. The left side is SciPy's Gaussian density at the distance from the curve.
    ko: 차수가 $M \le 2$인 임의의 다항식과 임의의 점을 쓰며 정밀도 $\beta$는 양수이다. 좌변은 곡선에서 벗어난 거리를 SciPy의 가우시안 밀도에 넣어 구한다.

test_likelihood_is_a_joint_gaussian_with_no_correlation:
  title:
    en: The likelihood of a curve
    ko: 곡선의 가능도
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The left side is the multivariate Gaussian of `prmlbook` with covariance $\beta^{-1} \mathbf{I}$.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 좌변은 공분산이 $\beta^{-1} \mathbf{I}$인 `prmlbook`의 다변량 가우시안 분포로 구한다.

test_log_likelihood:
  title:
    en: The log likelihood of a curve
    ko: 곡선의 로그 가능도
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights are arbitrary, and the noise is independent and Gaussian with precision $\beta$.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수는 임의의 값이고, 노이즈는 서로 독립이며 정밀도가 $\beta$인 가우시안 분포를 따른다.

test_slopes_of_the_log_likelihood:
  title:
    en: The derivatives of the log likelihood
    ko: 로그 가능도의 도함수
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights are arbitrary, and $\beta$ is positive. The left sides are differentiated numerically.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수는 임의의 값이고 $\beta$는 양수이다. 좌변은 수치 미분으로 구한다.

test_estimates_are_the_librarys:
  title:
    en: The maximum likelihood weights and precision
    ko: 계수와 정밀도의 최대 가능도 추정값
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The fit must leave some error. Both estimates come from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 피팅한 뒤에도 오차가 남아야 한다. 두 추정값은 `prmlbook`으로 구한다.

test_plug_in_prediction_is_the_librarys:
  title:
    en: Prediction from the maximum likelihood estimates
    ko: 최대 가능도 추정값으로 하는 예측
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The fit must leave some error. The left side is the predictive density from `prmlbook` at a new point.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 피팅한 뒤에도 오차가 남아야 한다. 좌변은 `prmlbook`으로 구한 새 점에서의 예측 밀도이다.

test_noise_variance_is_underestimated:
  title:
    en: The noise variance is underestimated
    ko: 노이즈의 분산은 작게 추정된다
  assumptions:
    en: The true curve is a constant or a line, of the same order as the fit. The noise is independent, with mean 0 and variance $1/\beta$. It takes just two values, so every possible data set can be listed.
    ko: 참 곡선은 상수 또는 직선이고 피팅하는 다항식과 차수가 같다. 노이즈는 서로 독립이며 평균이 0, 분산이 $1/\beta$이다. 노이즈가 두 가지 값만 가지게 하여 가능한 데이터 집합을 모두 나열한다.

test_prior_is_independent_gaussians:
  title:
    en: The Gaussian prior on the weights
    ko: 계수의 가우시안 사전 분포
  assumptions:
    en: One to three weights, and a positive precision $\alpha$. The left side is a product of Gaussian densities from `prmlbook`, one for each weight.
    ko: 계수는 1개에서 3개까지이고 정밀도 $\alpha$는 양수이다. 좌변은 계수마다 `prmlbook`으로 구한 가우시안 밀도의 곱이다.

test_the_librarys_posterior_is_likelihood_times_prior:
  title:
    en: The posterior of the weights
    ko: 계수의 사후 분포
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The left side is the posterior from `prmlbook`, and the sides are compared at three different $\mathbf{w}$.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 좌변은 `prmlbook`으로 구한 사후 분포이고, 서로 다른 $\mathbf{w}$ 세 개에서 양변을 비교한다.

test_negative_logarithm_of_likelihood_times_prior:
  title:
    en: The negative logarithm of likelihood times prior
    ko: 가능도와 사전 분포의 곱에 음의 로그 취하기
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights $\mathbf{w}$ are arbitrary. The precisions $\alpha$ and $\beta$ are positive.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수 $\mathbf{w}$는 임의의 값이다. 정밀도 $\alpha$와 $\beta$는 양수이다.

test_objective_is_the_fall_in_log_density_from_a_perfect_fit_at_zero:
  title:
    en: The objective of MAP estimation
    ko: MAP 추정의 목적 함수
  assumptions:
    en: 'A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The left side comes from the Gaussians of `prmlbook`: it is how far the log densities of the residuals and the weights lie below their peaks.'
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 좌변은 잔차와 계수의 로그 밀도가 봉우리보다 얼마나 낮은지를 `prmlbook`의 가우시안 분포로 계산한 것이다.

test_objective_is_the_regularised_error:
  title:
    en: The MAP objective is the regularised error
    ko: MAP의 목적 함수는 정칙화한 오차이다
  assumptions:
    en: 'A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The precisions $\alpha$ and $\beta$ are positive. $\lambda$ is not assumed: it is solved from the first line at another point, $\mathbf{v}$.'
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 정밀도 $\alpha$와 $\beta$는 양수이다. $\lambda$는 미리 정하지 않고, 다른 점 $\mathbf{v}$에서 첫 줄을 풀어 구한다.

test_most_probable_weights_are_the_mode_of_the_librarys_posterior:
  title:
    en: The most probable weights
    ko: 사후 밀도가 가장 높은 계수
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The precisions $\alpha$ and $\beta$ are positive. The left side is the peak of the posterior from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 정밀도 $\alpha$와 $\beta$는 양수이다. 좌변은 `prmlbook`으로 구한 사후 분포의 최빈값이다.

test_the_posterior_peaks_elsewhere_in_another_parameter:
  title:
    en: The posterior in another parameter
    ko: 다른 매개변수로 쓴 사후 분포
  assumptions:
    en: A constant is fitted to one target, equal to 2, and both precisions are 1. $p_w$ is the posterior from `prmlbook`, and $p_v$ is SciPy's log-normal density. $v$ is positive.
    ko: 값이 2인 타깃 하나에 상수를 피팅하며 두 정밀도는 모두 1이다. $p_w$는 `prmlbook`으로 구한 사후 밀도이고 $p_v$는 SciPy의 로그 정규 밀도이다. $v$는 양수이다.

test_unequal_precisions_weight_the_squares:
  title:
    en: Weighted least squares
    ko: 가중 최소 제곱법
  assumptions:
    en: A polynomial of order $M \le 2$ with arbitrary weights, and a few points, each with its own positive precision. The likelihood is a product of SciPy's Gaussian densities.
    ko: 계수가 임의의 값이고 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 정밀도는 점마다 다른 양수이다. 가능도는 SciPy로 구한 가우시안 밀도의 곱이다.
