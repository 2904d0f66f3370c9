three-approaches:
  en: Generative versus discriminative models versus discriminant functions; what is the difference? Three approaches to classification
  ko: 생성 모델, 판별 모델, 판별 함수의 차이; 분류 문제의 세 가지 접근법
generative:
  en: What is a generative model, and why is it called that? Class-conditional densities
  ko: 생성 모델이란? 왜 생성이라고 부르나? 클래스 조건부 밀도
discriminative:
  en: What is a discriminative model? Modelling the class posterior directly
  ko: 판별 모델이란? 사후 확률을 직접 모델링
discriminant:
  en: Mapping an input directly to a class label without probabilities
  ko: 확률 없이 입력을 곧바로 클래스 레이블로 보내는 함수
worked-comparison:
  en: Why is the posterior of two Gaussian classes a sigmoid? Log odds; logistic regression beside a generative classifier
  ko: 가우시안 클래스 둘의 사후 확률은 왜 시그모이드인가? 로그 오즈; 로지스틱 회귀와 생성 분류기
eq-posterior-from-log-odds:
  en: Logistic sigmoid function; $1/(1 + e^{-x})$
  ko: 로지스틱 시그모이드 함수
comparison:
  en: Pros and cons of generative and discriminative models; advantages and disadvantages; which is better? Detecting outliers and novelty
  ko: 생성 모델과 판별 모델의 장단점 비교; 어느 쪽이 나은가? 이상치 탐지
why-posteriors:
  en: Why compute posterior probabilities instead of just labels? Advantages over a discriminant function
  ko: 레이블만 내지 않고 사후 확률을 구하는 이유; 판별 함수보다 좋은 점
changing-losses:
  en: Must I retrain when the loss matrix changes?
  ko: 손실 행렬이 바뀌면 다시 학습해야 하나?
correcting-priors:
  en: How do I handle class imbalance? Compensating for class priors after training on balanced data; rare classes; imbalanced data; undersampling; prior shift
  ko: 클래스 불균형은 어떻게 다루나? 균형을 맞춘 데이터로 학습한 뒤 사후 확률 보정; 드문 클래스; 불균형 데이터
combining-models:
  en: How do I combine two classifiers or tests? X-ray and blood test; the naive Bayes assumption; why divide by the prior?
  ko: 두 분류기나 검사 결과는 어떻게 합치나? 엑스레이와 혈액 검사; 나이브 베이즈 가정; 왜 사전 확률로 나누나?
combining-models-pitfall:
  en: Difference between independence and conditional independence
  ko: 독립과 조건부 독립의 차이
