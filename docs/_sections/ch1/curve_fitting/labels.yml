training: 훈련
test: 시험
noise: 노이즈
the sine alone: 사인 곡선만
the noise alone: 노이즈만
through every point: 모든 점을 지나는 곡선
only passes near: 근처만 지나는 곡선
