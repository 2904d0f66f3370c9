test_the_integral_is_the_probability_that_b_is_higher:
  title:
    en: The probability that one rate exceeds another
    ko: 한 비율이 다른 비율보다 클 확률
  assumptions:
    en: The two rates are independent, and each has a beta density with small whole parameters.
    ko: 두 비율은 독립이고, 각각 매개변수가 작은 자연수인 베타 분포를 따른다.
test_one_visitor_each:
  title:
    en: One visitor for each page
    ko: 두 안에 방문자가 한 명씩일 때
  assumptions:
    en: The priors are flat. A has one failure and B has one success.
    ko: 사전 분포는 평평하다. A안은 한 번 실패했고 B안은 한 번 성공했다.
