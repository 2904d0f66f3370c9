test_distinct_values_carry_all_the_entropy_of_the_target:
  title:
    en: A column of distinct values seems to tell everything
    ko: 값이 모두 다른 열은 타깃을 완전히 결정하는 것처럼 보인다
  assumptions:
    en: Two to six equally likely rows. Every row has its own value of $x$, and the target $t$ takes up to three values. Information is in bits.
    ko: 확률이 같은 행이 2개에서 6개까지 있다. $x$의 값은 행마다 다르고, 타깃 $t$는 많아야 세 가지 값을 가진다. 정보량의 단위는 비트이다.
