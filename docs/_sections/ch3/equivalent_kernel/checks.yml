test_the_prediction_from_any_three_targets:
  title:
    en: Three targets, by hand
    ko: 타깃 세 개를 손으로 계산하기
  assumptions:
    en: The inputs are 0, 1 and 2, both precisions are 1, and the targets are arbitrary. The prediction comes from `prmlbook`.
    ko: 입력은 0, 1, 2이고 두 정밀도는 1이며 타깃은 임의로 정한다. 예측값은 `prmlbook`으로 구한다.

test_the_mean_is_a_weighted_sum_of_the_targets:
  title:
    en: The mean is a weighted sum of the targets
    ko: 평균은 타깃의 가중합이다
  assumptions:
    en: An input has two components, and the basis is a constant and those two. The prior is (3.52).
    ko: 입력의 성분은 둘이고 기저는 상수와 그 두 성분이다. 사전 분포는 식 (3.52)이다.

test_the_kernel_is_the_librarys:
  title:
    en: The equivalent kernel
    ko: 등가 커널
  assumptions:
    en: The basis is a constant and the two components of the input. The left side comes from `prmlbook`.
    ko: 기저는 상수와 입력의 두 성분이다. 좌변은 `prmlbook`으로 구한다.

test_the_kernel_is_the_covariance_of_the_curve:
  title:
    en: The kernel is a covariance
    ko: 커널은 공분산이다
  assumptions:
    en: The weights follow the posterior, and the averages are numerical integrals over it.
    ko: 가중치는 사후 분포를 따르며, 기댓값은 그 분포에 대한 수치 적분으로 구한다.

test_the_sum_under_any_prior_on_the_constant:
  title:
    en: The sum of the kernel values
    ko: 커널값의 합
  assumptions:
    en: The first basis function is 1. Its weight has the prior precision $\alpha_0$, and the others have $\alpha$.
    ko: 첫 기저 함수는 1이다. 그 가중치의 사전 정밀도는 $\alpha_0$이고 나머지는 $\alpha$이다.

test_the_sum_is_one_under_a_flat_prior_on_the_constant:
  title:
    en: A flat prior on the constant
    ko: 상수항의 평평한 사전 분포
  assumptions:
    en: The first basis function is 1, and its weight has prior precision zero. The other weights have a positive one.
    ko: 첫 기저 함수는 1이고 그 가중치의 사전 정밀도는 0이다. 나머지 가중치의 사전 정밀도는 양수이다.

test_the_kernel_is_an_inner_product:
  title:
    en: The kernel is an inner product
    ko: 커널은 내적이다
  assumptions:
    en: The prior is (3.52), and the square root of the covariance is the symmetric one.
    ko: 사전 분포는 식 (3.52)이고 공분산의 제곱근은 대칭인 것을 쓴다.

test_the_kernel_in_an_orthonormal_basis:
  title:
    en: The kernel in an orthonormal basis
    ko: 정규 직교 기저로 쓴 커널
  assumptions:
    en: The prior is flat, and the columns of the design matrix are independent. The new basis comes from a QR factorisation.
    ko: 사전 분포는 평평하고 설계 행렬의 열은 선형 독립이다. 새 기저는 QR 분해로 구한다.

test_the_sum_of_squared_kernel_values:
  title:
    en: The sum of squared kernel values
    ko: 커널값의 제곱합
  assumptions:
    en: The prior is (3.52), and the inputs are arbitrary.
    ko: 사전 분포는 식 (3.52)이고 입력은 임의로 정한다.
