training: 훈련
test: 시험
noise: 노이즈
the sine alone: 사인 곡선만
the noise alone: 노이즈만
