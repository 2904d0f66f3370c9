by-hand:
  en: Conditional and marginal of a bivariate normal, a worked example
  ko: 이변량 정규 분포의 조건부 분포와 주변 분포 계산 예
slice-by-hand:
  en: Dividing the joint Gaussian by the marginal gives a mess; where is the Gaussian?
  ko: 결합 가우시안을 주변 분포로 나누면 왜 가우시안이 되나?
blocks:
  en: What is a block matrix? What is the precision matrix? Inverse covariance
  ko: 블록 행렬이란? 정밀도 행렬이란? 공분산의 역행렬
reading-the-exponent:
  en: How do I read the mean and covariance from the quadratic and linear terms?
  ko: 이차항과 일차항에서 평균과 공분산을 읽는 방법
block-inverse:
  en: Block matrix inversion; where does the Schur complement come from?
  ko: 블록 행렬의 역행렬 공식; 슈어 보수는 어디서 나오나?
eq-2-81:
  en: Conditional mean of a multivariate normal
  ko: 다변량 정규 분포의 조건부 평균
eq-2-82:
  en: Conditional covariance of a multivariate normal; does it depend on the observed value?
  ko: 다변량 정규 분포의 조건부 공분산; 관측값에 따라 달라지나?
marginal:
  en: Why is the marginal of a multivariate normal Gaussian? Integrating out part of a Gaussian vector
  ko: 다변량 정규 분포의 주변 분포는 왜 가우시안인가? 일부 성분을 적분해 없애기
ex-2-24:
  en: Prove the formula for the inverse of a block matrix
  ko: 블록 행렬의 역행렬 공식 증명
ex-2-25:
  en: Gaussian in three blocks; marginalise one and condition on another
  ko: 세 블록으로 나눈 가우시안; 하나는 주변화하고 하나는 조건으로 주기
