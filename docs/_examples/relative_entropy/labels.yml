nats: 내트
true divergence: 참된 발산
estimate from the data: 데이터로 얻은 추정값
