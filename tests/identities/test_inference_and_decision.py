"""The formulas of section 1.5.4."""

import math
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from tests.identities import strategies as some
from tests.identities.checker import Density, Each, Joint, Line, exact, holds, numeric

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
