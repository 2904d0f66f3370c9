test_the_mean_vector:
  title:
    en: The mean vector and its angle
    ko: 평균 벡터와 그 각
  assumptions:
    en: There are two to four angles. The length and the angle come from SciPy's directional statistics.
    ko: 각은 두 개에서 네 개이다. 길이와 각은 SciPy의 방향 통계 함수로 계산한다.

test_the_density_is_periodic_and_normalised:
  title:
    en: The three conditions on a periodic density
    ko: 주기 밀도의 세 조건
  assumptions:
    en: $p$ is the library's von Mises density. The first condition is also tried on a density that reaches zero.
    ko: $p$는 라이브러리의 폰 미제스 밀도이다. 첫째 조건은 값이 0이 되는 곳이 있는 밀도로도 확인한다.

test_the_round_gaussian_is_the_librarys:
  title:
    en: A round Gaussian in the plane
    ko: 평면 위의 등방성 가우시안
  assumptions:
    en: The left side is the library's Gaussian, with covariance $\sigma^2 \mathbf{I}$.
    ko: 좌변은 공분산이 $\sigma^2 \mathbf{I}$인 라이브러리의 가우시안이다.

test_polar_coordinates:
  title:
    en: Polar coordinates
    ko: 극좌표
  assumptions:
    en: The two points are any. Their lengths and angles are computed from their coordinates.
    ko: 두 점은 임의로 잡고, 길이와 각은 좌표에서 계산한다.

test_the_exponent_on_the_circle:
  title:
    en: The exponent on the unit circle
    ko: 단위원 위에서의 지수
  assumptions:
    en: The point is on the unit circle. The constant must be the same at several angles $\theta$.
    ko: 점은 단위원 위에 있다. 상수는 여러 각 $\theta$에서 같아야 한다.

test_the_identities_of_trigonometry:
  title:
    en: Three identities of trigonometry
    ko: 삼각함수의 세 항등식
  assumptions:
    en: $A$ and $B$ are any angles.
    ko: $A$와 $B$는 임의의 각이다.

test_the_density_and_likelihood_are_the_librarys:
  title:
    en: The von Mises density and log likelihood
    ko: 폰 미제스 밀도와 로그 가능도
  assumptions:
    en: The left sides come from the library, and $I_0$ and $I_1$ from SciPy.
    ko: 좌변은 라이브러리로, $I_0$과 $I_1$은 SciPy로 계산한다.

test_the_bessel_functions:
  title:
    en: The Bessel functions and their ratio
    ko: 베셀 함수와 그 비
  assumptions:
    en: $I_0$ and $I_1$ come from SciPy, and $A$ from the library. Expectations are under a von Mises density centred at zero.
    ko: $I_0$과 $I_1$은 SciPy로, $A$는 라이브러리로 계산한다. 기댓값은 중심이 0인 폰 미제스 밀도에서 구한다.

test_the_maximum_of_the_likelihood:
  title:
    en: The maximum of the likelihood
    ko: 가능도가 최대인 곳
  assumptions:
    en: There are two to four different angles. The estimates are the library's, and moving either of them must lower SciPy's likelihood.
    ko: 서로 다른 각이 두 개에서 네 개 있다. 추정값은 라이브러리로 구하며, 어느 쪽을 움직여도 SciPy로 계산한 가능도가 낮아져야 한다.

test_eulers_formula:
  title:
    en: Euler's formula and its products
    ko: 오일러 공식과 그 곱
  assumptions:
    en: $A$ and $B$ are any angles, and $i$ is the imaginary unit.
    ko: $A$와 $B$는 임의의 각이고 $i$는 허수 단위이다.

test_the_remainder_is_bounded:
  title:
    en: The remainder of the exponent
    ko: 지수의 나머지항
  assumptions:
    en: $m$ is positive. The case $\xi = 0$, where both sides are zero, is included.
    ko: $m$은 양수이다. 양변이 0이 되는 $\xi = 0$도 포함한다.

test_a_sharp_peak_is_nearly_gaussian:
  title:
    en: A sharp peak is nearly Gaussian
    ko: 좁은 봉우리는 가우시안에 가깝다
  assumptions:
    en: $m$ is at least 100, and $\theta$ is within two standard deviations of the peak. An error of 1% is allowed.
    ko: $m$은 100 이상이고 $\theta$는 봉우리에서 표준 편차의 두 배 안에 있다. 오차는 1%까지 허용한다.

test_the_sum_of_sines:
  title:
    en: The sum of sines about any direction
    ko: 임의의 방향에서 잰 사인의 합
  assumptions:
    en: There are two to four angles, and $\theta_0$ is any direction.
    ko: 각은 두 개에서 네 개이고 $\theta_0$은 임의의 방향이다.

test_the_derivatives_of_the_density:
  title:
    en: The derivatives of the density
    ko: 밀도의 도함수
  assumptions:
    en: $p$ is the library's von Mises density, and its derivatives are numerical.
    ko: $p$는 라이브러리의 폰 미제스 밀도이고 도함수는 수치적으로 구한다.
