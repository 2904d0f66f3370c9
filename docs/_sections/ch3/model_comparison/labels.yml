prior: 사전 분포
posterior: 사후 분포
density: 밀도
simple: 단순한 모델
middle: 중간 모델
flexible: 유연한 모델
"the data set: one target": 데이터 집합(타깃 하나)
evidence: 증거
constant: 상수
line: 직선
parabola: 포물선
model average: 모델 평균
