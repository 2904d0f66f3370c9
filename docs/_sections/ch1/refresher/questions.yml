top:
  en: Prerequisites; what linear algebra and calculus do I need?
  ko: 선수 지식; 필요한 선형대수와 미적분
eq-two-gradients:
  en: Matrix calculus; derivative of a quadratic form with respect to a vector
  ko: 행렬 미분; 이차 형식을 벡터로 미분
eq-spectral-theorem:
  en: Eigendecomposition; diagonalising a symmetric matrix
  ko: 고윳값 분해; 대칭 행렬의 대각화
