test_gamma_is_the_librarys:
  title: { en: Eigenvalues and the count, ko: 고윳값과 유효 매개변수 수 }
  assumptions:
    en: The basis is a line or a quadratic. The eigenvalues come from NumPy, and $\gamma$ from `prmlbook`.
    ko: 기저는 직선 또는 이차식이다. 고윳값은 numpy로, $\gamma$는 `prmlbook`으로 구한다.

test_the_slopes_at_any_precisions:
  title: { en: The derivatives, ko: 도함수 }
  assumptions:
    en: The precisions need not be at a peak. Derivatives are numerical, and the posterior mean moves with the precisions.
    ko: 정밀도가 봉우리에 있지 않아도 된다. 도함수는 수치적으로 구하며 사후 평균도 정밀도에 따라 변한다.

test_the_conditions_at_a_peak:
  title: { en: At a peak of the evidence, ko: 증거의 봉우리에서 }
  assumptions:
    en: "`prmlbook` finds the peak by searching the evidence itself, without the updates."
    ko: 봉우리는 `prmlbook`이 갱신 공식을 쓰지 않고 증거를 직접 탐색해 찾는다.

test_the_two_variances_are_numpys:
  title: { en: Two estimates of a variance, ko: 분산의 두 추정값 }
  assumptions:
    en: The readings are arbitrary. The left sides come from NumPy.
    ko: 측정값은 임의이다. 좌변은 numpy로 구한다.

test_many_points_make_the_updates_simple:
  title: { en: With many points, ko: 점이 많을 때 }
  assumptions:
    en: A line is fitted to 300 points, at the peak of the evidence. The two sides may differ by 1%.
    ko: 증거의 봉우리에서 점 300개에 직선을 피팅한다. 양변의 차이는 1%까지 허용한다.

test_the_slope_of_any_log_determinant:
  title: { en: The derivative of a log determinant, ko: 로그 행렬식의 도함수 }
  assumptions:
    en: The matrix has two rows. Both its eigenvalues and its eigenvectors change with $\alpha$.
    ko: 행렬의 행은 둘이다. 고윳값과 고유벡터가 모두 $\alpha$에 따라 변한다.
