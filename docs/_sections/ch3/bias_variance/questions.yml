top:
  en: What is the bias-variance tradeoff?
  ko: 편향-분산 트레이드오프란?
by-hand:
  en: Bias and variance in a small numerical example; how can a biased estimator beat an unbiased one?
  ko: 편향과 분산의 간단한 계산 예; 편향 추정량이 비편향 추정량보다 나을 수 있나?
decomposition:
  en: Derive the bias-variance decomposition; what is the expectation taken over? Why add and subtract the mean prediction?
  ko: 편향-분산 분해의 유도; 무엇에 대한 기댓값인가? 평균 예측을 왜 빼고 더하나?
eq-cross-term-over-data-sets:
  en: Why does the cross term vanish in the bias-variance decomposition?
  ko: 편향-분산 분해에서 교차항은 왜 0인가?
eq-3-41:
  en: Mean squared error is bias squared plus variance plus noise; MSE decomposition
  ko: 평균 제곱 오차는 편향 제곱 더하기 분산 더하기 노이즈; MSE 분해
simulation:
  en: How does lambda change bias and variance in ridge regression? Estimating bias and variance by simulation
  ko: 리지 회귀에서 람다에 따라 편향과 분산은 어떻게 변하나? 시뮬레이션으로 편향과 분산 구하기
limits:
  en: Can I measure the bias on real data? Why not minimise the regularised error over lambda?
  ko: 실제 데이터에서 편향을 잴 수 있나? 정칙화한 오차를 람다에 대해 최소화하면 왜 안 되나?
ex-3-x3:
  en: Optimal shrinkage of a sample mean
  ko: 표본 평균의 최적 축소
ex-3-x4:
  en: How does the variance of least squares grow with the number of parameters?
  ko: 매개변수가 늘면 최소 제곱법의 분산은 얼마나 커지나?
