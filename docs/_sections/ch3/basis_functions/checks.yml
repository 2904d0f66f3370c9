test_the_model_is_the_librarys:
  title: { en: The linear model, ko: 선형 모델 }
  assumptions:
    en: The left sides come from the library, fitted to exact values of the model. The basis is a constant and the input's components, or a constant and their powers from the square upwards.
    ko: 좌변은 모델의 정확한 값에 라이브러리로 피팅하여 구한다. 기저는 상수와 입력의 성분, 또는 상수와 각 성분의 거듭제곱(제곱부터)이다.
test_linear_in_the_weights:
  title: { en: Linear in the weights, ko: 가중치에 대한 선형성 }
  assumptions:
    en: The basis is a constant, the product of the input's two components, and the square of the first.
    ko: 기저는 상수, 입력의 두 성분의 곱, 첫째 성분의 제곱이다.
test_the_bases_are_the_librarys:
  title: { en: Gaussian and sigmoidal basis functions, ko: 가우시안 기저 함수와 시그모이드 기저 함수 }
  assumptions:
    en: $s > 0$. The basis functions come from the library, and the logistic sigmoid from SciPy.
    ko: $s > 0$이다. 기저 함수는 라이브러리로, 로지스틱 시그모이드는 SciPy로 계산한다.
test_tanh_is_a_sigmoid:
  title: { en: Tanh and the logistic sigmoid, ko: tanh와 로지스틱 시그모이드 }
  assumptions:
    en: $a$ is any number.
    ko: $a$는 임의의 수이다.
test_sigmoids_as_tanh_functions:
  title: { en: A sum of sigmoids as a sum of tanh functions, ko: 시그모이드의 합을 tanh의 합으로 쓰기 }
  assumptions:
    en: The curve comes from the library's sigmoids. The new weights are found by fitting tanh functions to it.
    ko: 곡선은 라이브러리의 시그모이드로 계산한다. 새 가중치는 이 곡선에 tanh 함수를 피팅하여 구한다.
test_a_line_with_a_corner:
  title: { en: A line with a corner, ko: 꺾인 직선 }
  assumptions:
    en: The left sides come from joining the corner points by straight lines. The second form is checked to the right of the corner.
    ko: 좌변은 꺾이는 점들을 직선으로 이어 구한다. 둘째 식은 꺾이는 점의 오른쪽에서 확인한다.
test_the_corner_fits_the_three_points:
  title: { en: The corner through three points, ko: 세 점을 지나는 꺾인 직선 }
  assumptions:
    en: The weights come from the library's least-squares fit.
    ko: 가중치는 라이브러리의 최소 제곱 피팅으로 구한다.
