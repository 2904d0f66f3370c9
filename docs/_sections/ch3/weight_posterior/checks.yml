test_the_line_after_one_point:
  title:
    en: The line after one point
    ko: 점 하나를 본 뒤의 직선
  assumptions:
    en: The point is $(0, 1)$, and both precisions are 1. The left side comes from `prmlbook`.
    ko: 점은 $(0, 1)$이고 두 정밀도는 1이다. 좌변은 `prmlbook`으로 구한다.

test_the_priors_are_scipys:
  title:
    en: The Gaussian priors
    ko: 가우시안 사전 분포
  assumptions:
    en: There are two or three weights. The left sides come from SciPy.
    ko: 가중치는 두세 개이다. 좌변은 SciPy로 구한다.

test_prior_times_likelihood_is_the_gaussian:
  title:
    en: The posterior is Gaussian
    ko: 사후 분포는 가우시안이다
  assumptions:
    en: The design matrix and the Gaussian prior are arbitrary. The left sides come from SciPy's densities and Bayes' theorem.
    ko: 설계 행렬과 가우시안 사전 분포는 임의로 정한다. 좌변은 SciPy의 밀도와 베이즈 정리로 구한다.

test_the_posterior_is_the_conditional_of_the_joint:
  title:
    en: The posterior mean and precision
    ko: 사후 평균과 사후 정밀도
  assumptions:
    en: There may be more weights than points. The posterior is found by conditioning the joint Gaussian of weights and targets.
    ko: 가중치가 점보다 많아도 된다. 사후 분포는 가중치와 타깃의 결합 가우시안 분포에서 조건부 분포로 구한다.

test_the_mean_averages_the_prior_and_least_squares:
  title:
    en: The mean as a weighted average
    ko: 가중 평균으로 쓴 사후 평균
  assumptions:
    en: The least-squares weights come from NumPy, and the posterior from conditioning the joint Gaussian.
    ko: 최소 제곱해는 numpy로, 사후 분포는 결합 가우시안 분포의 조건부 분포로 구한다.

test_the_posterior_under_a_prior_centred_at_zero:
  title:
    en: A prior centred at zero
    ko: 중심이 원점인 사전 분포
  assumptions:
    en: The prior is (3.52). The moments come from conditioning the joint Gaussian, and the density from Bayes' theorem.
    ko: 사전 분포는 식 (3.52)이다. 평균과 공분산은 결합 가우시안 분포의 조건부 분포로, 밀도는 베이즈 정리로 구한다.

test_one_update_gives_the_posterior_of_all_the_points:
  title:
    en: One more point
    ko: 점 하나를 더한 갱신
  assumptions:
    en: The posteriors with and without the last point are each computed from the start, with no update.
    ko: 마지막 점을 넣은 사후 분포와 뺀 사후 분포를 갱신 없이 각각 처음부터 계산한다.

test_the_general_prior_is_scipys:
  title:
    en: The generalised Gaussian prior
    ko: 일반화 가우시안 사전 분포
  assumptions:
    en: There are two to four weights, and $q$ is $1/2$, 1, 2 or 3. The left side comes from SciPy.
    ko: 가중치는 두 개에서 네 개이고 $q$는 $1/2$, 1, 2, 3 가운데 하나이다. 좌변은 SciPy로 구한다.

test_the_constant_of_the_general_prior:
  title:
    en: The constant of the generalised prior
    ko: 일반화 사전 분포의 상수
  assumptions:
    en: $q$ lies between 1 and 3. Every integral is computed numerically.
    ko: $q$는 1 이상 3 이하이다. 적분은 모두 수치적으로 계산한다.

test_completing_the_square_in_the_weights:
  title:
    en: Completing the square in the weights
    ko: 가중치에 대한 완전제곱식
  assumptions:
    en: The prior covariance is symmetric and positive definite. All else is arbitrary.
    ko: 사전 공분산은 대칭이고 양의 정부호이다. 나머지는 임의로 정한다.

test_completing_the_square_for_one_more_point:
  title:
    en: The exponent with one more point
    ko: 점 하나를 더한 지수
  assumptions:
    en: The covariances are symmetric and positive definite, and the new point is arbitrary.
    ko: 공분산은 대칭이고 양의 정부호이며 새 점은 임의로 정한다.
