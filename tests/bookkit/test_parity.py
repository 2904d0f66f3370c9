"""The two languages agree in inline maths, numbers and references."""

import pytest

from bookkit.source import BookError, parse
from bookkit.source.parity import check_agreement


def compare(english, korean):
    check_agreement(
        parse(f"# A {{#a}}\n\n{english}", "en", "page.md"),
        parse(f"# 가 {{#a}}\n\n{korean}", "ko", "page.md"),
    )


@pytest.mark.parametrize(
    ("english", "korean"),
    [
        ("99 of the 497, by [(1.12)]", "식 [(1.12)]에 따라 497명 중 99명"),
        ("a cubic through ten points", "점 10개를 지나는 3차식"),
        ("Of 5.\n\nOf 6.", "5와 6."),
        ("three quarters", "4분의 3"),
        ("200,000 sets near a billion", "10억 근처의 집합 20만 개"),
        ("$E$ is never negative, and it is small", "$E$는 0 이상이고 $E$는 작다"),
        ("$a+b$ by [Exercise 1.5]", "[연습문제 1.5]의 $a + b$"),
    ],
)
def test_order_and_spelling_are_free(english, korean):
    compare(english, korean)


@pytest.mark.parametrize(
    ("english", "korean"),
    [
        ("from 0.84 to 0.32", "0.84에서 0.23으로"),
        ("3, 3 and 4", "3, 4, 4"),
        ("36% at -18", "36%, 18"),
        ("36%", "36"),
        ("ten points", "점 12개"),
        ("it is zero", "1이다"),
        ("$38/4 = 9.5$", "$38/4 = 8.5$"),
        (r"$\alpha$ and $\beta$", r"$\beta$와 $\beta$"),
        ("the variance", "분산 $a + b$"),
        ("by [(1.12)]", "식 [(1.13)]"),
        ("[here](a.md#one)", "[여기](a.md#two)"),
        ("| 1 | 2 |\n|---|---|", "| 2 | 1 |\n|---|---|"),
        ("::figure a\nalt: 50 points", "::figure a\nalt: 점 60개"),
        (r"$$ a && \text{by (1.2)} $$ {#eq-a}", r"$$ a && \text{식 (1.3)} $$ {#eq-a}"),
        ("Of 5.\n\nOf 6.", "5와 7."),
    ],
)
def test_a_difference_is_refused_with_both_places(english, korean):
    with pytest.raises(BookError, match=r"(?s)docs/en/page\.md:\d.*docs/ko/page\.md:\d"):
        compare(english, korean)
