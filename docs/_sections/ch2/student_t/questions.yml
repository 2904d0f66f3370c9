definition:
  en: What is Student's t-distribution? Its density and degrees of freedom
  ko: 스튜던트 t 분포란? t 분포의 밀도와 자유도
tails:
  en: Why does the t-distribution have heavy tails? Cauchy distribution; t against the normal
  ko: t 분포의 꼬리는 왜 두꺼운가? 코시 분포; t 분포와 정규 분포의 차이
derivation:
  en: How do I integrate a Gaussian against a gamma? Marginalising out the precision
  ko: 가우시안과 감마 분포의 곱을 적분하는 방법; 정밀도의 주변화
eq-2-160:
  en: Student's t as an infinite scale mixture of Gaussians; how to sample from it
  ko: 가우시안의 무한 혼합으로 본 t 분포; t 분포에서 표본을 뽑는 방법
robustness:
  en: Why is Student's t robust to outliers? Fitting a t-distribution by EM
  ko: t 분포는 왜 이상치에 강건한가? EM으로 t 분포 피팅하기
no-maximum:
  en: Why does my Student's t fit collapse or not converge? Unbounded likelihood
  ko: t 분포의 피팅이 수렴하지 않는 이유; 가능도의 발산
multivariate:
  en: Multivariate t-distribution; its mean, covariance and mode
  ko: 다변량 t 분포; t 분포의 평균, 공분산, 최빈값
ex-2-43:
  en: Generalised Gaussian; which noise gives the absolute error? Laplace noise
  ko: 일반화 가우시안 분포; 절대 오차에 대응하는 노이즈; 라플라스 노이즈
ex-2-47:
  en: Prove that the t-distribution tends to the normal distribution
  ko: t 분포가 정규 분포로 수렴함을 증명
ex-2-49:
  en: Derive the variance of the t-distribution; why has the Cauchy no mean?
  ko: t 분포의 분산 유도; 코시 분포에는 왜 평균이 없나?
