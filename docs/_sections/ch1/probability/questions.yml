top:
  en: Basic rules of probability; introduction to probability
  ko: 확률의 기본 법칙; 확률 기초
by-hand:
  en: Apples and oranges by counting; natural frequencies
  ko: 사과와 오렌지 문제를 횟수로 세어 풀기
counting:
  en: Difference between joint, marginal and conditional probability; what is a random variable? Deriving the sum and product rules from a grid of counts
  ko: 결합 확률, 주변 확률, 조건부 확률의 차이; 확률 변수란? 격자의 횟수에서 합과 곱의 법칙 유도
eq-1-7:
  en: How do I get a marginal from a joint table? Why is it called marginal?
  ko: 결합 확률표에서 주변 확률 구하기; 왜 주변이라고 부르나?
eq-1-8:
  en: Definition of conditional probability; probability of Y given X; $p(A|B) = p(A,B)/p(B)$
  ko: 조건부 확률의 정의; X가 주어졌을 때 Y의 확률
rules:
  en: What are the two fundamental rules of probability? How do I marginalise out a variable?
  ko: 확률의 두 가지 기본 법칙은? 변수를 주변화해서 없애는 방법
eq-1-10:
  en: Marginal from the joint by summing over the other variable; marginalisation
  ko: 결합 분포를 다른 변수에 대해 더해 주변 분포 얻기; 주변화
eq-1-11:
  en: Factorise a joint probability into conditional times marginal; multiplication rule; $p(A,B) = p(A|B) p(B)$
  ko: 결합 확률을 조건부 확률과 주변 확률의 곱으로 분해; 곱셈 법칙
bayes-theorem:
  en: How is Bayes' theorem derived from the product rule? Proof of Bayes' rule; how do I reverse a conditional probability?
  ko: 곱의 법칙에서 베이즈 정리를 어떻게 유도하나? 베이즈 정리 증명; 조건부 확률 뒤집기
eq-1-12:
  en: Inverse probability; $p(A|B) = p(B|A) p(A) / p(B)$
  ko: 역확률; 베이즈 공식
eq-1-13:
  en: Where does the denominator of Bayes' theorem come from? Why does the posterior sum to one? Total probability
  ko: 베이즈 정리의 분모는 어떻게 구하나? 사후 확률의 합은 왜 1인가? 전확률 공식
fruit-boxes:
  en: Red and blue boxes of apples and oranges; worked example of Bayes' theorem; difference between prior and posterior probability
  ko: 빨간 상자와 파란 상자의 사과와 오렌지; 베이즈 정리 예제; 사전 확률과 사후 확률의 차이
eq-1-22:
  en: What is the chance of picking an apple? $11/20$
  ko: 사과를 뽑을 확률은?
eq-1-23:
  en: I picked an orange, so which box did it come from? Probability that the box was red
  ko: 오렌지를 뽑았을 때 빨간 상자였을 확률은?
independence:
  en: When are two random variables independent? The joint factorises into the product of the marginals; how do I check independence?
  ko: 두 확률 변수는 언제 독립인가? 결합 분포가 주변 분포의 곱; 독립의 조건과 판정
eq-independence:
  en: Definition of independent variables; $p(A,B) = p(A) p(B)$; $p(A and B) = p(A) p(B)$
  ko: 독립의 정의
slips-pitfall:
  en: Is $p(A|B)$ the same as $p(B|A)$? Confusing the direction of a conditional
  ko: 조건의 순서를 바꾸면 같은 확률인가? 조건부 확률의 방향 혼동
ex-1-3:
  en: Apples, oranges and limes in red, blue and green boxes; probability of the green box given an orange
  ko: 빨강, 파랑, 초록 상자의 사과, 오렌지, 라임; 오렌지가 초록 상자에서 나왔을 확률
