bits: 비트
entropy: 엔트로피
codeword length: 부호어 길이
state: 상태
probability: 확률
