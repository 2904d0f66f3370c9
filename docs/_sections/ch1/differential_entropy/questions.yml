ruler:
  en: Why does a continuous value need infinitely many bits?
  ko: 연속인 값에는 왜 무한히 많은 비트가 필요한가?
binning:
  en: How is entropy extended to continuous variables? Why is the $ln Delta$ term dropped? Difference between discrete and differential entropy; quantisation; mean value theorem
  ko: 엔트로피를 연속 변수로 어떻게 확장하나? 발산하는 항은 왜 버리나? 이산 엔트로피와 미분 엔트로피의 차이; 양자화; 평균값 정리
eq-1-104:
  en: Entropy of a continuous distribution; $-int p log p$
  ko: 연속 분포의 엔트로피
binning-question:
  en: Can differential entropy be negative? Why is it less than zero?
  ko: 미분 엔트로피는 음수가 될 수 있나? 왜 0보다 작은가?
maximum-entropy-density:
  en: Which continuous distribution has maximum entropy for a given mean and variance? Why does the Gaussian maximise the entropy? Three constraints
  ko: 평균과 분산이 주어졌을 때 엔트로피가 최대인 연속 분포는? 왜 가우시안이 엔트로피를 최대화하나? 세 가지 제약 조건
calculus-of-variations:
  en: Derive the maximum entropy Gaussian by the calculus of variations; what is a functional? Functional derivative
  ko: 변분법으로 최대 엔트로피 분포가 가우시안임을 유도; 범함수란? 범함수 미분
eq-1-109:
  en: The Gaussian is the maximum entropy distribution
  ko: 엔트로피가 최대인 분포는 가우시안
eq-1-110:
  en: Differential entropy of the normal distribution; it grows with the variance; $1/2 log(2 pi e sigma^2)$
  ko: 정규 분포의 미분 엔트로피; 분산이 크면 엔트로피도 커진다
gaussian-is-maximum:
  en: Proof by the KL divergence that the Gaussian has the largest entropy for its variance
  ko: 분산이 같으면 가우시안의 엔트로피가 가장 크다는 것을 KL 발산으로 증명
conditional-entropy:
  en: What is conditional entropy? How are joint and conditional entropy related?
  ko: 조건부 엔트로피란? 결합 엔트로피와 조건부 엔트로피의 관계
eq-1-111:
  en: $H(Y|X) = H(X,Y) - H(X)$
  ko: 조건부 엔트로피의 정의
eq-1-112:
  en: Joint entropy is marginal plus conditional entropy; $H(X,Y) = H(X) + H(Y|X)$
  ko: 결합 엔트로피는 주변 엔트로피와 조건부 엔트로피의 합
ex-1-32:
  en: How does differential entropy change under a linear transformation or scaling? $H[y] = H[x] + ln |A|$
  ko: 선형 변환이나 척도 변경을 하면 미분 엔트로피는 어떻게 변하나? 행렬식의 로그
ex-1-34:
  en: Solve for the Lagrange multipliers of the maximum entropy Gaussian
  ko: 최대 엔트로피 가우시안의 라그랑주 승수 구하기
ex-1-35:
  en: Derive the entropy of a univariate normal distribution
  ko: 일변량 정규 분포의 엔트로피 유도
ex-1-37:
  en: Prove the chain rule for entropy
  ko: 엔트로피의 연쇄 법칙 증명
