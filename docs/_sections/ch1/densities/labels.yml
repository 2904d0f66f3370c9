distance from the centre: 중심까지의 거리
share of darts ÷ bin width: 다트의 비율 ÷ 구간 폭
samples: 표본
with the Jacobian factor: 야코비안 인자를 곱한 곡선
substitution alone: 대입만 한 곡선
