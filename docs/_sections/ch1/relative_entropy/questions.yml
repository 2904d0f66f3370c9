kl-divergence:
  en: What does the KL divergence measure? Extra bits from coding with the wrong distribution; relation between cross-entropy, entropy and KL; is KL a distance or metric? Difference between two distributions
  ko: KL 발산은 무엇을 재나? 틀린 분포로 부호화할 때 더 드는 정보량; 교차 엔트로피, 엔트로피, KL 발산의 관계와 차이; KL은 거리인가? 두 분포의 차이
eq-1-113:
  en: Definition of relative entropy; $D_KL(p||q)$; $D(p||q)$; $sum p log(p/q)$; $int p log(p/q)$; $H(p,q) - H(p)$; $-sum p log q$
  ko: 상대 엔트로피의 정의
convexity:
  en: What is a convex function? Convex versus concave; the chord lies above the graph; strictly convex; why is minus log convex?
  ko: 볼록 함수란? 볼록과 오목의 차이; 현이 그래프 위에 있다; 순볼록; 음의 로그는 왜 볼록한가?
jensen:
  en: What does Jensen's inequality say, and why is it true? Function of the mean versus mean of the function; when does equality hold?
  ko: 옌센 부등식은 무슨 뜻이고 왜 성립하나? 평균의 함숫값과 함숫값의 평균; 등호는 언제 성립하나?
eq-1-116:
  en: $E[f(x)] >= f(E[x])$
  ko: 기댓값으로 쓴 옌센 부등식
jensen-equality:
  en: When does equality hold in Jensen's inequality?
  ko: 옌센 부등식의 등호는 언제 성립하나?
gibbs-inequality:
  en: Why is the KL divergence always positive or zero? Prove that KL is non-negative with Jensen's inequality; when is KL zero? Can KL be negative?
  ko: KL 발산이 항상 0 이상(양수)인 이유; 옌센 부등식으로 KL이 음수가 아님을 증명; KL은 언제 0인가? 깁스 부등식
eq-1-118:
  en: Non-negativity of KL; it is always positive, or greater than or equal to zero; $KL(p||q) >= 0$; $KL >= 0$
  ko: KL 발산의 비음수성; 항상 0 이상; 0보다 크거나 같다
directions:
  en: Why is the KL divergence not symmetric? Forward versus reverse KL; mode-seeking and mass-covering; $KL(q||p)$
  ko: KL 발산은 왜 대칭이 아닌가(비대칭)? 순방향 KL과 역방향 KL의 차이; p와 q의 순서를 바꾸면?
maximum-likelihood:
  en: Why is minimising the KL divergence equivalent to maximising the likelihood? Cross-entropy loss and negative log likelihood; relation between KL and MLE
  ko: KL 발산 최소화가 왜 가능도 최대화와 같은가? 교차 엔트로피 손실과 음의 로그 가능도; KL과 MLE의 관계
mutual-information:
  en: What does mutual information measure? How far are two variables from independent? When is it zero? Its relation to the KL divergence; reduction in uncertainty
  ko: 상호 정보량은 무엇을 재나? 두 변수가 독립에서 얼마나 먼가? 언제 0인가? KL 발산과의 관계; 불확실성의 감소
eq-1-120:
  en: KL between the joint and the product of the marginals; $I(X;Y)$
  ko: 결합 분포와 주변 분포의 곱 사이의 KL 발산
eq-1-121:
  en: Mutual information in terms of entropy and conditional entropy; $I(X;Y) = H(X) - H(X|Y)$
  ko: 엔트로피와 조건부 엔트로피로 쓴 상호 정보량
mutual-information-question:
  en: Are KL and mutual information invariant under a change of variables?
  ko: KL 발산과 상호 정보량은 변수 변환에 불변인가?
ex-1-30:
  en: KL divergence between two normal distributions in closed form
  ko: 두 정규 분포 사이의 KL 발산 계산
eq-gaussian-divergence:
  en: Formula for the KL divergence of two Gaussians
  ko: 두 가우시안의 KL 발산 공식
ex-1-31:
  en: Joint entropy is at most the sum of the entropies, with equality for independent variables; subadditivity; conditioning reduces entropy; can knowing another variable ever increase the entropy?
  ko: 결합 엔트로피는 각 엔트로피의 합보다 작거나 같고 독립이면 등호; 조건을 걸면 엔트로피가 줄어든다
ex-1-36:
  en: Prove that a positive second derivative implies convexity
  ko: 이계 도함수가 양수이면 볼록함을 증명; 두 번 미분
ex-1-38:
  en: Proof of Jensen's inequality from the definition of convexity
  ko: 볼록성의 정의에서 수학적 귀납법으로 옌센 부등식 증명
ex-1-39:
  en: Compute the entropies and mutual information of two binary variables from a joint table; Venn diagram
  ko: 결합 확률표에서 두 이진 변수의 엔트로피와 상호 정보량 계산; 벤 다이어그램
ex-1-40:
  en: Prove the AM-GM inequality with Jensen's inequality
  ko: 옌센 부등식으로 산술 기하 평균 부등식 증명
ex-1-41:
  en: Prove that mutual information is entropy minus conditional entropy
  ko: 상호 정보량이 엔트로피에서 조건부 엔트로피를 뺀 것임을 증명
