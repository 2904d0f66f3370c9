"""What the figures and prose of section 1.5.4 are said to show."""

from fractions import Fraction

import numpy as np
import pytest
from scipy import special, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression

import prmlbook as pb


def test_the_three_routes_find_nearly_the_same_boundary(example):
    run = example("inference_and_decision/three_routes")
    assert [run.generative, run.discriminative, run.discriminant] == pytest.approx(
        [1.42] * 3, abs=0.05
    )
    peers = LinearDiscriminantAnalysis(), LogisticRegression(C=np.inf, tol=1e-8)
    for ours, peer in zip([run.generative, run.discriminative], peers, strict=True):
        peer.fit(run.x[:, None], run.ill)
        assert ours == pytest.approx(-peer.intercept_[0] / peer.coef_[0, 0], abs=0.005)


def test_the_left_hand_bump_leaves_no_mark_on_the_posterior(example):
    run = example("inference_and_decision/densities_and_posteriors")
    assert np.count_nonzero(np.diff(np.sign(np.diff(run.density_1))) < 0) == 2
    without = 0.65 * run.main / (0.65 * run.main + run.other)
    assert run.posterior == pytest.approx(without, abs=1e-3)
    assert np.count_nonzero(np.diff(run.posterior < 0.5)) == 1


def test_an_outlier_has_a_confident_posterior_and_a_minute_density(example):
    run = example("inference_and_decision/outlier")
    assert run.x == 12
    assert run.posterior > 1 - 1e-9
    assert run.p_x < 1e-20


def test_correcting_the_prior_recovers_the_true_posterior(example):
    run = example("inference_and_decision/prior_shift")
    assert run.trained.pmf("ill") == Fraction(99, 101)
    assert run.corrected.pmf("ill") == run.direct.pmf("ill") == Fraction(99, 497)


def test_combining_two_posteriors_needs_the_prior_once(example):
    run = example("inference_and_decision/combine")
    assert run.combined.pmf("ill") == run.direct.pmf("ill") == Fraction(891, 1289)
    assert run.prior_twice.pmf("ill") < run.p_I.pmf("ill") == Fraction(9, 208)
    assert round(float(run.prior_twice.pmf("ill")), 3) == 0.011


def test_conditionally_independent_results_are_dependent_and_a_copy_counts_twice(example):
    run = example("inference_and_decision/combine")
    before, after = (float(belief.evidence(run.blood.get)) for belief in (run.prior, run.p_I))
    assert (round(before, 3), round(after, 3)) == (0.025, 0.062)
    copied = pb.Discrete({k: p * p / run.prior.pmf(k) for k, p in run.p_B.items()})
    assert round(float(copied.pmf("ill")), 2) == 0.92


@pytest.mark.parametrize("t", [0, 1])
def test_one_expression_gives_the_log_probability_of_either_label(t):
    a = np.linspace(-4, 4, 9)
    expected = stats.bernoulli.logpmf(t, special.expit(a))
    assert t * a - np.log(1 + np.exp(a)) == pytest.approx(expected)
