guessing-game:
  en: Intuition for entropy; twenty questions; average number of yes-or-no questions
  ko: 엔트로피의 직관적 의미; 예, 아니요 질문의 평균 횟수
information-content:
  en: Why is information the negative log of the probability? Why do rare events carry more information? Why the minus sign? What is entropy? Average surprise; measure of uncertainty
  ko: 정보량은 왜 확률의 음의 로그인가? 드문 사건은 왜 정보량이 큰가? 마이너스는 왜 붙나? 엔트로피란? 평균 정보량; 불확실성의 척도
eq-1-92:
  en: $-log p(x)$; $log(1/p)$; $I(x) = -log p(x)$
  ko: 사건 하나의 정보량
eq-1-93:
  en: Definition of the entropy of a discrete variable; Shannon's formula; why is 0 log 0 taken as 0? $H(X) = -sum p log p$
  ko: 이산 확률 변수의 엔트로피의 정의; 섀넌의 공식; 0 log 0은 왜 0인가?
fig-coin-entropy:
  en: Binary entropy function; entropy of a biased coin
  ko: 이진 엔트로피 함수; 동전의 엔트로피
coding:
  en: How is entropy related to the average code length? Lower bound on the bits needed for compression; shorter codes for likelier symbols; Shannon's theorem; eight states example
  ko: 엔트로피와 평균 부호(코드) 길이의 관계; 압축과 전송에 필요한 비트 수의 하한; 자주 나오는 기호에 짧은 부호; 섀넌의 정리
eq-kraft:
  en: Kraft inequality for prefix codes
  ko: 접두 부호의 크래프트 부등식
nats:
  en: Difference between bits and nats; which base of logarithm? Units of entropy; convert log base 2 to natural log
  ko: 비트와 내트의 차이와 변환; 로그의 밑은 2인가 e인가? 엔트로피의 단위
counting:
  en: Entropy in statistical mechanics and physics; disorder; deriving entropy from the multiplicity with Stirling's approximation; objects in bins; microstates and macrostates
  ko: 통계 역학(물리학)의 엔트로피; 무질서도; 스털링 근사로 다중도에서 엔트로피 유도; 물체를 통에 나누어 담기; 미시 상태와 거시 상태
eq-1-96:
  en: Approximation to the log of a factorial; $ln n! = n ln n - n$
  ko: 팩토리얼(계승)의 로그의 근사
typical-messages:
  en: Typical set; method of types; asymptotic equipartition
  ko: 전형 집합; 점근적 등분할
maximum-entropy:
  en: When is the entropy largest, and when is it zero? Why is discrete entropy non-negative? Peaked versus broad distributions
  ko: 엔트로피는 언제 최대이고 언제 0인가? 이산 엔트로피는 왜 음수가 아닌가? 뾰족한 분포와 퍼진 분포
lagrange-multipliers:
  en: How do Lagrange multipliers work? Constrained optimisation; maximising entropy subject to the probabilities summing to one
  ko: 라그랑주 승수법은 어떻게 쓰나? 제약 조건이 있는 최적화; 확률의 합이 1이라는 제약에서 엔트로피 최대화
uniform:
  en: Why does the uniform distribution have maximum entropy? Which discrete distribution maximises the entropy? Equal probabilities; $H = ln M$
  ko: 균등 분포의 엔트로피가 왜 최대인가? 엔트로피를 최대화하는 이산 분포는? 확률이 모두 같을 때
eq-uniform-entropy:
  en: Entropy of a uniform distribution, a fair coin or a fair die; equally likely outcomes
  ko: 균등 분포, 공정한 동전이나 주사위의 엔트로피
eq-1-100:
  en: Hessian of the entropy; why is the entropy concave?
  ko: 엔트로피의 헤세 행렬; 엔트로피는 왜 오목한가?
discrete-conditional-entropy:
  en: Conditional entropy of discrete variables; uncertainty left after observing x
  ko: 이산 변수의 조건부 엔트로피; x를 관측한 뒤에 남는 불확실성
ex-1-28:
  en: Prove that additive information must be the log of the probability; $h(p^2) = 2h(p)$
  ko: 더해지는 정보량은 확률의 로그여야 함을 증명
ex-1-29:
  en: Upper bound on the entropy by Jensen's inequality; $H <= log M$
  ko: 옌센 부등식으로 보이는 엔트로피의 상한
ex-1-33:
  en: What does zero conditional entropy mean? y is a deterministic function of x; $H[y|x] = 0$
  ko: 조건부 엔트로피가 0이면? y는 x의 함수
