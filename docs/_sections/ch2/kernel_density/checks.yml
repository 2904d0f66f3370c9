test_the_histogram_is_the_librarys_and_has_unit_area:
  title:
    en: The heights and the area of a histogram
    ko: 히스토그램의 높이와 넓이
  assumptions:
    en: There are three bins, whose widths may differ. The heights come from `prmlbook`.
    ko: 구간은 세 개이고 너비는 서로 달라도 된다. 높이는 `prmlbook`으로 구한다.

test_the_probability_of_a_region_is_scipys:
  title:
    en: The probability of a region
    ko: 영역의 확률
  assumptions:
    en: $p$ is the standard Gaussian on a line, and the region is an interval. The left side comes from SciPy.
    ko: $p$는 수직선 위의 표준 가우시안 밀도이고 영역은 구간이다. 좌변은 SciPy로 구한다.

test_the_count_is_binomial:
  title:
    en: The count and its relative error
    ko: 개수의 분포와 상대 오차
  assumptions:
    en: The distribution of $K$ is found by listing every way in which the $N$ points can fall inside or outside.
    ko: 점 $N$개가 영역 안팎에 놓이는 모든 경우를 나열해 $K$의 분포를 구한다.

test_a_count_in_a_small_region_gives_the_density:
  title:
    en: A count gives the density
    ko: 개수로 구한 밀도
  assumptions:
    en: $p$ is a narrow Gaussian on a line, and the region is a short interval near its mean. The count is a binomial draw with millions of points. The sides may differ by 1%.
    ko: $p$는 수직선 위의 폭이 좁은 가우시안 밀도이고 영역은 평균 근처의 짧은 구간이다. 개수는 점이 수백만 개 이상인 이항 분포에서 뽑는다. 양변의 차이는 1%까지 허용한다.

test_a_window_on_a_parabola:
  title:
    en: The bias and the variance of a count
    ko: 개수로 구한 밀도의 편향과 분산
  assumptions:
    en: The density is $3 x^2$, and $V$ is below 1. The distribution of $K$ is found by listing every outcome.
    ko: 밀도는 $3 x^2$이고 $V$는 1보다 작다. 모든 경우를 나열해 $K$의 분포를 구한다.

test_the_parzen_window_counts_the_points_in_a_cube:
  title:
    en: The Parzen window
    ko: 파젠 창
  assumptions:
    en: The points have one to three coordinates, and one lies on a face of the cube. The count is made by comparing coordinates, and the estimate comes from `prmlbook`.
    ko: 점의 좌표는 한 개에서 세 개이고, 점 하나는 정육면체의 면 위에 있다. 개수는 좌표를 비교해 세고 추정값은 `prmlbook`으로 구한다.

test_the_gaussian_estimate_is_the_librarys:
  title:
    en: Gaussian kernels
    ko: 가우시안 커널
  assumptions:
    en: The points have one to three coordinates. The estimate comes from `prmlbook`. The bound is also tried with a single point, where it is an equality.
    ko: 점의 좌표는 한 개에서 세 개이다. 추정값은 `prmlbook`으로 구한다. 부등식은 등호가 성립하는 경우인 점이 하나일 때도 확인한다.

test_a_kernel_is_a_density_at_any_scale:
  title:
    en: A kernel is a density
    ko: 커널은 밀도이다
  assumptions:
    en: $k$ is the standard Gaussian in one or two dimensions. The inequality is also tried on the Parzen window.
    ko: $k$는 1차원 또는 2차원의 표준 가우시안 밀도이다. 부등식은 파젠 창으로도 확인한다.

test_the_score_leaves_each_point_out:
  title:
    en: The leave-one-out score
    ko: 하나 남기기 점수
  assumptions:
    en: The left side comes from `prmlbook`, with a new estimate for each point that is left out.
    ko: 좌변은 점을 하나 뺄 때마다 `prmlbook`으로 밀도를 새로 추정해 구한다.

test_the_lagrangian_and_its_slope:
  title:
    en: The Lagrangian and its slope
    ko: 라그랑주 함수와 그 기울기
  assumptions:
    en: There are three regions, with any positive heights. The log likelihood is summed one observation at a time.
    ko: 영역은 세 개이고 높이는 임의의 양수이다. 로그 가능도는 관측값마다 하나씩 더해 구한다.

test_the_best_heights_are_the_histograms:
  title:
    en: The best heights
    ko: 가능도가 가장 큰 높이
  assumptions:
    en: There are three regions, and none is empty. The heights satisfy the constraint and make every derivative zero.
    ko: 영역은 세 개이고 빈 영역은 없다. 높이는 제약 조건을 만족하고 모든 도함수를 0으로 만든다.
