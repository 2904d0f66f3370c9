"""The formulas of the recipe for one's own data."""

from hypothesis import given
from hypothesis import strategies as st

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.checker import definition, exact, holds


@definition("rescaled-input")
@given(x=some.rationals(), a=some.rationals(), width=some.positives())
def test_rescaled_input_is_the_librarys(x, a, width):
    _, z = pb.PolynomialBasis(1, domain=(float(a), float(a + width)))(float(x))
    holds("rescaled-input", z=z, x=x, a=a, b=a + width)


@exact("coverage-count")
@given(n=st.integers(2, 6), q=some.probabilities())
def test_count_inside_the_band_is_a_sum_of_independent_points(n, q):
    point, count = pb.Discrete({1: q, 0: 1 - q}), pb.Discrete({0: 1})
    for _ in range(n):
        count = count.joint(point).map(sum)
    holds("coverage-count", {"p(k)": count.pmf}, n=n, q=q, k=range(n + 1))
