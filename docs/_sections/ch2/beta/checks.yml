test_one_head_by_hand:
  title:
    en: One head, by hand
    ko: 앞면 한 번을 손으로 계산하기
  assumptions:
    en: The joint density is the page's prior times the probability of the toss. The left sides are computed from it by numerical integration.
    ko: 결합 밀도는 본문의 사전 분포에 던진 결과의 확률을 곱한 것이다. 좌변은 이를 수치 적분하여 구한다.

test_the_density_is_the_librarys:
  title:
    en: The beta density
    ko: 베타 밀도
  assumptions:
    en: $a$ and $b$ are positive, and may be below 1. The left side comes from the library.
    ko: $a$와 $b$는 양수이며 1보다 작아도 된다. 좌변은 라이브러리로 계산한다.

test_area_and_moments:
  title:
    en: The area, mean and variance of a beta density
    ko: 베타 밀도의 넓이, 평균, 분산
  assumptions:
    en: $a > 1$ and $b > 1$. Every integral is computed numerically.
    ko: $a > 1$이고 $b > 1$이다. 적분은 모두 수치적으로 계산한다.

test_the_mode:
  title:
    en: The mode of a beta density
    ko: 베타 밀도의 최빈값
  assumptions:
    en: $a > 1$ and $b > 1$. The mode is found by a numerical search for the highest point.
    ko: $a > 1$이고 $b > 1$이다. 최빈값은 가장 높은 점을 수치적으로 찾아 구한다.

test_the_posterior_is_a_beta:
  title:
    en: The posterior is a beta distribution
    ko: 사후 분포는 베타 분포이다
  assumptions:
    en: The left side is the prior times the likelihood, divided by its numerical integral.
    ko: 좌변은 사전 분포와 가능도의 곱을 그 수치 적분값으로 나눈 것이다.

test_the_prediction_is_the_posterior_mean:
  title:
    en: The prediction is the posterior mean
    ko: 예측은 사후 평균이다
  assumptions:
    en: The left sides come from the joint distribution of $\mu$, the next toss $x$, and whether the data $\mathcal{D}$ had $m$ heads and $l$ tails (written 1).
    ko: 좌변은 $\mu$, 다음 결과 $x$, 데이터 $\mathcal{D}$가 앞면 $m$번과 뒷면 $l$번이었는지(그렇다면 1)의 결합 분포에서 구한다.

test_averages_over_discrete_data:
  title:
    en: Averaging over possible data
    ko: 나올 수 있는 데이터에 대한 평균
  assumptions:
    en: $\theta$ and $\mathcal{D}$ take two or three values each, and may depend on each other.
    ko: $\theta$와 $\mathcal{D}$는 각각 두세 가지 값을 가지며 독립이 아니어도 된다.

test_averages_over_continuous_data:
  title:
    en: The same averages as integrals
    ko: 적분으로 쓴 평균
  assumptions:
    en: $\theta$ and $\mathcal{D}$ lie between 0 and 1, with a joint density proportional to $\theta^k + \mathcal{D}$.
    ko: $\theta$와 $\mathcal{D}$는 0과 1 사이의 값을 가지며 결합 밀도는 $\theta^k + \mathcal{D}$에 비례한다.

test_the_beta_integral:
  title:
    en: The beta integral, step by step
    ko: 베타 적분의 각 단계
  assumptions:
    en: $a > 1$ and $b > 1$. Every integral is computed numerically.
    ko: $a > 1$이고 $b > 1$이다. 적분은 모두 수치적으로 계산한다.

test_the_laws_of_total_expectation_and_variance:
  title:
    en: Total expectation and total variance
    ko: 전체 기댓값과 전체 분산
  assumptions:
    en: $x$ and $y$ take two or three values each, and may depend on each other.
    ko: $x$와 $y$는 각각 두세 가지 값을 가지며 독립이 아니어도 된다.

test_the_uniform_distribution:
  title:
    en: The uniform distribution
    ko: 균등 분포
  assumptions:
    en: $a < b$. The density comes from SciPy, and its moments are integrated numerically.
    ko: $a < b$이다. 밀도는 SciPy로 계산하고 모멘트는 수치 적분으로 구한다.
