log evidence: 로그 증거
test error: 시험 오차
wide start: 넓은 사전 분포에서 시작
narrower start: 더 좁은 사전 분포에서 시작
