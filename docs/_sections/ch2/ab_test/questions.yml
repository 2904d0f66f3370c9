top:
  en: Bayesian A/B testing; compare two conversion rates, click rates or proportions
  ko: 베이지안 A/B 테스트; 두 전환율, 클릭률, 비율 비교하기
by-hand:
  en: How do I compute the probability that B beats A? $P(B > A)$
  ko: B가 A보다 나을 확률은 어떻게 계산하나?
underflow:
  en: Why is my posterior NaN with many trials?
  ko: 시행 횟수가 많으면 사후 분포가 왜 NaN이 되나?
