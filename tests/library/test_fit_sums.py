"""The two ways of summing the normal equations, against fractions and against each other."""

import tracemalloc
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import prmlbook as pb
from prmlbook._numerics import exact_sums
from prmlbook._numerics.solve import solve, solve_checked
from prmlbook._numerics.summary import summarise
from tests.benchmarks.reference import correct_digits

pytestmark = pytest.mark.filterwarnings("error")
any_float = st.floats(allow_nan=False, allow_infinity=False)
as_fractions = np.frompyfunc(Fraction, 1, 1)


@given(arrays(float, (4, 3), elements=any_float))
def test_matrix_sums_are_exact(Z):
    found = exact_sums.matrix_sums(Z[:, :2], Z[:, 2])
    assert (as_fractions(found) == as_fractions(Z).T @ as_fractions(Z)).all()


@given(arrays(float, (2, 4), elements=any_float), any_float)
def test_polynomial_sums_are_exact(data, origin):
    x, t = as_fractions(data)
    Z = np.column_stack([*((x - Fraction(origin)) ** k for k in range(3)), t])
    assert (as_fractions(exact_sums.polynomial_sums(*data, 3, origin)) == Z.T @ Z).all()


def test_matrix_sums_stay_exact_over_many_full_rows():
    value = 1 - 2.0**-53
    gram = exact_sums.matrix_sums(np.full((10_000, 1), value), np.full(10_000, -value))
    assert Fraction(gram[0, 1]) == -10_000 * Fraction(value) ** 2


def large_problems():
    rng, N = np.random.default_rng(0), 40_000
    u, bell, noise = rng.uniform(size=N), rng.normal(0.5, 0.15, N), rng.normal(size=N)
    repeats = rng.integers(25, size=N) / 24
    return {
        "one pass": (u, np.sin(6 * u) + 0.3 * noise, 9),
        "years": (1960 + 60 * u, 300 + np.sin(6 * u) + 0.3 * noise, 9),
        "whitened": (bell, np.sin(6 * bell) + 0.3 * noise, 9),
        "no noise": (u, np.exp(u), 9),
        "a line with only rounding for noise": (u, 0.1 + 0.7 * u, 1),
        "repeated inputs": (repeats, np.sin(6 * repeats) + 0.3 * noise, 3),
        "a constant": (u, 5 + noise, 0),
    }


LARGE = large_problems()


@pytest.mark.parametrize("name", LARGE)
def test_float_sums_are_used_and_agree_with_exact_sums(name):
    x, t, degree = LARGE[name]
    basis = pb.PolynomialBasis(degree)
    fast, exact = summarise(basis, x, t), summarise(basis, x, t, exact=True)
    assert fast.doubt is not None and exact.doubt is None
    for penalty in map(Decimal, (0, 1e-3, 1e9)):
        found, true = solve_checked(fast, x, t, penalty), solve(exact, penalty)
        assert correct_digits(found.weights.astype(float), true.weights) >= 11
        assert correct_digits(float(found.squared_error), true.squared_error) >= 11


def test_an_exact_line_through_many_points_is_found_exactly():
    x = np.arange(5000)
    curve = pb.fit_least_squares(x, 3 * x - 7, basis=pb.PolynomialBasis(4))
    assert curve.weights.tolist() == [-7, 3, 0, 0, 0]
    assert curve.rms_error() == 0


def test_exact_sums_refuse_work_past_their_limit():
    x = np.zeros(10**6)
    with pytest.raises(ValueError, match=r"limited to 768,935 points.*lower the degree"):
        exact_sums.polynomial_sums(x, x, 51, 0.0)


def test_a_large_fit_does_not_copy_its_data():
    x, t = pb.datasets.sine(10**6)
    tracemalloc.start()
    pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(9))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < x.nbytes / 2


def test_an_update_checks_its_float_sums_as_a_fit_does():
    u = np.linspace(0, 1, 2000)
    x, t = 1e-8 * u, (u - 0.5) ** 2 - np.mean((u - 0.5) ** 2)
    options = {"basis": pb.PolynomialBasis(3), "alpha": 1e12, "beta": 11.1}
    true = pb.fit_bayesian(x, t, **options).weights.mean
    prior = pb.Posterior.prior(**options)
    for posterior in prior.update(x, t), prior.update(x[:5], t[:5]).update(x[5:], t[5:]):
        assert np.abs(posterior.weights.mean - true).max() <= 1e-10 * np.abs(true).max()
