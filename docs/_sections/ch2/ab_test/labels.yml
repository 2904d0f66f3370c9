page A: A안
page B: B안
rate (%): 비율(%)
density: 밀도
B minus A (percentage points): B에서 A를 뺀 값(퍼센트포인트)
