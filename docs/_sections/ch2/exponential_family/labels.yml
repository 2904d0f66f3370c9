average of the data: 데이터의 평균
