by-hand:
  en: Ridge and lasso with one weight; soft thresholding
  ko: 가중치가 하나일 때의 리지와 라쏘; 소프트 임계 처리
eq-3-28:
  en: Closed form of ridge regression for any basis; more weights than points
  ko: 임의의 기저에서 리지 회귀의 닫힌 꼴의 해; 가중치가 점보다 많을 때
shrinkage:
  en: Which directions does ridge shrink most? Shrinkage factor and eigenvalues
  ko: 리지는 어느 방향을 많이 줄이나? 수축 비율과 고윳값
powers:
  en: L1 versus L2 penalty; Lq norm contours
  ko: L1 벌점과 L2 벌점의 차이; Lq 노름의 등고선
lasso:
  en: Why does the lasso give sparse weights? Feature selection; optimality conditions; subgradient
  ko: 라쏘는 왜 희소한 해를 주나? 변수 선택; 최적성 조건
constraint:
  en: Diamond and circle picture; why does the contour touch a corner and not an edge?
  ko: 마름모와 원 그림; 등고선은 왜 변이 아니라 꼭짓점에 닿나?
ex-3-4:
  en: Training with input noise is equivalent to weight decay
  ko: 입력에 노이즈를 더한 학습은 가중치 감쇠와 같다
ex-3-5:
  en: Equivalence of the penalised and the constrained problem
  ko: 벌점을 준 문제와 제약이 있는 문제의 동치
