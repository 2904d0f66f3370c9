"""Probabilities and averages, against values worked by hand."""

import math
from fractions import Fraction as F

import pytest

from bookkit.checker import Density, Each, Interval, Joint, prepare, verify
from bookkit.checker.errors import EvaluationError, WrongValue
from tests.identities import strategies as some

PAIR = Joint("x y", {(0, 0): 1, (0, 1): 1, (2, 1): 2, (2, 0): 0})
BOXES = Joint("B F", {("r", "a"): 2, ("r", "o"): 6, ("b", "a"): 9, ("b", "o"): 3})
DRAWS = Joint("x", {0: 1, 2: 1}).sample("bold_x", 2)
WEDGE = Density(lambda x, y: x + y, x=Interval(0, 1), y=Interval(0, 1))
CLASSES = Density(lambda x, k: x if k == 1 else 0.5, x=Interval(0, 1), cal_C=Each(1, 2))


@pytest.mark.parametrize(
    ("p", "tex", "expected"),
    [
        (PAIR, r"p(x = 2 \mid y = 1)", F(2, 3)),
        (PAIR, r"p(x < 1, y = 1)", F(1, 4)),
        (PAIR, r"\sum_x \sum_y p(x, y)^2", F(3, 8)),
        (PAIR, r"\mathbb{E}[x y]", 1),
        (PAIR, r"\mathbb{E}[f]", 2),
        (PAIR, r"\mathbb{E}[x \mid y = 1]", F(4, 3)),
        (PAIR, r"\mathbb{E}_y[\mathbb{E}_x[x y]]", F(3, 4)),
        (PAIR, r"\mathbb{E}[\mathbb{E}[x \mid y]^2]", F(4, 3)),
        (PAIR, r"\sum_{n=1}^{2} \mathbb{E}[x^n]", 3),
        (PAIR, r"\operatorname{var}[y]", F(3, 16)),
        (PAIR, r"\operatorname{cov}[x, y]", F(1, 4)),
        (PAIR, r"\mathrm{H}[x, y]", 1.5 * math.log(2)),
        (PAIR, r"\mathrm{H}[y \mid x]", 0.5 * math.log(2)),
        (PAIR, r"\mathrm{I}[x, y]", 0.75 * math.log(4 / 3)),
        (PAIR, r"\mathrm{KL}(p(x, y) \,\|\, p(x) p(y))", 0.75 * math.log(4 / 3)),
        (BOXES, r"p(r \mid o)", F(2, 3)),
        (BOXES, r"p(F = a)", F(11, 20)),
        (DRAWS, r"\mathbb{E}[x_1 x_2]", 1),
        (DRAWS, r"\operatorname{cov}[\mathbf{x}]", [[1, 0], [0, 1]]),
        (WEDGE, r"p(x \in (0, 1/2))", 3 / 8),
        (WEDGE, r"p(x \le 1/2 \mid y = 1)", 5 / 12),
        (WEDGE, r"\int_{-\infty}^{1/2} p(x) \,\mathrm{d}x", 3 / 8),
        (WEDGE, r"\int \mathbb{E}[y \mid x] p(x) \,\mathrm{d}x", 7 / 12),
        (WEDGE, r"\operatorname{cov}[x, y]", -1 / 144),
        (CLASSES, r"p(\mathcal{C}_1 \mid x = 1/4)", 1 / 3),
        (CLASSES, r"p(\mathcal{C}_3)", 0.0),
        (some.normal("x", 1, 4), r"\operatorname{var}[x]", 4.0),
        (some.normal("x", 1, 4), r"\mathrm{KL}(p \,\|\, q)", 9.5 - math.log(4)),
        (some.normal("bold_x", [1, 2], [[2, 1], [1, 3]]), r"\mathbb{E}[x_1 x_2]", 3.0),
    ],
)
def test_values(p, tex, expected):
    q = some.normal("x", 0, 0.25)  # underflows to zero within p's range
    case = prepare(
        p, f=lambda x: x**2, equals=expected, classes="cal_C", **({"q": q} if "q" in tex else {})
    )
    assert verify(tex, case)
    assert case.exact != isinstance(expected, float)


def test_entropy_in_bits_is_exact_for_powers_of_two():
    case = prepare(PAIR, log_base=2)
    assert verify(r"\mathrm{H}[x, y] = 3/2", case)
    assert case.exact


def test_free_variables_range_over_every_outcome():
    assert verify(r"p(x, y) = p(y \mid x) p(x)", prepare(PAIR))
    with pytest.raises(WrongValue, match="at x = 2, y = 1"):
        verify(r"p(x, y) \le 1/4", prepare(PAIR))


def test_conditioning_on_the_impossible_says_nothing():
    never = Joint("x y", {(0, 0): 1, (1, 0): 0})
    assert verify(r"p(y \mid x = 1) = 5", prepare(never)) == set()


@pytest.mark.parametrize("tex", [r"p(x \mid z) = 1", r"p(x \mid x) = 1", r"\mathbb{E}_z[x] = 1"])
def test_variables_must_be_the_distributions(tex):
    with pytest.raises(EvaluationError):
        verify(tex, prepare(PAIR, z=1))


def test_weights_must_make_a_distribution():
    with pytest.raises(ValueError, match="negative"):
        Joint("x", {0: 2, 1: -1})
