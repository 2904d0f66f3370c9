test_a_flat_area_prefers_long_sides:
  title:
    en: From the area to the side
    ko: 넓이에서 변으로
  assumptions:
    en: The density of the side is the slope of its cumulative distribution. The last step takes a uniform area, and the others also a rising density.
    ko: 변의 밀도는 누적 분포 함수의 도함수로 구한다. 마지막 단계에서는 넓이가 균등하다고 보고, 나머지 단계는 증가하는 밀도로도 확인한다.

test_the_squares_split:
  title:
    en: Splitting the squares
    ko: 제곱의 합 나누기
  assumptions:
    en: The readings and $\mu$ are any numbers.
    ko: 관측값과 $\mu$는 임의의 수이다.

test_the_posteriors_are_normalised_products:
  title:
    en: Posteriors from improper priors
    ko: 부적절 사전 분포에서 얻는 사후 분포
  assumptions:
    en: The left sides are the likelihood times the prior, normalised by numerical integration.
    ko: 좌변은 가능도와 사전 분포의 곱을 수치 적분으로 정규화한 것이다.

test_the_families_are_scipys:
  title:
    en: Location and scale families
    ko: 위치 분포족과 척도 분포족
  assumptions:
    en: $f$ is the Gumbel density, which is not symmetric. The left sides come from SciPy.
    ko: $f$는 비대칭인 굼벨 밀도이다. 좌변은 SciPy로 구한다.

test_priors_that_a_shift_leaves_unchanged:
  title:
    en: Equal mass after a shift
    ko: 이동한 뒤에도 같은 질량
  assumptions:
    en: $p$ is a wave with period $c$, so this one shift leaves it unchanged. The substitution is also tried on a function with no symmetry.
    ko: $p$는 주기가 $c$인 함수이므로 이만큼 이동해도 변하지 않는다. 치환 단계는 대칭성이 없는 함수로도 확인한다.

test_priors_that_a_change_of_unit_leaves_unchanged:
  title:
    en: Equal mass after a change of unit
    ko: 단위를 바꾼 뒤에도 같은 질량
  assumptions:
    en: $p$ is proportional to $1/\sigma$. The substitution is also tried on a function with no symmetry.
    ko: $p$는 $1/\sigma$에 비례한다. 치환 단계는 대칭성이 없는 함수로도 확인한다.

test_the_width_of_a_gaussian:
  title:
    en: The width of a Gaussian
    ko: 가우시안 분포의 폭
  assumptions:
    en: The constant of proportionality depends on neither the reading nor the width. The prior is flat in the logarithm.
    ko: 비례 상수는 관측값과 폭 어느 쪽에도 의존하지 않는다. 사전 분포는 로그에 대해 평평하다.

test_a_scale_family_has_area_one:
  title:
    en: A scale family is normalised
    ko: 척도 분포족의 정규화
  assumptions:
    en: $f$ is a Gaussian density that is not centred at zero.
    ko: $f$는 중심이 원점이 아닌 가우시안 밀도이다.

test_the_mean_is_integrated_out:
  title:
    en: Unknown mean and precision
    ko: 평균과 정밀도를 모두 모를 때
  assumptions:
    en: $g$ is the product of the Gaussian densities and the prior, without the powers of $2\pi$.
    ko: $g$는 가우시안 밀도들과 사전 분포의 곱에서 $2\pi$의 거듭제곱을 뺀 것이다.
