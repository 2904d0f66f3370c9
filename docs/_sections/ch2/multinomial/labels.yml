coffee: 커피
tea: 차
juice: 주스
density: 밀도
