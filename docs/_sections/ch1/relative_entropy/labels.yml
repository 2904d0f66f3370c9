nats: 내트
true divergence: 발산의 참값
estimate from the data: 데이터로 얻은 추정값
