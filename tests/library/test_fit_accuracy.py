"""The promised digits, against mpmath and NIST's certified values."""

import statistics

import numpy as np
import pytest

import prmlbook as pb
from tests.benchmarks import public_data
from tests.benchmarks.hard_cases import CASES, Case, measure, wave, years
from tests.benchmarks.reference import Reference, correct_digits

pytestmark = pytest.mark.filterwarnings("error")
needs_data = pytest.mark.skipif(not public_data.available(), reason=public_data.MISSING)


@pytest.mark.parametrize("name", CASES)
def test_hard_cases_keep_the_published_digits(name):
    digits = measure(CASES[name])
    del digits["each weight"]
    assert min(digits.values()) >= 13, digits


@pytest.mark.parametrize("alpha", [0, 5e-3])
@pytest.mark.parametrize("degree", range(10))
def test_years_keep_twelve_digits(degree, alpha):
    digits = measure(years(degree, alpha))
    assert min(digits.values()) >= 12, digits


def test_weights_that_cancel_are_not_mistaken_for_zero():
    x = 1e-9 * np.append(np.linspace(1e-7, 1e-6, 10), 1)
    digits = measure(Case(x, wave(np.linspace(0, 1, 11)), pb.PolynomialBasis(9), digits=600))
    assert min(digits.values()) >= 10, digits


def test_updates_that_widen_the_range_lose_nothing():
    x = np.concatenate([2000 + np.linspace(0, 1e-3, 500), np.arange(1900, 2030, 10), [1e5]])
    t, basis = wave(np.linspace(0, 1, len(x))), pb.PolynomialBasis(6)
    posterior = pb.Posterior.prior(basis=basis, alpha=1e-3, beta=10).update(x[:500], t[:500])
    for point in zip(x[500:], t[500:], strict=True):
        posterior = posterior.update(*point)
    true, grid = Reference(x, t, basis, 1e-3, 10), [1905, 2000, 2025]
    assert correct_digits(posterior.predictive(grid).mean, true.mean(grid)) >= 10
    assert correct_digits(posterior.curve_variance(grid), true.curve_variance(grid)) >= 10
    assert correct_digits(posterior.log_evidence, true.log_evidence()) >= 10


def test_predictions_survive_weights_that_float64_cannot_hold():
    u = np.linspace(0, 1, 12)
    curve = pb.fit_least_squares(u * 2.0**-400, wave(u), basis=pb.PolynomialBasis(9))
    true = Reference(u, wave(u), pb.PolynomialBasis(9))
    assert correct_digits(curve(u * 2.0**-400), true.mean(u)) >= 10
    with pytest.raises(ValueError, match="weights would be too large"):
        _ = curve.weights
    with pytest.raises(ValueError, match="prediction at x would be too large"):
        curve(1.0)


def test_degree_fifty_interpolates():
    x = np.linspace(1970, 2020, 51)
    t = wave(np.linspace(0, 1, 51))
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(50))
    assert correct_digits(curve(x), t) >= 10
    assert curve.rms_error() == 0


def test_a_callable_whose_rounding_would_decide_the_answer_is_refused():
    x, t, *_ = years(9)
    with pytest.raises(ValueError, match=r"linearly dependent.*PolynomialBasis"):
        pb.fit_bayesian(x, t, basis=lambda x: np.vander(x, 10), alpha=5e-3, beta=11.1)
    with pytest.raises(ValueError, match="linearly dependent"):
        pb.fit_least_squares(x, t, basis=lambda x: np.column_stack([x, 0.1 * x]))


@needs_data
@pytest.mark.parametrize("name", public_data.POLYNOMIAL_SETS)
def test_nist_coefficients(name):
    x, t, certified = public_data.nist_polynomial(name)
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(len(certified) - 1))
    assert correct_digits(curve.weights, certified, each=True) >= 13


@needs_data
@pytest.mark.parametrize("name", public_data.VARIANCE_SETS)
def test_nist_variances(name):
    values, certified_std = public_data.nist_sample(name)
    fit = pb.fit_gaussian(values, unbiased=True)
    assert correct_digits(fit.variance, statistics.variance(values.tolist())) >= 15
    # Reading 10000000.1 into a float64 already changes the ninth digit of the answer.
    assert correct_digits(fit.std, certified_std) >= 8


@needs_data
@pytest.mark.parametrize("name", public_data.REAL_FILES)
def test_real_files(name):
    x, t = public_data.real(name)
    for alpha in (0, 5e-3):
        digits = measure(Case(x, t, pb.PolynomialBasis(9), alpha, 1 / t.var()))
        assert min(digits.values()) >= 12, digits
    basis = pb.PolynomialBasis(3, domain=(x.min(), x.max()))
    low, high = pb.maximise_evidence(x, t - t.mean(), basis=basis).predictive(x).interval(0.95)
    assert 0.9 <= np.mean((low < t - t.mean()) & (t - t.mean() < high)) <= 1
