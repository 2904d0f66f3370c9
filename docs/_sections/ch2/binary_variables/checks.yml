test_one_toss_is_the_librarys:
  title:
    en: The probabilities of one toss
    ko: 한 번 던진 결과의 확률
  assumptions:
    en: $0 < \mu < 1$. The left sides come from the library's Bernoulli distribution.
    ko: $0 < \mu < 1$이다. 좌변은 라이브러리의 베르누이 분포로 계산한다.

test_moments_and_entropy_of_one_toss:
  title:
    en: The mean, variance and entropy of one toss
    ko: 한 번 던진 결과의 평균, 분산, 엔트로피
  assumptions:
    en: $0 < \mu < 1$. The left sides are computed from their definitions.
    ko: $0 < \mu < 1$이다. 좌변은 정의대로 계산한다.

test_the_likelihood_and_its_slope:
  title:
    en: The likelihood, its logarithm and its slope
    ko: 가능도, 로그 가능도와 그 기울기
  assumptions:
    en: There are three to seven tosses, and $0 < \mu < 1$. The likelihood is a product with one factor for each toss.
    ko: 세 번에서 일곱 번까지 던지며 $0 < \mu < 1$이다. 가능도는 시행마다 확률을 하나씩 곱해 구한다.

test_the_fraction_of_heads_has_the_greatest_likelihood:
  title:
    en: The fraction of heads has the greatest likelihood
    ko: 앞면의 비율에서 가능도가 가장 크다
  assumptions:
    en: The left side is found by searching a grid of 421 values, which holds every possible fraction of heads. The tosses may be all alike.
    ko: 좌변은 가능한 앞면의 비율을 모두 포함하는 421개의 값을 비교해 찾는다. 결과가 모두 같아도 된다.

test_the_binomial_counts_sequences:
  title:
    en: The binomial distribution counts sequences
    ko: 수열을 세어 구한 이항 분포
  assumptions:
    en: The left sides are found by listing every sequence of $N$ tosses.
    ko: 좌변은 $N$번 던져 나올 수 있는 수열을 모두 나열해 구한다.

test_moments_of_the_count:
  title:
    en: The mean and variance of the count
    ko: 앞면 횟수의 평균과 분산
  assumptions:
    en: The distribution of $m$ is found by listing every sequence of $N$ independent tosses.
    ko: $m$의 분포는 독립적으로 $N$번 던져 나올 수 있는 수열을 모두 나열해 구한다.

test_every_order_is_equally_probable:
  title:
    en: Given the count, every order is equally probable
    ko: 횟수가 주어지면 모든 순서의 확률이 같다
  assumptions:
    en: The left side is the probability of one sequence, divided by the total for all sequences with as many heads.
    ko: 좌변은 한 수열의 확률을 앞면의 횟수가 같은 모든 수열의 확률의 합으로 나눈 것이다.

test_the_symmetric_coin:
  title:
    en: A coin with values minus one and one
    ko: 값이 −1과 1인 동전
  assumptions:
    en: $-1 < \mu < 1$. The distribution is a Bernoulli distribution whose values are doubled and then lowered by one.
    ko: $-1 < \mu < 1$이다. 베르누이 변수의 값을 두 배 한 뒤 1을 뺀 분포를 쓴다.

test_the_binomial_theorem:
  title:
    en: Pascal's rule and the binomial theorem
    ko: 파스칼의 규칙과 이항 정리
  assumptions:
    en: $1 \le m \le N$ and $0 < \mu < 1$, and $x$ is any fraction.
    ko: $1 \le m \le N$, $0 < \mu < 1$이고 $x$는 임의의 분수이다.

test_moments_by_differentiation:
  title:
    en: Differentiating the binomial distribution
    ko: 이항 분포의 미분
  assumptions:
    en: $0 < \mu < 1$. The moments are found by listing every sequence of $N$ tosses.
    ko: $0 < \mu < 1$이다. 모멘트는 $N$번 던져 나올 수 있는 수열을 모두 나열해 구한다.
