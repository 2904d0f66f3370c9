test_divergence_is_the_librarys:
  title:
    en: The Kullback–Leibler divergence
    ko: 쿨백-라이블러 발산
  assumptions:
    en: $p$ is Gaussian with mean $\mu$ and standard deviation $\sigma$, and $q$ with mean $m$ and standard deviation $s$. The left side comes from `prmlbook`.
    ko: $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이고, $q$는 평균이 $m$, 표준 편차가 $s$인 가우시안 밀도이다. 좌변은 `prmlbook`으로 구한다.
  symbols:
    mu: \mu
    sigma: \sigma
    m: m
    s: s

test_a_convex_function_lies_below_its_chords:
  title:
    en: A convex function lies below its chords
    ko: 볼록 함수는 현 아래에 있다
  assumptions:
    en: $f$ is a straight line or a convex polynomial of degree 4. $a$ and $b$ are any numbers, and $0 < \lambda < 1$.
    ko: $f$는 직선이거나 볼록한 4차 다항식이다. $a$와 $b$는 임의의 수이고 $0 < \lambda < 1$이다.

test_jensens_inequality_and_its_induction_step:
  title:
    en: Jensen's inequality for a finite sum
    ko: 유한합에 대한 옌센 부등식
  assumptions:
    en: $f$ is a straight line or a convex polynomial of degree 4. There are three or four weights, and as many of the points are used. The weights $\lambda_i$ are positive and add up to 1.
    ko: $f$는 직선이거나 볼록한 4차 다항식이다. 가중치는 서너 개이고 점도 그 수만큼 쓴다. 가중치 $\lambda_i$는 양수이며 합이 1이다.

test_jensens_inequality_for_an_expectation:
  title:
    en: Jensen's inequality for an expectation
    ko: 기댓값에 대한 옌센 부등식
  assumptions:
    en: $f$ is a straight line or a convex polynomial of degree 4, and $c = f'(\mu)$. $x$ takes two or three values.
    ko: $f$는 직선이거나 볼록한 4차 다항식이고 $c = f'(\mu)$이다. $x$는 두세 가지 값을 가진다.

test_a_convex_function_lies_above_its_tangents:
  title:
    en: A convex function lies above its tangents
    ko: 볼록 함수는 접선 아래로 내려가지 않는다
  assumptions:
    en: $f$ is a straight line or a convex polynomial of degree 4, and $c$ is its slope at $\mu$. Then a corner is added at $\mu$, and $c$ is the slope on either side of it.
    ko: $f$는 직선이거나 볼록한 4차 다항식이고 $c$는 $\mu$에서의 기울기이다. 이어서 $\mu$에서 꺾이는 항을 더하고 그 양쪽의 기울기를 각각 $c$로 쓴다.

test_jensens_inequality_for_a_density:
  title:
    en: Jensen's inequality for a density
    ko: 밀도에 대한 옌센 부등식
  assumptions:
    en: $f$ is a straight line or a convex polynomial of degree 4. $p$ is Gaussian, with mean $\mu$ and standard deviation $\sigma$.
    ko: $f$는 직선이거나 볼록한 4차 다항식이다. $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이다.
  symbols:
    mu: \mu
    sigma: \sigma

test_divergence_is_never_negative:
  title:
    en: The divergence is never negative
    ko: KL 발산은 음수가 아니다
  assumptions:
    en: $p$ is Gaussian with mean $\mu$ and standard deviation $\sigma$, and $q$ with mean $m$ and standard deviation $s$. Two equal densities are tried too.
    ko: $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이고, $q$는 평균이 $m$, 표준 편차가 $s$인 가우시안 밀도이다. 두 밀도가 같은 경우도 확인한다.
  symbols:
    mu: \mu
    sigma: \sigma
    m: m
    s: s

test_a_model_that_wastes_probability_elsewhere:
  title:
    en: A model with probability outside the data's range
    ko: 데이터의 범위 밖에도 확률을 배정하는 모델
  assumptions:
    en: $p$ is uniform between 0 and 1, and $q$ is uniform between 0 and $c \ge 1$. The integrals cover only the region where $p$ is positive.
    ko: $p$는 0과 1 사이의 균등 분포이고, $q$는 0과 $c \ge 1$ 사이의 균등 분포이다. 적분은 $p$가 양수인 범위에서만 한다.
  symbols:
    width: c

test_no_prefix_code_beats_the_entropy:
  title:
    en: No prefix code is shorter than the entropy
    ko: 접두 부호의 평균 길이는 엔트로피 이상이다
  assumptions:
    en: Four states with positive probabilities. The lengths are 1, 2, 3 and 3 in any order, or each one bit longer. One case has five states. The entropy, in bits, comes from `prmlbook`.
    ko: 상태는 넷이고 확률은 모두 양수이다. 길이는 1, 2, 3, 3을 임의의 순서로 놓은 것이거나 거기에 1비트씩 더한 것이다. 상태가 다섯인 사례도 하나 있다. 비트 단위의 엔트로피는 `prmlbook`으로 구한다.

test_the_estimate_is_exact_for_a_sample_in_the_true_proportions:
  title:
    en: Estimating the divergence from a sample
    ko: 표본으로 KL 발산 추정하기
  assumptions:
    en: There are three outcomes. Under $p$ their probabilities are in the ratio $n$, and under $q$ they are $\boldsymbol{\theta}$. A sample with exactly these counts gives no error, and one with an extra point gives only an estimate. Both are tried. The left side comes from `prmlbook`.
    ko: 결과는 세 가지이고, 그 확률은 $p$에서는 $n$에 비례하며 $q$에서는 $\boldsymbol{\theta}$이다. 결과별 비율이 참 확률과 정확히 같아 오차가 없는 표본과, 점을 하나 더해 오차가 생기는 표본을 모두 확인한다. 좌변은 `prmlbook`으로 구한다.
  symbols:
    truth: n

test_mutual_information_of_a_gaussian_pair_follows_from_its_correlation:
  title:
    en: Mutual information
    ko: 상호 정보량
  assumptions:
    en: $x$ is a standard Gaussian, and $y$ is $ax$ plus Gaussian noise with standard deviation $\sigma$. The left side comes from the known formula in terms of their correlation.
    ko: $x$는 표준 가우시안 분포를 따르고, $y$는 $ax$에 표준 편차가 $\sigma$인 가우시안 노이즈를 더한 것이다. 좌변은 상관 계수로 나타낸 공식으로 구한다.
  symbols:
    slope: a
    noise: \sigma

test_mutual_information_is_a_fall_in_entropy:
  title:
    en: Mutual information is a fall in entropy
    ko: 상호 정보량은 엔트로피의 감소량이다
  assumptions:
    en: $x$ and $y$ take two or three values each, and may be dependent or independent. The mutual information comes from `prmlbook`.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며, 독립인 경우와 아닌 경우를 모두 쓴다. 상호 정보량은 `prmlbook`으로 구한다.

test_the_same_for_densities:
  title:
    en: Mutual information and entropy for densities
    ko: 밀도의 상호 정보량과 엔트로피
  assumptions:
    en: $x$ is a standard Gaussian, and $y$ is $ax$ plus Gaussian noise with standard deviation $\sigma$.
    ko: $x$는 표준 가우시안 분포를 따르고, $y$는 $ax$에 표준 편차가 $\sigma$인 가우시안 노이즈를 더한 것이다.
  symbols:
    slope: a
    noise: \sigma

test_divergence_between_two_gaussians:
  title:
    en: The divergence between two Gaussians
    ko: 두 가우시안 분포 사이의 KL 발산
  assumptions:
    en: $p$ is Gaussian with mean $\mu$ and standard deviation $\sigma$, and $q$ with mean $m$ and standard deviation $s$.
    ko: $p$는 평균이 $\mu$, 표준 편차가 $\sigma$인 가우시안 밀도이고, $q$는 평균이 $m$, 표준 편차가 $s$인 가우시안 밀도이다.

test_the_square_expands_about_any_point_and_simplifies_about_the_mean:
  title:
    en: The mean square about another point
    ko: 다른 점을 기준으로 한 제곱의 평균
  assumptions:
    en: $x$ takes two or three values, with mean $\mu$ and variance $\sigma^2$, and $m$ is any number. The first step is also tried with a $\mu$ that is not the mean.
    ko: $x$는 두세 가지 값을 가지며 평균이 $\mu$, 분산이 $\sigma^2$이고, $m$은 임의의 수이다. 첫 단계는 $\mu$가 평균이 아닌 경우에도 확인한다.

test_average_slopes_of_a_parabola_are_its_slopes_at_the_midpoints:
  title:
    en: The slopes of two chords
    ko: 두 현의 기울기
  assumptions:
    en: $f$ is a parabola and $a < c < b$. The left sides are the slopes of the parabola at the middle of each interval.
    ko: $f$는 포물선이고 $a < c < b$이다. 좌변은 각 구간의 중점에서 구한 포물선의 기울기이다.

test_a_strictly_convex_function_lies_strictly_below_its_chords:
  title:
    en: A strictly convex function lies strictly below its chords
    ko: 순볼록 함수는 양 끝점을 빼면 현보다 아래에 있다
  assumptions:
    en: $f$ is a strictly convex polynomial of degree 4. $a < b$, $0 < \lambda < 1$, and $h$ is positive.
    ko: $f$는 순볼록인 4차 다항식이다. $a < b$, $0 < \lambda < 1$이고 $h$는 양수이다.

test_entropies_of_the_binary_table:
  title:
    en: The entropies of a small table
    ko: 작은 표의 엔트로피
  assumptions:
    en: The joint distribution of the exercise, in which one of the four pairs is impossible.
    ko: 연습문제의 결합 분포를 쓴다. 네 쌍 가운데 하나는 확률이 0이다.

test_arithmetic_mean_is_at_least_the_geometric_mean:
  title:
    en: The arithmetic mean is at least the geometric mean
    ko: 산술 평균은 기하 평균 이상이다
  assumptions:
    en: One to five positive numbers.
    ko: 양수 1개에서 5개를 쓴다.

test_slopes_on_the_left_are_at_most_those_on_the_right:
  title:
    en: The slopes on either side of a point
    ko: 한 점의 양쪽에서의 기울기
  assumptions:
    en: $f$ is a straight line or a convex polynomial, to which a corner at $\mu$ may be added, and $a < \mu < b$.
    ko: $f$는 직선이거나 볼록인 다항식이며, $\mu$에서 꺾이는 항이 더해져도 된다. $a < \mu < b$이다.

test_a_strictly_convex_function_meets_its_supporting_line_once:
  title:
    en: A strictly convex function meets its supporting line once
    ko: 순볼록 함수는 지지 직선과 한 점에서만 만난다
  assumptions:
    en: $f$ is a strictly convex polynomial and $c = f'(\mu)$. The point $x$ lies on either side of $\mu$, and $0 < \lambda < 1$.
    ko: $f$는 순볼록인 다항식이고 $c = f'(\mu)$이다. $x$는 $\mu$의 어느 쪽에 있어도 되며 $0 < \lambda < 1$이다.
