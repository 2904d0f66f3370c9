model:
  en: Linear regression with a vector target; multi-output or multivariate regression; shape of the weight matrix
  ko: 타깃이 벡터인 선형 회귀; 다변량 회귀; 가중치 행렬의 크기
separate:
  en: Why does multi-output least squares decouple? Fit outputs jointly or separately?
  ko: 다중 출력 최소 제곱법은 왜 분리되나? 출력을 함께 피팅할까, 따로 피팅할까?
correlated:
  en: Does correlation between the outputs change the regression weights?
  ko: 출력 사이의 상관관계가 회귀 가중치를 바꾸나?
ex-3-6:
  en: Maximum likelihood noise covariance in multi-output regression; derivative with respect to the weight matrix
  ko: 다중 출력 회귀에서 노이즈 공분산의 최대 가능도 추정; 가중치 행렬에 대한 미분
ex-3-x2:
  en: What happens to the weights when the targets are rescaled or combined?
  ko: 타깃의 단위를 바꾸거나 타깃을 결합하면 가중치는 어떻게 되나?
