prior: 사전 분포
posterior: 사후 분포
noise: 노이즈
curve: 곡선
ML: 최대 가능도
MAP: MAP
Bayes: 베이지안
log evidence: 로그 증거
