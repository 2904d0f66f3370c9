prior: 사전 분포
likelihood: 가능도
posterior: 사후 분포
x fixed: x를 고정
t fixed: t를 고정
