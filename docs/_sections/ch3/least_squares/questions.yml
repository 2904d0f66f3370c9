likelihood:
  en: Likelihood of linear regression with basis functions; why are the inputs dropped from the notation?
  ko: 기저 함수를 쓰는 선형 회귀의 가능도; 표기에서 입력을 왜 생략하나?
weights:
  en: Derive the maximum likelihood weights; why does the gradient end in phi transpose? What is the Moore-Penrose pseudo-inverse?
  ko: 최대 가능도 가중치 유도; 기울기 끝에 왜 전치가 붙나? 무어-펜로즈 유사 역행렬이란?
bias-parameter:
  en: Formula for the intercept; why do the residuals sum to zero?
  ko: 절편을 구하는 공식; 잔차의 합은 왜 0인가?
geometry:
  en: Geometric interpretation of least squares; why is the residual orthogonal to the column space?
  ko: 최소 제곱법의 기하학적 해석; 잔차는 왜 열공간에 수직인가?
collinearity:
  en: What if the design matrix is singular? Multicollinearity; more features than data points
  ko: 설계 행렬의 열이 종속이면 어떻게 하나? 다중 공선성; 특징이 데이터보다 많을 때
sequential:
  en: Online linear regression; stochastic gradient descent; LMS or Widrow-Hoff update
  ko: 온라인 선형 회귀; 확률적 경사 하강법; LMS 갱신 규칙
learning-rate:
  en: How large can the learning rate be? Why does SGD diverge or keep oscillating?
  ko: 학습률은 얼마나 커도 되나? SGD는 왜 발산하거나 계속 진동하나?
ex-3-2:
  en: Prove that the hat matrix is an orthogonal projection
  ko: 모자 행렬이 정사영임을 증명
ex-3-3:
  en: Derive weighted least squares; sample weights as noise precision or replicated points
  ko: 가중 최소 제곱법 유도; 표본 가중치를 노이즈 정밀도나 중복된 점으로 해석하기
