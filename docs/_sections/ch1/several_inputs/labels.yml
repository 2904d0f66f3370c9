predicted: 예측값
actual: 실제 값
