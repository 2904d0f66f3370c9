test_tilting_three_values:
  title:
    en: Tilting three values
    ko: 세 값의 분포 기울이기
  assumptions:
    en: $x$ is 0, 1 or 2. The left side comes from SciPy's softmax.
    ko: $x$는 0, 1, 2 가운데 하나이다. 좌변은 SciPy의 소프트맥스로 구한다.

test_the_general_form:
  title:
    en: The general form
    ko: 일반적인 꼴
  assumptions:
    en: The family is the gamma, with $h(x) = x$ and the statistics $x$ and $\ln x$. The density on the left comes from SciPy.
    ko: $h(x) = x$이고 통계량이 $x$와 $\ln x$인 감마 분포를 쓴다. 좌변의 밀도는 SciPy로 구한다.

test_the_coin:
  title:
    en: The Bernoulli distribution
    ko: 베르누이 분포
  assumptions:
    en: $0 < \mu < 1$. The probabilities come from `prmlbook`, and the logit and sigmoid from SciPy. The three parts are recovered from the probabilities.
    ko: $0 < \mu < 1$이다. 확률은 `prmlbook`으로, 로짓과 시그모이드는 SciPy로 구한다. 세 부분은 확률에서 거꾸로 구한다.

test_tied_parameters:
  title:
    en: Several states, with tied parameters
    ko: 매개변수에 제약이 있는 범주형 분포
  assumptions:
    en: Every probability is positive, and $\eta_k = \ln \mu_k$. The three parts are recovered from the probabilities of `prmlbook`.
    ko: 모든 확률은 양수이고 $\eta_k = \ln \mu_k$이다. 세 부분은 `prmlbook`으로 구한 확률에서 거꾸로 구한다.

test_free_parameters:
  title:
    en: Several states, with free parameters
    ko: 매개변수가 자유로운 범주형 분포
  assumptions:
    en: The last natural parameter is zero, and the probabilities come from SciPy's softmax. The bounds are also tried with a certain state.
    ko: 마지막 자연 매개변수는 0이고 확률은 SciPy의 소프트맥스로 구한다. 부등식은 한 상태가 확실한 경우에도 확인한다.

test_the_gaussian:
  title:
    en: The Gaussian
    ko: 가우시안 분포
  assumptions:
    en: The density comes from `prmlbook`. The natural parameters come from fitting a parabola to its logarithm, and $g$ from its value at zero.
    ko: 밀도는 `prmlbook`으로 구한다. 자연 매개변수는 로그 밀도에 포물선을 피팅해서, $g$는 원점에서의 밀도로 구한다.

test_derivatives_of_the_constant:
  title:
    en: Derivatives of the constant are moments
    ko: 정규화 상수의 도함수는 모멘트이다
  assumptions:
    en: The family is the gamma, with $h(x) = x$ and the statistics $x$ and $\ln x$. Integrals and derivatives are numerical.
    ko: $h(x) = x$이고 통계량이 $x$와 $\ln x$인 감마 분포를 쓴다. 적분과 미분은 수치적으로 계산한다.

test_the_likelihood_and_its_maximum:
  title:
    en: The likelihood and its maximum
    ko: 가능도와 그 최대점
  assumptions:
    en: The data are independent, and the family is the gamma, with $h(x) = x$ and the statistics $x$ and $\ln x$. The likelihood and the estimate come from SciPy.
    ko: 데이터는 독립이며, $h(x) = x$이고 통계량이 $x$와 $\ln x$인 감마 분포를 쓴다. 가능도와 추정값은 SciPy로 구한다.

test_the_conjugate_prior:
  title:
    en: The conjugate prior and the posterior
    ko: 켤레 사전 분포와 사후 분포
  assumptions:
    en: The family is the categorical with three states. The left sides are Dirichlet densities from `prmlbook`, changed to the two free natural parameters.
    ko: 상태가 셋인 범주형 분포를 쓴다. 좌변은 `prmlbook`의 디리클레 밀도를 자유로운 자연 매개변수 둘의 밀도로 변환한 것이다.

test_the_conjugate_prior_of_a_coin:
  title:
    en: For a coin the prior is a beta
    ko: 동전의 켤레 사전 분포는 베타 분포이다
  assumptions:
    en: $0 < \mu < 1$, $\eta$ is its logit, and $g$ is that of the Bernoulli distribution.
    ko: $0 < \mu < 1$이고 $\eta$는 그 로짓이며, $g$는 베르누이 분포의 것이다.

test_three_more_members:
  title:
    en: The beta, gamma and von Mises distributions
    ko: 베타 분포, 감마 분포, 폰 미제스 분포
  assumptions:
    en: The natural parameters and $g$ are found by fitting the statistics to SciPy's log density at three points.
    ko: 자연 매개변수와 $g$는 세 점에서 SciPy의 로그 밀도에 통계량을 피팅해서 구한다.

test_the_multivariate_gaussian:
  title:
    en: The multivariate Gaussian
    ko: 다변량 가우시안 분포
  assumptions:
    en: The covariance is positive definite. $g$ comes from SciPy's density at the origin.
    ko: 공분산은 양의 정부호이다. $g$는 SciPy로 계산한 원점에서의 밀도에서 얻는다.
