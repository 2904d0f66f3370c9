"""Twelve digits for the binomial, multinomial, beta, Dirichlet and gamma distributions."""

import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from mpmath import loggamma, mpf
from pytest import approx

import prmlbook as pb
from prmlbook._numerics import log_gamma, tails

BETAS = [
    *[(1, 1), (2, 3), (0.1, 0.1), (0.001, 0.001), (0.001, 7), (5, 1e-6), (24.5, 25), (100, 100)],
    *[(1e6, 1e6), (1, 1e7), (1e7, 1), (0.5, 5000.5), (0.001, 1e7), (3000.1, 40), (3e8, 7e8 + 0.1)],
]
GAMMAS = [(0.001, 0.001), (0.1, 0.1), (1, 1), (4, 6), (9.9, 1e-50), (3000.1, 7), (1e9, 0.3)]
BINOMIALS = [(1, 0.5), (10, 0.25), (9000, 0.5), (10**9, 0.3), (10**9, 1e-9), (10**9, 1 - 1e-8)]


@pytest.fixture(autouse=True)
def many_digits():
    with mpmath.workdps(100):
        yield


def twelve_digits(exact):
    return approx(float(exact), rel=1e-12, abs=1e-305)


def around(p):
    return [float(p.mean) + z * math.sqrt(p.variance) for z in (-30, -6, -0.9, 1.1, 6, 30, 300)]


def beta_points(p):
    return [x for x in [*around(p), 1e-300, 1e-9, 0.01, 0.4, 0.9, 1 - 1e-12] if 0 < x < 1]


def gamma_points(p):
    far = [float(p.mean) * r for r in (1e-200, 1e-9, 0.49, 2.01, 1e5)]
    return [x for x in around(p) + far if x > 0]


def counts(p):
    return sorted({m for m in [0, 1, p.trials, *map(round, around(p))] if 0 <= m <= p.trials})


def log_dirichlet(alpha, x):
    terms = ((mpf(a) - 1) * mpmath.log(v) - loggamma(a) for a, v in zip(alpha, x, strict=True))
    return loggamma(mpmath.fsum(alpha)) + mpmath.fsum(terms)


def log_multinomial(mu, m):
    terms = (k * mpmath.log(p) - loggamma(k + 1) for p, k in zip(mu, m, strict=True))
    return loggamma(sum(m) + 1) + mpmath.fsum(terms)


def beta_tails(a, b, x):
    """Both tails from the continued fraction, because mpmath.betainc gives up on large a, b."""
    a, b, x = mpf(a), mpf(b), mpf(x)
    if x > (a + 1) / (a + b + 2):
        return beta_tails(b, a, 1 - x)[::-1]
    value, c, d = mpf(1), mpf(1), mpf(0)
    for m in range(10**5):
        before, k = value, a + 2 * m
        for top in -(a + m) * (a + b + m) / k, (m + 1) * (b - m - 1) / (k + 2):
            c, d = 1 + top * x / (k + 1) / c, 1 / (1 + top * x / (k + 1) * d)
            value *= c * d
        if abs(value / before - 1) < 1e-25:
            lower = mpmath.exp(log_dirichlet([a, b], [x, 1 - x])) * x * (1 - x) / a / value
            return lower, 1 - lower
    raise AssertionError("the reference did not converge")


def gamma_tails(a, b, x):
    if a < 100:
        z = mpf(x) * b
        return mpmath.gammainc(a, 0, z, regularized=True), mpmath.gammainc(a, z, regularized=True)
    return beta_tails(a, 1e40, mpf(x) * b / 1e40)  # the gamma is a limit of the beta


def assert_density(log_density, density, exact):
    assert log_density == approx(float(exact), rel=1e-12, abs=1e-13)
    assert density == twelve_digits(mpmath.exp(exact))


def assert_interval(p, both_tails, top):
    """The true quantiles lie within twelve digits of the ends."""
    for probability in 0.6, 0.95, 1 - 1e-12:
        tail = (1 - mpf(probability)) / 2
        for side, end in enumerate(p.interval(probability)):
            nearby = end * (1 - mpf(1e-12)) - 1e-305, end * (1 + mpf(1e-12)) + 1e-305
            first, second = (
                side if x <= 0 else 1 - side if x >= top else both_tails(x)[side] for x in nearby
            )
            assert min(first, second) <= tail <= max(first, second)


@pytest.mark.parametrize("x", [1e-9, 0.001, 0.5, 1, 3.7, 9.99, 10, 170, 1e9, 1e15])
def test_stirlings_remainder_and_digamma(x):
    stirling = (x - mpf(0.5)) * mpmath.log(x) - x + mpmath.log(2 * mpmath.pi) / 2
    assert log_gamma.stirling_remainder(x) == twelve_digits(loggamma(x) - stirling)
    assert log_gamma.digamma_remainder(x) == twelve_digits(mpmath.log(x) - mpmath.digamma(x))


@pytest.mark.parametrize(("a", "b"), BETAS)
def test_beta(a, b):
    p = pb.Beta(a=a, b=b)
    points = beta_points(p)
    for x, *density, cdf in zip(
        points, p.log_pdf(points), p.pdf(points), p.cdf(points), strict=True
    ):
        assert_density(*density, log_dirichlet([a, b], [x, 1 - mpf(x)]))
        assert cdf == twelve_digits(beta_tails(a, b, x)[0])
    assert_interval(p, lambda x: beta_tails(a, b, x), top=1)


@pytest.mark.parametrize(("a", "b"), GAMMAS)
def test_gamma(a, b):
    p = pb.Gamma(shape=a, rate=b)
    for x in gamma_points(p):
        exact = a * mpmath.log(mpf(b) * x) - mpmath.log(x) - mpf(b) * x - loggamma(a)
        assert_density(p.log_pdf(x), p.pdf(x), exact)
        assert p.cdf(x) == twelve_digits(gamma_tails(a, b, x)[0])
    assert_interval(p, lambda x: gamma_tails(a, b, x), top=math.inf)


@pytest.mark.parametrize(("n", "mu"), BINOMIALS)
def test_binomial(n, mu):
    def cdf(m):
        return 0 if m < 0 else 1 if m == n else beta_tails(n - m, m + 1, 1 - mpf(mu))[0]

    p = pb.Binomial(trials=n, mu=mu)
    for m in counts(p):
        assert_density(p.log_pmf(m), p.pmf(m), log_multinomial([mu, 1 - mpf(mu)], [m, n - m]))
    assert list(p.cdf(counts(p))) == [twelve_digits(cdf(m)) for m in counts(p)]
    for probability in 0.95, 1 - 1e-12:
        (low, high), tail = p.interval(probability), (1 - mpf(probability)) / 2
        assert cdf(low - 1) < tail <= cdf(low)
        assert cdf(high - 1) < 1 - tail <= cdf(high)


def test_a_log_probability_near_zero_keeps_its_digits():
    assert pb.Binomial(trials=7, mu=1e-20).log_pmf(0) == twelve_digits(-7e-20)
    assert pb.Bernoulli(mu=1e-20).log_pmf(0) == twelve_digits(-1e-20)


@pytest.mark.parametrize("states", [3, 400])
@pytest.mark.parametrize("size", [0.001, 0.1, 1, 30, 1e9])
def test_dirichlet_and_multinomial(states, size):
    rng = np.random.default_rng(0)
    alpha = size * rng.uniform(1, 2, states)
    # Multiples of 2^-40, so that the sum is exactly 1.
    x = (1 + rng.multinomial(2**40 - states, rng.dirichlet(alpha))) / 2**40
    p = pb.Dirichlet(alpha=alpha)
    assert_density(p.log_pdf(x), p.pdf(x), log_dirichlet(alpha, x))
    q = pb.Multinomial(trials=math.ceil(size), mu=x)
    m = q.sample(1, rng=1)[0].tolist()
    assert_density(q.log_pmf(m), q.pmf(m), log_multinomial(x, m))


@pytest.mark.parametrize("alpha", [(2999, 3001, 1), (1e8, 40.5, 0.5), (2500, 2500, 2500)])
def test_a_dirichlet_with_both_narrow_and_wide_states(alpha):
    p = pb.Dirichlet(alpha=alpha)
    draws = np.vstack([p.sample(20, rng=0), pb.Dirichlet(alpha=np.sqrt(alpha)).sample(5, rng=0)])
    points = np.ceil(draws * 2**50) / 2**50
    points[:, 0] = 1 - points[:, 1] - points[:, 2]
    for x, *density in zip(points, p.log_pdf(points), p.pdf(points), strict=True):
        assert_density(*density, log_dirichlet(alpha, x))


def test_the_edge_of_a_dirichlet_with_a_flat_state():
    p = pb.Dirichlet(alpha=[5000, 60, 1])
    on_edge = log_dirichlet([5000, 60, 1], [63 / 64, 1 / 64, 1])  # the flat state's factor is 1
    found = p.log_pdf([[63 / 64, 1 / 64, 0], [1, 0, 0], [0, 0.5, 0.5], [1, 0.25, -0.25]])
    assert list(found) == [twelve_digits(on_edge), -math.inf, -math.inf, -math.inf]


def finite_sum(a, b, c, d):
    """P(Beta(a, b) > Beta(c, d)) for a whole number a."""
    b, c, d = mpf(b), mpf(c), mpf(d)
    term, total = mpmath.beta(c, b + d) / mpmath.beta(c, d), 0
    for i in range(a):
        total += term
        term *= (c + i) * (b + i) / ((b + c + d + i) * (i + 1))
    return total


@pytest.mark.parametrize(
    "arms",
    [
        *[(1, 1, 1, 1), (2, 1, 1, 1), (1, 1, 0.5, 0.5), (291, 4711, 251, 4751)],
        *[(251, 4751, 1500, 3500), (3, 8, 5e6 + 0.5, 95e6 + 0.5), (1, 1e8, 0.5, 10.5)],
        *[(1, 0.001, 0.001, 0.002), (40, 1e8, 30.5, 1e8 + 0.5), (2, 0.5, 1e8, 0.5)],
    ],
)
def test_probability_above_matches_the_finite_sum(arms):
    a, b, c, d = arms
    first, second, exact = pb.Beta(a=a, b=b), pb.Beta(a=c, b=d), finite_sum(*arms)
    assert first.probability_above(second) == twelve_digits(exact)
    assert second.probability_above(first) == twelve_digits(1 - exact)


def test_probability_above_with_two_huge_arms():
    # The terms of the same sum are a hill, and only those near the end are large enough to count.
    a, b, c, d = 5_000_000, 95e6 + 0.5, 5_004_000.5, 94_996_000.5
    with mpmath.workdps(35):
        i, b, c, d = map(mpf, (a - 1, b, c, d))
        term = mpmath.beta(c + i, b + d) / ((b + i) * mpmath.beta(1 + i, b) * mpmath.beta(c, d))
        total = term
        while term > 1e-18:
            i -= 1
            term /= (c + i) * (b + i) / ((b + c + d + i) * (i + 1))
            total += term
    found = pb.Beta(a=a, b=float(b)).probability_above(pb.Beta(a=float(c), b=float(d)))
    assert found == twelve_digits(total)


def test_probability_above_with_no_whole_parameter():
    with mpmath.workdps(20):
        exact = mpmath.quad(
            lambda x: x**1.5 * (1 - x) ** 6.5 * mpmath.betainc(0.5, 3.5, 0, x, regularized=True),
            [0, 1],
        ) / mpmath.beta(2.5, 7.5)
    assert pb.Beta(a=2.5, b=7.5).probability_above(pb.Beta(a=0.5, b=3.5)) == twelve_digits(exact)


@pytest.mark.parametrize("a", [1e-100, 1e-20, 1, 1e20, 1e100])
def test_the_limits_of_the_parameters(a):
    # Beta(a, 1) has the cdf x^a and the mean a / (a + 1).
    assert pb.Beta(a=a, b=1).cdf(0.5) == twelve_digits(mpf(0.5) ** a)
    for b in 1e-100, 1, 1e100:
        p = pb.Beta(a=a, b=b)
        assert p.probability_above(pb.Beta(a=1, b=1)) == twelve_digits(mpf(a) / (mpf(a) + b))
        for low, high in p.interval(), pb.Gamma(shape=a, rate=b).interval():
            assert 0 <= low <= high < math.inf


def test_an_iteration_that_reaches_its_cap_says_so(monkeypatch):
    ready = pb.Beta(a=2, b=3)
    ready.cdf(0.5)
    monkeypatch.setattr(tails, "_MAX_STEPS", 1)
    for call in ready.interval, pb.Gamma(shape=3, rate=1).interval:
        with pytest.raises(ArithmeticError, match="did not converge"):
            call()


def test_information_at_large_and_nearly_equal_parameters():
    # Both are Gaussian to within 1 part in 10^15.
    for p in pb.Beta(a=1e15, b=3e15), pb.Gamma(shape=1e15, rate=7):
        assert pb.entropy(p) == twelve_digits(math.log(2 * math.pi * math.e * p.variance) / 2)
    step = Fraction(1, 10**14)
    found = pb.kl_divergence(pb.Gamma(shape=3, rate=2), pb.Gamma(shape=3 + step, rate=2))
    assert found == twelve_digits(mpmath.psi(1, 3) * 1e-28 / 2)
