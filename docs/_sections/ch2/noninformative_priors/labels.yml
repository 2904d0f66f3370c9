area: 넓이
side: 변
density: 밀도
