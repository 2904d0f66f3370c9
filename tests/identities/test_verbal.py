"""A relation stated in words is checked on the page's own expressions."""

import pytest

from bookkit.checker.errors import WrongValue
from tests.identities.test_section import page
from tests.identities.verbal import means

SLOPE = r"\frac{\mathrm{d}}{\mathrm{d}x} #1 = #2"


@pytest.mark.parametrize(
    ("text", "phrase", "claim"),
    [
        ("The slope of $x^2 + x$ is $2x + 1$.", "slope of {} is {}", SLOPE),
        (r"So $\mathrm{d}u = 2x\,\mathrm{d}x$.", "So {} = {}", "#1 = #2"),
        ("The terms are $x$ and $2x$.", "terms are {*}", r"#1 = \mathbf{a}"),
    ],
)
def test_a_true_statement_is_accounted_for_and_a_false_one_fails(text, phrase, claim):
    symbols = {"x": 3, "bold_a": [3, 6], "using": "u = x^2", "per": "x"}
    means(true := page(text), phrase, claim, **symbols)
    assert true.unaccounted == []
    with pytest.raises(WrongValue, match=r"page\.md:3"):
        means(page(text.replace("2x", "3x")), phrase, claim, **symbols)


def test_a_missing_phrase_and_an_unused_hole_are_errors():
    with pytest.raises(LookupError, match="does not say"):
        means(page("The area is $x$."), "slope of {} is {}", SLOPE, x=3)
    with pytest.raises(TypeError, match="hole 2"):
        means(page("The slope of $x$ is 5."), "slope of {} is {}", "#1 = x", x=3)
