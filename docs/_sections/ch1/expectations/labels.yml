drawn from p: p에서 뽑은 점
drawn uniformly: 균등하게 뽑은 점
average of the first N points: 처음 N개의 평균
