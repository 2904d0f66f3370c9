powers: 거듭제곱
Gaussians: 가우시안
sigmoids: 시그모이드
