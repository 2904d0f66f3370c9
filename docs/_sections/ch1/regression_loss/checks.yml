test_squared_loss_for_the_parcel:
  title:
    en: The squared loss for the parcel
    ko: 택배 예제의 제곱 손실
  assumptions:
    en: The delay $t$ has the distribution of the text, and the prediction $y$ is any number.
    ko: 지연 $t$는 본문의 분포를 따르고 예측값 $y$는 임의의 수이다.

test_expected_loss_for_a_lopsided_loss:
  title:
    en: The expected loss in regression
    ko: 회귀의 기대 손실
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target is a straight line $h(x)$ plus Gaussian noise of variance $(4 + x)/8$. The prediction is another line, and the loss is $e^{t - y/2}$, whose average over $t$ is known exactly.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. 타깃은 직선 $h(x)$에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. 예측도 직선이고, 손실은 $t$에 대한 평균을 정확히 계산할 수 있는 $e^{t - y/2}$이다.
  symbols:
    task.h: h

test_squared_loss_is_model_error_plus_noise:
  title:
    en: The squared loss is model error plus noise
    ko: 제곱 손실은 모델의 오차와 노이즈의 합이다
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target is a straight line $h(x)$ plus Gaussian noise of variance $(4 + x)/8$. The prediction is another line. The left sides come from the Gaussian's moments, with no integral over $t$.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. 타깃은 직선 $h(x)$에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. 예측도 직선이다. 좌변은 $t$에 대해 적분하지 않고 가우시안 분포의 모멘트로 구한다.
  symbols:
    task.h: h

test_slope_of_the_nudged_loss:
  title:
    en: How the loss changes with the prediction
    ko: 예측을 조금 바꿀 때 손실의 변화율
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target is a straight line $h(x)$ plus Gaussian noise of variance $(4 + x)/8$. $y$ and $\eta$ are straight lines, and $F(\epsilon)$ is the expected squared loss of $y + \epsilon \eta$.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. 타깃은 직선 $h(x)$에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. $y$와 $\eta$는 직선이고, $F(\epsilon)$은 $y + \epsilon \eta$의 기대 제곱 손실이다.
  symbols:
    task.h: h

test_the_conditional_mean_is_stationary:
  title:
    en: The best prediction is the conditional mean
    ko: 최적의 예측은 조건부 평균이다
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target is a straight line $h(x)$ plus Gaussian noise of variance $(4 + x)/8$. The prediction is $h$ itself. The formula for $G$ is also tried with other lines, where it is not zero.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. 타깃은 직선 $h(x)$에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. 예측은 $h$ 그 자체이다. $G$의 식은 값이 0이 되지 않는 다른 직선으로도 확인한다.
  symbols:
    task.h: h

test_adding_and_subtracting_inside_a_square:
  title:
    en: Adding and subtracting inside a square
    ko: 제곱 안에서 같은 항을 더하고 빼기
  assumptions:
    en: $y$ and $h$ are polynomials of degree at most 2, and $x$ and $t$ are any numbers.
    ko: $y$와 $h$는 2차 이하의 다항식이고 $x$와 $t$는 임의의 수이다.

test_minkowski_loss_is_a_moment_of_the_folded_gaussian:
  title:
    en: The expected Minkowski loss
    ko: 기대 민코프스키 손실
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target is a straight line $h(x)$ plus Gaussian noise of variance $(4 + x)/8$. The prediction is another line, and $q$ is 1, 3 or 4. The left side uses SciPy's moments, and the sides must agree to three digits.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. 타깃은 직선 $h(x)$에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. 예측도 직선이고 $q$는 1, 3, 4 가운데 하나이다. 좌변은 SciPy의 모멘트로 구하며, 양변이 세 자리까지 일치해야 한다.
  symbols:
    task.h: h

test_squared_loss_for_a_vector_target:
  title:
    en: The squared loss for a vector target
    ko: 벡터 타깃의 제곱 손실
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target has two components, each a straight line in $\mathbf{h}(x)$ plus Gaussian noise of variance $(4 + x)/8$. The left sides come from the Gaussian's moments.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. $\mathbf{h}(x)$의 두 성분은 각각 직선이고, 타깃은 각 성분에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. 좌변은 가우시안 분포의 모멘트로 구한다.
  symbols:
    task.h: \mathbf{h}

test_slope_of_the_nudged_vector_loss:
  title:
    en: How the loss changes with a vector prediction
    ko: 벡터 예측을 조금 바꿀 때 손실의 변화율
  assumptions:
    en: $x$ has density $(1 + 2x)/2$ between 0 and 1. The target has two components, each a straight line in $\mathbf{h}(x)$ plus Gaussian noise of variance $(4 + x)/8$. $F(\epsilon)$ is the expected squared loss of $\mathbf{y} + \epsilon \boldsymbol{\eta}$.
    ko: $x$는 0과 1 사이에서 밀도 $(1 + 2x)/2$를 따른다. $\mathbf{h}(x)$의 두 성분은 각각 직선이고, 타깃은 각 성분에 분산이 $(4 + x)/8$인 가우시안 노이즈를 더한 것이다. $F(\epsilon)$은 $\mathbf{y} + \epsilon \boldsymbol{\eta}$의 기대 제곱 손실이다.
  symbols:
    task.h: \mathbf{h}
    y: \mathbf{y}

test_adding_and_subtracting_inside_a_norm:
  title:
    en: Adding and subtracting inside a norm
    ko: 노름 안에서 같은 항을 더하고 빼기
  assumptions:
    en: The vectors have two components. Those of $\mathbf{y}$ and $\mathbf{h}$ are straight lines in $x$, and $\mathbf{t}$ is arbitrary.
    ko: 벡터의 성분은 둘이다. $\mathbf{y}$와 $\mathbf{h}$의 성분은 $x$의 일차식이고 $\mathbf{t}$는 임의의 벡터이다.

test_minkowski_loss_at_one_input_and_its_slope:
  title:
    en: The Minkowski loss at one input, and its slope
    ko: 한 입력에서의 민코프스키 손실과 그 기울기
  assumptions:
    en: $t$ is Gaussian with mean $\mu$ and standard deviation $3/2$, and $q$ lies between 0.9 and 3. $J$ comes from a known formula for the absolute moments of a Gaussian.
    ko: $t$는 평균이 $\mu$, 표준 편차가 $3/2$인 가우시안 분포를 따르고 $q$는 0.9와 3 사이의 수이다. $J$는 가우시안 분포의 절대 모멘트 공식으로 구한다.
  symbols:
    mean: \mu

test_the_absolute_loss_is_least_where_the_halves_balance:
  title:
    en: The absolute loss is least at the median
    ko: 절대 손실은 중앙값에서 가장 작다
  assumptions:
    en: $t$ has a gamma distribution of shape $k$, which is not symmetric. $y$ is found by a numerical search for the least absolute loss.
    ko: $t$는 비대칭인 감마 분포를 따르며 형상 매개변수는 $k$이다. $y$는 절대 손실이 최소인 점을 수치적으로 탐색해 구한다.
  symbols:
    shape: k

test_a_small_power_acts_like_a_logarithm:
  title:
    en: A small power acts like a logarithm
    ko: 지수가 작은 거듭제곱은 로그를 써서 근사할 수 있다
  assumptions:
    en: $t$ is Gaussian with mean $\mu$ and standard deviation $3/2$. The power $q$ is small, and the error allowed is a few times $q$.
    ko: $t$는 평균이 $\mu$, 표준 편차가 $3/2$인 가우시안 분포를 따른다. 지수 $q$는 작은 수이고, 오차는 $q$의 몇 배까지 허용한다.
  symbols:
    mean: \mu

test_a_narrow_window_measures_the_density:
  title:
    en: A narrow window measures the density
    ko: 좁은 구간의 확률로 밀도 재기
  assumptions:
    en: $t$ is Gaussian with mean $\mu$ and variance 1. $\delta$ is small, and the error may be at most $\delta^2$.
    ko: $t$는 평균이 $\mu$, 분산이 1인 가우시안 분포를 따른다. $\delta$는 작은 수이고, 오차는 $\delta^2$까지 허용한다.
  symbols:
    mean: \mu

test_the_error_of_the_logarithm_shrinks_with_the_power:
  title:
    en: A small power differs little from the logarithm
    ko: 지수가 작으면 로그와의 차도 작다
  assumptions:
    en: The density is $e^{-t}$ on $t \ge 0$, and $0 < q \le 1$. $K_q$ and $K$ are found by numerical integration.
    ko: 밀도는 $t \ge 0$에서 $e^{-t}$이고 $0 < q \le 1$이다. $K_q$와 $K$는 수치 적분으로 구한다.

test_the_best_prediction_nearly_minimises_the_limit:
  title:
    en: The best prediction nearly minimises the limit
    ko: 최선의 예측은 극한도 거의 최소화한다
  assumptions:
    en: The density is $e^{-t}$ on $t \ge 0$, and $q$ is at most 1. Both minimisers are found by numerical search. That one tends to the other is argued in the text.
    ko: 밀도는 $t \ge 0$에서 $e^{-t}$이고 $q$는 1 이하이다. 두 최소점은 수치적으로 찾는다. 한쪽이 다른 쪽으로 수렴한다는 것은 본문에서 논증한다.
