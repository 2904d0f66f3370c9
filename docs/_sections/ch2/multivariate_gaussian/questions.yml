density:
  en: What is the Mahalanobis distance? Multivariate normal density; how does it differ from Euclidean distance?
  ko: 마할라노비스 거리란? 다변량 정규 분포의 밀도; 유클리드 거리와 무엇이 다른가?
central-limit:
  en: Why are Gaussians everywhere? Central limit theorem; the mean of uniform numbers
  ko: 정규 분포는 왜 자주 나타나나? 중심 극한 정리; 균등 난수의 평균
geometry:
  en: Why are the contours of a Gaussian ellipses? What do the eigenvalues of a covariance matrix mean? Principal axes
  ko: 가우시안의 등고선은 왜 타원인가? 공분산 행렬의 고윳값은 무슨 뜻인가? 주축
singular:
  en: Why must the covariance be positive definite? Singular covariance matrix; degenerate normal distribution
  ko: 공분산 행렬은 왜 양의 정부호여야 하나? 특이 공분산 행렬; 퇴화 정규 분포
normalisation:
  en: How do I sample from a multivariate Gaussian? Whitening; decorrelating variables
  ko: 다변량 가우시안에서 표본을 뽑는 방법; 백색화; 변수의 상관 없애기
second-moments:
  en: Prove that Sigma is the covariance; $E[x x^T]$
  ko: 시그마가 공분산임을 증명; 다변량 가우시안의 2차 모멘트
typical-distance:
  en: How much probability lies inside a covariance ellipse? Confidence ellipse
  ko: 공분산 타원 안의 확률은 얼마인가? 신뢰 타원
limits:
  en: How many parameters does a Gaussian have? Full, diagonal and spherical covariance
  ko: 가우시안의 매개변수는 몇 개인가? 완전, 대각, 구형 공분산
ex-2-13:
  en: KL divergence between two multivariate Gaussians; trace trick; expectation of a quadratic form
  ko: 두 다변량 가우시안 사이의 KL 발산; 대각합을 이용한 계산; 이차 형식의 기댓값
ex-2-15:
  en: Entropy of a multivariate normal; log determinant
  ko: 다변량 정규 분포의 엔트로피; 로그 행렬식
ex-2-18:
  en: Why does a symmetric matrix have real eigenvalues? Proof of the spectral theorem
  ko: 대칭 행렬의 고윳값은 왜 실수인가? 스펙트럼 정리의 증명
