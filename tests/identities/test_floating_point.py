"""The formulas behind cancellation and conditioning."""

import numpy as np
from hypothesis import given

from tests.identities import strategies as some
from tests.identities.checker import definition, exact, holds, numeric

MEAN = r"\bar{x} = \frac{1}{N} \sum_{n=1}^{N} x_n"


@exact("two-variance-formulas", "determinant-is-a-variance")
@given(data=some.data_sets())
def test_the_determinant_for_a_line_is_the_variance_shortcut(data):
    x, _ = data
    symbols = {"using": MEAN, "bold_x": x, "N": len(x)}
    holds("two-variance-formulas", **symbols)
    holds("determinant-is-a-variance", bold_Phi=[[1, x_n] for x_n in x], **symbols)


@numeric("condition-number-squared")
@given(data=some.data_sets())
def test_normal_equations_square_the_condition_number(data):
    def kappa(matrix):
        return np.linalg.cond(np.array(matrix, dtype=float))

    holds("condition-number-squared", kappa=kappa, bold_Phi=[[1, x_n] for x_n in data[0]])


@definition("centred-input")
@given(x=some.rationals(), a=some.rationals(), width=some.positives())
def test_centred_input_is_numpys_map_onto_minus_one_to_one(x, a, width):
    z = np.polynomial.Chebyshev.basis(1, domain=[float(a), float(a + width)])
    holds("centred-input", z=z(float(x)), x=x, a=a, b=a + width)


@numeric("chebyshev-recurrence")
@given(z=some.rationals(-1, 1))
def test_chebyshev_polynomials_are_cosines_of_multiple_angles(z):
    def T(j, z):
        return np.cos(int(j) * np.arccos(float(z)))

    holds("chebyshev-recurrence", T=T, z=z, j=range(1, 6))
