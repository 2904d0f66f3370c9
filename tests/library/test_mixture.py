import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats
from sklearn.mixture import GaussianMixture

import prmlbook as pb

PARTS = [pb.Gaussian(mean=0, variance=1), pb.Gaussian(mean=1, variance=4)]
MIXTURE = pb.GaussianMixture(weights=[0.25, 0.75], components=PARTS)


def test_the_density_and_the_moments():
    x = np.array([[-3.0, 0.5], [2.0, 9.0]])
    assert MIXTURE.pdf(x) == approx(0.25 * stats.norm.pdf(x) + 0.75 * stats.norm.pdf(x, 1, 2))
    assert (MIXTURE.mean, MIXTURE.variance) == approx((3 / 4, 13 / 4 + 3 / 16))
    draws = MIXTURE.sample(100_000, rng=0)
    assert (draws.mean(), draws.var()) == approx((MIXTURE.mean, MIXTURE.variance), rel=0.02)


def test_responsibilities_far_from_every_component():
    parts = [pb.Gaussian(mean=0, variance=1), pb.Gaussian(mean=1, variance=1)]
    mixture = pb.GaussianMixture(weights=[0.5, 0.5], components=parts)
    assert mixture.responsibilities(40) == approx([np.exp(-39.5), 1], rel=1e-12, abs=0)
    assert mixture.pdf(np.inf) == 0
    with pytest.raises(ValueError, match="so far"):
        mixture.responsibilities(np.inf)
    assert mixture.responsibilities([-1e9, 1e9]).tolist() == [[1, 0], [0, 1]]
    with pytest.raises(ValueError, match="rounding hides"):
        mixture.responsibilities([0, 1e17])


@pytest.mark.parametrize("probability", [0.1, 0.95, 1 - 1e-14])
def test_an_interval_leaves_equal_tails(probability):
    (low, high), parts = MIXTURE.interval(probability), stats.norm([0, 1], [1, 2])
    tails = np.array([parts.cdf(low), parts.sf(high)]) @ [0.25, 0.75]
    assert tails == approx((1 - probability) / 2, rel=1e-12, abs=0)
    assert MIXTURE.cdf([low, np.inf]) == approx([tails[0], 1], rel=1e-12, abs=0)


def test_an_interval_needs_one_variable():
    part = pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2))
    with pytest.raises(ValueError, match="one variable"):
        pb.GaussianMixture(weights=[1], components=[part]).interval()


def test_a_large_fit_gets_fewer_iterations_or_is_refused(monkeypatch):
    with pytest.raises(ValueError, match="above the limit"):
        pb.fit_gaussian_mixture(np.arange(10**5), components=101, rng=0)
    monkeypatch.setattr("prmlbook._distributions.mixture._MAX_WORK", 600)
    with pytest.raises(ValueError, match="in 3 iterations"):
        pb.fit_gaussian_mixture(MIXTURE.sample(100, rng=0), components=2, rng=0)


def test_the_fit_is_scikit_learns_and_keeps_the_columns_names():
    table = pd.DataFrame(pb.datasets.eruptions(), columns=["duration", "wait"])
    ours = pb.fit_gaussian_mixture(table, components=2, rng=0)
    peer = GaussianMixture(2, tol=1e-12, reg_covar=0, max_iter=999, random_state=0).fit(table)
    assert ours.log_pdf(table[["wait", "duration"]]) == approx(peer.score_samples(table), rel=1e-6)
    assert ours.covariance == approx(np.cov(table.T, bias=True))


@pytest.mark.parametrize(
    ("samples", "K", "cause"), [([0, 1, 2, 50], 2, "shrunk"), ([0, 0, 1, 1], 3, "distinct")]
)
def test_a_fit_with_no_maximum_is_refused(samples, K, cause):
    with pytest.raises(ValueError, match=cause):
        pb.fit_gaussian_mixture(samples, components=K, rng=0)


def test_a_fit_says_when_it_has_not_converged(monkeypatch):
    monkeypatch.setattr("prmlbook._distributions.mixture._MOST_ITERATIONS", 2)
    with pytest.raises(ValueError, match="did not converge"):
        pb.fit_gaussian_mixture(MIXTURE.sample(100, rng=0), components=2, rng=0)


@pytest.mark.parametrize("weights", [[0.5, 0.6], [1.5, -0.5], [1]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(ValueError, match="weights"):
        pb.GaussianMixture(weights=weights, components=PARTS)
