test_the_estimate_is_the_librarys:
  title:
    en: The estimate from the nearest neighbours
    ko: 최근접 이웃으로 추정한 밀도
  assumptions:
    en: There are up to five points with one to three coordinates, and $r$ is found by sorting their distances. The left side comes from `prmlbook`.
    ko: 좌표가 한 개에서 세 개인 점이 다섯 개까지 있고, $r$은 거리를 정렬해 구한다. 좌변은 `prmlbook`으로 구한다.

test_bayes_theorem_gives_the_share_of_the_votes:
  title:
    en: The vote is a posterior
    ko: 득표 비율은 사후 확률이다
  assumptions:
    en: Seven to ten points on a line belong to two classes. Each class density is a box kernel estimate from `prmlbook`, with the ball as the box. The posterior comes from its nearest-neighbour classifier.
    ko: 수직선 위의 점 일곱 개에서 열 개가 두 클래스에 속한다. 클래스별 밀도는 공을 상자로 삼아 `prmlbook`의 커널 추정으로 구하고, 사후 확률은 최근접 이웃 분류기로 구한다.

test_the_border_of_two_cells_is_flat:
  title:
    en: Equally near two points
    ko: 두 점에서 같은 거리에 있는 입력
  assumptions:
    en: The three vectors are any, with three components each.
    ko: 세 벡터는 성분이 셋인 임의의 벡터이다.

test_one_neighbour_at_most_doubles_the_error:
  title:
    en: The error of one neighbour
    ko: 이웃 하나를 쓸 때의 오분류율
  assumptions:
    en: There are three classes, with any posteriors. The case in which one class is certain is also tried.
    ko: 클래스는 세 개이고 사후 확률은 임의의 값이다. 한 클래스가 확실한 경우도 확인한다.

test_the_estimate_falls_slowly_far_from_the_data:
  title:
    en: A bound far from the data
    ko: 데이터에서 먼 곳의 하한
  assumptions:
    en: The data lie within $R$ of the origin, and the estimate comes from `prmlbook`. One case has the last neighbour exactly opposite the point, so that the bounds are equalities.
    ko: 데이터는 원점에서 거리 $R$ 안에 있고 추정값은 `prmlbook`으로 구한다. 마지막 이웃이 점의 정반대에 있어 등호가 성립하는 경우도 확인한다.

test_the_shells_add_up_to_a_logarithm:
  title:
    en: The integral over the shells
    ko: 껍질에 대한 적분
  assumptions:
    en: There are one to three dimensions, and the integrals are computed numerically.
    ko: 차원은 하나에서 셋까지이고 적분은 수치적으로 계산한다.
