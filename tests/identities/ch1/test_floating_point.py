"""The formulas behind cancellation and conditioning."""

import math
import statistics
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Context
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from numpy.linalg import norm
from pytest import approx

import prmlbook as pb
from bookkit.checker import Each
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
page.unchecked("and {} when an example runs", "the browser tests show this")
few = settings(max_examples=10)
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

BITS = np.finfo(float).nmant + 1
DIGITS = round(BITS * math.log10(2))


def test_the_digits_of_a_float():
    page.says("{} binary digits, worth about {} decimal ones", BITS, DIGITS)
    page.says("all of our {} digits", DIGITS)


def test_four_digit_calculator():
    digits, a, b = map(int, page.reads("keeps {} digits. The numbers {} and {}"))
    mean = (a + b) // 2
    page.says("have mean {} and variance {}. Their", np.mean([a, b]), np.var([a, b]))
    down, up = (Context(prec=digits, rounding=way) for way in (ROUND_HALF_DOWN, ROUND_HALF_UP))
    first, second, squared_mean = (int(up.multiply(n, n)) for n in (a, b, mean))
    page.says("squares, {} and {}, are stored as {} and {}", a * a, b * b, first, second)
    total = int(up.add(first, second))
    halves = [int(calculator.divide(total, 2)) for calculator in (down, up)]
    page.says("The sum, {}, halves to {}, ... stored as {} or {}", total, total / 2, *halves)
    page.says("The squared mean, {}, is stored as {}", mean**2, squared_mean)
    page.says("comes out as {} or {}", *(half - squared_mean for half in halves))


def test_shortcut_goes_negative_while_the_centred_form_holds(program):
    run = program("variance")
    shift, variance = 10**run.power, np.var(run.x - run.x[0])
    phrases = ["So the three numbers {}", "So the three numbers ..., {}", ", {} have variance"]
    for phrase, x_n in zip(phrases, run.x, strict=True):
        page.holds(phrase, c=shift, equals=int(x_n))
    page.says(r"have variance {} \approx {}", variance, variance)
    assert run.results[0][0] == approx(variance)
    for _, centred, library in run.results.values():
        assert [centred, library] == approx([variance, variance])

    c = page.reads("At c = {}")
    shortcut, gap = run.results[round(math.log10(c))][0], np.spacing(float(c**2))
    page.says("given {} ordinary whole numbers, returns {}", len(run.x), shortcut)
    page.says("are near {}. Storable numbers there are {} apart", c**2, gap)
    page.says("a multiple of {}, which {} is not", gap, variance)
    assert shortcut % gap == 0


def test_the_digits_lost_as_the_mean_grows():
    factor = float(page.reads("for every factor of {}"))
    steps = 8
    lost = math.log10(np.spacing((factor**steps) ** 2) / np.spacing(1.0))
    page.says("loses about {} digits", round(lost / steps))


@few
@given(data=some.data_sets(), v=some.vectors(2))
def test_the_matrix_of_the_normal_equations_for_a_line(data, v):
    x, _ = data
    Phi = np.array([[1, x_n] for x_n in x])
    (count, total), (_, squares) = Phi.T @ Phi
    symbols = {"bold_x": x, "N": len(x), "n": range(1, len(x) + 1)}
    page.holds("has {} and ... on its diagonal", equals=count, **symbols)
    page.holds("and {} on its diagonal", equals=squares, **symbols)
    page.holds("and {} in the other two places", equals=total, **symbols)
    factor = (count * squares - total**2) / statistics.pvariance(x)
    page.holds("The determinant is {} times the variance", equals=factor, **symbols)
    page.holds(r"the number \mathbf{v}", bold_Phi=Phi, bold_v=v)


def test_plain_normal_equations_lose_every_digit_and_the_library_keeps_twelve(program):
    run = program("years")
    plain = dict(zip(run.orders, run.plain, strict=True))
    most = run.digits(run.exact, run.exact)
    page.says("to {} years of made-up data", len(run.years))
    page.says("Over these {} years", len(run.years))
    page.says("counted up to {}, for the years {} to {}", most, run.years[0], run.years[-1])
    full = [M for M in plain if plain[M] == most]
    page.says("formula has at least {} at orders {*}", most, full)
    page.says("about {} at order {}", math.floor(plain[full[-1] + 1]), full[-1] + 1)
    hopeless = max(M for M in plain if plain[M] >= 1) + 1
    page.says("none from order {} on", hopeless)
    page.says("From M = {} the plain formula has none", hopeless)
    page.says("library has at least {} at every order", min(run.library))


@pytest.mark.parametrize("smallest", [1e-2, 1e-5])
def test_the_condition_number_is_the_worst_growth_of_an_error(smallest):
    A, b, error = np.diag([3, 3 * smallest]), np.array([2, 0]), np.array([0, 1e-9])
    page.holds("by the factor {}", bold_A=A, bold_v=b, equals=A[0, 0])
    w, moved = (np.linalg.solve(A, side) for side in (b, error))
    page.holds(r"Solving \mathbf{A}", bold_A=A, bold_w=w, bold_b=b)
    growth = (norm(moved) / norm(w)) / (norm(error) / norm(b))
    page.holds(r"times, so \kappa =", kappa=np.linalg.cond(A), d=math.log10(growth))


def test_the_columns_before_and_after_centring(program):
    run = program("columns")
    page.says("onto the interval from {} to {}", run.z.min(), run.z.max())
    for phrase in ("T_0(z) =", "T_1(z) ="):
        page.holds(phrase, T=lambda j, z: np.cos(int(j) * np.arccos(z)), z=Each(-0.5, 0.3))
    page.says("crosses between {} and {}", run.T.min(), run.T.max())
    page.says("curves between {} and {}", run.T.min(), run.T.max())
    page.says("the first {} Chebyshev", run.T.shape[1])
    low, high, scale = map(int, page.reads("the powers {} to {} of x over {}"))
    drawn = np.array([line.get_ydata() for line in run.left.lines])
    assert drawn == approx(np.array([(run.x / scale) ** j for j in range(low, high + 1)]))
    page.says("are {} nearly identical lines close to {}", len(drawn), approx(drawn.min(), abs=0.1))
    page.says("x is divided by {}", scale)


def test_centring_cures_the_condition_number(program):
    run = program("conditioning")
    page.says("cubic on the years {} to {}, with {} choices", run.x[0], run.x[-1], len(run.designs))
    raw, centred, chebyshev = map(np.linalg.cond, run.designs.values())
    page.says("once squared, exceeds {}", 10 ** math.floor(math.log10(raw**2)))
    assert chebyshev < centred < 10


def test_rounded_coefficients_predict_wrongly(program):
    run = program("years")
    copied = [float(f"{w:.8g}") for w in run.curve.weights]
    assert abs(np.polynomial.polynomial.polyval(2000.0, copied) - run.curve(2000)) > 1000


def test_coefficients_for_the_rescaled_input_can_be_copied(program):
    run = program("years")
    a, b = run.years[0], run.years[-1]
    basis = pb.PolynomialBasis(run.M, domain=(a, b))
    start, rescaled, end = basis([a, 2000, b])[:, 1]
    page.holds("multiply powers of {}", x=2000, a=a, b=b, equals=rescaled)
    page.says("which runs from {} to {}", start, end)
    copied = [
        float(f"{w:.8g}") for w in pb.fit_least_squares(run.years, run.t, basis=basis).weights
    ]
    assert np.polynomial.polynomial.polyval(rescaled, copied) == approx(run.curve(2000), abs=0.1)


def test_integer_powers_wrap_round_in_numpy_but_not_in_the_library():
    year = np.array([2012], dtype=f"int{page.reads('integers have {} bits')}")
    assert year.dtype == np.intp
    power = pb.PolynomialBasis(9)(year)[0, 9]
    page.says("is nowhere near {}", power)
    assert abs(int((year**9)[0])) < power / 1e10


@pytest.mark.parametrize(("penalty", "same"), [(0, True), (1, False)])
def test_rescaling_changes_only_a_penalised_curve(penalty, same):
    x, t = pb.datasets.three_points()
    raw, rescaled = (
        pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(1, domain=domain), penalty=penalty)
        for domain in (None, (0, 2))
    )
    assert np.allclose(raw(x), rescaled(x)) == same


def test_the_problem_about_a_shifted_variance(answers):
    solved, x = answers.shifted_variance(), page.reads("(dividing by N) of {*}")
    shift = page.reads("Subtract {} to get")
    small = [Fraction(x_n - shift) for x_n in x]
    mean = statistics.mean(small)
    squares = [(x_n - mean) ** 2 for x_n in small]
    page.says("to get {*}, with mean {}. The squared deviations are {*}", small, mean, squares)
    page.says("the mean square of {*}", small)
    assert float(statistics.pvariance(x)) == approx(solved["answer"])
    page.holds("That divides by {}", N=len(x), equals=sum(squares) / solved["divided_by_two"])


def test_the_problem_about_the_digits_left(answers):
    kappa, digits = page.reads(r"design matrix has \kappa = {}. Starting with {} digits")
    Phi = np.diag([float(kappa), 1])
    squared = np.linalg.cond(Phi.T @ Phi)
    lost = math.log10(squared)
    page.says(r"equations has \kappa = {}, which puts {} digits at risk", squared, lost)
    assert digits - lost == approx(answers.digits_left()["answer"])
