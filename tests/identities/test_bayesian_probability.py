"""Section 1.2.3: Bayes' theorem for parameters, the bent coin and the screening test."""

import itertools
import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.identities import strategies as some
from tests.identities.checker import (
    Density,
    Each,
    Interval,
    Joint,
    Space,
    exact,
    holds,
    numeric,
    vectorised,
)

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
