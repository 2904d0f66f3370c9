square: 제곱
absolute value: 절댓값
error plus penalty: 오차와 벌점의 합
ridge: 리지
lasso: 라쏘
weight: 가중치
