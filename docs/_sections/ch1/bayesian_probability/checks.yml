test_one_positive_result:
  title:
    en: One positive result
    ko: 양성이 한 번 나왔을 때
  assumptions:
    en: One person in 200 is ill. The result is positive for 99% of those who are ill and for 2% of those who are well. $S$ is the person's state and $T$ the result.
    ko: 200명 가운데 한 명이 환자이다. 환자의 99%와 건강한 사람의 2%가 양성으로 나온다. $S$는 건강 상태, $T$는 검사 결과이다.

test_two_positive_results:
  title:
    en: Two positive results
    ko: 양성이 두 번 나왔을 때
  assumptions:
    en: One person in 200 is ill. A result is positive for 99% of those who are ill and for 2% of those who are well. The two results are independent given the person's state $S$.
    ko: 200명 가운데 한 명이 환자이다. 환자의 99%와 건강한 사람의 2%가 양성으로 나온다. 건강 상태 $S$가 주어지면 두 검사 결과는 독립이다.

test_posterior_is_proportional_to_likelihood_times_prior:
  title:
    en: The posterior is proportional to likelihood times prior
    ko: 사후 분포는 가능도와 사전 분포의 곱에 비례한다
  assumptions:
    en: The parameter $\mathbf{w}$ and the data $\mathcal{D}$ take two or three values each, with any joint distribution whose probabilities are positive.
    ko: 매개변수 $\mathbf{w}$와 데이터 $\mathcal{D}$는 각각 두세 가지 값을 가진다. 결합 분포는 확률이 모두 양수인 임의의 분포이다.

test_evidence_of_one_noisy_observation_has_its_closed_form:
  title:
    en: The evidence is an integral over the parameters
    ko: 증거는 매개변수에 대한 적분이다
  assumptions:
    en: The two components of $\mathbf{w}$ have independent standard Gaussian priors. The data are one number, $\mathbf{w}^{\mathsf{T}} \boldsymbol{\phi}$ plus Gaussian noise of variance 4. The left side comes from the known Gaussian form of this evidence.
    ko: $\mathbf{w}$의 두 성분의 사전 분포는 서로 독립인 표준 가우시안 분포이다. 데이터는 $\mathbf{w}^{\mathsf{T}} \boldsymbol{\phi}$에 분산이 4인 가우시안 노이즈를 더한 수 하나이다. 좌변은 이 증거가 가우시안 밀도라는 사실을 써서 구한다.
  symbols:
    phi: \boldsymbol{\phi}

test_three_heads_under_a_flat_prior:
  title:
    en: Three heads under a flat prior
    ko: 균등한 사전 분포에서 앞면이 세 번 나왔을 때
  assumptions:
    en: The probability of heads, $w$, is uniform between 0 and 1. The data $\mathcal{D}$ are the number of heads in three independent tosses.
    ko: 앞면이 나올 확률 $w$는 0과 1 사이에서 균등 분포를 따른다. 데이터 $\mathcal{D}$는 독립적으로 세 번 던져 나온 앞면의 수이다.

test_updating_twice_is_updating_once_on_both:
  title:
    en: Two updates equal one update on all the data
    ko: 두 번 나누어 갱신해도 한 번에 갱신한 것과 같다
  assumptions:
    en: $\mathbf{w}$ takes two or three values. Each observation is 0 or 1, and the two are independent given $\mathbf{w}$.
    ko: $\mathbf{w}$는 두세 가지 값을 가진다. 각 관측값은 0 또는 1이고, $\mathbf{w}$가 주어지면 두 관측값은 독립이다.

test_the_next_toss_of_a_coin_from_the_bag:
  title:
    en: The next toss of a coin from the bag
    ko: 주머니에서 꺼낸 동전의 다음 결과
  assumptions:
    en: The coin is drawn from the bag of the exercise. The data $\mathcal{D}$ are the number of heads in two independent tosses.
    ko: 동전은 문제의 주머니에서 꺼낸다. 데이터 $\mathcal{D}$는 독립적으로 두 번 던져 나온 앞면의 수이다.

test_the_evidence_of_a_sequence_is_scipys_beta_function:
  title:
    en: The evidence of a sequence of tosses
    ko: 동전을 던진 결과의 증거
  assumptions:
    en: There are $m$ heads and $l$ tails, with a flat prior. The left side comes from scipy's beta function.
    ko: 앞면이 $m$번, 뒷면이 $l$번 나왔고 사전 분포는 평평하다. 좌변은 scipy의 베타 함수로 구한다.

test_the_rule_of_succession:
  title:
    en: The rule of succession
    ko: 라플라스의 계승 규칙
  assumptions:
    en: There are $m$ heads and $l$ tails, at least one of each, with a flat prior. Every integral is computed numerically, and the posterior mean comes from scipy's beta distribution.
    ko: 앞면이 $m$번, 뒷면이 $l$번 나왔고 둘 다 한 번 이상이다. 사전 분포는 평평하다. 적분은 모두 수치적으로 계산하고, 사후 평균은 scipy의 베타 분포로 구한다.
