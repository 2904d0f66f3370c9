estimates:
  en: How do I fit a multivariate Gaussian? MLE of the mean vector and covariance matrix; sample covariance
  ko: 다변량 정규 분포를 피팅하는 방법; 평균 벡터와 공분산 행렬의 최대 우도 추정; 표본 공분산
sufficient-statistics:
  en: What are the sufficient statistics of a Gaussian? Trace trick
  ko: 가우시안 분포의 충분 통계량은 무엇인가? 대각합으로 쓴 로그 가능도
covariance:
  en: Why is the sample covariance the maximum? Singular covariance with fewer points than dimensions
  ko: 표본 공분산에서 왜 가능도가 최대인가? 점이 차원보다 적으면 공분산이 특이 행렬이 되는 이유
bias:
  en: Is the sample covariance matrix biased?
  ko: 표본 공분산 행렬은 편향되어 있는가?
sequential:
  en: Running mean; update an average without storing the data; online estimation
  ko: 데이터를 저장하지 않고 평균을 갱신하는 방법; 온라인 추정
eq-welford-covariance-update:
  en: Welford's algorithm; running variance; online covariance
  ko: 웰퍼드 알고리즘; 분산과 공분산의 온라인 갱신
robbins-monro:
  en: Stochastic approximation; why must the learning rate decay? Conditions on the step size
  ko: 확률적 근사; 학습률은 왜 줄여야 하나? 스텝 크기의 조건
likelihood-root:
  en: How is Robbins-Monro related to stochastic gradient descent?
  ko: 로빈스-몬로 알고리즘과 확률적 경사 하강법의 관계
differences:
  en: Plus or minus in the Robbins-Monro update?
  ko: 로빈스-몬로 갱신식의 부호는 더하기인가 빼기인가?
ex-2-34:
  en: Derivative of a log determinant; derivative of an inverse matrix
  ko: 로그 행렬식의 미분; 역행렬의 미분
