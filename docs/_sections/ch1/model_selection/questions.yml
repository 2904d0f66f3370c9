top:
  en: How do I choose the best model or the order of the polynomial? Tuning hyperparameters
  ko: 가장 좋은 모델이나 다항식의 차수는 어떻게 고르나? 초매개변수 튜닝
hold-out:
  en: Train, validation and test split; why do we need a separate test set as well as a validation set? Can I overfit the validation set?
  ko: 훈련, 검증, 시험 데이터 나누기; 검증 집합이 있는데 시험 집합은 왜 따로 필요한가? 검증 집합에 과적합될 수 있나? 홀드아웃
cross-validation:
  en: How does k-fold cross-validation work? How do I validate with little data? How many folds? What is leave-one-out?
  ko: k겹 교차 검증은 어떻게 하나? 데이터가 적을 때 검증하는 방법; 폴드는 몇 개로 나누나? LOOCV란?
by-hand:
  en: Worked example of leave-one-out cross-validation
  ko: 하나 남기기 교차 검증 손 계산 예제
cost:
  en: What are the drawbacks of cross-validation? Why is it expensive or slow with many hyperparameters? Grid search
  ko: 교차 검증의 단점은? 초매개변수가 많으면 왜 오래 걸리나? 그리드 탐색의 계산량
one-fit:
  en: LOOCV without refitting; closed form shortcut for leave-one-out; PRESS statistic
  ko: 다시 학습하지 않고 LOOCV 계산; 하나 남기기의 간편 공식
eq-leave-one-out-shortcut:
  en: Leave-one-out residual from the leverage; $e_i/(1 - h_ii)$
  ko: 지렛값으로 구하는 하나 남기기 잔차
optimism:
  en: Why is the training error lower than the test error? Why does AIC subtract the number of parameters? Derivation of AIC; effective number of parameters
  ko: 훈련 오차는 왜 시험 오차보다 작은가? AIC는 왜 매개변수 개수를 빼나? AIC 유도; 훈련 오차의 낙관적 편향
aic-bic:
  en: Difference between AIC and BIC; which penalises complexity more? Information criteria; choosing a model without a validation set
  ko: AIC와 BIC의 차이; 어느 쪽이 복잡한 모델에 벌점을 더 주나? 정보 기준; 검증 집합 없이 모델 고르기
eq-1-73:
  en: Log likelihood minus the number of parameters; $ln p(D|w_ML) - M$
  ko: 로그 가능도에서 매개변수 개수를 뺀 값
aic-bic-erratum:
  en: What is M in AIC, the order or the number of parameters?
  ko: AIC의 M은 차수인가 매개변수 개수인가?
eq-bic:
  en: Bayesian information criterion; $k ln N$
  ko: 베이즈 정보 기준의 식
comparison:
  en: Cross-validation versus AIC, BIC and the evidence; which method of model selection is best?
  ko: 교차 검증과 AIC, BIC, 증거의 비교; 어떤 모델 선택 방법이 좋은가?
slips-pitfall-2:
  en: Is a higher or a lower AIC better? $2k - 2 ln L$
  ko: AIC는 클수록 좋은가 작을수록 좋은가?
slips-pitfall-3:
  en: Data leakage; cross-validation for time series or grouped data
  ko: 데이터 누수; 시계열 데이터의 교차 검증
