updates:
  en: How do I update alpha and beta? MacKay's fixed-point iteration; Bayesian ridge regression
  ko: 알파와 베타는 어떻게 갱신하나? 맥케이의 고정점 반복; 베이지안 리지 회귀
fixed-weights:
  en: Why is the posterior mean treated as a constant when it depends on alpha? Envelope theorem
  ko: 사후 평균이 알파에 의존하는데 왜 상수로 취급하나? 포락선 정리
effective-parameters:
  en: What does gamma mean? Effective degrees of freedom; well-determined parameters
  ko: 감마는 무슨 뜻인가? 유효 자유도; 잘 결정된 매개변수
divisor:
  en: Why divide by N minus gamma?
  ko: 왜 N에서 감마를 뺀 수로 나누나?
local-peaks:
  en: Why does alpha go to infinity? Why does maximise_evidence raise an error? Does re-estimation converge?
  ko: 알파가 왜 무한대로 가나? maximise_evidence에서 왜 오류가 나나? 재추정은 수렴하나?
ex-3-21:
  en: Derivative of a log determinant as a trace; Jacobi's formula
  ko: 로그 행렬식의 미분과 대각합; 야코비 공식
