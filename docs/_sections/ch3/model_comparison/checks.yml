test_bayes_theorem_for_models:
  title:
    en: The posterior over models
    ko: 모델의 사후 분포
  assumptions:
    en: There are three models with unequal priors, and two or three possible data sets.
    ko: 사전 확률이 서로 다른 모델이 세 개 있고, 가능한 데이터 집합은 두세 가지이다.

test_the_evidence_normalises_the_posterior:
  title:
    en: The evidence is the normalising constant
    ko: 증거는 정규화 상수이다
  assumptions:
    en: The data are one target, the sum of two weights plus Gaussian noise of variance $1/i$. The prior of the weights has precision $i + 1$. The evidence and the posterior come from `prmlbook`.
    ko: 데이터는 타깃 하나이며, 두 가중치의 합에 분산이 $1/i$인 가우시안 노이즈를 더한 것이다. 가중치의 사전 정밀도는 $i + 1$이다. 증거와 사후 분포는 `prmlbook`으로 구한다.

test_the_evidence_is_about_height_times_width:
  title:
    en: The evidence of one peak under a flat prior
    ko: 사전 분포가 평평하고 봉우리가 하나일 때의 증거
  assumptions:
    en: Each parameter has one reading with Gaussian noise. Its flat prior reaches three standard deviations to each side of the reading. The approximation may miss by half a percent for each parameter.
    ko: 매개변수마다 가우시안 노이즈가 섞인 측정값이 하나 있다. 평평한 사전 분포는 측정값의 양쪽으로 표준 편차의 세 배까지 뻗는다. 매개변수 하나마다 0.5%의 오차를 허용한다.

test_the_prediction_is_a_mixture:
  title:
    en: Averaging over models
    ko: 모델에 대해 평균하기
  assumptions:
    en: The model, the data and the new target take a few values each. The new input is independent of the model and the data.
    ko: 모델, 데이터, 새 타깃은 각각 몇 가지 값을 가진다. 새 입력은 모델 및 데이터와 독립이다.

test_the_targets_are_jointly_gaussian:
  title:
    en: The evidence of a linear model
    ko: 선형 모델의 증거
  assumptions:
    en: The basis is polynomial, at the inputs 0, 1 and 2. The left side comes from `prmlbook`.
    ko: 기저는 다항식이고 입력은 0, 1, 2이다. 좌변은 `prmlbook`으로 구한다.

test_the_true_model_does_not_lose_on_average:
  title:
    en: The expected log Bayes factor
    ko: 로그 베이즈 인자의 기댓값
  assumptions:
    en: The data are one Gaussian number. The two models have different variances, or the same one. The integral is compared with the formula for the divergence between two Gaussians.
    ko: 데이터는 가우시안 분포를 따르는 수 하나이다. 두 모델의 분산이 다른 경우와 같은 경우를 모두 확인한다. 적분을 두 가우시안 사이의 발산 공식과 비교한다.

test_the_posterior_parameters:
  title:
    en: The posterior with unknown noise
    ko: 노이즈를 모를 때의 사후 분포
  assumptions:
    en: The model is a line, and the prior has correlated weights. The left sides come from `prmlbook`.
    ko: 모델은 직선이고 사전 분포에서 두 가중치에는 상관관계가 있다. 좌변은 `prmlbook`으로 구한다.

test_the_evidence_with_unknown_noise:
  title:
    en: The evidence with unknown noise
    ko: 노이즈를 모를 때의 증거
  assumptions:
    en: The model is a line. The evidence is SciPy's multivariate Student's t-density of the targets, and the other densities come from SciPy too.
    ko: 모델은 직선이다. 증거는 SciPy로 구한 타깃의 다변량 스튜던트 t 밀도이고, 다른 밀도도 SciPy로 구한다.

test_the_two_integrals:
  title:
    en: The integrals over the weights and the precision
    ko: 가중치와 정밀도에 대한 적분
  assumptions:
    en: The model is a line, and the posterior's parameters come from `prmlbook`. Both integrals are computed numerically.
    ko: 모델은 직선이고 사후 분포의 매개변수는 `prmlbook`으로 구한다. 두 적분은 수치적으로 계산한다.
