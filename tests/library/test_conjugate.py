"""Coins, dice and their conjugate priors: results, ends of the support, and bad input."""

import itertools
import math
import pickle
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import integrate, stats

import prmlbook as pb

COIN, DIE, PRECISION = pb.Beta(a=1, b=1), pb.Dirichlet(alpha=[1, 1, 1]), pb.Gamma(shape=1, rate=1)
MU = [F(1, 2), F(1, 3), F(1, 6)]
PEERS = [
    (pb.Bernoulli(mu=0.3), stats.bernoulli(0.3)),
    (pb.Binomial(trials=10, mu=0.25), stats.binom(10, 0.25)),
    (pb.Beta(a=2.5, b=4), stats.beta(2.5, 4)),
    (pb.Gamma(shape=4.0, rate=6), stats.gamma(4, scale=1 / 6)),
    (pb.Dirichlet(alpha=[0.5, 2, 3]), stats.dirichlet([0.5, 2, 3])),
]


@pytest.mark.parametrize(("p", "peer"), PEERS)
def test_moments_and_samples(p, peer):
    assert p.mean == approx(peer.mean())
    assert p.variance == approx(peer.var())
    draws = p.sample(20_000, rng=0)
    assert draws.mean(axis=0) == approx(peer.mean(), rel=0.04)
    assert draws.var(axis=0) == approx(peer.var(), rel=0.06)
    assert p.sample((0, 2), rng=0).shape[:2] == (0, 2)
    assert {pickle.loads(pickle.dumps(p))} == {p}
    with pytest.raises(AttributeError):
        p.mu = 1


def test_exact_parameters_give_the_fractions_of_an_enumeration():
    rolls = {r: math.prod(MU[k] for k in r) for r in itertools.product(range(3), repeat=4)}
    table = pb.Discrete(rolls).map(lambda r: tuple(map(r.count, range(3))))
    p, first, heads = (
        pb.Multinomial(trials=4, mu=MU),
        table.marginal(1),
        pb.Binomial(trials=4, mu=MU[1]),
    )
    assert [(m, p.pmf(m)) for m in table.outcomes] == table.items()
    assert p.mean.tolist() == table.mean.tolist()
    moments = table.expect(lambda m: np.outer(m - p.mean, m - p.mean))
    assert p.covariance.tolist() == moments.tolist()
    assert (4 * pb.Categorical(mu=MU).covariance).tolist() == moments.tolist()
    assert (heads.mean, heads.variance, heads.mode) == (first.mean, first.variance, first.mode)
    assert [heads.pmf(m) for m in range(5)] == [first.pmf(m) for m in range(5)]
    assert heads.cdf(2.5) == first.probability(lambda m: m <= 2)
    assert pb.Bernoulli(mu=F(1, 3)).variance == F(2, 9)
    assert isinstance(pb.Binomial(trials=10**9, mu=F(1, 3)).pmf(5), float)


def test_vector_draws_and_covariance():
    assert pb.Dirichlet(alpha=[1, 2, 3]).covariance[0].tolist() == [
        F(5, 252),
        F(-1, 126),
        F(-1, 84),
    ]
    shares = np.bincount(pb.Categorical(mu=MU).sample(20_000, rng=0)) / 20_000
    assert shares == approx(np.array(MU, dtype=float), abs=0.01)
    draws = pb.Multinomial(trials=10**10, mu=MU).sample(2, rng=0)
    assert draws / 10**10 == approx(np.array([MU, MU], dtype=float), abs=1e-4)


def test_marginals_of_a_dirichlet():
    p = pb.Dirichlet(alpha=[1, 2, 3])
    assert p.marginal(1) == pb.Beta(a=2, b=4)
    assert np.array(p.interval(0.9)) == approx(
        np.array(stats.beta([1, 2, 3], [5, 4, 3]).interval(0.9))
    )
    assert pb.Dirichlet(alpha=[1e20, 0.5, 0.25]).marginal(0).b == 0.75


@pytest.mark.parametrize("b", [3, 3000])
def test_the_ends_of_the_support(b):
    outside = [-math.inf, -1, 1 + 1e-15, math.inf]
    for a, at_zero in (0.5, math.inf), (1, b), (2, 0):
        assert pb.Beta(a=a, b=b).pdf([0, 1, *outside]) == approx([at_zero, 0, 0, 0, 0, 0])
        assert pb.Beta(a=b, b=a).pdf([1, 0, *outside]) == approx([at_zero, 0, 0, 0, 0, 0])
        assert pb.Beta(a=a, b=b).cdf([0, 1, *outside]).tolist() == [0, 1, 0, 0, 1, 1]
        gamma = pb.Gamma(shape=a, rate=b)
        assert gamma.pdf([0, -1, -math.inf, 1e308, math.inf]) == approx([at_zero, 0, 0, 0, 0])
        assert gamma.cdf([-1, 0, math.inf]).tolist() == [0, 0, 1]
    corners = [[0, 0, 1], [1, 0, 0], [-0.5, 0.5, 1]]
    assert pb.Dirichlet(alpha=[1, 1, b]).pdf(corners) == approx([b * (b + 1), 0, 0])
    assert pb.Dirichlet(alpha=[0.5, 2, b]).pdf([0, 0, 1]) == 0


def test_certain_and_impossible_counts():
    m = [-math.inf, -1, 0, 0.5, 3, 4, math.inf]
    never, always = pb.Binomial(trials=3, mu=0.0), pb.Binomial(trials=3, mu=1.0)
    assert never.pmf(m).tolist() == [0, 0, 1, 0, 0, 0, 0]
    assert always.pmf(m).tolist() == [0, 0, 0, 0, 1, 0, 0]
    assert always.cdf(m).tolist() == [0, 0, 0, 0, 1, 1, 1]
    assert (never.interval(), always.interval(), never.mode, always.mode) == ((0, 0), (3, 3), 0, 3)
    assert pb.Binomial(trials=0, mu=0.3).pmf([0, 1]).tolist() == [1, 0]
    assert pb.Binomial(trials=2, mu=0.5).interval(0.5) == (0, 1)
    assert pb.Bernoulli(mu=1).log_pmf([0, 1, 2]).tolist() == [-math.inf, 0, -math.inf]
    rows = [[1, 1, 0], [1, 0, 1], [1, 0, 0], [3, -1, 0]]
    assert pb.Multinomial(trials=2, mu=[0.5, 0.5, 0]).pmf(rows) == approx([0.5, 0, 0, 0])


@pytest.mark.parametrize("shape", [(0,), (2, 3), (40_000,)])
def test_results_have_the_shape_of_the_points(shape):
    heads = pb.Binomial(trials=3, mu=0.5)
    for f in COIN.pdf, COIN.cdf, PRECISION.pdf, PRECISION.cdf, heads.pmf, heads.cdf:
        assert type(f(1)) is float
        np.testing.assert_allclose(f(np.ones(shape)), np.full(shape, f(1)))
    assert DIE.pdf(np.full((*shape, 3), 1 / 3)).shape == shape


def test_modes():
    modes = [pb.Beta(a=a, b=b).mode for a, b in [(8, 4), (1, 3), (0.5, 1), (2, 0.5), (2, 1)]]
    assert modes == [F(7, 10), 0, 0, 1, 1]
    assert pb.Dirichlet(alpha=[1, 2, 3]).mode.tolist() == [0, F(1, 3), F(2, 3)]
    assert pb.Gamma(shape=0.1, rate=2).mode == 0
    ties = pb.Bernoulli(mu=0.5), pb.Binomial(trials=3, mu=0.5)
    for p in COIN, DIE, pb.Beta(a=0.1, b=0.1), pb.Dirichlet(alpha=[0.5, 2, 2]), *ties:
        with pytest.raises(ValueError, match=r"there is no .*mode"):
            _ = p.mode


@pytest.mark.parametrize(
    "form",
    [
        *[list, tuple, np.array, pd.Series, pd.DataFrame, lambda x: [bool(v) for v in x]],
        lambda x: np.array(x, dtype=np.uint8),
        *[lambda x, t=t: pd.Series(x).astype(t) for t in ("boolean", "Int64", float, "category")],
    ],
)
def test_update_takes_data_in_any_form(form):
    assert COIN.update(form([1, 0, 1])) == pb.Beta(a=3, b=2)
    assert DIE.update(form([1, 0, 1])) == pb.Dirichlet(alpha=[2, 3, 1])
    assert PRECISION.update(form([1, 0, 1]), mean=3) == pb.Gamma(shape=2.5, rate=9.5)
    assert (COIN.update(form([])), DIE.update(form([]))) == (COIN, DIE)
    assert PRECISION.update(form([]), mean=0) == PRECISION


def test_updates_from_totals_and_predictions():
    assert COIN.update(successes=np.uint8(255), trials=300.0) == pb.Beta(a=256, b=46)
    assert COIN.update(successes=0, trials=0) == COIN
    assert COIN.update(1).update([1, 1]).predictive() == pb.Bernoulli(mu=F(4, 5))
    assert DIE.update(counts=[2, 1, 0]).predictive() == pb.Categorical(mu=MU)
    assert PRECISION.update(1e9 + np.array([1, 2, 4]), mean=1e9).rate == 11.5


def test_labels_are_states():
    assert DIE.update(counts=pd.Series([2, 2, 2, 0]).value_counts()).alpha == (2, 1, 4)
    p = pb.Dirichlet(alpha=pd.Series({2: 5, 0: 1, 1: 2}))
    assert p.alpha == (1, 2, 5)
    point = pd.Series({1: 0.3, 2: 0.5, 0: 0.2})
    for labelled in point, [point], point.to_frame().T:
        assert p.pdf(labelled) == approx(stats.dirichlet.pdf([0.2, 0.3, 0.5], [1, 2, 5]))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: COIN.update([0, math.nan]), "NaN .* at position 1"),
        (lambda: COIN.update(pd.Series([True, None], dtype="boolean")), "missing"),
        (lambda: COIN.update([0, 1, 2]), "contains 2 at position 2.* 0 or 1"),
        (lambda: COIN.update([0.5]), "contains 0.5"),
        (lambda: COIN.update(["H"]), "text"),
        (lambda: COIN.update(np.eye(2)), "one column"),
        (lambda: COIN.update(successes=4, trials=3), "more than the 3 trials"),
        (lambda: COIN.update(successes=0.5, trials=3), "whole number"),
        (lambda: COIN.update(successes=-1, trials=3), "0 or more"),
        (lambda: COIN.update(successes=1), "both"),
        (lambda: COIN.update([1], trials=1), "either"),
        (lambda: COIN.probability_above(0.5), "must be a Beta"),
        (lambda: COIN.interval(95), "between 0 and 1"),
        (lambda: COIN.pdf(math.nan), "NaN"),
        (lambda: DIE.update([3]), "from 0 to 2"),
        (lambda: DIE.update(counts=[1, 2]), "2 entries"),
        (lambda: DIE.update(counts=[1, 2, 0.5]), r"counts\[2\] is 0.5"),
        (lambda: DIE.update(counts=pd.Series([1, 2, 3], index=[1, 2, 3])), "labels"),
        (lambda: DIE.pdf([0.3, 0.3, 0.3]), "sums to 0.9"),
        (lambda: DIE.pdf([0.5, 0.5]), "3 numbers"),
        (lambda: DIE.marginal(3), "from 0 to 2"),
        (lambda: PRECISION.update([1, math.nan], mean=0), "NaN"),
        (lambda: PRECISION.update([1e200], mean=0), "rescale"),
        (lambda: pb.Categorical(mu=pd.Series({"a": 0.5, "b": 0.5})), "labels"),
        (lambda: pb.Categorical(mu=[1, 1]), "sums to 2"),
        (lambda: pb.Bernoulli(mu=1.5), "from 0 to 1"),
        (lambda: pb.Binomial(trials=2**53, mu=0.5), "limit"),
        (lambda: pb.Beta(a=0, b=1), "positive"),
        (lambda: pb.Gamma(shape=1e200, rate=1), "1e100"),
        (lambda: pb.Dirichlet(alpha=[1]), "2 or more"),
        (lambda: pb.entropy(pb.Binomial(trials=3, mu=0.5)), "no closed form"),
        (lambda: pb.entropy(pb.Multinomial(trials=3, mu=MU)), "no closed form"),
        (lambda: pb.kl_divergence(COIN, PRECISION), "between Beta and Gamma"),
        (lambda: pb.kl_divergence(DIE, pb.Dirichlet(alpha=[1, 1])), "3 states"),
        (lambda: pb.kl_divergence(*(pb.Binomial(trials=n, mu=0.5) for n in (2, 3))), "trials"),
    ],
)
def test_bad_input_names_its_cause(call, message):
    with pytest.raises((TypeError, ValueError), match=message):
        call()


def test_entropy():
    for p, peer in PEERS[:1] + PEERS[2:]:
        assert pb.entropy(p, base=2) == approx(peer.entropy() / math.log(2), rel=1e-12)
    assert pb.entropy(pb.Categorical(mu=[0.5, 0.25, 0.25]), base=2) == 1.5
    assert pb.entropy(COIN) == 0


def test_divergence():
    pairs = [(pb.Beta(a=5, b=2), stats.beta(5, 2)), (pb.Gamma(shape=2, rate=1), stats.gamma(2))]
    for (p, f), (q, g) in zip(PEERS[2:4], pairs, strict=True):
        exact, _ = integrate.quad(
            lambda x, f, g: f.pdf(x) * (f.logpdf(x) - g.logpdf(x)), *f.support(), (f, g)
        )
        assert pb.kl_divergence(p, q) == approx(exact)
        assert pb.kl_divergence(p, p) == 0
    p, m = pb.Dirichlet(alpha=[2, 3, 4]), np.arange(11)
    assert pb.kl_divergence(p, DIE) == approx(-stats.dirichlet.entropy(p.alpha) - math.log(2))
    exact = stats.entropy(stats.binom.pmf(m, 10, 0.25), stats.binom.pmf(m, 10, 0.5))
    assert pb.kl_divergence(PEERS[1][0], pb.Binomial(trials=10, mu=0.5)) == approx(exact)
    dice = (pb.Multinomial(trials=10, mu=mu) for mu in ([0.25, 0.75], [0.5, 0.5]))
    assert pb.kl_divergence(*dice) == approx(exact)
    assert pb.kl_divergence(pb.Bernoulli(mu=0.25), [0.5, 0.5]) == approx(exact / 10)


def test_many_counts_at_once():
    p = pb.Multinomial(trials=30, mu=[0.02, 0.38, 0.6])
    m = p.sample(500, rng=0)
    assert p.log_pmf(m) == approx(stats.multinomial.logpmf(m, 30, p.mu), rel=1e-12)


def test_draws_from_a_sparse_dirichlet_keep_their_small_entries():
    draws = pb.Dirichlet(alpha=[0.02, 0.03, 0.05]).sample(2000, rng=0)
    assert draws.sum(axis=1) == approx(1)
    for entry, peer in zip(draws.T, [stats.beta(0.02, 0.08), stats.beta(0.03, 0.07)], strict=False):
        for size in [1e-40, 1e-20, 0.5]:
            assert (entry < size).mean() == approx(peer.cdf(size), abs=0.03)
    assert draws.min() > 0


def test_one_of_k_rows_are_sent_to_counts():
    with pytest.raises(ValueError, match="1-of-K rows, pass counts="):
        pb.Dirichlet(alpha=[1, 1, 1]).update(np.eye(3))
