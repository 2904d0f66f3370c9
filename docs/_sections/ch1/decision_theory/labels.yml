unavoidable: 피할 수 없는 오류
avoidable: 피할 수 있는 오류
← say well: ← 건강 판정
say ill →: 질병 판정 →
case found: 환자 발견
miss: 놓침
false alarm: 거짓 경보
all clear: 이상 없음
treat: 치료
discharge: 귀가
ill: 질병
well: 건강
decision (column j): 결정 (j열)
truth (row k): 실제 (k행)
reject: 거부
best choice: 최선의 선택
expected loss: 기대 손실
