top:
  en: Numerical stability; rounding errors
  ko: 수치적 안정성; 반올림 오차
digits:
  en: How many digits does a float64 have? Why does subtracting nearly equal numbers lose precision? Machine epsilon; round-off
  ko: float64의 유효 숫자는 몇 자리인가? 비슷한 수를 빼면 왜 자릿수를 잃나? 머신 엡실론
variance:
  en: Why is my computed variance negative or zero? Numerically stable variance; the shortcut formula fails on a computer; two-pass algorithm
  ko: 계산한 분산이 왜 음수나 0으로 나오나? 수치적으로 안정한 분산 계산; 컴퓨터에서 간편 공식이 틀린다
normal-equations:
  en: Why are the normal equations numerically unstable? Why not invert the matrix? Polynomial fit goes wrong with large x values
  ko: 정규 방정식은 왜 수치적으로 불안정한가? 역행렬을 직접 구하면 왜 안 되나? x 값이 크면 다항식 피팅이 틀린다
conditioning:
  en: What is an ill-conditioned matrix? Why centre and scale the inputs? Collinearity; orthogonal polynomials; QR decomposition
  ko: 조건수가 크다는 것은? 입력을 왜 중심화하고 척도를 맞추나? 다중 공선성; 직교 다항식; 체비쇼프 다항식; QR 분해
library:
  en: How does the library keep its fits accurate?
  ko: 라이브러리는 정확도를 어떻게 지키나?
slips-pitfall-2:
  en: Integer overflow in numpy
  ko: numpy 정수 오버플로
