"""Weights on observations, against numpy, scipy and really refitting."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb

pytestmark = pytest.mark.filterwarnings("error")
X, T = pb.datasets.sine(16)
R = np.random.default_rng(0).lognormal(size=16)
CUBIC = pb.PolynomialBasis(3)
BASES = [CUBIC, pb.LegendreBasis(3, domain=(0, 1))]


@pytest.mark.parametrize("basis", BASES)
def test_weighted_least_squares(basis):
    curve = pb.fit_least_squares(X, T, basis=basis, sample_weight=R)
    y = np.polyval(np.polyfit(X, T, 3, w=np.sqrt(R)), X)
    assert curve(X) == approx(y, rel=1e-10)
    rms = np.sqrt(np.average((y - T) ** 2, weights=R))
    assert (curve.rms_error(), curve.rms_error(X, T, sample_weight=R)) == approx((rms, rms))
    assert 1 / curve.beta == approx(np.mean(R * (y - T) ** 2))
    assert curve.log_likelihood == approx(stats.norm(y, (R * curve.beta) ** -0.5).logpdf(T).sum())


@pytest.mark.parametrize("basis", BASES)
def test_the_weighted_evidence_is_the_density_of_the_targets(basis):
    def density(alpha, beta):
        covariance = np.diag(1 / (beta * R)) + basis(X) @ basis(X).T / alpha
        return stats.multivariate_normal(cov=covariance).logpdf(T)

    best = pb.maximise_evidence(X, T, basis=basis, sample_weight=R)
    a, b = best.alpha, best.beta
    assert best.log_evidence == approx(density(a, b), rel=1e-10)
    for step in 0.99, 1.01:
        assert max(density(a * step, b), density(a, b * step)) < best.log_evidence
    posterior = pb.fit_bayesian(X[:5], T[:5], basis=basis, alpha=a, beta=b, sample_weight=R[:5])
    posterior = posterior.update(X[5:], T[5:], sample_weight=R[5:])
    assert posterior.weights.mean.tolist() == best.weights.mean.tolist()


def test_weighted_selection_matches_refitting():
    def misses(held):
        x, t, r = (np.delete(values, held) for values in (X, T, R))
        return np.polyval(np.polyfit(x, t, 3, w=np.sqrt(r)), X[held]) - T[held]

    expected = np.sqrt(np.average([misses(n) ** 2 for n in range(16)], weights=R))
    options = {"bases": BASES, "sample_weight": R}
    assert pb.leave_one_out(X, T, **options).rms_errors == approx(expected)
    selection = pb.cross_validate(X, T, folds=16, **options)
    assert selection.rms_errors == approx(expected)
    assert selection.curve(X) == approx(np.polyval(np.polyfit(X, T, 3, w=np.sqrt(R)), X))
    found = pb.hold_out(
        X[::2], T[::2], X[1::2], T[1::2], bases=BASES, sample_weight=R[::2], valid_weight=R[1::2]
    )
    odd = np.arange(1, 16, 2)
    assert found.rms_errors == approx(np.sqrt(np.average(misses(odd) ** 2, weights=R[odd])))


def test_a_weight_of_zero_leaves_the_point_out():
    weighted = pb.fit_least_squares(X, T, basis=CUBIC, sample_weight=X < 0.7)
    dropped = pb.fit_least_squares(X[X < 0.7], T[X < 0.7], basis=CUBIC)
    assert (weighted.weights.tolist(), weighted.bic) == (dropped.weights.tolist(), dropped.bic)


@pytest.mark.parametrize(
    ("weights", "cause"),
    [(-R, "negative"), (0 * R, "zero everywhere"), (R[1:], "shape"), (R * np.nan, "NaN")],
)
def test_bad_weights(weights, cause):
    with pytest.raises(ValueError, match=f"^sample_weight .*{cause}"):
        pb.fit_least_squares(X, T, basis=CUBIC, sample_weight=weights)
