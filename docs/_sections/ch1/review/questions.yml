frequentist-and-bayesian:
  en: Frequentist versus Bayesian, compared in a table
  ko: 빈도주의와 베이지안의 차이 비교표
remedies:
  en: How do I prevent or avoid overfitting?
  ko: 과적합 방지 방법; 과적합 해결책
