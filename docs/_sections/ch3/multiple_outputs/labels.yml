target: 타깃
independent noise: 독립인 노이즈
correlated noise: 상관관계가 있는 노이즈
first residual: 첫째 잔차
second residual: 둘째 잔차
first: 첫째
second: 둘째
