"""A wrong statement fails, and one that no test reads is reported."""

from fractions import Fraction

import pytest

from bookkit.checker import prepare, verify
from bookkit.checker.errors import WrongValue
from bookkit.source import parse
from tests.identities.section import Section


def page(text):
    return Section(parse(f"# 1.2 Title {{#title}}\n\n{text}", "en", "ch1/page.md"))


@pytest.mark.parametrize(
    "text",
    [
        r"With $M = 9$, $\alpha = \beta = 1$ and $X = x_i$, as $N \to \infty$, where $p(x) > 0$.",
        "By [(1.39)], [Figure 1.4], Section 1.5.1 and step 2, `x[3]` sums to 1 at order 9.",
        "::answer a\ndecimals: 3",
    ],
)
def test_settings_and_references_need_nothing(text):
    assert page(text).unaccounted == []


@pytest.mark.parametrize(
    "text",
    [
        *["$s^2(3) = 13/5$", r"$\alpha = 0.009$", "It picks $M = 3$", "$w_1 = 2$", "$u = r^2$"],
        *["$13/5$", "36%", "19,502", "$(0, 1)$", "It has mean 1", "It picks order 3", "0.3."],
        *["| a |\n|---|\n| 1 |", "::figure a\nalt: 50 points", "::answer a\nquestion: $x = 2$"],
    ],
)
def test_a_result_is_unaccounted_for_with_its_place(text):
    (claim,) = page(text).unaccounted
    assert str(claim).startswith(f"docs/en/ch1/page.md:{3 + text.count(chr(10))}:")


@pytest.mark.parametrize(
    ("tex", "true"),
    [
        ("38/4 = 9.5", True),
        ("38/4 = 8.5", False),
        ("2/3 = 0.67", False),
        (r"2/3 \approx 0.67", True),
        (r"2/3 \approx 0.66", False),
        (r"\beta = 11.1 \approx 1/0.3^2", True),
        (r"\beta = 11.2 \approx 1/0.3^2", False),
        (r"1 - 0.9^2 = 19\%", True),
        (r"e^{-18} \approx 1.5 \times 10^{-8}", True),
        (r"e^{-18} \approx 1.6 \times 10^{-8}", False),
        (r"\mathcal{N}(0 \mid 0, 0.01) \approx 3.99", True),
        ("s^2 = 1/2 + 1/8 = 5/9", False),
    ],
)
def test_closed_arithmetic_needs_no_author(tex, true):
    if true:
        page(f"${tex}$").check_arithmetic()
    else:
        with pytest.raises(WrongValue, match=r"page\.md:3"):
            page(f"${tex}$").check_arithmetic()


@pytest.mark.parametrize(
    ("printed", "right", "wrong"),
    [
        ("0.84", 0.8449, 0.8451),
        ("-2.5", -2.5, 2.5),
        ("36%", 0.364, 0.366),
        ("19,502", 19502, 19502.2),
        ("1/1001", 1 / 1001, 1 / 1000),
        ("$13/5$", Fraction(13, 5), 2.61),
        ("$(0.5, 2)$", [0.54, 2], [0.5, 2.1]),
        ("$2, 1, -1$", [2, 1, -1], [2, 1]),
        ("$1 : 199$", 1 / 199, 1 / 200),
        (r"$0.7 \pm 0.01$", [0.7, 0.01], [0.7, 0.1]),
        ("two thirds", 2 / 3, 1 / 3),
        ("0.5", 0.5, float("nan")),
    ],
)
def test_a_value_must_round_to_what_is_printed(printed, right, wrong):
    section = page(f"It is {printed}.")
    with pytest.raises(WrongValue, match=r"page\.md:3"):
        section.says("is {}", wrong)
    section.says("is {}", right)
    assert section.unaccounted == []


def test_a_hole_accounts_only_for_the_link_that_the_phrase_names():
    section = page(r"Here $\lambda = \alpha/\beta = 1/2$.")
    section.says(r"Here ... \beta = {}", 0.5)
    assert [claim.index for claim in section.unaccounted] == [0]
    with pytest.raises(WrongValue):
        section.holds(r"\lambda =", lambda_=1, alpha=1, beta=2)
    section.holds(r"\lambda =", lambda_=0.5, alpha=1, beta=2)
    assert section.unaccounted == []


def test_givens_and_tables_are_read_and_must_agree_where_they_recur():
    section = page("Of 1, 2 and 4.\n\n| a | b |\n|---|---|\n| x | 3 |\n| $1/2$ | 5 |\n\nOf 7.")
    assert section.reads("Of {}, {*}") == [1, [2, 4]]
    assert section.table("a | b") == [[3], [Fraction(1, 2), 5]]
    with pytest.raises(WrongValue):
        section.table("a | b", [[3], [0.5, 6]])
    with pytest.raises(WrongValue, match="reads differently"):
        section.reads("Of {}")
    with pytest.raises(LookupError, match="does not say"):
        section.reads("From {}")


def test_a_definition_comes_from_the_page():
    section = page(r"Let $r = t - 2$ and $\beta r = 5$, and write $s$ for $3r$.")
    assert verify("s = 9", prepare(using=section.defines("r =", "write {} for {}"), t=5))
    with pytest.raises(ValueError, match="against itself"):
        section.holds("r =", using=section.defines("r ="), t=5)


def test_the_working_must_reach_the_computed_answer():
    section = page("::answer a\nworked: It is $34/4 = 8.5$.")
    section.check_answers(lambda target: {"answer": 8.5})
    with pytest.raises(WrongValue, match=r"page\.md:4: the working never reaches 9\.5"):
        section.check_answers(lambda target: {"answer": 9.5})


def test_a_listed_statement_is_excused():
    section = page(r"It is tempting to write $-\ln 2 = \ln 2$ in base 2.")
    section.unchecked("to write", "false on purpose")
    section.check_arithmetic()
    assert list(section.listed.values()) == ["false on purpose"]
    assert len(section.unaccounted) == 1
