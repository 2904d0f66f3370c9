unknown-mean:
  en: Posterior of a normal mean with known variance; normal-normal conjugate prior
  ko: 분산을 알 때 정규 분포 평균의 사후 분포; 정규-정규 켤레 모델
derivation:
  en: How do I derive the posterior mean and variance? Why do precisions add?
  ko: 사후 평균과 사후 분산은 어떻게 유도하나? 정밀도는 왜 더해지나?
meaning:
  en: How many observations is a Gaussian prior worth? What if the prior variance is infinite?
  ko: 가우시안 사전 분포는 관측값 몇 개에 해당하나? 사전 분산이 무한대이면?
sequential:
  en: Online Bayesian update of a Gaussian mean
  ko: 가우시안 평균의 온라인 베이지안 갱신
gamma:
  en: What do the shape and rate of a gamma distribution mean?
  ko: 감마 분포의 형상 모수와 비율 모수는 무슨 뜻인가?
precision-posterior:
  en: Conjugate prior for an unknown variance with a known mean
  ko: 평균을 알고 분산을 모를 때의 켤레 사전 분포
normal-gamma:
  en: Unknown mean and variance; why are they not independent in the conjugate prior? Gaussian-gamma
  ko: 평균과 분산을 모두 모를 때; 켤레 사전 분포에서 둘은 왜 독립이 아닌가?
eq-normal-gamma-parameters:
  en: Is the shape of the normal-gamma prior misprinted?
  ko: 정규-감마 사전 분포의 형상 매개변수는 오타인가?
wishart:
  en: Conjugate prior for a covariance matrix or a precision matrix
  ko: 공분산 행렬이나 정밀도 행렬의 켤레 사전 분포
slips-pitfall:
  en: Why does the gamma in NumPy or SciPy give a different mean? Rate or scale
  ko: NumPy나 SciPy의 감마 분포는 왜 평균이 다른가? 비율과 척도
