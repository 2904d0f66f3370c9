top:
  en: How do I rank or select features by mutual information?
  ko: 상호 정보량으로 특성의 순위를 매기거나 특성을 선택하는 방법
why-noise-wins:
  en: Why does a random or ID column get the highest mutual information?
  ko: 난수나 ID 열의 상호 정보량이 왜 가장 높게 나오나?
baseline:
  en: How do I estimate mutual information for continuous data? Binning and a permutation test
  ko: 연속형 데이터의 상호 정보량은 어떻게 추정하나? 구간화와 순열 검정
recipe:
  en: Script to rank the columns of a CSV file by mutual information
  ko: CSV 파일의 열을 상호 정보량으로 정렬하는 스크립트
slips-pitfall-2:
  en: Features that are informative only together; XOR
  ko: 함께 있어야 정보가 되는 특징; XOR
