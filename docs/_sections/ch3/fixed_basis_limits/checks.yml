test_the_size_of_a_grid:
  title:
    en: Counting the weights
    ko: 가중치의 개수
  assumptions:
    en: The centres are listed one by one, and the constant is added.
    ko: 중심을 하나씩 나열해 세고 상수 함수를 더한다.

test_the_adaptive_sigmoid:
  title:
    en: The adaptive sigmoid
    ko: 적응형 시그모이드
  assumptions:
    en: The left side comes from SciPy, at an input that was first moved at a right angle to the vector.
    ko: 좌변은 입력을 벡터에 수직으로 옮긴 뒤 SciPy로 구한다.

test_a_sum_of_two_functions_at_the_corners:
  title:
    en: A sum of two functions at the corners
    ko: 꼭짓점에서 본 두 함수의 합
  assumptions:
    en: $f$ and $g$ are polynomials.
    ko: $f$와 $g$는 다항식이다.

test_the_residuals_over_all_targets:
  title:
    en: The residuals over all targets
    ko: 모든 타깃에 대한 잔차
  assumptions:
    en: The basis functions are powers of the input. The residuals come from `prmlbook`.
    ko: 기저 함수는 입력의 거듭제곱이다. 잔차는 `prmlbook`으로 구한다.
