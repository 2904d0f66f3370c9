"""Section 1.2.3: Bayes' theorem for parameters, the bent coin and the screening test."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import exact, holds, numeric

PREVALENCE = {"ill": Fraction(1, 200), "well": Fraction(199, 200)}
RESULT = {
    "ill": {"+": Fraction(99, 100), "-": Fraction(1, 100)},
    "well": {"+": Fraction(1, 50), "-": Fraction(49, 50)},
}
NAMED = [
    r"\text{posterior} = p(\mathbf{w} \mid \mathcal{D})",
    r"\text{likelihood} = p(\mathcal{D} \mid \mathbf{w})",
    r"\text{prior} = p(\mathbf{w})",
]


def repeated(names, prior, *likelihoods):
    """A cause, followed by observations that are independent given the cause."""
    weights = {}
    for cause, share in prior.items():
        for seen in itertools.product(*(table[cause].items() for table in likelihoods)):
            weights[cause, *(value for value, _ in seen)] = share * math.prod(p for _, p in seen)
    return Joint(names, weights)


@exact("screening-first", "screening-odds")
def test_one_positive_result():
    p = repeated("S T", PREVALENCE, RESULT)
    holds("screening-first", p)
    holds("screening-odds", p)


@exact("screening-second")
def test_two_positive_results():
    p = repeated("S cal_D_1 cal_D_2", PREVALENCE, RESULT, RESULT)
    holds("screening-second", p, cal_D_1="+", cal_D_2="+")


@exact("1.43", "1.44")
@given(p=some.joints("bold_w cal_D"))
def test_posterior_is_proportional_to_likelihood_times_prior(p):
    holds("1.43", p)
    holds("1.44", p, using=NAMED, varying="bold_w")


@numeric("1.45")
@settings(max_examples=8)
@given(phi=some.vectors(2, some.rationals(-1, 1)), t=some.rationals())
def test_evidence_of_one_noisy_observation_has_its_closed_form(phi, t):
    phi = phi.astype(float)

    def bell(x, variance):
        return np.exp(-(x**2) / (2 * variance)) / np.sqrt(math.tau * variance)

    def prior(w):
        return bell(w, 1).prod(axis=-1)

    def likelihood(t, w):
        return bell(t - w @ phi, 4)

    heads = {
        r"p(\mathcal{D})": lambda t: bell(float(t), 4 + phi @ phi),
        r"p(\mathbf{w})": vectorised(prior),
        r"p(\mathcal{D} \mid \mathbf{w})": vectorised(likelihood),
        r"p(\mathcal{D}, \mathbf{w})": vectorised(lambda t, w: likelihood(t, w) * prior(w)),
    }
    holds("1.45", heads, cal_D=t, bold_w=Space(np.zeros(2), np.eye(2)))


@numeric("three-heads-posterior", "three-heads-mean")
def test_three_heads_under_a_flat_prior():
    def joint(w, heads):
        return math.comb(3, int(heads)) * w**heads * (1 - w) ** (3 - heads)

    p = Density(joint, w=Interval(0, 1), cal_D=Each(0, 1, 2, 3))
    holds("three-heads-posterior", p, cal_D=3)
    holds("three-heads-mean", p, cal_D=3)


@exact("sequential-update")
@given(prior=some.joints("bold_w"), data=st.data())
def test_updating_twice_is_updating_once_on_both(prior, data):
    first, second = (
        {w: dict(enumerate(data.draw(some.simplex(2)))) for w in prior.table} for _ in range(2)
    )
    p = repeated("bold_w cal_D_1 cal_D_2", prior.table, first, second)
    holds("sequential-update", p, varying="bold_w")


# What the prose and the figures say.


def test_the_tree_counts_the_posterior(program):
    tree = program("screening_tree")
    assert (tree.ill, tree.well, tree.found, tree.alarms) == (100, 19900, 99, 398)
    posterior = program("screening_paths").belief["+"].pmf("ill")
    assert tree.found / (tree.found + tree.alarms) == posterior == Fraction(99, 497)
    assert round(posterior * 200) == 40


def test_the_posterior_after_each_run_of_results(program):
    ill = program("screening_paths").ill
    quoted = {"+": 19.9, "++": 92.5, "+++": 99.8, "-": 0.0051, "+-": 0.25, "++-": 11.2}
    for results, percent in quoted.items():
        assert round(100 * ill[results], len(str(percent).split(".")[1])) == percent


def test_each_result_multiplies_the_odds_by_a_fixed_factor(program):
    belief = program("screening_paths").belief
    odds = {results: p.pmf("ill") / p.pmf("well") for results, p in belief.items()}
    assert odds["+"] / odds[""] == odds["++"] / odds["+"] == Fraction(99, 2)
    assert odds["-"] / odds[""] == odds["+-"] / odds["+"] == Fraction(1, 98)
    assert (round(1 / odds["+"]), round(odds["++"])) == (4, 12)
    assert odds["+-"] < odds[""]


def test_rounding_between_updates_hides_behind_the_same_percentage(program):
    shown = program("screening_twice")
    rounded = pb.Discrete({"ill": 1, "well": 4}).update(shown.positive.get).pmf("ill")
    assert (rounded, shown.ill) == (Fraction(99, 107), Fraction(9801, 10597))
    assert f"{float(rounded):.1%}" == f"{float(shown.ill):.1%}" == "92.5%"


def test_three_heads(program):
    shown = program("three_heads")
    summaries = shown.evidence, shown.posterior.mode, shown.posterior.mean
    assert summaries == pytest.approx((1 / 4, 1, 4 / 5))
    assert shown.posterior.expect(lambda w: 1 - w) == pytest.approx(1 / 5)


def test_the_bootstrap_error_bar(program):
    shown = program("bootstrap")
    assert shown.means.mode == shown.means.mean == Fraction(7, 3)
    assert (shown.means.variance, round(shown.std, 2)) == (Fraction(14, 27), 0.72)


def test_the_prior_decides_at_first_and_hardly_matters_in_the_end(program):
    shown = program("three_priors")
    early, late = ([shown.means[name, n] for name, *_ in shown.priors] for n in (3, 600))
    assert max(early) - min(early) > 0.5
    assert late == pytest.approx([0.7] * 3, abs=0.02)
    assert shown.belief(shown.w, 22, 26) == pytest.approx(stats.beta(23, 27).pdf(shown.w))


def test_the_worked_answers(answers):
    assert answers.clinic()["answer"] == Fraction(11, 13)
    assert answers.next_toss()["answer"] == pytest.approx(3 / 4)
