single fits: 각각의 곡선
average and truth: 평균 곡선과 참 곡선
test error: 시험 오차
sum: 합
squared bias: 편향의 제곱
variance: 분산
