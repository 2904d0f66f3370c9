test_the_model_is_the_librarys:
  title:
    en: Standardised columns, and their weighted sum
    ko: 표준화한 열과 그 가중합
  assumptions:
    en: Two columns, with any means and positive standard deviations, and any weights. The left sides come from the standardised basis of `prmlbook`.
    ko: 열은 둘이다. 평균과 계수는 임의의 값이고 표준 편차는 양수이다. 좌변은 `prmlbook`의 표준화 기저로 구한다.
