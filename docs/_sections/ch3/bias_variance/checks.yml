test_two_lines_predict_by_weighted_sums:
  title:
    en: Two predictions as sums of the targets
    ko: 타깃의 가중합으로 나타낸 두 예측
  assumptions:
    en: The inputs are 0, 1 and 2, and the targets are any three numbers. The left sides come from `prmlbook`.
    ko: 입력은 0, 1, 2이고 타깃은 임의의 세 수이다. 좌변은 `prmlbook`으로 구한다.

test_the_variances_over_eight_data_sets:
  title:
    en: The variances of the two predictions
    ko: 두 예측의 분산
  assumptions:
    en: Both lines are fitted to each of the eight data sets, in exact fractions.
    ko: 여덟 데이터 집합 각각에 두 직선을 피팅하며 분수로 정확히 계산한다.

test_the_loss_of_a_fixed_curve:
  title:
    en: The true curve and the loss of a fixed curve
    ko: 참 곡선과 고정된 곡선의 손실
  assumptions:
    en: The input has density $2x$ between 0 and 1. The target is Gaussian about the line $h$, with standard deviation $\sigma$, and $y$ is another line.
    ko: 입력의 밀도는 0과 1 사이에서 $2x$이다. 타깃은 평균이 직선 $h$이고 표준 편차가 $\sigma$인 가우시안 분포를 따르며 $y$는 다른 직선이다.

test_the_error_at_one_input:
  title:
    en: The decomposition at one input
    ko: 한 입력에서의 분해
  assumptions:
    en: A number with two or three values stands for the data set. The fit is a polynomial in that number and the input, and $h$ is any polynomial of degree at most 2.
    ko: 두세 가지 값을 가지는 수 하나로 데이터 집합을 나타낸다. 피팅한 곡선은 이 수와 입력의 다항식이고 $h$는 2차 이하의 임의의 다항식이다.

test_the_three_parts_add_up_to_the_loss:
  title:
    en: The three parts of the expected loss
    ko: 기대 손실의 세 부분
  assumptions:
    en: The input has density $2x$ between 0 and 1, and the target is Gaussian about the line $h$. The data set is 1 or 3, with odds 1 to 2, and the fit is $\mathcal{D} (x + 2)$. The left sides are computed from moments.
    ko: 입력의 밀도는 0과 1 사이에서 $2x$이고 타깃은 평균이 직선 $h$인 가우시안 분포를 따른다. 데이터 집합은 1 대 2의 비율로 1 또는 3이고 피팅한 곡선은 $\mathcal{D} (x + 2)$이다. 좌변은 모멘트로 계산한다.

test_the_estimates_from_several_fits:
  title:
    en: Bias and variance from several fits
    ko: 여러 곡선으로 구한 편향과 분산
  assumptions:
    en: The fits and the true curve are polynomials of degree at most 2. The left sides come from the means and variances of `prmlbook`.
    ko: 피팅한 곡선과 참 곡선은 2차 이하의 다항식이다. 좌변은 `prmlbook`의 평균과 분산으로 구한다.

test_the_error_of_a_shrunk_mean:
  title:
    en: The error of a shrunk mean, and its slope
    ko: 줄인 평균의 오차와 그 기울기
  assumptions:
    en: Each target is $h$ plus or minus $\sigma$. The error $R$ is averaged over every possible data set.
    ko: 각 타깃은 $h$에 $\sigma$를 더하거나 뺀 값이다. 오차 $R$은 가능한 모든 데이터 집합에 걸쳐 평균한다.

test_the_variance_of_least_squares:
  title:
    en: The variance of least squares
    ko: 최소 제곱법의 분산
  assumptions:
    en: The basis is polynomial, and each noise is plus or minus $\sigma$. The left side comes from fitting every possible data set with `prmlbook`.
    ko: 기저는 다항식이고 각 노이즈는 크기가 $\sigma$이며 부호가 무작위이다. 좌변은 가능한 모든 데이터 집합을 `prmlbook`으로 피팅해 구한다.
