test_expected_share_of_occupied_cells:
  title:
    en: The share of cells that hold a point
    ko: 점이 들어 있는 칸의 비율
  assumptions:
    en: Up to three points fall independently and uniformly into a small grid, with $B$ cells along each of $D$ axes. The share $u$ is counted for every possible placement.
    ko: $D$개의 축을 각각 $B$칸으로 나눈 작은 격자에 점을 세 개까지 독립적으로 균등하게 놓는다. 가능한 모든 배치에서 비율 $u$를 센다.

test_cubic_is_the_weights_times_all_products_of_inputs:
  title:
    en: The general cubic
    ko: 일반 3차 다항식
  assumptions:
    en: Two or three inputs, and arbitrary weights, listed in the order of the terms. The left side is the dot product of the weights with a list of all products of up to three inputs.
    ko: 입력은 두세 개이고, 계수는 임의의 값을 항의 순서대로 나열한 것이다. 좌변은 입력을 세 개까지 곱한 모든 항의 목록과 계수의 내적으로 구한다.

test_volume_scales_with_the_radius:
  title:
    en: The volume of a ball and of its outer shell
    ko: 공과 바깥 껍질의 부피
  assumptions:
    en: The dimension $D$ is between 1 and 7. The radius is positive and $0 < \epsilon < 1$. Each volume is found by integrating slices of the ball.
    ko: 차원 $D$는 1에서 7 사이이다. 반지름은 양수이고 $0 < \epsilon < 1$이다. 부피는 공의 단면을 적분해 구한다.

test_mean_and_variance_of_the_squared_radius:
  title:
    en: The mean and variance of the squared radius
    ko: 반지름의 제곱의 평균과 분산
  assumptions:
    en: One to three independent coordinates. Each takes three values, chosen so that its moments up to the fifth are those of a Gaussian with mean 0 and variance $\sigma^2$.
    ko: 서로 독립인 좌표 1개에서 3개를 쓴다. 각 좌표는 세 가지 값을 가지며, 5차까지의 모멘트가 평균 0, 분산 $\sigma^2$인 가우시안 분포와 같다.

test_quadratic_form_and_the_parts_of_its_matrix:
  title:
    en: A quadratic form and the two parts of its matrix
    ko: 이차 형식과 그 행렬의 두 부분
  assumptions:
    en: Two to four dimensions. $Q$ is computed as a matrix product. For the second formula the two parts are made first, and the formula must find them again in their sum.
    ko: 차원은 2에서 4까지이다. $Q$는 행렬 곱으로 구한다. 둘째 식에서는 두 부분을 먼저 만들고, 그 합에 식을 적용하면 두 부분이 다시 나오는지 확인한다.

test_only_the_symmetric_part_counts:
  title:
    en: Only the symmetric part counts
    ko: 대칭 부분만 값에 기여한다
  assumptions:
    en: Any square matrix and any vector, in two to four dimensions.
    ko: 2차원에서 4차원까지의 임의의 정사각 행렬과 임의의 벡터를 쓴다.

test_cubic_terms_collect_under_sorted_indices:
  title:
    en: Collecting equal cubic terms
    ko: 3차 동류항 모으기
  assumptions:
    en: Two or three inputs, and arbitrary weights, which are too many to show. Each $\widetilde{w}_{ijk}$ is the sum of the weights that have the same three indices in any order.
    ko: 입력은 두세 개이고 계수는 임의의 값이다. 계수는 수가 많아 여기에 싣지 않았다. $\widetilde{w}_{ijk}$는 첨자의 순서만 다른 계수를 모두 더한 것이다.

test_counting_the_terms_of_one_order:
  title:
    en: Counting the terms of one order
    ko: 차수가 같은 항의 수 세기
  assumptions:
    en: $D$ and $M$ are whole numbers from 1 to 5. $n(D, M)$ is found by listing the distinct products and counting them.
    ko: $D$와 $M$은 1부터 5까지의 정수이다. $n(D, M)$은 서로 다른 곱을 모두 나열해 센다.

test_counting_all_the_terms:
  title:
    en: Counting all the terms
    ko: 모든 항의 수 세기
  assumptions:
    en: $D$ and $M$ are whole numbers from 1 to 5. $n(D, M)$ and $N(D, M)$ are found by listing the distinct products and counting them.
    ko: $D$와 $M$은 1부터 5까지의 정수이다. $n(D, M)$과 $N(D, M)$은 서로 다른 곱을 모두 나열해 센다.

test_stirling_estimate_of_the_count:
  title:
    en: Rearranging Stirling's estimate of the count
    ko: 항의 수에 스털링 근사를 적용한 식 정리하기
  assumptions:
    en: $D$ and $M$ are whole numbers from 1 to 5. This checks the rearrangement, and not how good the estimate is.
    ko: $D$와 $M$은 1부터 5까지의 정수이다. 근사의 정확도가 아니라 식의 변형이 맞는지를 확인한다.

test_gamma_function_is_scipys:
  title:
    en: The gamma function
    ko: 감마 함수
  assumptions:
    en: $x$ lies between $1/2$ and 5. The left side comes from SciPy.
    ko: $x$는 $1/2$과 5 사이의 수이다. 좌변은 SciPy로 구한다.

test_gamma_function_extends_the_factorial:
  title:
    en: The gamma function extends the factorial
    ko: 감마 함수는 계승을 확장한다
  assumptions:
    en: $x$ lies between $1/2$ and 4, and $n$ is a whole number from 1 to 5.
    ko: $x$는 $1/2$과 4 사이의 수이고 $n$은 1부터 5까지의 정수이다.

test_surface_and_volume_of_the_unit_ball:
  title:
    en: The surface and volume of the unit ball
    ko: 단위 공의 겉넓이와 부피
  assumptions:
    en: The dimension $D$ is between 1 and 7. $S_D$ and $V_D$ are found without these formulas, by integrating slices one dimension at a time.
    ko: 차원 $D$는 1에서 7 사이이다. $S_D$와 $V_D$는 이 공식들을 쓰지 않고 단면을 한 차원씩 적분해 구한다.

test_familiar_circles_and_spheres:
  title:
    en: The circle and the sphere
    ko: 원과 구
  assumptions:
    en: The radius is 1. The left sides are found by integrating slices.
    ko: 반지름은 1이다. 좌변은 단면을 적분해 구한다.

test_ball_in_a_cube:
  title:
    en: A ball in a cube
    ko: 초입방체 안의 공
  assumptions:
    en: The dimension $D$ is between 1 and 7. The ball has radius $a$ and the cube has side $2a$. $V_D$ is found by integrating slices.
    ko: 차원 $D$는 1에서 7 사이이다. 공의 반지름은 $a$, 초입방체의 한 변은 $2a$이다. $V_D$는 단면을 적분해 구한다.

test_stirling_is_out_by_less_than_one_part_in_twelve_x:
  title:
    en: Stirling's formula for the gamma function
    ko: 감마 함수의 스털링 근사
  assumptions:
    en: $x$ is 5, 10, 40 or 100. The relative error may be at most $1/(12x)$.
    ko: $x$는 5, 10, 40, 100 가운데 하나이다. 상대 오차는 $1/(12x)$까지 허용한다.

test_share_of_the_cube_by_stirling:
  title:
    en: The ball's share of the cube, by Stirling's formula
    ko: 스털링 근사로 구한 공의 부피 비율
  assumptions:
    en: The dimension $D$ is between 1 and 7. $V_D$ is found by integrating slices. The last line may have a relative error of $1/(5D)$.
    ko: 차원 $D$는 1에서 7 사이이다. $V_D$는 단면을 적분해 구한다. 마지막 줄의 상대 오차는 $1/(5D)$까지 허용한다.

test_isotropic_gaussian_is_a_product_of_scipys:
  title:
    en: The isotropic Gaussian
    ko: 등방성 가우시안 분포
  assumptions:
    en: One to five independent coordinates, with mean 0 and standard deviation $\sigma$. The left side is a product of SciPy's Gaussian densities, one for each coordinate.
    ko: 좌표는 1개에서 5개까지이며, 서로 독립이고 평균이 0, 표준 편차가 $\sigma$이다. 좌변은 좌표마다 SciPy로 구한 가우시안 밀도의 곱이다.

test_radius_has_the_chi_distribution:
  title:
    en: The density of the radius
    ko: 반지름의 밀도
  assumptions:
    en: The dimension $D$ is between 1 and 7. $r$ and $\sigma$ are positive. $p(r)$ comes from SciPy's chi distribution, and $S_D$ from integrating slices.
    ko: 차원 $D$는 1에서 7 사이이다. $r$과 $\sigma$는 양수이다. $p(r)$은 SciPy의 카이 분포로, $S_D$는 단면을 적분해 구한다.

test_peak_of_the_radial_density:
  title:
    en: The most probable radius
    ko: 밀도가 가장 높은 반지름
  assumptions:
    en: The dimension $D$ is between 2 and 7. $\widehat{r}$ is found by a numerical search for the peak, and $\mathbf{x}$ is a point at that distance from the origin.
    ko: 차원 $D$는 2에서 7 사이이다. $\widehat{r}$은 봉우리를 수치적으로 탐색해 구하고, $\mathbf{x}$는 원점에서 그만큼 떨어진 점이다.

test_shell_is_gaussian_about_its_peak:
  title:
    en: The shape of the shell near its peak
    ko: 봉우리 근처에서 본 껍질의 모양
  assumptions:
    en: The dimension is 10001, and $\epsilon$ is at most $\sigma$ in size. $p$ comes from SciPy's chi distribution. The approximation may be wrong by $1/250$.
    ko: 차원은 10001이고 $\epsilon$의 절댓값은 $\sigma$ 이하이다. $p$는 SciPy의 카이 분포로 구한다. 근사의 오차는 $1/250$까지 허용한다.

test_the_third_order_term_of_the_shell:
  title:
    en: The first term that the approximation leaves out
    ko: 근사에서 버린 첫 항
  assumptions:
    en: The dimension is 10001, and $\epsilon$ is from one to three times $\sigma$ in size. $p$ comes from SciPy's chi distribution. The error may be no more than the next term of the series allows.
    ko: 차원은 10001이고 $\epsilon$의 절댓값은 $\sigma$의 1배에서 3배 사이이다. $p$는 SciPy의 카이 분포로 구한다. 오차는 급수의 다음 항의 크기 정도까지만 허용한다.
