density: 밀도
density, log scale: 밀도(로그 눈금)
Student's t: 스튜던트 t 분포
Gaussian: 가우시안
