test_one_coefficient_by_hand:
  title:
    en: Completing the square for one coefficient
    ko: 계수가 하나일 때 완전제곱식 만들기
  assumptions:
    en: One coefficient $w$, which is any number, and one target, equal to 2. Both precisions are 1.
    ko: 계수는 $w$ 하나이며 임의의 수이다. 타깃도 하나이고 그 값은 2이다. 두 정밀도는 모두 1이다.

test_prediction_averages_over_the_weights:
  title:
    en: A prediction averages over the weights
    ko: 예측은 계수에 대한 평균이다
  assumptions:
    en: The first formula holds for any model, so it is tried on a joint Gaussian in which everything depends on everything else. The second uses a constant or a line, with a Gaussian prior and Gaussian noise. The left sides are found with no integral.
    ko: 첫째 식은 어떤 모델에서도 성립하므로 모든 변수가 서로 종속인 결합 가우시안 분포로 확인한다. 둘째 식에는 사전 분포와 노이즈가 가우시안인 상수 또는 직선 모델을 쓴다. 좌변은 적분하지 않고 구한다.
  symbols:
    problem.M: M
    problem.alpha: \alpha
    problem.beta: \beta

test_the_model_meets_both_assumptions:
  title:
    en: The model meets both assumptions
    ko: 모델은 두 가정을 모두 만족한다
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The left sides come from the joint Gaussian of the weights and all the targets. The right sides are SciPy's noise density and the posterior from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 좌변은 계수와 모든 타깃의 결합 가우시안 분포에서 구한다. 우변은 SciPy로 구한 노이즈의 밀도와 `prmlbook`으로 구한 사후 분포이다.
  symbols:
    problem.M: M
    problem.alpha: \alpha
    problem.beta: \beta

test_completing_the_square_in_the_objective:
  title:
    en: Completing the square in the objective
    ko: 목적 함수를 완전제곱식으로 만들기
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The weights $\mathbf{w}$ are arbitrary. The precisions $\alpha$ and $\beta$ are positive.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 계수 $\mathbf{w}$는 임의의 값이다. 정밀도 $\alpha$와 $\beta$는 양수이다.

test_posterior_moments_are_the_librarys:
  title:
    en: The posterior mean and covariance
    ko: 사후 분포의 평균과 공분산
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The precisions $\alpha$ and $\beta$ are positive. $\mathbf{m}$ and $\mathbf{S}$ come from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 정밀도 $\alpha$와 $\beta$는 양수이다. $\mathbf{m}$과 $\mathbf{S}$는 `prmlbook`으로 구한다.

test_posterior_is_gaussian:
  title:
    en: The posterior is Gaussian
    ko: 사후 분포는 가우시안 분포이다
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The prior and the noise are Gaussian. The left side is the joint density of the weights and targets, divided by the density of the targets.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 사전 분포와 노이즈는 가우시안이다. 좌변은 계수와 타깃의 결합 밀도를 타깃의 밀도로 나누어 구한다.

test_the_exponent_and_its_centre:
  title:
    en: The exponent and its centre
    ko: 지수와 그 중심
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. $\boldsymbol{\phi}$ is the basis vector at a new input, $t$ is any target there, and $\mathbf{w}$ is any vector. The centre $\mathbf{c}$ is the posterior mean with the new point included.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\boldsymbol{\phi}$는 새 입력에서의 기저 벡터, $t$는 그곳의 임의의 타깃, $\mathbf{w}$는 임의의 벡터이다. 중심 $\mathbf{c}$는 새 점까지 넣어 구한 사후 평균이다.

test_completing_the_square_in_the_exponent:
  title:
    en: Completing the square in the exponent
    ko: 지수를 완전제곱식으로 만들기
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. $\boldsymbol{\phi}$ is the basis vector at a new input, $t$ is any target there, and $\mathbf{w}$ is any vector. The centre $\mathbf{c}$ is the posterior mean with the new point included.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. $\boldsymbol{\phi}$는 새 입력에서의 기저 벡터, $t$는 그곳의 임의의 타깃, $\mathbf{w}$는 임의의 벡터이다. 중심 $\mathbf{c}$는 새 점까지 넣어 구한 사후 평균이다.

test_integrating_the_weights_out:
  title:
    en: Integrating the weights out
    ko: 계수를 적분해 없애기
  assumptions:
    en: A constant or a straight line, and a few points with distinct inputs. $\boldsymbol{\phi}$ is the basis vector at a new input, and $t$ is any target there. The integral is computed numerically.
    ko: 상수 또는 직선 모델과, 입력이 서로 다른 점 몇 개를 쓴다. $\boldsymbol{\phi}$는 새 입력에서의 기저 벡터이고 $t$는 그곳의 임의의 타깃이다. 적분은 수치적으로 계산한다.

test_prediction_is_gaussian:
  title:
    en: The predictive distribution is Gaussian
    ko: 예측 분포는 가우시안 분포이다
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The prior and the noise are Gaussian. The left side is the joint density of all the targets, divided by that of the training targets.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 사전 분포와 노이즈는 가우시안이다. 좌변은 모든 타깃의 결합 밀도를 훈련 타깃의 밀도로 나누어 구한다.

test_predictive_moments_are_the_librarys:
  title:
    en: The predictive mean and variance
    ko: 예측 평균과 예측 분산
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The precisions $\alpha$ and $\beta$ are positive. The left sides come from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 정밀도 $\alpha$와 $\beta$는 양수이다. 좌변은 `prmlbook`으로 구한다.

test_evidence_is_the_librarys:
  title:
    en: The evidence
    ko: 증거
  assumptions:
    en: A constant or a straight line, and a few points with distinct inputs. The prior and the noise are Gaussian. The left side comes from `prmlbook`, and the right side is integrated numerically.
    ko: 상수 또는 직선 모델과, 입력이 서로 다른 점 몇 개를 쓴다. 사전 분포와 노이즈는 가우시안이다. 좌변은 `prmlbook`으로, 우변은 수치 적분으로 구한다.

test_the_integral_in_the_evidence:
  title:
    en: The integral in the evidence
    ko: 증거에 나오는 적분
  assumptions:
    en: A constant or a straight line, and a few points with distinct inputs. The precisions $\alpha$ and $\beta$ are positive. The integral is computed numerically.
    ko: 상수 또는 직선 모델과, 입력이 서로 다른 점 몇 개를 쓴다. 정밀도 $\alpha$와 $\beta$는 양수이다. 적분은 수치적으로 계산한다.

test_log_evidence_is_the_marginal_of_the_targets:
  title:
    en: The log evidence
    ko: 로그 증거
  assumptions:
    en: A polynomial of order $M \le 2$, and a few points with distinct inputs, more points than coefficients. The prior and the noise are Gaussian. The left side comes from the joint Gaussian density of the targets.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 점은 계수보다 많고 입력이 서로 다르다. 사전 분포와 노이즈는 가우시안이다. 좌변은 타깃의 결합 가우시안 밀도로 구한다.

test_the_exponent_is_that_of_the_two_densities:
  title:
    en: The exponent of the product
    ko: 두 밀도의 곱의 지수
  assumptions:
    en: A polynomial of order $M \le 2$, a few points and a new point. The left side is twice the distance of two log densities below their peaks, from SciPy's noise density and the posterior of `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개, 새 점 하나를 쓴다. 좌변은 SciPy로 구한 노이즈의 로그 밀도와 `prmlbook`으로 구한 사후 로그 밀도가 봉우리보다 낮은 정도를 더해 두 배 한 것이다.

test_the_variance_is_the_noise_plus_that_of_the_curve:
  title:
    en: The two parts of the predictive variance
    ko: 예측 분산의 두 부분
  assumptions:
    en: A polynomial of order $M \le 2$ and a few points. The weights take a few values with the mean and covariance of the posterior. The noise is independent of them and takes two values. $s^2(x)$ comes from `prmlbook`.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓴다. 계수는 몇 가지 값만 가지며 평균과 공분산이 사후 분포와 같다. 노이즈는 계수와 독립이고 두 가지 값을 가진다. $s^2(x)$는 `prmlbook`으로 구한다.

test_likelihood_times_prior:
  title:
    en: The integrand of the evidence
    ko: 증거의 피적분 함수
  assumptions:
    en: A polynomial of order $M \le 2$, a few points, and arbitrary weights. The precisions $\alpha$ and $\beta$ are positive.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개를 쓰며 계수는 임의의 값이다. 정밀도 $\alpha$와 $\beta$는 양수이다.

test_one_more_point_never_raises_the_variance:
  title:
    en: The covariance after one more point
    ko: 점을 하나 더 관측한 뒤의 공분산
  assumptions:
    en: A polynomial of order $M \le 2$, a few points, and any further input $z$. $\mathbf{S}'$ is found by inverting the precision matrix of all the points. $\boldsymbol{\phi}$ is any vector.
    ko: 차수가 $M \le 2$인 다항식과 점 몇 개, 임의의 새 입력 $z$를 쓴다. $\mathbf{S}'$은 모든 점으로 만든 정밀도 행렬의 역행렬로 구한다. $\boldsymbol{\phi}$는 임의의 벡터이다.

test_the_variance_of_the_curve:
  title:
    en: The variance of the curve
    ko: 곡선의 분산
  assumptions:
    en: A constant or a straight line, a few points, and a new input. The left side and the posterior density come from `prmlbook`. The integrals are computed numerically.
    ko: 상수 또는 직선 모델과 점 몇 개, 새 입력 하나를 쓴다. 좌변과 사후 밀도는 `prmlbook`으로 구한다. 적분은 수치적으로 계산한다.
