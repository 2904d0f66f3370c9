three-answers:
  en: Should I predict the mean, the median or the mode? The best prediction depends on the loss
  ko: 평균, 중앙값, 최빈값 중 무엇으로 예측하나? 최적 예측은 손실에 따라 다르다
squared-loss:
  en: Why is the conditional mean the optimal prediction under squared loss? What minimises the expected squared error? Derivation by the calculus of variations
  ko: 제곱 손실에서 최적 예측은 왜 조건부 평균인가? 기대 제곱 오차를 최소화하는 함수; 변분법으로 유도
eq-1-89:
  en: The optimal predictor is the conditional expectation of the target; $y(x) = E[t|x]$; $E[y|x]$
  ko: 최적의 예측은 타깃의 조건부 기댓값
irreducible-loss:
  en: Decomposition of the expected squared loss; why can the error never reach zero? Intrinsic noise; noise floor; add and subtract the conditional mean
  ko: 기대 제곱 손실의 분해; 오차는 왜 0이 될 수 없나? 데이터 고유의 노이즈; 조건부 평균을 더하고 빼기
eq-cross-term:
  en: Why does the cross term vanish?
  ko: 교차항은 왜 0이 되어 사라지나?
eq-1-90:
  en: Expected loss split into reducible and irreducible error
  ko: 기대 손실을 줄일 수 있는 오차와 줄일 수 없는 오차로 분해
irreducible-loss-erratum:
  en: Why does t remain after being integrated out? Typo; erratum
  ko: 적분한 뒤에 왜 t가 남아 있나? 오타; 정오표
minkowski-loss:
  en: When is squared loss a bad choice? Multimodal targets and inverse problems; L1 versus L2 loss; robustness to outliers
  ko: 제곱 손실은 언제 나쁜가? 봉우리가 여럿인 다봉 분포와 역문제; L1 손실과 L2 손실의 차이; 이상치에 강한 손실
eq-1-91:
  en: Lq loss; $|y - t|^q$
  ko: Lq 손실
ex-1-25:
  en: Squared loss with multiple outputs; vector target by the calculus of variations
  ko: 출력이 여러 개인 제곱 손실; 다변량 타깃의 최적 예측
ex-1-26:
  en: Decompose the squared loss for multiple outputs
  ko: 출력이 여러 개일 때 제곱 손실의 분해
ex-1-27:
  en: Why does the absolute (L1) loss give the median? Why does q going to 0 give the mode? Minimiser of the Minkowski loss
  ko: 절대 손실(L1)을 최소화하면 왜 중앙값인가? q가 0으로 가면 왜 최빈값인가? 민코프스키 손실의 최적해
eq-median-balance:
  en: The conditional median minimises the absolute error
  ko: 조건부 중앙값이 절대 오차를 최소화한다
