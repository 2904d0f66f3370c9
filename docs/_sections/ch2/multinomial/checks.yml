test_the_third_face:
  title:
    en: The code of one face
    ko: 한 면의 부호
  assumptions:
    en: The left side is the third row of the identity matrix of size six.
    ko: 좌변은 크기가 6인 단위 행렬의 셋째 행이다.

test_one_observation:
  title:
    en: The categorical distribution
    ko: 범주형 분포
  assumptions:
    en: There are two to four states. The probabilities and the mean on the left come from `prmlbook`.
    ko: 상태는 둘에서 넷까지이다. 좌변의 확률과 평균은 `prmlbook`으로 구한다.

test_the_likelihood_needs_only_the_counts:
  title:
    en: The likelihood needs only the counts
    ko: 가능도에는 횟수만 필요하다
  assumptions:
    en: The observations are independent. The likelihood on the left comes from `prmlbook`, and the counts from numpy.
    ko: 관측값은 독립이다. 좌변의 가능도는 `prmlbook`으로, 횟수는 numpy로 구한다.

test_the_lagrangian:
  title:
    en: The Lagrangian and its slope
    ko: 라그랑주 함수와 그 도함수
  assumptions:
    en: The $\mu_k$ are any positive numbers, and need not add to one.
    ko: $\mu_k$는 임의의 양수이며 합이 1이 아니어도 된다.

test_the_maximum:
  title:
    en: The maximum of the likelihood
    ko: 가능도의 최대점
  assumptions:
    en: Every count is positive. SciPy finds the maximum by search, and $\lambda$ is minus the slope of the log likelihood there.
    ko: 모든 횟수는 양수이다. 최대점은 SciPy로 탐색하며, $\lambda$는 그 점에서 로그 가능도의 도함수에 음의 부호를 붙인 것이다.

test_the_distribution_of_the_counts:
  title:
    en: The multinomial distribution
    ko: 다항 분포
  assumptions:
    en: The probability on the left comes from `prmlbook`.
    ko: 좌변의 확률은 `prmlbook`으로 구한다.

test_the_density:
  title:
    en: The Dirichlet density
    ko: 디리클레 밀도
  assumptions:
    en: The parameters are positive. The density on the left comes from `prmlbook`.
    ko: 매개변수는 양수이다. 좌변의 밀도는 `prmlbook`으로 구한다.

test_the_posterior:
  title:
    en: The posterior and the prediction
    ko: 사후 분포와 예측
  assumptions:
    en: The posterior on the left is the likelihood times the prior, divided by a numerical integral of that product. The prediction on the left comes from `prmlbook`.
    ko: 좌변의 사후 분포는 가능도와 사전 분포의 곱을 그 곱의 수치 적분으로 나눈 것이다. 좌변의 예측은 `prmlbook`으로 구한다.

test_the_induction:
  title:
    en: The constant, by induction
    ko: 귀납법으로 구한 상수
  assumptions:
    en: There are three or four states. The density and its constant $C_K$ come from SciPy.
    ko: 상태는 셋 또는 넷이다. 밀도와 그 상수 $C_K$는 SciPy로 구한다.

test_the_moments:
  title:
    en: Moments of the Dirichlet distribution
    ko: 디리클레 분포의 모멘트
  assumptions:
    en: There are two or three states, and $j$ and $l$ differ. Expectations are numerical integrals over the simplex.
    ko: 상태는 둘 또는 셋이고 $j$와 $l$은 서로 다르다. 기댓값은 심플렉스 위에서 수치 적분으로 구한다.

test_the_mean_logarithm:
  title:
    en: The mean of the logarithm
    ko: 로그의 평균
  assumptions:
    en: There are two or three states. Integrals and derivatives are numerical, and $\psi$ comes from SciPy.
    ko: 상태는 둘 또는 셋이다. 적분과 미분은 수치적으로 계산하고 $\psi$는 SciPy로 구한다.
