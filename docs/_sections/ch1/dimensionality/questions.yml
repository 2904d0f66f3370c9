top:
  en: Why are high dimensions hard? Problems with many features
  ko: 고차원은 왜 어려운가? 특징이 많을 때의 문제
grid:
  en: Why does the amount of data needed grow exponentially with the dimension? Number of cells; empty cells; oil flow example; Why do data become sparse in high dimensions?
  ko: 차원이 늘면 필요한 데이터가 왜 지수적으로 늘어나나? 칸(셀)의 개수; 빈 칸; 송유관 예제; 고차원에서 데이터는 왜 희소(희박)해지나?
polynomials:
  en: How does the number of polynomial coefficients grow with the number of inputs? Power law, not exponential; $D^M$
  ko: 입력 차원이 늘면 다항식 계수의 개수는 얼마나 늘어나나? 지수가 아니라 거듭제곱
thin-shell:
  en: Why is the volume of a high-dimensional sphere concentrated near its surface? Thin shell of a hypersphere; orange peel
  ko: 고차원 구의 부피는 왜 표면 근처에 몰리나? 초구의 얇은 껍질에 부피가 집중
eq-1-76:
  en: Fraction of the volume of a sphere near the surface; $1 - (1 - epsilon)^D$
  ko: 구의 표면 가까이에 있는 부피의 비율
gaussian-shell:
  en: Where is the mass of a high-dimensional Gaussian? Why do samples lie on a thin shell far from the mean? Soap bubble; concentration of measure
  ko: 고차원 가우시안의 확률 질량은 어디에 몰려 있나? 표본은 왜 평균에서 먼 얇은 껍질에 집중되나?
gaussian-shell-question:
  en: The density peaks at the origin, so why are there no samples there?
  ko: 밀도는 원점에서 최대인데 왜 원점 근처에 표본이 없나?
why-learning-works:
  en: How can machine learning work despite the curse of dimensionality? How to overcome the curse; manifold hypothesis; real data are low-dimensional and smooth; nearest neighbours
  ko: 차원의 저주에도 학습이 가능한 이유; 차원의 저주를 극복하는 방법; 매니폴드 가설; 실제 데이터는 저차원이고 매끄럽다; 최근접 이웃
ex-1-14:
  en: Symmetric and antisymmetric parts of a matrix; number of independent parameters in a quadratic form; $D(D+1)/2$
  ko: 행렬의 대칭 부분과 반대칭 부분; 이차 형식의 독립 매개변수 개수
ex-1-15:
  en: Number of independent parameters at order M; counting monomials by induction
  ko: M차 항의 독립 매개변수 개수; 귀납법으로 단항식 세기; 중복 조합
ex-1-16:
  en: Total number of coefficients of a polynomial of order M in D variables
  ko: D개 변수의 M차 다항식이 갖는 계수의 총 개수
ex-1-17:
  en: Gamma function and the factorial; integration by parts; $Gamma(x+1) = x Gamma(x)$
  ko: 감마 함수와 팩토리얼(계승); 부분 적분; 감마 함수의 점화식
ex-1-18:
  en: Volume and surface area of a unit sphere in D dimensions; hypersphere; n-ball
  ko: D차원 단위 구의 부피와 표면적; 초구의 부피
ex-1-19:
  en: Ratio of the volume of a sphere to that of a hypercube; why is the volume of a cube in its corners?
  ko: 초구와 초입방체(정육면체)의 부피 비; 부피는 왜 모서리에 몰리나?
ex-1-20:
  en: Radial density of a high-dimensional Gaussian; most likely radius; $sigma sqrt(D)$
  ko: 고차원 가우시안의 반지름의 밀도; 확률이 가장 큰 반지름
