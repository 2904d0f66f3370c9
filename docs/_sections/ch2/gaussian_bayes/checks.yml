test_the_square_for_the_fridge:
  title:
    en: The square for the fridge
    ko: 냉장고 예의 완전제곱식
  assumptions:
    en: $Q$ is computed from the page's prior and readings, and $\mu$ is any number.
    ko: $Q$는 본문의 사전 분포와 관측값으로 계산하며 $\mu$는 임의의 수이다.

test_prior_times_likelihood_is_the_posterior_of_the_mean:
  title:
    en: Prior times likelihood, for the mean
    ko: 평균의 사전 분포와 가능도의 곱
  assumptions:
    en: There are two to four readings. The likelihood comes from SciPy. The posterior comes from `prmlbook`.
    ko: 관측값은 두 개에서 네 개이다. 가능도는 SciPy로 구한다. 사후 분포는 `prmlbook`으로 구한다.

test_the_posterior_mean_and_precision_are_the_librarys:
  title:
    en: The posterior mean and precision
    ko: 사후 평균과 사후 정밀도
  assumptions:
    en: There are two to four readings. The posterior comes from `prmlbook`.
    ko: 관측값은 두 개에서 네 개이다. 사후 분포는 `prmlbook`으로 구한다.

test_the_exponent_and_the_prediction_of_a_gaussian_posterior:
  title:
    en: The exponent and the prediction of a Gaussian posterior
    ko: 가우시안 사후 분포의 지수와 예측
  assumptions:
    en: The variances are positive. The integral is computed numerically.
    ko: 분산은 양수이다. 적분은 수치적으로 계산한다.

test_completing_the_square_for_the_mean:
  title:
    en: Completing the square for the mean
    ko: 평균에 대해 완전제곱식 만들기
  assumptions:
    en: There are two to four readings. $A$, $B$ and $C$ are found from three values of $Q$. The posterior comes from `prmlbook`.
    ko: 관측값은 두 개에서 네 개이다. $A$, $B$, $C$는 $Q$의 세 값으로 구한다. 사후 분포는 `prmlbook`으로 구한다.

test_one_more_reading:
  title:
    en: One more reading
    ko: 관측값 하나 더 반영하기
  assumptions:
    en: There are two to four readings. `prmlbook` finds the posterior with and without the last one.
    ko: 관측값은 두 개에서 네 개이다. 마지막 관측값을 넣은 사후 분포와 뺀 사후 분포를 `prmlbook`으로 구한다.

test_the_posterior_of_the_precision:
  title:
    en: The posterior of the precision
    ko: 정밀도의 사후 분포
  assumptions:
    en: There are two to four readings. The likelihood comes from SciPy. The posterior comes from `prmlbook`.
    ko: 관측값은 두 개에서 네 개이다. 가능도는 SciPy로 구한다. 사후 분포는 `prmlbook`으로 구한다.

test_the_gamma_density_is_scipys:
  title:
    en: The gamma density and its slope
    ko: 감마 밀도와 그 기울기
  assumptions:
    en: $a$ and $b$ are positive. The density is compared with SciPy's.
    ko: $a$와 $b$는 양수이다. 밀도는 SciPy의 값과 비교한다.

test_the_area_and_moments_of_the_gamma_density:
  title:
    en: The area and moments of the gamma density
    ko: 감마 밀도의 넓이와 모멘트
  assumptions:
    en: $a$ is between 1 and 5. Every integral is computed numerically.
    ko: $a$는 1과 5 사이이다. 적분은 모두 수치적으로 계산한다.

test_the_likelihood_of_both_parameters:
  title:
    en: The likelihood of both parameters
    ko: 두 매개변수의 가능도
  assumptions:
    en: There are two to four readings. The likelihood comes from SciPy.
    ko: 관측값은 두 개에서 네 개이다. 가능도는 SciPy로 구한다.

test_the_conjugate_form_is_a_normal_gamma:
  title:
    en: The conjugate form is a normal-gamma
    ko: 켤레 꼴은 정규-감마 분포이다
  assumptions:
    en: The density comes from `prmlbook`. Its shape is free in (2.154), and tied to $\beta$ in the other formulas.
    ko: 밀도는 `prmlbook`으로 구한다. 형상 매개변수는 식 (2.154)에서는 임의의 양수이고 나머지 식에서는 $\beta$로 정해진다.

test_the_normal_gamma_posterior:
  title:
    en: The normal-gamma posterior
    ko: 정규-감마 사후 분포
  assumptions:
    en: There are two to four readings. The posterior comes from `prmlbook`.
    ko: 관측값은 두 개에서 네 개이다. 사후 분포는 `prmlbook`으로 구한다.

test_squares_in_the_mean_join_into_one:
  title:
    en: Several squares join into one
    ko: 여러 제곱항을 하나로 합치기
  assumptions:
    en: There are two to four readings. $\beta$ is positive.
    ko: 관측값은 두 개에서 네 개이다. $\beta$는 양수이다.

test_the_posterior_of_a_mean_vector:
  title:
    en: The posterior of a mean vector
    ko: 평균 벡터의 사후 분포
  assumptions:
    en: There are two to four readings, in two or three dimensions. The posterior comes from `prmlbook`.
    ko: 관측값은 두 개에서 네 개이고 차원은 둘 또는 셋이다. 사후 분포는 `prmlbook`으로 구한다.

test_the_wishart_densities_are_scipys:
  title:
    en: The Wishart and normal-Wishart densities
    ko: 위샤트 밀도와 정규-위샤트 밀도
  assumptions:
    en: There are two or three dimensions. The densities and $B$ come from SciPy.
    ko: 차원은 둘 또는 셋이다. 밀도와 $B$는 SciPy로 구한다.

test_the_wishart_prior_is_conjugate:
  title:
    en: The Wishart prior is conjugate
    ko: 위샤트 분포는 켤레 사전 분포이다
  assumptions:
    en: There are two to four readings, in two or three dimensions. The posterior is SciPy's prior times its likelihood, not normalised.
    ko: 관측값은 두 개에서 네 개이고 차원은 둘 또는 셋이다. 사후 분포는 SciPy로 구한 사전 밀도와 가능도의 곱이며 정규화하지 않는다.
