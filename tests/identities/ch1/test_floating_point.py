"""The formulas behind cancellation and conditioning."""

from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal, localcontext

import numpy as np
import pytest
from hypothesis import given
from pytest import approx

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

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


# What the prose and the figures say.


@pytest.mark.parametrize(("rounding", "variance"), [(ROUND_HALF_DOWN, 0), (ROUND_HALF_UP, 10)])
def test_four_digit_calculator(rounding, variance):
    a, b = Decimal(101), Decimal(103)
    with localcontext(prec=4, rounding=rounding):
        mean = (a + b) / 2
        assert [a * a, b * b, mean * mean] == [10200, 10610, 10400]
        assert (a * a + b * b) / 2 - mean * mean == variance


def test_shortcut_goes_negative_while_the_centred_form_holds(program):
    results = program("variance").results
    assert results[9][0] == -128 == -np.spacing(1e18)
    assert results[0][0] == approx(14 / 9)
    for _, centred, library in results.values():
        assert [centred, library] == approx([14 / 9, 14 / 9])


def test_plain_normal_equations_lose_every_digit_and_the_library_keeps_twelve(program):
    e = program("years")
    assert e.plain[:2] == approx([12, 12])
    assert 2 <= e.plain[2] < 3
    assert max(e.plain[3:]) < 1
    assert e.library == approx([12] * 9)


def test_centring_cures_the_condition_number(program):
    raw, centred, chebyshev = map(np.linalg.cond, program("conditioning").designs.values())
    assert 1e15 < raw**2 < 1e16
    assert chebyshev < centred < 10


def test_rounded_coefficients_predict_wrongly(program):
    e = program("years")
    copied = [float(f"{w:.8g}") for w in e.curve.weights]
    assert abs(np.polynomial.polynomial.polyval(2000.0, copied) - e.curve(2000)) > 1000


def test_coefficients_for_the_rescaled_input_can_be_copied(program):
    e = program("years")
    curve = pb.fit_least_squares(e.years, e.t, basis=pb.PolynomialBasis(9, domain=(1981, 2020)))
    copied = [float(f"{w:.8g}") for w in curve.weights]
    rescaled = (2000 - 1981) / (2020 - 1981)
    assert np.polynomial.polynomial.polyval(rescaled, copied) == approx(e.curve(2000), abs=0.1)


def test_integer_powers_wrap_round_in_numpy_but_not_in_the_library():
    assert 0 <= abs(int((np.array([2012]) ** 9)[0])) < 2012**9 / 1e10
    assert pb.PolynomialBasis(9)(np.array([2012]))[0, 9] == approx(2012**9)


@pytest.mark.parametrize(("penalty", "same"), [(0, True), (1, False)])
def test_rescaling_changes_only_a_penalised_curve(penalty, same):
    x, t = pb.datasets.three_points()
    raw, rescaled = (
        pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(1, domain=domain), penalty=penalty)
        for domain in (None, (0, 2))
    )
    assert np.allclose(raw(x), rescaled(x)) == same


def test_worked_answers(answers):
    assert answers.shifted_variance()["answer"] == approx(26 / 3)
    assert answers.digits_left()["answer"] == approx(6)
