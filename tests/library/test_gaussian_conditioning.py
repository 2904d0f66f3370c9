"""Conditionals, marginals and updates, against the covariance forms in many digits."""

import mpmath
import numpy as np
import pandas as pd
import pytest
from pytest import approx

import prmlbook as pb

PAIR = pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 1], [1, 2]])


def drawn(D, seed=0):
    rng = np.random.default_rng(seed)
    B = rng.normal(size=(D, 2 * D)) * 10.0 ** rng.integers(-4, 5, (D, 1))
    return pb.MultivariateGaussian(mean=B[:, 0], covariance=B @ B.T)


def exact(array):
    return mpmath.matrix(np.asarray(array).tolist())


def assert_is(gaussian, mean, covariance):
    covariance = np.array(covariance.tolist(), dtype=float)
    std = np.sqrt(covariance.diagonal())
    assert (gaussian.mean - np.array(list(mean), dtype=float)) / std == approx(0, abs=1e-12)
    assert (gaussian.covariance - covariance) / np.outer(std, std) == approx(0, abs=1e-12)
    rebuilt = pb.MultivariateGaussian(mean=gaussian.mean, covariance=covariance)
    assert gaussian.log_pdf(gaussian.mean + std) == approx(rebuilt.log_pdf(gaussian.mean + std))


@pytest.mark.parametrize("seed", range(4))
def test_a_conditional_has_twelve_digits_whatever_the_units(seed):
    g, a, b = drawn(5, seed), [0, 2, 3], [4, 1]
    x_b = g.sample(1, rng=1)[0, b]
    with mpmath.workdps(60):
        aa, ab, bb = (exact(g.covariance[np.ix_(i, j)]) for i, j in [(a, a), (a, b), (b, b)])
        mean = exact(g.mean[a]) + ab * bb**-1 * (exact(x_b) - exact(g.mean[b]))
        assert_is(g.conditional(dict(zip(b, x_b, strict=True))), mean, aa - ab * bb**-1 * ab.T)


@pytest.mark.parametrize("prior_variance", [1e-8, 1, 1e20])
def test_the_posterior_of_a_measurement_under_any_prior(prior_variance):
    A, b, y = np.array([[1, 2], [3, -1], [0, 1]]), np.array([1, 0, 2]), np.array([2, 1, 5])
    noise = np.array([[2, 1, 0], [1, 2, 0], [0, 0, 3]])
    prior = pb.MultivariateGaussian(mean=[0, 0], covariance=prior_variance * PAIR.covariance)
    with mpmath.workdps(80):
        S = exact(prior.covariance)
        gain = S * exact(A).T * (exact(noise) + exact(A) * S * exact(A).T) ** -1
        posterior = prior.update_linear(y, A, offset=b, noise_covariance=noise)
        assert_is(posterior, gain * exact(y - b), S - gain * exact(A) * S)


def test_bayes_theorem_joins_the_two_linear_results():
    prior, A, x, y = drawn(1, 3), [[2], [-1]], [0.3], [1, 2]
    given = {"offset": [1, 0], "noise_covariance": PAIR.covariance}
    joint = prior.log_pdf(x) + PAIR.log_pdf(y - (np.dot(A, x) + given["offset"]))
    posterior, evidence = prior.update_linear(y, A, **given), prior.linear(A, **given)
    assert posterior.log_pdf(x) + evidence.log_pdf(y) == approx(joint, rel=1e-12)


def test_updating_at_once_or_in_turn_or_in_one_dimension():
    data = np.array([[1, 0], [2, 1], [4, -1]])
    at_once, in_turn = PAIR.update(data, noise_covariance=3), PAIR.update([], noise_covariance=3)
    for row in data:
        in_turn = in_turn.update(row, noise_covariance=3)
    assert at_once.mean == approx(in_turn.mean) and at_once.mean == approx([35 / 24, 7 / 24])
    single = pb.Gaussian(mean=0, variance=2).update([1, 2, 4], noise_variance=3)
    assert (single.mean, single.variance) == approx((14 / 9, 2 / 3))
    assert PAIR.marginal([0]).update([1, 2, 4], noise_covariance=3).mean == approx([14 / 9])
    assert single.update([], noise_variance=1) == single


def test_labels_name_the_components():
    mean = pd.Series({"height": 170, "weight": 65, "age": 40})
    g = pb.MultivariateGaussian(mean=mean, covariance=[[4, 2, 0], [2, 4, 0], [0, 0, 1]])
    rest = g.conditional(pd.Series({"weight": 67}))
    assert rest.marginal(["age", "height"]).mean == approx([40, 171])
    A = pd.DataFrame({"age": [1, 0], "weight": [0, 0], "height": [0, 1]}, index=["a", "h"])
    seen = g.update_linear(pd.Series({"h": 175, "a": 42}), A, noise_covariance=1)
    assert seen.mean == approx([174, 67, 41])
    assert g.linear(A, noise_covariance=1).marginal("h").mean == approx([170])


def test_precision_distance_and_intervals():
    assert PAIR.precision == approx(np.array([[2, -1], [-1, 2]]) / 3)
    assert PAIR.mahalanobis([[1, -1], [np.inf, 0]]) == approx([2**0.5, np.inf])
    assert PAIR.interval(0.6826894921370859)[1] == approx([2**0.5] * 2)


def test_twelve_digits_in_400_dimensions():
    D, rho = 400, 0.5
    steps = np.abs(np.subtract.outer(range(D), range(D)))
    g = pb.MultivariateGaussian(mean=np.zeros(D), covariance=0.125 * rho**steps)
    x = g.sample(1, rng=0)[0]
    with mpmath.workdps(40):  # a Markov chain, so the density is a product
        first = mpmath.npdf(x[0], 0, mpmath.sqrt(0.125))
        std = mpmath.sqrt(0.125 * (1 - rho**2))
        rest = mpmath.fprod(mpmath.npdf(x[i], rho * x[i - 1], std) for i in range(1, D))
        assert g.log_pdf(x) == approx(float(mpmath.log(first * rest)), rel=1e-13)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: PAIR.marginal([2]), r"components are \[0, 1\]"),
        (lambda: PAIR.marginal([0, 0]), "once"),
        (lambda: PAIR.conditional({0: 1, 1: 2}), "every component"),
        (lambda: PAIR.conditional({0: np.nan}), "NaN"),
        (lambda: PAIR.conditional([1, 2]), "must map"),
        (lambda: PAIR.linear([[1, 2, 3]], noise_covariance=1), "rows of length 2"),
        (lambda: PAIR.linear(np.eye(2), noise_covariance=[1, 1]), "noise_covariance"),
        (lambda: PAIR.linear(np.eye(2), noise_covariance=-1), "noise_covariance is not positive"),
        (lambda: PAIR.update_linear([1, 2], [[1, 1]], noise_covariance=1), "each row of A"),
        (lambda: PAIR.update([1, 2, 3, 4], noise_covariance=1), r"pass \(N, 2\)"),
        (lambda: pb.Gaussian(mean=[0, 1]).update([1, 2], noise_variance=1), "one at a time"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        call()


def test_a_thin_direction_survives_a_marginal_and_a_linear_map():
    prior = pb.MultivariateGaussian(mean=np.zeros(3), covariance=1e8 * np.eye(3))
    posterior = prior.update_linear([0], [[1, 1, 0]], noise_covariance=1e-6)
    assert posterior.marginal([1, 0]).mahalanobis([0, 1e-3]) == approx(1, rel=1e-8)
    seen = posterior.linear(np.eye(2, 3), noise_covariance=1.5e-6)  # x + y has variance 4e-6
    assert seen.mahalanobis([0, 1e-3]) == approx(0.5, rel=1e-8)
    with pytest.raises(ValueError, match="too strongly correlated"):
        prior.linear([[1, 0, 0], [1, 0, 0]], noise_covariance=1e-30)


def test_a_marginal_keeps_a_strong_correlation():
    r = 1 - 2.0**-36
    whole = pb.MultivariateGaussian(
        mean=np.zeros(3), covariance=[[3, 3 * r, 0], [3 * r, 3, 0], [0, 0, 1]]
    )
    assert whole.marginal([1, 0]).mahalanobis([1, -1]) ** 2 == approx(2**37 / 3, rel=1e-9)


def test_a_distant_vague_prior_costs_no_digits():
    prior = pb.MultivariateGaussian(mean=[1e9, 1e9], covariance=1e30 * np.eye(2))
    posterior = prior.update([[1e-3, 2e-3]], noise_covariance=1e-8)
    assert posterior.mean == approx([1e-3, 2e-3], rel=1e-13, abs=0)


def test_a_linear_map_needs_no_noise():
    assert PAIR.linear([1, 1], noise_covariance=0).log_pdf([0]) == approx(-np.log(12 * np.pi) / 2)
    for A in [[[0, 0]], [[1, 0], [0, 1], [1, 1]]]:
        with pytest.raises(ValueError, match="too strongly correlated"):
            PAIR.linear(A, noise_covariance=0)
