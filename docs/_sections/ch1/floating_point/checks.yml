test_the_determinant_for_a_line_is_the_variance_shortcut:
  title:
    en: The determinant for a line is a variance
    ko: 직선 피팅의 행렬식은 분산에 비례한다
  assumptions:
    en: Three to five distinct inputs. Each row of $\boldsymbol{\Phi}$ holds a 1 and one input. The arithmetic is in fractions, so nothing is rounded.
    ko: 서로 다른 입력 3개에서 5개를 쓴다. $\boldsymbol{\Phi}$의 각 행은 1과 입력 하나로 이루어진다. 분수로 계산하므로 반올림 오차가 없다.

test_normal_equations_square_the_condition_number:
  title:
    en: The normal equations square the condition number
    ko: 정규 방정식에서는 조건수가 제곱이 된다
  assumptions:
    en: $\boldsymbol{\Phi}$ is the design matrix of a line at three to five distinct inputs. The condition number $\kappa$ comes from NumPy.
    ko: $\boldsymbol{\Phi}$는 서로 다른 입력 3개에서 5개에 대한 직선의 설계 행렬이다. 조건수 $\kappa$는 numpy로 구한다.

test_centred_input_is_numpys_map_onto_minus_one_to_one:
  title:
    en: Centring the input
    ko: 입력을 가운데로 옮기기
  assumptions:
    en: Any $x$, and any interval with $a < b$. The left side comes from NumPy's map of that interval onto $[-1, 1]$.
    ko: $x$는 임의의 수이고 $a < b$이다. 좌변은 이 구간을 $[-1, 1]$로 옮기는 numpy의 변환으로 구한다.

test_chebyshev_polynomials_are_cosines_of_multiple_angles:
  title:
    en: The recurrence of the Chebyshev polynomials
    ko: 체비쇼프 다항식의 점화식
  assumptions:
    en: $z$ lies in $[-1, 1]$, and $j$ runs from 1 to 5. The polynomials are computed another way, as $T_j(z) = \cos(j \arccos z)$.
    ko: $z$는 $[-1, 1]$에 있고 $j$는 1부터 5까지이다. 다항식의 값은 점화식을 쓰지 않고 $T_j(z) = \cos(j \arccos z)$로 구한다.
