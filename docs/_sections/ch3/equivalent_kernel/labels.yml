powers: 거듭제곱
sigmoids: 시그모이드
