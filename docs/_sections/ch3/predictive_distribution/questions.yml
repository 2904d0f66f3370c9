top:
  en: Error bars for Bayesian linear regression; posterior predictive distribution
  ko: 베이지안 선형 회귀의 오차 막대; 사후 예측 분포
result:
  en: Formula for the predictive mean and variance with any basis functions
  ko: 임의의 기저 함수에 대한 예측 평균과 예측 분산의 공식
derivation:
  en: Why does the predictive variance include 1/beta? Band for the curve or for a new observation
  ko: 예측 분산에 왜 1/beta이 들어가는가? 곡선의 띠와 새 관측값의 띠
more-data:
  en: Does the predictive variance go to zero with infinite data?
  ko: 데이터가 무한히 많으면 예측 분산은 0이 되는가?
sampled-curves:
  en: Pointwise band versus functions sampled from the posterior
  ko: 점별 띠와 사후 분포에서 뽑은 함수의 차이
far-away:
  en: Why do the error bars shrink far from the data? Overconfident extrapolation with RBFs
  ko: 데이터에서 먼 곳에서 오차 막대가 왜 줄어드는가? 방사 기저 함수로 외삽할 때의 과신
unknown-noise:
  en: Bayesian regression with unknown noise variance; Student t prediction
  ko: 노이즈의 분산을 모를 때의 베이지안 회귀; 스튜던트 t 예측 분포
ex-3-11:
  en: Sherman-Morrison formula; rank-one update of the covariance
  ko: 셔먼-모리슨 공식; 공분산의 랭크 1 갱신
