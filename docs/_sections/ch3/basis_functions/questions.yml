model:
  en: What is a basis function? What does M mean in chapter 3? Why is phi_0 equal to one? Bias parameter or intercept
  ko: 기저 함수란? 3장에서 M은 무슨 뜻인가? 상수 기저 함수는 왜 두나? 절편과 편향의 차이
linear:
  en: Why is polynomial regression called linear? Linear in the parameters but nonlinear in x
  ko: 다항 회귀가 왜 선형 회귀인가? 매개변수에 대해 선형이라는 뜻
gaussian:
  en: Radial basis function features; why has the Gaussian basis no normalising constant? Local versus global basis
  ko: 방사 기저 함수 특징; 가우시안 기저에는 왜 정규화 상수가 없나? 국소 기저와 전역 기저
sigmoid:
  en: What is the logistic sigmoid? Sigmoid features for regression
  ko: 로지스틱 시그모이드란? 회귀에 쓰는 시그모이드 특징
width:
  en: How do I choose the width and the centres of Gaussian basis functions? Why are my weights huge?
  ko: 가우시안 기저 함수의 폭과 중심은 어떻게 정하나? 가중치가 왜 이렇게 큰가?
ex-3-1:
  en: Relation between tanh and the sigmoid; convert sigmoid weights to tanh weights
  ko: tanh와 시그모이드의 관계; 시그모이드 가중치를 tanh 가중치로 바꾸기
ex-3-x1:
  en: Piecewise linear regression with a hinge or ReLU basis; linear spline
  ko: 힌지나 ReLU 기저로 하는 구간별 선형 회귀; 일차 스플라인
