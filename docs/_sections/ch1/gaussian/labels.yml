truth: 참 분포
fit: 추정한 분포
