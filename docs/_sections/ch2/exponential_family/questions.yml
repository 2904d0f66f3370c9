by-hand:
  en: Intuition for the exponential family; exponential tilting
  ko: 지수족의 직관적인 뜻; 지수 함수로 분포 기울이기
definition:
  en: What are h, g, u and eta? How do I write a distribution in exponential family form?
  ko: h, g, u, 에타는 각각 무엇인가? 분포를 지수족의 꼴로 쓰는 방법
bernoulli:
  en: Where does the sigmoid come from? Natural parameter of the Bernoulli; log odds
  ko: 시그모이드는 어디서 나오나? 베르누이 분포의 자연 모수; 로그 오즈
softmax:
  en: Derive the softmax; why is there a 1 in its denominator?
  ko: 소프트맥스 유도; 분모에 왜 1이 있나?
gaussian:
  en: Natural parameters of the normal distribution
  ko: 정규 분포의 자연 모수
moments:
  en: Why do derivatives of the log partition function give moments?
  ko: 로그 분배 함수를 미분하면 왜 모멘트가 나오나?
moment-matching:
  en: Why is maximum likelihood moment matching? Which statistics are sufficient?
  ko: 최대 가능도 추정은 왜 모멘트 매칭인가? 어떤 통계량이 충분한가?
conjugate-priors:
  en: Does every exponential family have a conjugate prior? Meaning of nu and chi
  ko: 지수족에는 언제나 켤레 사전 분포가 있나? 뉴와 카이의 뜻
outside:
  en: Is Student's t, a mixture or the uniform in the exponential family?
  ko: t 분포, 혼합 분포, 균등 분포는 지수족인가?
ex-2-58:
  en: Hessian of the log normaliser is the covariance; why is the log likelihood concave?
  ko: 로그 정규화 상수의 헤세 행렬은 공분산; 로그 가능도는 왜 오목한가?
