top:
  en: How do I make optimal decisions under uncertainty?
  ko: 불확실할 때 최적의 결정을 내리는 방법
two-stages:
  en: Difference between the inference stage and the decision stage; X-ray cancer diagnosis
  ko: 추론 단계와 결정 단계의 차이; 엑스레이 암 진단 예제
misclassification:
  en: How do I minimise the misclassification rate? Why assign each input to the class with the largest posterior? Where is the optimal decision boundary? Bayes optimal classifier; Bayes decision rule
  ko: 오분류를 최소화하려면? 왜 사후 확률이 가장 큰 클래스로 분류하나? 최적의 결정 경계는 어디인가? 베이즈 최적 분류기; 베이즈 결정 규칙
eq-1-78:
  en: Probability of error; $p(mistake)$; $p(error)$
  ko: 잘못 분류할 확률
eq-least-mistake:
  en: Bayes error rate; the lowest possible classification error
  ko: 베이즈 오류율; 가능한 가장 작은 분류 오차
fig-1-24:
  en: Overlapping joint densities and the error regions; the boundary is where the curves cross
  ko: 겹치는 결합 밀도와 오류 영역; 두 곡선이 만나는 곳이 경계
eq-1-79:
  en: Maximising the accuracy with K classes; $p(correct)$
  ko: 클래스가 K개일 때 옳게 분류할 확률의 최대화
expected-loss:
  en: What if some mistakes cost more than others? False negatives versus false positives; asymmetric costs; cost-sensitive classification; what is a loss matrix? Minimum risk decision
  ko: 오류마다 비용이 다르면? 암 환자를 정상으로 오진하는 비용; 거짓 음성과 거짓 양성; 비대칭 손실; 손실 행렬이란? 위험 최소화
eq-1-80:
  en: Average loss of a classifier; risk
  ko: 분류기의 평균 손실
eq-1-81:
  en: Which class minimises the expected loss? Conditional risk; $sum L_kj p(C_k|x)$
  ko: 기대 손실을 최소화하는 클래스; 조건부 위험
screening-decision:
  en: Should we treat the patient? Worked example with a loss matrix; how do the costs move the decision threshold?
  ko: 환자를 치료해야 하나? 손실 행렬 계산 예제; 비용에 따라 문턱값이 어떻게 바뀌나?
eq-posterior-threshold:
  en: Optimal threshold on the posterior for unequal costs; why not 0.5?
  ko: 비용이 다를 때 사후 확률의 최적 문턱값
reject-option:
  en: When should a classifier refuse to decide? Leaving uncertain, ambiguous cases to a human expert; rejection threshold theta; Saying "I don't know" in classification when not confident
  ko: 분류기는 언제 판단을 보류해야 하나? 애매하고 불확실한 경우를 전문가에게 넘기기; 거부 문턱값 세타; 확신이 없을 때 모른다고 답하는 분류
eq-largest-posterior:
  en: Which threshold rejects everything, and which nothing? $theta < 1/K$
  ko: 모두 거부하거나 하나도 거부하지 않는 문턱값
ex-1-21:
  en: Upper bound on the probability of misclassification; Bhattacharyya bound
  ko: 오분류 확률의 상한; 바타차리야 한계
ex-1-22:
  en: Show that the zero-one loss gives the class with the largest posterior; $0-1$ loss
  ko: 0–1 손실이면 사후 확률이 가장 큰 클래스를 고름을 보이기
ex-1-23:
  en: Decision rule for a general loss matrix and class priors; likelihood ratio test
  ko: 일반적인 손실 행렬과 사전 확률에서의 결정 규칙; 가능도비 검정
ex-1-24:
  en: Reject option with a cost lambda; relation between the rejection cost and the threshold; $theta = 1 - lambda$
  ko: 비용이 람다인 거부 옵션; 거부 비용과 문턱값의 관계
