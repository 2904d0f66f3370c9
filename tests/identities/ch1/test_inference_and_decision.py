"""The formulas of section 1.5.4."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression

import prmlbook as pb
from bookkit.checker import Density, Each, Joint, Line
from tests.identities import strategies as some
from tests.identities.book import exact, holds, numeric

CLASSES = range(1, 4)


def tables(size):
    """For each class, a distribution over `size` inputs."""
    return st.fixed_dictionaries(dict.fromkeys(CLASSES, some.simplex(size)))


@exact("1.82", "1.83")
@given(p=some.joints("x cal_C", values={"cal_C": CLASSES}, zeros=True))
def test_posterior_from_a_generative_model(p):
    holds("1.82", p, k=CLASSES)
    holds("1.83", p, k=CLASSES)


@numeric("gaussian-log-odds", "posterior-from-log-odds")
@settings(max_examples=15)
@given(mu=some.vectors(2), sigma=some.positives(1, 3), prior=some.simplex(2), x=some.rationals())
def test_two_gaussians_give_a_logistic_posterior(mu, sigma, prior, x):
    def joint(x, k):
        z = (x - float(mu[k - 1])) / float(sigma)
        return float(prior[k - 1] / sigma) * math.exp(-z * z / 2) / math.sqrt(math.tau)

    def log_odds(x):
        first, second = stats.norm.logpdf(float(x), mu.astype(float), float(sigma))
        return first - second + math.log(prior[0] / prior[1])

    p = Density(joint, x=Line(0, 2 * sigma), cal_C=Each(1, 2))
    holds("gaussian-log-odds", p, a=log_odds, x=x, mu_1=mu[0], mu_2=mu[1], sigma=sigma)
    holds("posterior-from-log-odds", p, a=log_odds, x=x)


@numeric("label-slope")
@settings(max_examples=15)
@given(a=some.rationals(), t=st.sampled_from([1, 0]))
def test_slope_of_a_labels_log_probability(a, t):
    holds("label-slope", a=a, t=t)


@exact("prior-correction")
@settings(max_examples=15)
@given(likelihood=tables(3), real=some.simplex(3), training=some.simplex(3))
def test_correcting_the_priors(likelihood, real, training):
    def world(prior):
        cases = product(range(3), CLASSES)
        return Joint("x cal_C", {(x, k): likelihood[k][x] * prior[k - 1] for x, k in cases})

    holds("prior-correction", world(real), q=world(training), k=CLASSES, varying="k")


@exact("1.84", "1.85")
@settings(max_examples=15)
@given(image=tables(2), blood=tables(2), prior=some.simplex(3))
def test_combining_conditionally_independent_measurements(image, blood, prior):
    cases = product(range(2), range(2), CLASSES)
    weights = {(i, b, k): image[k][i] * blood[k][b] * prior[k - 1] for i, b, k in cases}
    p = Joint("x_I x_B cal_C", weights)
    holds("1.84", p, k=CLASSES)
    holds("1.85", p, k=CLASSES, varying="k")


# What the prose and the figures say.


def test_the_three_routes_find_nearly_the_same_boundary(program):
    run = program("three_routes")
    assert [run.generative, run.discriminative, run.discriminant] == pytest.approx(
        [1.42] * 3, abs=0.05
    )
    peers = LinearDiscriminantAnalysis(), LogisticRegression(C=np.inf, tol=1e-8)
    for ours, peer in zip([run.generative, run.discriminative], peers, strict=True):
        peer.fit(run.x[:, None], run.ill)
        assert ours == pytest.approx(-peer.intercept_[0] / peer.coef_[0, 0], abs=0.005)


def test_the_left_hand_bump_leaves_no_mark_on_the_posterior(program):
    run = program("densities_and_posteriors")
    assert np.count_nonzero(np.diff(np.sign(np.diff(run.density_1))) < 0) == 2
    without = 0.65 * run.main / (0.65 * run.main + run.other)
    assert run.posterior == pytest.approx(without, abs=1e-3)
    assert np.count_nonzero(np.diff(run.posterior < 0.5)) == 1


def test_an_outlier_has_a_confident_posterior_and_a_minute_density(program):
    run = program("outlier")
    assert run.x == 12
    assert run.posterior > 1 - 1e-9
    assert run.p_x < 1e-20


def test_correcting_the_prior_recovers_the_true_posterior(program):
    run = program("prior_shift")
    assert run.trained.pmf("ill") == Fraction(99, 101)
    assert run.corrected.pmf("ill") == run.direct.pmf("ill") == Fraction(99, 497)


def test_combining_two_posteriors_needs_the_prior_once(program):
    run = program("combine")
    assert run.combined.pmf("ill") == run.direct.pmf("ill") == Fraction(891, 1289)
    assert run.prior_twice.pmf("ill") < run.p_I.pmf("ill") == Fraction(9, 208)
    assert round(float(run.prior_twice.pmf("ill")), 3) == 0.011


def test_conditionally_independent_results_are_dependent_and_a_copy_counts_twice(program):
    run = program("combine")
    before, after = (float(belief.evidence(run.blood.get)) for belief in (run.prior, run.p_I))
    assert (round(before, 3), round(after, 3)) == (0.025, 0.062)
    copied = pb.Discrete({k: p * p / run.prior.pmf(k) for k, p in run.p_B.items()})
    assert round(float(copied.pmf("ill")), 2) == 0.92


@pytest.mark.parametrize("t", [0, 1])
def test_one_expression_gives_the_log_probability_of_either_label(t):
    a = np.linspace(-4, 4, 9)
    expected = stats.bernoulli.logpmf(t, special.expit(a))
    assert t * a - np.log(1 + np.exp(a)) == pytest.approx(expected)
