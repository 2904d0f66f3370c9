"{} people": "{}명"
"{} ill": "환자 {}명"
"{} well": "건강한 사람 {}명"
"{} negative": "음성 {}명"
"{} positive": "양성 {}명"
"{} positives, of whom {} are ill": "양성 {}명 가운데 환자는 {}명"
"prior, area 1": "사전 분포, 넓이 1"
"likelihood, area 1/4": "가능도, 넓이 1/4"
"posterior, area 1": "사후 분포, 넓이 1"
mean of the resample: 재표본의 평균
count: 개수
flat: 평평함
near fair: 거의 공정함
poor: 나쁨
"{} heads, {} tails": "앞면 {}번, 뒷면 {}번"
positive result: 양성
negative result: 음성
number of results: 검사 횟수
probability of illness: 병이 있을 확률
