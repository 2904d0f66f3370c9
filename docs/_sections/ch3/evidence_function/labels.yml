two factors: 두 인자
product: 곱
log evidence: 로그 증거
with an extra term: 여분의 항이 있을 때
order of the polynomial: 다항식의 차수
