top:
  en: What are the limits of linear models? Why do we need neural networks?
  ko: 선형 모델의 한계는 무엇인가? 신경망은 왜 필요한가?
counting:
  en: How many basis functions are needed in high dimensions?
  ko: 고차원에서는 기저 함수가 몇 개나 필요한가?
manifold:
  en: How do I choose the centres of radial basis functions? Centres on the training points
  ko: 방사 기저 함수의 중심을 고르는 방법; 훈련 점에 중심 놓기
directions:
  en: Fixed versus adaptive basis functions; learning the features
  ko: 고정된 기저 함수와 적응형 기저 함수의 차이; 특징 학습
ex-3-x6:
  en: Why can an additive model not represent an interaction?
  ko: 가법 모델은 왜 상호작용을 표현하지 못하는가?
