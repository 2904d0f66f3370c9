new input: 새 입력
A: A
B: B
C: C
"D = {}: {} cells": "D = {}: {}칸"
share of the volume in the shell: 껍질이 차지하는 부피 비율
filling the cube: 초입방체를 채운 데이터
on a curved sheet: 곡면 위의 데이터
nearest / average distance: 최근접 거리 / 평균 거리
