top:
  en: What is a nonparametric method? Parametric versus nonparametric density estimation
  ko: 비모수적 방법이란? 모수적 밀도 추정과 비모수적 밀도 추정의 차이
histograms:
  en: How does a histogram estimate a density? Why divide by the bin width?
  ko: 히스토그램으로 밀도를 추정하는 방법; 왜 구간 너비로 나누나?
counting:
  en: Where does K over NV come from? Why is the count in a region binomial?
  ko: K/NV는 어떻게 유도하나? 영역에 든 점의 개수는 왜 이항 분포인가?
trade-off:
  en: Why must the region be both small and large? Bias and variance of a density estimate
  ko: 영역은 왜 작으면서도 커야 하나? 밀도 추정의 편향과 분산
parzen-window:
  en: What is a Parzen window? How does KDE work? Box kernel, hypercube
  ko: 파젠 창이란? 커널 밀도 추정의 원리; 상자 커널, 초입방체
smooth-kernels:
  en: KDE with a Gaussian kernel; why does a kernel density estimate integrate to one?
  ko: 가우시안 커널 밀도 추정; 커널로 추정한 밀도의 적분은 왜 1인가?
bandwidth:
  en: How do I choose the bandwidth of a KDE? Why does maximum likelihood give zero bandwidth?
  ko: 커널 밀도 추정의 대역폭은 어떻게 고르나? 최대 가능도로 고르면 왜 대역폭이 0이 되나?
ex-2-60:
  en: Maximum likelihood for a piecewise constant density
  ko: 구간별 상수 밀도의 최대 가능도 추정
