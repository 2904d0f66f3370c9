"heads {}, tails {}": "앞면 {}번, 뒷면 {}번"
relative likelihood: 상대 가능도
number of heads m: 앞면의 횟수 m
probability: 확률
