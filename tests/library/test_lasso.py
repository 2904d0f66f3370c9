"""The lasso, against scikit-learn and against its conditions for a minimum."""

import numpy as np
import pytest
from pytest import approx
from sklearn.linear_model import Lasso

import prmlbook as pb
from prmlbook._regression import lasso
from tests.benchmarks.hard_cases import years
from tests.benchmarks.reference import Reference, correct_digits

pytestmark = pytest.mark.filterwarnings("error")
X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(1)


def as_given(x):
    return x


@pytest.mark.parametrize(
    ("penalty", "weights"),
    [(0, [5 / 6, 3 / 2]), (1, [2 / 3, 3 / 2]), (5, [0, 3 / 2]), (6, [0, 7 / 5]), (20, [0, 0])],
)
def test_three_points(penalty, weights):
    fit = pb.fit_lasso(X, T, basis=LINE, penalty=penalty)
    assert (fit.weights.tolist(), fit.penalty) == (weights, penalty)
    assert fit(3) == approx(weights[0] + 3 * weights[1])


def test_a_weight_can_return_as_the_penalty_grows():
    fits = [pb.fit_lasso([[1, 2], [0, 1]], [2, -0.1], basis=as_given, penalty=p) for p in (0.2, 1)]
    assert [fit.weights[1] for fit in fits] == [0, approx(2 / 5)]


@pytest.mark.parametrize("penalty", [0.3, 3, 30])
@pytest.mark.parametrize(("N", "M"), [(40, 8), (10, 30)])
def test_against_scikit_learn(N, M, penalty):
    random = np.random.default_rng(N)
    Phi, r = random.standard_normal((N, M)), 0.5 + random.random(N)
    t = Phi[:, :3] @ [2, -1, 0.5] + random.standard_normal(N)
    peer = Lasso(penalty / (2 * r.sum()), fit_intercept=False, tol=1e-13, max_iter=10**6)
    fit = pb.fit_lasso(Phi, t, basis=as_given, penalty=penalty, sample_weight=r)
    assert fit.weights == approx(peer.fit(Phi, t, r).coef_, abs=1e-8)
    assert ((fit.weights == 0) == (peer.coef_ == 0)).all()


def assert_minimum(x, t, basis, penalty):
    """Solve on the active set with mpmath, and check the signs and the other weights."""
    fit, true = pb.fit_lasso(x, t, basis=basis, penalty=penalty), Reference(x, t, basis, alpha=1)
    mp, active, w = true.mp, np.flatnonzero(fit.weights), 0 * true.weights
    if len(active):
        right = true.projection[active] - penalty / 2 * np.sign(fit.weights[active])
        w[active] = list(mp.lu_solve(true.gram[np.ix_(active, active)].tolist(), right.tolist()))
    assert correct_digits(fit.weights, w, each=True) >= 14
    assert (abs(true.projection - true.gram @ w) <= penalty / 2 * (1 + 1e-15)).all()
    assert correct_digits(fit(x), true.Phi @ w) >= 10
    assert correct_digits(fit.error, sum((true.Phi @ w - true.t) ** 2) / 2) >= 14


@pytest.mark.parametrize("penalty", [1e-60, 1e-9, 1e-3, 1])
@pytest.mark.parametrize(
    ("x", "t", "basis"),
    [
        (*pb.datasets.sine(), pb.PolynomialBasis(9)),
        (*pb.datasets.sine(), pb.PolynomialBasis(15)),
        years(9)[:3],
        (*pb.datasets.sine(), pb.GaussianBasis(centres=np.linspace(0, 9, 20), width=0.2)),
        (*pb.datasets.sine(), pb.SigmoidBasis(centres=[0.2, 0.5, 0.8] * 3, width=2)),
    ],
    ids=["powers", "more functions than points", "years", "underflow", "repeated"],
)
def test_correlated_columns_get_the_exact_solution(x, t, basis, penalty):
    assert_minimum(x, t, basis, penalty)


def test_small_integers_with_ties_and_dependent_columns():
    random = np.random.default_rng(0)
    for _ in range(150):
        Phi, t = random.integers(-1, 2, (4, 6)).astype(float), random.integers(-3, 4, 4)
        assert_minimum(Phi, t, as_given, int(random.integers(1, 4)))


def test_bad_input_and_the_limits(monkeypatch):
    with pytest.raises(ValueError, match="penalty is negative"):
        pb.fit_lasso(X, T, basis=LINE, penalty=-1)
    with pytest.raises(ValueError, match="limit on size"):
        pb.fit_lasso(np.ones((2, 1000)), [1, 2], basis=as_given, penalty=1)
    monkeypatch.setattr(lasso, "MAX_RELEASES_PER_WEIGHT", 1)
    with pytest.raises(ValueError, match="did not converge"):
        pb.fit_lasso(*pb.datasets.sine(), basis=pb.PolynomialBasis(9), penalty=1e-9)
