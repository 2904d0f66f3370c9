screening:
  en: I tested positive, so how likely am I to have the disease? Base rate fallacy; medical test for cancer or a rare illness; why is the posterior so low when the test is accurate?
  ko: 검사에서 양성이면 실제로 병에 걸렸을 확률은? 기저율의 오류; 암이나 희귀 질병 진단 예제; 검사가 정확한데 왜 확률이 낮은가?
two-views:
  en: Bayesian versus frequentist; difference between the two interpretations of probability; probability as a degree of belief; subjective probability
  ko: 베이지안과 빈도주의의 차이; 확률의 두 가지 해석과 관점; 믿음의 정도로서의 확률; 주관적 확률
parameters:
  en: What are the prior, the likelihood and the posterior? Difference between likelihood and probability; why is the likelihood not a distribution over the parameters, and need it integrate to one?
  ko: 사전 분포, 가능도, 사후 분포란? 가능도와 확률의 차이; 가능도는 왜 매개변수의 확률 분포가 아닌가? 가능도를 적분하면 1인가?
eq-1-43:
  en: Posterior over the weights given the data; $p(theta|D) = p(D|theta) p(theta) / p(D)$
  ko: 데이터가 주어졌을 때 매개변수의 사후 분포
eq-1-44:
  en: The posterior is proportional to likelihood times prior; why can the denominator be ignored?
  ko: 사후 분포는 가능도 곱하기 사전 분포에 비례한다; 분모는 왜 무시해도 되나?
eq-1-45:
  en: What is $p(D)$? Normalising constant of the posterior; probability of the data
  ko: 사후 분포의 정규화 상수; 데이터의 확률; 베이즈 정리의 분모
three-heads:
  en: Coin toss example; a coin lands heads three times; Bayesian estimate of a coin's bias with a uniform prior; posterior mean versus mode
  ko: 동전 던지기 예제; 동전이 세 번 모두 앞면; 균등 사전 분포로 앞면 확률 추정; 사후 평균과 최빈값
maximum-likelihood:
  en: What is maximum likelihood estimation? How does the bootstrap work? Resampling with replacement; frequentist error bars; why does maximum likelihood give extreme answers on little data?
  ko: 최대 가능도 추정이란? 부트스트랩은 어떻게 하나? 복원 추출로 재표집; 빈도주의의 오차 막대; 데이터가 적을 때 최대 가능도의 문제점
priors:
  en: How do I choose a prior? What if the prior is wrong? Does the influence of the prior fade with more data? Criticism of Bayesian methods
  ko: 사전 분포는 어떻게 고르나? 사전 분포가 틀리면? 데이터가 많아지면 사전 분포의 영향이 줄어드나? 베이지안에 대한 비판
sequential:
  en: The posterior becomes the next prior; does the order of the data matter? Updating beliefs as new data arrive
  ko: 사후 분포가 다음 사전 분포가 된다; 데이터의 순서가 상관있나? 새 데이터가 올 때마다 믿음 갱신
second-test:
  en: What if I test positive twice? Repeating a medical test; Bayes' rule in odds form; likelihood ratio
  ko: 두 번 연속 양성이면? 재검사; 오즈로 쓴 베이즈 정리; 가능도비
slips-pitfall:
  en: Difference between likelihood and posterior
  ko: 가능도와 사후 확률의 차이
slips-pitfall-4:
  en: Is MAP the posterior mean or the mode?
  ko: MAP는 사후 분포의 평균인가 최빈값인가?
slips-pitfall-5:
  en: What is an improper prior? Proper versus improper
  ko: 부적절한 사전 분포란? 적분이 1이 아닌 사전 분포
approximations:
  en: MCMC; variational Bayes; intractable posterior
  ko: MCMC; 변분 추론; 사후 분포를 계산할 수 없을 때
