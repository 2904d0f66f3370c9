new target: 새 타깃
height of line: 직선의 높이
with the constant: 상수 함수가 있을 때
without the constant: 상수 함수가 없을 때
