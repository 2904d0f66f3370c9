"""The equivalent kernel, gamma, and the climb to a local peak of the evidence."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.linear_model import BayesianRidge

import prmlbook as pb
from prmlbook._regression import re_estimation
from tests.benchmarks.hard_cases import years
from tests.benchmarks.reference import Reference, correct_digits

pytestmark = pytest.mark.filterwarnings("error")
X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(1)
BUMPS = pb.GaussianBasis(centres=np.linspace(0, 1, 9), width=0.12)


def test_the_kernel_of_three_points():
    posterior = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=1)
    true = np.array([[6, 3, 0], [3, 4, 5], [-3, 6, 15]]) / 15
    assert posterior.equivalent_kernel([0, 1, 3], X) == approx(true, abs=1e-15)
    assert posterior.equivalent_kernel(1, 2) == approx(1 / 3)
    assert posterior.effective_parameters == 4 / 3
    with pytest.raises(ValueError, match="above the limit"):
        posterior.equivalent_kernel(np.zeros(10**5), np.zeros(10**5))


def test_a_prior_has_a_kernel_and_nothing_to_re_estimate():
    prior = pb.Posterior.prior(basis=LINE, alpha=2, beta=4)
    assert (prior.equivalent_kernel(2, 3), prior.effective_parameters) == approx((14, 0))
    with pytest.raises(ValueError, match="call update"):
        prior.re_estimate()


@pytest.mark.parametrize("alpha", [1e-9, 1, 1e90])
@pytest.mark.parametrize(
    ("x", "t", "basis"),
    [
        years(9)[:3],
        (X, T, pb.PolynomialBasis(4)),
        (*pb.datasets.sine(300), pb.GaussianBasis(centres=np.linspace(0, 1, 12), width=0.5)),
    ],
    ids=["years", "more functions than points", "wide bumps"],
)
def test_one_round_and_the_kernel_against_mpmath(x, t, basis, alpha):
    posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=3)
    true, after = Reference(x, t, basis, alpha, 3), posterior.re_estimate()
    assert correct_digits([after.alpha, after.beta], true.evidence_fixed_point(), each=True) >= 10
    kernel = true.design(x[:2]) @ true.S @ true.Phi.T * 3
    assert correct_digits(posterior.equivalent_kernel(x[:2], x), kernel) >= 10


@pytest.mark.parametrize(
    ("N", "basis"), [(10, pb.PolynomialBasis(3)), (10, pb.PolynomialBasis(4)), (500, BUMPS)]
)
def test_the_local_peak_is_that_of_scikit_learn(N, basis):
    x, t = pb.datasets.sine(N)
    flat = dict.fromkeys(["alpha_1", "alpha_2", "lambda_1", "lambda_2"], 0)
    peer = BayesianRidge(fit_intercept=False, lambda_init=0.005, alpha_init=11.1, tol=1e-11, **flat)
    peer.set_params(max_iter=2000)
    peer.fit(basis(x), t)
    peak = pb.maximise_evidence(x, t, basis=basis, start=(0.005, 11.1))
    assert (peak.alpha, peak.beta) == approx((peer.lambda_, peer.alpha_), rel=1e-8)
    assert peak.weights.mean == approx(peer.coef_, rel=1e-7)


@pytest.mark.parametrize("held", [{}, {"alpha": 2}, {"beta": 9}])
def test_a_single_peak_is_the_same_by_climbing_and_by_searching(held):
    x, t = pb.datasets.sine(40)
    options = {"basis": BUMPS, "sample_weight": np.arange(40) % 3, **held}
    peak = pb.maximise_evidence(x, t, start=pd.Series({"beta": 9, "alpha": 2}), **options)
    best = pb.maximise_evidence(x, t, **options)
    assert (peak.alpha, peak.beta) == approx((best.alpha, best.beta), rel=1e-9)


@pytest.mark.parametrize("start", [(1e30, 1), (1e-30, 1), (1, 1e-30)])
def test_a_start_near_a_limit_can_still_leave_it(start):
    peak = pb.maximise_evidence(X, T, basis=LINE, start=start)
    assert (peak.alpha, peak.beta) == approx((0.657850, 6.553477), abs=1e-6)


@pytest.mark.parametrize(
    ("t", "options", "cause"),
    [
        ([1, -2, 1.5], {}, "alpha to infinity"),
        ([1, -2, 1], {}, "alpha to infinity"),
        ([0, 0, 0], {}, "alpha to infinity"),
        ([1, 2, 3], {}, "beta to infinity"),
        ([0.1, 0.2, 0.3], {}, "beta to infinity"),
        (T, {"basis": pb.PolynomialBasis(4)}, "beta to infinity"),
        (T, {"start": 1}, "two numbers"),
        (T, {"start": (0, 1)}, "alpha in start"),
        (T, {"beta": 2}, "make them equal"),
        ([1, -2, 1], {"start": None}, "start="),
    ],
)
def test_no_peak_says_why(t, options, cause):
    with pytest.raises(ValueError, match=cause):
        pb.maximise_evidence(X, t, **{"basis": LINE, "start": (1, 1), **options})


def test_the_rounds_have_a_cap(monkeypatch):
    monkeypatch.setattr(re_estimation, "MAX_ROUNDS", 3)
    with pytest.raises(ValueError, match="did not converge in 3 rounds"):
        pb.maximise_evidence(X, T, basis=LINE, start=(1, 1))
