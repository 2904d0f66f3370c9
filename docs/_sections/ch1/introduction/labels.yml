image: 이미지
vector: 벡터
classification: 분류
regression: 회귀
clustering: 군집화
density estimation: 밀도 추정
