test_probabilities_are_fractions_of_the_trials:
  title:
    en: Probabilities are fractions of the trials
    ko: 확률은 시행 횟수의 비율이다
  assumptions:
    en: $N$ trials are counted in a grid, with three values of $X$ and two or three of $Y$. Every value of $X$ occurs at least once, so no $c_i$ is zero.
    ko: $X$의 값 세 가지와 $Y$의 값 두세 가지로 이루어진 격자에서 $N$번의 시행을 센다. $X$의 각 값이 적어도 한 번은 나오므로 $c_i$는 0이 아니다.

test_sum_and_product_rules:
  title:
    en: The sum rule and the product rule
    ko: 합의 법칙과 곱의 법칙
  assumptions:
    en: Any joint distribution of two variables with two or three values each. Some probabilities may be zero, but we never condition on a value that cannot occur.
    ko: 값이 두세 가지인 두 변수의 임의의 결합 분포를 쓴다. 확률이 0인 칸이 있어도 되지만, 나올 수 없는 값을 조건으로 삼지는 않는다.

test_bayes_theorem:
  title:
    en: Bayes' theorem
    ko: 베이즈 정리
  assumptions:
    en: Any joint distribution of two variables with two or three values each, in which every probability is positive.
    ko: 값이 두세 가지인 두 변수의 결합 분포를 쓴다. 확률은 모두 양수이다.

test_what_the_boxes_hold:
  title:
    en: What the two boxes hold
    ko: 두 상자에 든 과일
  assumptions:
    en: The red box $r$ holds 2 apples and 6 oranges, and the blue box $b$ holds 3 apples and 1 orange. The red box is chosen 4 times in 10, and each piece in a box is equally likely.
    ko: 빨간 상자 $r$에는 사과 2개와 오렌지 6개가, 파란 상자 $b$에는 사과 3개와 오렌지 1개가 들어 있다. 열 번에 네 번꼴로 빨간 상자를 고르며, 한 상자 안의 과일은 뽑힐 확률이 모두 같다.

test_an_orange_favours_the_red_box:
  title:
    en: An orange points to the red box
    ko: 오렌지가 나오면 빨간 상자일 확률이 높아진다
  assumptions:
    en: The red box $r$ holds 2 apples and 6 oranges, and the blue box $b$ holds 3 apples and 1 orange. The red box is chosen 4 times in 10.
    ko: 빨간 상자 $r$에는 사과 2개와 오렌지 6개가, 파란 상자 $b$에는 사과 3개와 오렌지 1개가 들어 있다. 열 번에 네 번꼴로 빨간 상자를 고른다.

test_an_independent_variable_tells_nothing:
  title:
    en: An independent variable gives no information
    ko: 독립인 변수는 서로에 관한 정보를 주지 않는다
  assumptions:
    en: '$X$ and $Y$ are independent: the distribution of each is drawn separately. Each has two or three values, all with positive probability.'
    ko: $X$와 $Y$는 독립이다. 두 변수의 분포를 따로 뽑으며, 값은 각각 두세 가지이고 확률은 모두 양수이다.

test_three_boxes:
  title:
    en: Three boxes of fruit
    ko: 과일 상자 세 개
  assumptions:
    en: 'The boxes of the exercise: red $r$, blue $b$ and green $g$, with apples $a$, oranges $o$ and limes $l$. Each piece in a box is equally likely.'
    ko: 연습문제의 빨간 상자 $r$, 파란 상자 $b$, 초록 상자 $g$에 사과 $a$, 오렌지 $o$, 라임 $l$이 들어 있다. 한 상자 안의 과일은 뽑힐 확률이 모두 같다.
