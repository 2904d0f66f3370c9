test_two_lines_in_one_product:
  title:
    en: Two lines in one product
    ko: 한 번의 곱으로 구한 두 직선
  assumptions:
    en: The product is computed in fractions.
    ko: 행렬 곱을 분수로 계산한다.

test_each_output_has_a_column_of_weights:
  title:
    en: A column of weights for each output
    ko: 출력마다 하나씩인 가중치의 열
  assumptions:
    en: The basis functions are 1, $x_1$ and $x_1 x_2$, and there are two outputs. The left side is computed one output at a time.
    ko: 기저 함수는 1, $x_1$, $x_1 x_2$이고 출력은 둘이다. 좌변은 출력마다 따로 계산한다.

test_the_noise_models_are_scipys:
  title:
    en: The two noise models
    ko: 두 가지 노이즈 모델
  assumptions:
    en: The basis functions are 1, $x_1$ and $x_1 x_2$, and there are two outputs. The left side comes from SciPy's Gaussian density.
    ko: 기저 함수는 1, $x_1$, $x_1 x_2$이고 출력은 둘이다. 좌변은 SciPy의 가우시안 밀도로 계산한다.

test_the_log_likelihood_with_equal_noise:
  title:
    en: The log likelihood with equal noise
    ko: 노이즈가 같을 때의 로그 가능도
  assumptions:
    en: The basis is two or three powers at distinct inputs, and there are two or three outputs. The left side comes from SciPy's Gaussian density.
    ko: 기저는 서로 다른 입력에서 구한 거듭제곱 두세 개이고, 출력도 두세 개이다. 좌변은 SciPy의 가우시안 밀도로 계산한다.

test_the_squares_add_up_in_either_order:
  title:
    en: Squared residuals, by point and by output
    ko: 점별로, 출력별로 더한 잔차 제곱
  assumptions:
    en: The basis is two or three powers at distinct inputs, and there are two or three outputs.
    ko: 기저는 서로 다른 입력에서 구한 거듭제곱 두세 개이고, 출력도 두세 개이다.

test_the_estimates_are_the_librarys:
  title:
    en: The maximum likelihood estimates
    ko: 최대 가능도 추정값
  assumptions:
    en: The basis is two or three powers at distinct inputs, and there are two or three outputs. The estimates come from the library, jointly and one output at a time.
    ko: 기저는 서로 다른 입력에서 구한 거듭제곱 두세 개이고, 출력도 두세 개이다. 추정값은 라이브러리로 한꺼번에 구하고, 출력마다 따로도 구한다.

test_the_log_likelihood_with_correlated_noise:
  title:
    en: The log likelihood with correlated noise
    ko: 노이즈에 상관관계가 있을 때의 로그 가능도
  assumptions:
    en: The basis is two or three powers at distinct inputs, and there are two or three outputs. The left side comes from SciPy's Gaussian density.
    ko: 기저는 서로 다른 입력에서 구한 거듭제곱 두세 개이고, 출력도 두세 개이다. 좌변은 SciPy의 가우시안 밀도로 계산한다.

test_the_derivatives_of_the_log_likelihood:
  title:
    en: The derivatives of the log likelihood
    ko: 로그 가능도의 도함수
  assumptions:
    en: The basis is two or three powers at distinct inputs, and there are two or three outputs. The covariance is positive definite. Each entry is varied alone. The data are one fixed draw.
    ko: 기저는 서로 다른 입력에서 구한 거듭제곱 두세 개이고, 출력도 두세 개이다. 공분산은 양의 정부호이다. 성분을 하나씩 따로 움직여 미분한다. 데이터는 한 번 뽑아 고정한 값이다.

test_mixing_the_targets_mixes_the_weights:
  title:
    en: Mixing the outputs
    ko: 출력 섞기
  assumptions:
    en: There are three points, two basis functions and two outputs. Both fits come from the library.
    ko: 점은 셋, 기저 함수와 출력은 각각 둘이다. 두 해는 라이브러리로 구한다.
