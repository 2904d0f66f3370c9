top:
  en: How do I rank or select features by mutual information?
  ko: 상호 정보량으로 특성의 순위를 매기거나 특성을 선택하는 방법
why-noise-wins:
  en: Why does a random or ID column get the highest mutual information?
  ko: 난수나 ID 열의 상호 정보량이 왜 가장 높게 나오나?
baseline:
  en: How do I estimate mutual information for continuous data? Binning and a permutation test
  ko: 연속형 데이터의 상호 정보량은 어떻게 추정하나? 구간화와 순열 검정
