training: 훈련
validation: 검증
test: 시험
train: 훈련
validate: 검증
candidates tried: 시도한 후보의 수
accuracy of the winner: 1등 후보의 정확도
"fold {}": "조각 {}"
"run {}": "{}회차"
hold-out: 홀드아웃
"{}-fold": "{}겹"
leave-one-out: 하나 남기기
AIC: AIC
BIC: BIC
score: 점수
