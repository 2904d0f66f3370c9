likelihood: 가능도
prior, then posterior: 사전·사후 분포
sampled lines: 뽑은 직선
prior: 사전 분포
posterior: 사후 분포
