height on the circle: 원 위에서의 높이
density: 밀도
