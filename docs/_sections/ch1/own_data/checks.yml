test_rescaled_input_is_the_librarys:
  title:
    en: Rescaling the input
    ko: 입력의 범위 바꾸기
  assumptions:
    en: Any interval with $a < b$, and any $x$ within it. The left side comes from the polynomial basis of `prmlbook` on that interval.
    ko: $a < b$이고, $x$는 그 사이의 임의의 수이다. 좌변은 이 구간을 정의역으로 준 `prmlbook`의 다항식 기저로 구한다.

test_legendre_polynomials_are_the_librarys:
  title:
    en: The first Legendre polynomials
    ko: 처음 세 르장드르 다항식
  assumptions:
    en: $u$ lies between $-1$ and 1. The left sides come from the Legendre basis of `prmlbook`.
    ko: $u$는 $-1$과 1 사이의 수이다. 좌변은 `prmlbook`의 르장드르 기저로 구한다.

test_count_inside_the_band_is_a_sum_of_independent_points:
  title:
    en: How many points fall inside the band
    ko: 띠 안에 들어오는 점의 수
  assumptions:
    en: Each of $n$ points, two to six of them, falls inside independently with probability $q$. The left side is built by adding one point at a time.
    ko: 점 $n$개(2개에서 6개)가 각각 독립적으로 확률 $q$로 띠 안에 들어온다. 좌변은 점을 하나씩 더해 가며 구한다.
