"""The normal-gamma and Wishart distributions."""

import mpmath
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import integrate, stats

import prmlbook as pb

PRIOR = pb.NormalGamma(mu=1, beta=2, shape=3, rate=4)
SCALE = np.array([[2, 1, 0], [1, 2, 0.5], [0, 0.5, 1]])


def test_the_normal_gamma_density_and_its_marginals():
    exact = stats.norm.pdf(0.5, 1, 3**-0.5) * stats.gamma.pdf(1.5, 3, scale=1 / 4)
    assert PRIOR.pdf(0.5, [1.5, 0, -1]) == approx([exact, 0, 0], rel=1e-13)
    marginal = integrate.quad(lambda precision: PRIOR.pdf(0.5, precision), 0, np.inf)[0]
    assert PRIOR.mean_marginal().pdf(0.5) == approx(marginal)
    draws = PRIOR.sample(100_000, rng=0)
    assert draws.mean(axis=0) == approx(PRIOR.mean, rel=0.02)
    assert draws.var(axis=0) == approx(PRIOR.variance, rel=0.05)


@pytest.mark.parametrize(("mu", "precision"), [(0, 1), (2.5, 0.3)])
def test_the_normal_gamma_update_obeys_bayes_theorem(mu, precision):
    x = [1, 2, 4]
    evidence = sum(PRIOR.update(x[:n]).predictive().log_pdf(x[n]) for n in range(3))
    joint = PRIOR.log_pdf(mu, precision) + stats.norm.logpdf(x, mu, precision**-0.5).sum()
    assert PRIOR.update(x).log_pdf(mu, precision) == approx(joint - evidence, rel=1e-12)


def test_a_large_offset_costs_the_update_no_digits():
    moved = pb.NormalGamma(mu=1e12 + 1, beta=2, shape=3, rate=4).update(1e12 + np.array([1, 2, 4]))
    assert moved.rate == approx(37 / 5, rel=1e-14)


@pytest.mark.parametrize(("D", "nu"), [(1, 0.5), (3, 2.5), (3, 1e6), (400, 500)])
def test_twelve_digits_of_the_wishart(D, nu):
    diagonal = nu + np.sqrt(nu) * np.cos(np.arange(D))
    with mpmath.workdps(50):
        n, values = mpmath.mpf(nu), [mpmath.mpf(value) for value in diagonal]
        exact = sum((n - D - 1) / 2 * mpmath.log(value / 8) - value / 2 for value in values)
        exact -= n * D / 2 * mpmath.log(0.25) + D * (D - 1) / 4 * mpmath.log(mpmath.pi)
        exact -= sum(mpmath.loggamma((n - i) / 2) for i in range(D))
    wishart = pb.Wishart(scale=np.eye(D) / 8, degrees_of_freedom=nu)
    assert wishart.log_pdf(np.diag(diagonal) / 8) == approx(float(exact), rel=1e-12)


@pytest.mark.parametrize("nu", [7, 2999.5, 5000, 1e5, 1e8 + 0.5, 1e12, 1e15])
def test_twelve_digits_of_a_correlated_wishart(nu):
    wishart = pb.Wishart(scale=SCALE / 3, degrees_of_freedom=nu)
    points = [*wishart.sample(4, rng=0), wishart.mean * 1.4, wishart.mean / 9, np.eye(3)]
    with mpmath.workdps(50):
        n, W = mpmath.mpf(nu), mpmath.matrix((SCALE / 3).tolist())
        constant = -n / 2 * mpmath.log(8 * mpmath.det(W)) - 1.5 * mpmath.log(mpmath.pi)
        constant -= sum(mpmath.loggamma((n - i) / 2) for i in range(3))
        for point, found in zip(points, wishart.log_pdf(points), strict=True):
            X = mpmath.matrix(((point + point.T) / 2).tolist())
            trace = sum((W**-1 * X)[i, i] for i in range(3))
            exact = constant + (n - 4) / 2 * mpmath.log(mpmath.det(X)) - trace / 2
            assert found == approx(float(exact), rel=1e-12)


def test_the_wishart_is_scipys():
    ours, peer = pb.Wishart(scale=SCALE, degrees_of_freedom=5.5), stats.wishart(5.5, SCALE)
    draws = ours.sample(40_000, rng=0)
    assert ours.log_pdf(draws[:5]) == approx(peer.logpdf(draws[:5].T), rel=1e-12)
    assert draws.mean(axis=0) == approx(peer.mean(), abs=0.1)
    assert ours.variance == approx(peer.var()) and ours.mode == approx(peer.mode())
    assert ours.pdf([SCALE, -SCALE, SCALE]) == approx(np.array([1, 0, 1]) * peer.pdf(SCALE))


def test_the_wishart_update_obeys_bayes_theorem_and_follows_labels():
    names, x = list("abc"), np.random.default_rng(0).normal(size=(4, 3))
    prior = pb.Wishart(scale=pd.DataFrame(SCALE, names, names), degrees_of_freedom=4)
    mean = pd.Series({"c": 3, "a": 1, "b": 2})
    posterior = prior.update(pd.DataFrame(x, columns=names)[["b", "c", "a"]], mean=mean)
    gaps = [
        prior.log_pdf(L)
        + stats.multivariate_normal([1, 2, 3], np.linalg.inv(L)).logpdf(x).sum()
        - posterior.log_pdf(L)
        for L in prior.sample(3, rng=1)
    ]
    assert gaps == approx([gaps[0]] * 3, rel=1e-11)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pb.Wishart(scale=SCALE, degrees_of_freedom=2), "above D - 1"),
        (lambda: pb.Wishart(scale=-SCALE, degrees_of_freedom=3), "scale is not positive"),
        (lambda: pb.Wishart(scale=[[1, 1], [0, 1]], degrees_of_freedom=3), "not symmetric"),
        (lambda: pb.Wishart(scale=SCALE, degrees_of_freedom=3).pdf(np.eye(2)), "3, 3"),
        (lambda: pb.Wishart(scale=SCALE, degrees_of_freedom=3).mode, "unbounded"),
        (lambda: pb.NormalGamma(mu=0, beta=0, shape=1, rate=1), "beta is 0"),
        (lambda: PRIOR.update([[1, 2], [3, 4]]), "one column"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_wishart_keeps_the_direction_that_the_data_miss():
    prior = pb.Wishart(scale=np.eye(2), degrees_of_freedom=3)
    first = prior.update([[1e9, 1e9]], mean=0)
    assert first.scale == approx(np.array([[1, -1], [-1, 1]]) / 2, rel=1e-12)
    second = first.update([[1e9, -1e9]], mean=0)
    assert second.scale * 2e18 == approx(np.eye(2), abs=1e-12)


@pytest.mark.filterwarnings("error")
def test_a_vague_prior_gives_an_infinite_mean_only_with_a_precision_of_zero():
    vague = pb.NormalGamma(mu=0, beta=1e-30, shape=1e-3, rate=1e-3)
    means, precisions = vague.sample(1000, rng=0).T
    assert np.isinf(means).any() and np.array_equal(np.isinf(means), precisions == 0)
