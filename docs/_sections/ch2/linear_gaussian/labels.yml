prior: 사전 분포
likelihood: 가능도
posterior: 사후 분포
