prmlbook: prmlbook
the formula as written: 식 그대로 계산
correct digits: 맞는 자릿수
