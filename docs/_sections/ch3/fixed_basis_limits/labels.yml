inputs near a curve: 곡선 근처의 입력
one direction matters: 한 방향으로만 변하는 타깃
