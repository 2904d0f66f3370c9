average: 평균
density: 밀도
Monday: 월요일
Tuesday: 화요일
full: 일반
diagonal: 대각
isotropic: 등방성
