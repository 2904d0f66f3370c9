test_posterior_from_a_generative_model:
  title:
    en: The posterior from a generative model
    ko: 생성 모델에서 얻는 사후 확률
  assumptions:
    en: There are three classes, and $x$ takes two or three values. Some probabilities may be zero, but we never condition on something that cannot occur.
    ko: 클래스는 셋이고 $x$는 두세 가지 값을 가진다. 확률이 0인 칸이 있어도 되지만, 일어날 수 없는 사건을 조건으로 삼지는 않는다.

test_two_gaussians_give_a_logistic_posterior:
  title:
    en: Two Gaussians give a logistic posterior
    ko: 두 가우시안 분포에서 나오는 로지스틱 사후 확률
  assumptions:
    en: Two Gaussian classes have any means and the same standard deviation $\sigma$. The log odds $a(x)$ come from SciPy's log densities.
    ko: 두 클래스는 평균이 임의의 수이고 표준 편차가 $\sigma$로 같은 가우시안 분포를 따른다. 로그 오즈 $a(x)$는 SciPy의 로그 밀도로 구한다.
  symbols:
    prior: (p(\mathcal{C}_1),p(\mathcal{C}_2))

test_slope_of_a_labels_log_probability:
  title:
    en: The slope of a label's log probability
    ko: 레이블의 로그 확률의 기울기
  assumptions:
    en: The label $t$ is 0 or 1, and $a$ is any number.
    ko: 레이블 $t$는 0 또는 1이고 $a$는 임의의 수이다.

test_correcting_the_priors:
  title:
    en: Correcting for different priors
    ko: 달라진 사전 확률 보정하기
  assumptions:
    en: Three classes and three inputs. The real distribution $p$ and the training distribution $q$ have different priors, but the same distribution of $x$ within each class.
    ko: 클래스도 입력도 세 가지이다. 실제 분포 $p$와 훈련 분포 $q$는 사전 확률이 다르지만 각 클래스 안에서 $x$의 분포는 같다.

test_combining_conditionally_independent_measurements:
  title:
    en: Combining two measurements
    ko: 두 측정 결과 결합하기
  assumptions:
    en: There are three classes. Each measurement is 0 or 1, and the two are independent given the class.
    ko: 클래스는 셋이다. 각 측정값은 0 또는 1이고, 클래스가 주어지면 두 측정값은 독립이다.
