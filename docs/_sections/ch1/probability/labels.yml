"red, chosen 4 times in 10": "빨간 상자: 10번 중 4번 선택"
"blue, chosen 6 times in 10": "파란 상자: 10번 중 6번 선택"
red: 빨간 상자
blue: 파란 상자
among the oranges: 오렌지가 나온 시행 중
among all trials: 모든 시행 중
number of trials: 시행 횟수
share from the red box: 빨간 상자의 비율
