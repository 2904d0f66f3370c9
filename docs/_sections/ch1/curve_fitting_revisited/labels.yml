curves from the prior: 사전 분포에서 뽑은 곡선
MAP curve: MAP 곡선
