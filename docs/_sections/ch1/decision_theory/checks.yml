test_posteriors_of_the_classes:
  title:
    en: The posterior probabilities of the classes
    ko: 클래스의 사후 확률
  assumptions:
    en: 'There are three classes, and $x$ takes two or three values. The bounds are also tried where they are reached: with equal posteriors, and with one class certain.'
    ko: 클래스는 셋이고 $x$는 두세 가지 값을 가진다. 부등식은 등호가 성립하는 경우, 곧 사후 확률이 모두 같을 때와 한 클래스가 확실할 때에도 확인한다.

test_probability_of_a_mistake_and_its_floor:
  title:
    en: The probability of a mistake, and its least value
    ko: 오분류 확률과 그 최솟값
  assumptions:
    en: Given the class, $x$ is Gaussian with variance 1 and mean 0 or 2. The rule cuts the line at any point, and then at the best point. The left sides come from SciPy's cumulative distribution function.
    ko: 클래스가 주어지면 $x$는 분산이 1이고 평균이 0 또는 2인 가우시안 분포를 따른다. 결정 경계를 임의의 점에 둔 경우와 최적인 점에 둔 경우를 확인한다. 좌변은 SciPy의 누적 분포 함수로 구한다.
  symbols:
    m.priors: (p(\mathcal{C}_1),p(\mathcal{C}_2))

test_probability_of_being_right:
  title:
    en: The probability of being right
    ko: 올바르게 분류할 확률
  assumptions:
    en: There are two to four classes. In each, $x$ is Gaussian with variance 1, and the means are 0, 2, 4 and 6 in turn. The rule cuts the line anywhere. The left side comes from SciPy's cumulative distribution function.
    ko: 클래스는 2개에서 4개까지이다. 각 클래스에서 $x$는 분산이 1인 가우시안 분포를 따르고 평균은 차례로 0, 2, 4, 6이다. 결정 경계는 임의의 점이다. 좌변은 SciPy의 누적 분포 함수로 구한다.
  symbols:
    m.priors: p(\mathcal{C})

test_expected_loss_of_a_rule:
  title:
    en: The expected loss of a rule
    ko: 결정 규칙의 기대 손실
  assumptions:
    en: Given the class, $x$ is Gaussian with variance 1 and mean 0, 2 or 4. The rule cuts the line at any two points, and the losses are any numbers. The left side comes from SciPy's cumulative distribution function.
    ko: 클래스가 주어지면 $x$는 분산이 1이고 평균이 0, 2, 4 가운데 하나인 가우시안 분포를 따른다. 결정 경계는 임의의 두 점이고 손실은 임의의 수이다. 좌변은 SciPy의 누적 분포 함수로 구한다.
  symbols:
    m.priors: (p(\mathcal{C}_1),p(\mathcal{C}_2),p(\mathcal{C}_3))

test_loss_of_one_decision_is_the_librarys:
  title:
    en: The expected loss of one decision
    ko: 결정 하나의 기대 손실
  assumptions:
    en: There are three classes, and $x$ takes two or three values. The losses are any numbers. The left side comes from `prmlbook`.
    ko: 클래스는 셋이고 $x$는 두세 가지 값을 가진다. 손실은 임의의 수이다. 좌변은 `prmlbook`으로 구한다.

test_no_rule_loses_less_than_the_pointwise_best:
  title:
    en: The best rule takes the least loss at each input
    ko: 입력마다 손실이 가장 작은 결정이 최선이다
  assumptions:
    en: Given the class, $x$ is Gaussian with variance 1 and mean 0 or 2. A wrong decision costs more than a right one. The rule cuts the line at any point, and then at the best point.
    ko: 클래스가 주어지면 $x$는 분산이 1이고 평균이 0 또는 2인 가우시안 분포를 따른다. 틀린 결정의 손실은 옳은 결정의 손실보다 크다. 결정 경계를 임의의 점에 둔 경우와 최적인 점에 둔 경우를 확인한다.
  symbols:
    m.priors: (p(\mathcal{C}_1),p(\mathcal{C}_2))

test_losses_after_a_positive_result:
  title:
    en: The losses after a positive result
    ko: 양성이 나왔을 때의 손실
  assumptions:
    en: The screening test of the text. Missing an illness costs 1000, and treating a well person costs 1. The left sides come from `prmlbook`.
    ko: 본문의 선별 검사를 쓴다. 환자를 놓치는 손실은 1000, 건강한 사람을 치료하는 손실은 1이다. 좌변은 `prmlbook`으로 구한다.

test_threshold_on_the_posterior:
  title:
    en: The threshold on the posterior
    ko: 사후 확률의 문턱값
  assumptions:
    en: Both losses are positive. The posterior $p_1$ runs from 0 to 1 in steps of $1/20$.
    ko: 두 손실은 모두 양수이다. 사후 확률 $p_1$은 0부터 1까지 $1/20$ 간격으로 바꾼다.

test_the_smaller_number_is_below_the_geometric_mean:
  title:
    en: The smaller number is at most the geometric mean
    ko: 두 수 중 작은 쪽은 기하 평균 이하이다
  assumptions:
    en: $0 < a \le b$. Both equal and unequal numbers are tried.
    ko: $0 < a \le b$이다. 두 수가 같은 경우와 다른 경우를 모두 확인한다.

test_bound_on_the_least_error_rate:
  title:
    en: A bound on the least error rate
    ko: 최소 오분류율의 상한
  assumptions:
    en: Given the class, $x$ is Gaussian with variance 1 and mean 0 or 2. The rule chooses the more probable class. The bound is also tried with two identical classes, where it is reached.
    ko: 클래스가 주어지면 $x$는 분산이 1이고 평균이 0 또는 2인 가우시안 분포를 따른다. 사후 확률이 높은 클래스를 고르는 규칙을 쓴다. 두 클래스의 분포가 같아 등호가 성립하는 경우도 확인한다.
  symbols:
    priors: (p(\mathcal{C}_1),p(\mathcal{C}_2))

test_zero_one_and_general_losses:
  title:
    en: The 0–1 loss and a general loss
    ko: 0–1 손실과 일반적인 손실
  assumptions:
    en: There are three classes, and $x$ takes two or three values. The first formula uses the 0–1 loss, and the second any losses. The left sides come from `prmlbook`.
    ko: 클래스는 셋이고 $x$는 두세 가지 값을 가진다. 첫째 식에는 0–1 손실을, 둘째 식에는 임의의 손실을 쓴다. 좌변은 `prmlbook`으로 구한다.

test_threshold_on_the_likelihood_ratio:
  title:
    en: The threshold on the likelihood ratio
    ko: 가능도비의 문턱값
  assumptions:
    en: There are two classes, and $x$ takes two or three values. A right decision costs nothing, and each mistake has a positive loss. $r_1$ and $r_2$ come from `prmlbook`.
    ko: 클래스는 둘이고 $x$는 두세 가지 값을 가진다. 옳은 결정의 손실은 0이고 틀린 결정의 손실은 양수이다. $r_1$과 $r_2$는 `prmlbook`으로 구한다.

test_rejecting_at_a_price:
  title:
    en: Rejecting at a fixed cost
    ko: 일정한 손실을 치르고 거부하기
  assumptions:
    en: There are three classes, and $x$ takes two or three values. The cost of rejecting, $\lambda$, lies between 0 and 1.
    ko: 클래스는 셋이고 $x$는 두세 가지 값을 가진다. 거부할 때의 손실 $\lambda$는 0과 1 사이의 수이다.
