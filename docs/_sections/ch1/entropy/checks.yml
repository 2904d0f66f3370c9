test_average_number_of_questions:
  title:
    en: The average number of questions
    ko: 질문 횟수의 평균
  assumptions:
    en: The guessing game of the text. This is arithmetic alone.
    ko: 본문의 스무고개에서 산술 계산만 확인한다.

test_information_counts_the_halvings:
  title:
    en: The information in one outcome
    ko: 결과 하나의 정보량
  assumptions:
    en: Each outcome's probability is 1 halved a whole number of times, up to 12. The left side is that number.
    ko: 각 결과의 확률은 1을 열두 번 이내로 거듭 반으로 나눈 값이다. 좌변은 반으로 나눈 횟수이다.

test_entropy_in_bits_is_the_librarys:
  title:
    en: Entropy in bits
    ko: 비트 단위의 엔트로피
  assumptions:
    en: $x$ takes two or three values, and a probability may be zero. The left side comes from `prmlbook`.
    ko: $x$는 두세 가지 값을 가지며 확률이 0인 값이 있어도 된다. 좌변은 `prmlbook`으로 구한다.

test_the_leaves_of_a_binary_tree_satisfy_krafts_inequality:
  title:
    en: Kraft's inequality
    ko: 크래프트 부등식
  assumptions:
    en: The lengths $\ell_i$ are the depths of the leaves of a binary tree, so they belong to a prefix code. One leaf may be unused.
    ko: 길이 $\ell_i$는 이진 트리의 잎의 깊이이므로 접두 부호의 길이이다. 쓰지 않는 잎이 하나 있어도 된다.

test_rounding_the_lengths_up_costs_less_than_a_digit:
  title:
    en: Rounding the lengths up costs less than one bit
    ko: 길이를 올림해도 늘어나는 양은 1비트 미만이다
  assumptions:
    en: Two to five states, all with positive probability. Each length $\ell_i$ is $-\log_2 p_i$ rounded up. The entropy, in bits, comes from `prmlbook`.
    ko: 상태는 2개에서 5개까지이고 확률은 모두 양수이다. 길이 $\ell_i$는 $-\log_2 p_i$를 올림한 값이다. 비트 단위의 엔트로피는 `prmlbook`으로 구한다.

test_multiplicity_counts_the_allocations:
  title:
    en: The multiplicity
    ko: 다중도
  assumptions:
    en: Up to five objects go into up to four bins. $W$ is found by listing the different arrangements that have these $n_i$.
    ko: 다섯 개 이하의 물체를 네 개 이하의 칸에 나누어 넣는다. $W$는 칸별 개수가 $n_i$인 서로 다른 배치를 모두 나열해 센다.

test_logarithm_of_the_multiplicity:
  title:
    en: The logarithm of the multiplicity
    ko: 다중도의 로그
  assumptions:
    en: Two to four bins, with 1 to 12 objects in each.
    ko: 칸은 2개에서 4개까지이고 칸마다 물체가 1개에서 12개까지 들어 있다.

test_two_integrals_enclose_the_log_factorial:
  title:
    en: Two integrals enclose the log factorial
    ko: 계승의 로그는 두 적분 사이에 있다
  assumptions:
    en: $N$ is a whole number from 1 to 30.
    ko: $N$은 1부터 30까지의 정수이다.

test_stirlings_approximation_is_within_its_stated_error:
  title:
    en: Stirling's approximation
    ko: 스털링 근사
  assumptions:
    en: $N$ is a whole number from 10 to 150. The error may be at most $1 + \ln N$.
    ko: $N$은 10부터 150까지의 정수이다. 오차는 $1 + \ln N$까지 허용한다.

test_log_multiplicity_is_near_the_entropy_of_the_fractions:
  title:
    en: From the multiplicity to the entropy
    ko: 다중도에서 엔트로피로
  assumptions:
    en: Two or three bins, with 100 to 300 objects in each. The approximation may be wrong by about $M (1 + \ln N)/N$.
    ko: 칸은 두세 개이고 칸마다 물체가 100개에서 300개까지 들어 있다. 근사의 오차는 대략 $M (1 + \ln N)/N$까지 허용한다.

test_entropy_in_nats_is_the_librarys:
  title:
    en: Entropy in nats
    ko: 내트 단위의 엔트로피
  assumptions:
    en: Two to five states, all with positive probability. The left side comes from `prmlbook`.
    ko: 상태는 2개에서 5개까지이고 확률은 모두 양수이다. 좌변은 `prmlbook`으로 구한다.
  symbols:
    p: (p(x_1),\dots,p(x_M))

test_lagrangian_of_weights_that_need_not_sum_to_one:
  title:
    en: The Lagrangian for maximum entropy
    ko: 최대 엔트로피의 라그랑주 함수
  assumptions:
    en: The $p_k$ are positive and need not add up to 1, so the term with $\lambda$ is tested too. The left side is built from the entropy in `prmlbook`.
    ko: $p_k$는 양수이고 합이 1이 아니어도 되므로 $\lambda$가 붙은 항도 검사된다. 좌변은 `prmlbook`의 엔트로피를 써서 구한다.

test_derivatives_of_the_lagrangian:
  title:
    en: The derivatives of the Lagrangian
    ko: 라그랑주 함수의 도함수
  assumptions:
    en: Two or three states with positive probabilities, and any multiplier $\lambda$. The left sides are differentiated numerically.
    ko: 상태는 두세 개이고 확률은 모두 양수이며, 승수 $\lambda$는 임의의 수이다. 좌변은 수치 미분으로 구한다.

test_entropy_bends_down_between_two_distributions:
  title:
    en: The entropy is concave
    ko: 엔트로피는 오목 함수이다
  assumptions:
    en: Two or three states with positive probabilities. The direction $v$ leads from this distribution to a different one.
    ko: 상태는 두세 개이고 확률은 모두 양수이다. $v$는 이 분포에서 다른 분포로 향하는 방향이다.

test_entropy_of_the_uniform_distribution:
  title:
    en: The entropy of a uniform distribution
    ko: 균등 분포의 엔트로피
  assumptions:
    en: $M$ equally likely states, from 1 to 30 of them.
    ko: 확률이 같은 상태가 $M$개이고, 그 수는 1부터 30까지이다.

test_conditional_entropy_is_the_librarys:
  title:
    en: Conditional entropy
    ko: 조건부 엔트로피
  assumptions:
    en: $x$ and $y$ take two or three values each, and some pairs may be impossible. The left side comes from `prmlbook`.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며, 확률이 0인 쌍이 있어도 된다. 좌변은 `prmlbook`으로 구한다.

test_conditional_entropy_row_by_row:
  title:
    en: Conditional entropy, one condition at a time
    ko: 조건마다 나누어 계산한 조건부 엔트로피
  assumptions:
    en: $x$ and $y$ take two or three values each, and some pairs may be impossible.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며, 확률이 0인 쌍이 있어도 된다.

test_information_in_any_base_obeys_the_steps_of_exercise_1_28:
  title:
    en: Information must be a logarithm
    ko: 정보량은 로그 함수여야 한다
  assumptions:
    en: $h(p) = -\log_b p$ in a base from 2 to 10, with $0 < p < 1$, and $n$ and $m$ are whole numbers from 1 to 5. This shows that a logarithm satisfies each step. That no other function does is argued in the text.
    ko: $h(p) = -\log_b p$이고 밑은 2부터 10까지이다. $0 < p < 1$이며 $n$과 $m$은 1부터 5까지의 정수이다. 로그 함수가 각 단계를 만족함을 확인할 뿐이고, 그런 함수가 로그뿐이라는 것은 본문에서 논증한다.
  symbols:
    base: b

test_entropy_is_at_most_the_logarithm_of_the_number_of_states:
  title:
    en: The largest entropy of a discrete variable
    ko: 이산 변수의 엔트로피의 상한
  assumptions:
    en: Of the $M$ states, the first $K$ have positive probability and up to two more are impossible. The entropy comes from `prmlbook`.
    ko: $M$개의 상태 가운데 처음 $K$개는 확률이 양수이고, 확률이 0인 상태가 두 개까지 더 있다. 엔트로피는 `prmlbook`으로 구한다.

test_a_fraction_is_seldom_far_from_its_probability:
  title:
    en: A fraction is seldom far from its probability
    ko: 비율이 확률에서 크게 벗어나는 일은 드물다
  assumptions:
    en: A message has up to eight independent outcomes. The distribution of $f$, and the probability $P$, are found by listing every message.
    ko: 메시지는 여덟 개 이하의 독립인 결과로 이루어진다. $f$의 분포와 확률 $P$는 메시지를 모두 나열해 구한다.

test_typical_messages_are_at_most_polynomially_more:
  title:
    en: The number of typical messages
    ko: 전형적인 메시지의 수
  assumptions:
    en: Two or three states, and messages of three to six outcomes, of which at least one is typical. $T$ and $W^{\star}$ are found by listing every message.
    ko: 상태는 두세 개이고 메시지의 길이는 3부터 6까지이며, 전형적인 메시지가 적어도 하나 있다. $T$와 $W^{\star}$는 메시지를 모두 나열해 구한다.
