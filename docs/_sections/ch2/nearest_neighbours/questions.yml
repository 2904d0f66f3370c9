top:
  en: What is KNN? Kernel density estimation versus nearest neighbours
  ko: KNN이란? 커널 밀도 추정과 최근접 이웃 방법의 차이
density:
  en: What is the volume V in the K nearest neighbour density estimate?
  ko: K-최근접 이웃 밀도 추정에서 부피 V는 무엇인가?
classification:
  en: Why does KNN take a majority vote? Deriving the KNN classifier from Bayes' theorem
  ko: KNN은 왜 다수결을 하나? 베이즈 정리로 KNN 분류기 유도
boundaries:
  en: Why is the nearest neighbour boundary piecewise linear? Voronoi diagram; perpendicular bisector
  ko: 최근접 이웃의 결정 경계는 왜 선분으로 이루어지나? 보로노이 다이어그램; 수직 이등분선
choosing-k:
  en: How do I choose K in KNN? Why is the training error zero with one neighbour?
  ko: KNN에서 K는 어떻게 고르나? 이웃이 하나이면 훈련 오차는 왜 0인가?
error-bound:
  en: Why is the nearest neighbour error at most twice the Bayes error? Cover and Hart bound
  ko: 최근접 이웃의 오분류율은 왜 베이즈 오류율의 두 배 이하인가?
cost:
  en: Why is KNN slow on a large data set? Tree search for neighbours
  ko: 데이터가 많으면 KNN은 왜 느린가? 트리로 이웃 탐색
ex-2-61:
  en: Why is the KNN density improper? Its integral diverges
  ko: KNN 밀도는 왜 정규화할 수 없나? 적분의 발산
