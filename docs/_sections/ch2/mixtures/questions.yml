top:
  en: What is a Gaussian mixture model? GMM; density with several peaks; Old Faithful data
  ko: 가우시안 혼합 모델이란? GMM; 봉우리가 여러 개인 분포; 올드 페이스풀 데이터
eq-2-188:
  en: Formula of a mixture of Gaussians; weighted sum of Gaussian densities
  ko: 가우시안 혼합 분포의 식; 가우시안 밀도의 가중합
mixing-coefficients:
  en: Why do mixture weights sum to one? Can a mixing coefficient be negative?
  ko: 혼합 계수의 합은 왜 1인가? 혼합 가중치가 음수일 수 있나?
responsibilities:
  en: What is a responsibility? Which cluster did a point come from? How do I sample from a mixture?
  ko: 책임값이란? 점이 어느 군집에서 나왔나? 혼합 분포에서 표본을 뽑는 방법
likelihood:
  en: Why is there no closed form for a mixture? Sum inside the logarithm; why is EM needed?
  ko: 혼합 분포는 왜 닫힌 꼴의 해가 없나? 로그 안의 합; EM 알고리즘은 왜 필요한가?
unbounded:
  en: Singularity of the mixture likelihood; a component collapses on one point; infinite likelihood
  ko: 혼합 분포 가능도의 특이점; 성분이 한 점으로 붕괴; 가능도가 무한대로 발산
slips:
  en: Is a mixture a sum of Gaussian variables? Label switching; responsibilities are NaN; logsumexp
  ko: 혼합 분포와 가우시안 변수의 합은 어떻게 다른가? 레이블 스위칭; 책임값이 NaN
