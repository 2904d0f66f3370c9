top:
  en: What is pattern recognition? Handwritten digit recognition
  ko: 패턴 인식이란 무엇인가? 손글씨 숫자 인식
kinds:
  en: Difference between supervised and unsupervised learning
  ko: 지도 학습과 비지도 학습의 차이
first-pass:
  en: Where do I start, and what can I skip?
  ko: 어디부터 읽고 무엇을 건너뛰어도 되나? 공부 순서
