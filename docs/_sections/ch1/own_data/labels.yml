training: 훈련
held out: 떼어 둔 점
year: 연도
level: 수위
