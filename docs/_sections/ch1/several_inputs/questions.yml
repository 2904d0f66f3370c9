top:
  en: How do I run a multiple linear regression on several features of a CSV file?
  ko: 특성이 여러 개인 CSV 파일로 다중 선형 회귀를 하는 방법
standardise:
  en: Why standardise the columns before a regression? What does a standardised coefficient mean?
  ko: 회귀 전에 열을 표준화하는 이유; 표준화 계수의 뜻
recipe:
  en: Script for Bayesian regression on a CSV file with many columns
  ko: 열이 여러 개인 CSV 파일로 베이지안 회귀를 하는 스크립트
output:
  en: Which feature matters most? Error bars on regression coefficients
  ko: 어느 특성이 가장 중요한가? 회귀 계수의 오차 막대
slips-pitfall:
  en: Correlation is not causation
  ko: 상관관계는 인과 관계가 아니다
slips-pitfall-3:
  en: How do I encode a categorical variable? One-hot encoding; dummy variables
  ko: 범주형 변수는 어떻게 넣나? 원-핫 인코딩; 더미 변수
