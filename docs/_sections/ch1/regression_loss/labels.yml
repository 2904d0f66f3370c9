least squares: 최소 제곱 피팅
best prediction: 최선의 예측
mean: 평균
median: 중앙값
mode: 최빈값
