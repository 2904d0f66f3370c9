one Gaussian: 가우시안 하나
a mixture of two: 두 가우시안의 혼합
duration (minutes): 분출 시간(분)
wait (minutes): 대기 시간(분)
density: 밀도
components: 성분
contours: 등고선
surface: 곡면
