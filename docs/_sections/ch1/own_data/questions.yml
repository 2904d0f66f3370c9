top:
  en: How do I fit a curve to my own CSV file or spreadsheet?
  ko: 내 CSV 파일이나 엑셀 데이터에 곡선을 맞추는 방법
recipe:
  en: Complete script to load a CSV with pandas, fit it and plot error bars
  ko: pandas로 CSV를 불러와 피팅하고 오차 막대를 그리는 전체 스크립트
read:
  en: My CSV file cannot be read; encoding error; missing values; outliers
  ko: CSV 파일을 읽지 못한다; 인코딩 오류; 결측값; 이상치
rescale:
  en: Why rescale or standardise the inputs before fitting? Feature scaling
  ko: 피팅 전에 입력의 척도를 맞추거나 표준화하는 이유; 스케일링
coverage:
  en: How do I check that a 95% prediction interval is calibrated? Why 1.96? Binomial count
  ko: 95% 예측 구간이 맞는지 어떻게 확인하나? 왜 1.96인가? 포함률
limits:
  en: Can I extrapolate or forecast with a polynomial? When are the error bars wrong?
  ko: 다항식으로 외삽하거나 미래를 예측해도 되나? 오차 막대는 언제 틀리나?
slips-pitfall-3:
  en: Prediction interval versus confidence interval or credible interval
  ko: 예측 구간과 신뢰 구간의 차이
