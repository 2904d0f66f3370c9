density:
  en: What is the beta distribution? What do a and b mean? Shapes, mean and variance of a beta prior
  ko: 베타 분포란? a와 b는 무슨 뜻인가? 베타 사전 분포의 모양, 평균, 분산
posterior:
  en: Why is the beta conjugate to the binomial? What is a conjugate prior? Pseudo-counts; beta-binomial posterior
  ko: 베타 분포는 왜 이항 분포의 켤레인가? 켤레 사전 분포란? 가상 관측 횟수; 공액 사전 분포
sequential:
  en: Update a beta prior one coin flip at a time
  ko: 동전을 던질 때마다 베타 분포 갱신하기
prediction:
  en: Probability that the next toss is heads; Laplace smoothing; ranking by few reviews
  ko: 다음에 앞면이 나올 확률; 라플라스 평활화; 후기가 적을 때의 평점 비교
variance-on-average:
  en: Can the posterior variance be larger than the prior variance? Do more data always narrow the posterior?
  ko: 사후 분산이 사전 분산보다 클 수 있나? 데이터가 늘면 사후 분포는 항상 좁아지나?
ex-2-5:
  en: Prove that the beta distribution integrates to one; beta function in terms of gamma functions
  ko: 베타 분포의 적분이 1임을 증명; 베타 함수와 감마 함수의 관계
ex-2-6:
  en: Derive the mean, variance and mode of the beta distribution
  ko: 베타 분포의 평균, 분산, 최빈값 유도
ex-2-7:
  en: Posterior mean as a weighted average of the prior mean and the MLE
  ko: 사후 평균은 사전 평균과 최대 가능도 추정값의 가중 평균
ex-2-8:
  en: Prove the law of total variance; conditional variance decomposition
  ko: 전체 분산의 법칙 증명; 조건부 분산으로 분산 분해하기
ex-2-12:
  en: Mean and variance of the continuous uniform distribution; why divide by 12?
  ko: 연속 균등 분포의 평균과 분산; 왜 12로 나누나?
