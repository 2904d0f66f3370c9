by-hand:
  en: Combining a Gaussian prior with a noisy sensor reading, a worked example
  ko: 가우시안 사전 분포와 노이즈가 있는 센서 측정값을 결합하는 계산 예
model:
  en: What is a linear-Gaussian model? Must A be square or invertible?
  ko: 선형 가우시안 모델이란? A는 정사각 행렬이어야 하나?
joint:
  en: Joint distribution of a Gaussian and a noisy linear function of it
  ko: 가우시안 변수와 그 선형 측정값의 결합 분포
eq-2-115:
  en: Marginal of a linear-Gaussian model; linear transformation of a Gaussian plus noise
  ko: 선형 가우시안 모델의 주변 분포; 가우시안의 선형 변환에 노이즈를 더한 분포
eq-2-116:
  en: Posterior for a Gaussian prior and a Gaussian likelihood; why do precisions add?
  ko: 가우시안 사전 분포와 가우시안 가능도의 사후 분포; 정밀도는 왜 더해지나?
covariance-form:
  en: Why do two formulas for the Gaussian posterior look different? Kalman gain; information form
  ko: 가우시안 사후 분포의 두 공식은 왜 달라 보이나? 칼만 이득; 정보 형식
ex-2-16:
  en: Convolution of two Gaussians; entropy of their sum
  ko: 두 가우시안의 합성곱; 합의 엔트로피
ex-2-26:
  en: Prove the matrix inversion lemma
  ko: 역행렬 보조정리의 증명
ex-2-27:
  en: Covariance matrix of a sum of independent random vectors
  ko: 독립인 확률 벡터의 합의 공분산 행렬
ex-2-31:
  en: Is the sum of two independent normal vectors normal?
  ko: 독립인 두 정규 분포 벡터의 합은 정규 분포인가?
