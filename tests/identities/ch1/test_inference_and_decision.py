"""The formulas of section 1.5.4."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression

import prmlbook as pb
from bookkit.checker import Density, Each, Joint, Line
from tests.identities import strategies as some
from tests.identities.book import exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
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


def population():
    return pb.Discrete({"ill": 1, "well": page.reads("one person in {}") - 1})


def marker(program):
    """The joint density of the blood marker of Figure 1.24, and where its boundary is best."""
    run = program("ch1/decision_theory/error_regions")
    prior = run.joint_1[0] / run.ill.pdf(run.x[0])

    def joint(x, k):
        weight, density = [(prior, run.ill), (1 - prior, run.well)][k - 1]
        return weight * density.pdf(np.array(x, dtype=float))

    return joint, optimize.brentq(lambda x: joint(x, 1) - joint(x, 2), 0, 3)


@pytest.mark.parametrize("x", [-1, 3])
def test_the_log_odds_are_a_line_that_gives_either_label_its_probability(program, x):
    joint, boundary = marker(program)

    def a(x):
        return math.log(joint(x, 1) / joint(x, 2))

    p = Joint("x cal_C", {(at, k): Fraction(float(joint(at, k))) for at in (x, 1) for k in (1, 2)})
    posterior = {k: joint(x, k) / (joint(x, 1) + joint(x, 2)) for k in (1, 2)}
    page.holds("logarithm of the posterior odds, {}", p, x=x, equals=math.exp(a(x)))
    page.holds("the second is {} times the first", a=a, x=x, equals=joint(x, 2) / joint(x, 1))
    page.holds("is a straight line, {}", w_0=a(0), w_1=a(1) - a(0), x=x, equals=a(x))
    page.holds("the boundary is where", a=a, x=boundary)
    page.says("posteriors add up to {}", sum(posterior.values()))
    page.holds("the two posteriors are {} and", a=a(x), equals=posterior[1])
    page.holds("the two posteriors are ... and {}. So", a=a(x), equals=posterior[2])
    labels = page.reads(r"Write t = {} for \mathcal{C}_1 and t = {} for \mathcal{C}_2")
    for k, t in enumerate(labels, start=1):
        page.holds("label's probability is {}", t=t, a=a(x), equals=math.log(posterior[k]))


def test_the_three_routes_find_nearly_the_same_boundary(program):
    run, (_, best) = program("three_routes"), marker(program)
    page.says("the same {} patients ... the best one, {}", len(run.x), best)
    page.says("approach (b) needs only {} numbers", len(run.w))
    page.says("estimates those {} numbers", len([run.mu_1, run.mu_2, run.variance]))
    assert [run.generative, run.discriminative, run.discriminant] == approx([best] * 3, abs=0.05)
    peers = LinearDiscriminantAnalysis(), LogisticRegression(C=np.inf, tol=1e-8)
    for ours, peer in zip([run.generative, run.discriminative], peers, strict=True):
        peer.fit(run.x[:, None], run.ill)
        assert ours == approx(-peer.intercept_[0] / peer.coef_[0, 0], abs=0.005)


def test_the_left_hand_bump_leaves_no_mark_on_the_posterior(program):
    run = program("densities_and_posteriors")
    assert np.count_nonzero(np.diff(np.sign(np.diff(run.density_1))) < 0) == 2
    without = 0.65 * run.main / (0.65 * run.main + run.other)
    assert run.posterior == approx(without, abs=1e-3)
    assert np.count_nonzero(np.diff(run.posterior < 0.5)) == 1


def test_an_outlier_has_a_confident_posterior_and_a_minute_density(program):
    run, (joint, _) = program("outlier"), marker(program)
    page.says(
        "marker of {}, where the class means are {} and {}", run.x, run.well.mean, run.ill.mean
    )
    page.says("of almost exactly {}", approx(run.posterior, abs=1e-9))
    assert run.p_x / (joint(run.x, 1) + joint(run.x, 2)) == approx(1)
    assert run.p_x < 1e-20


def test_only_a_posterior_tells_a_doubtful_case_from_a_clear_one():
    cases = [pb.Discrete({1: p, 2: 1 - p}) for p in page.reads("the same at {} as at {}")]
    assert [pb.decide(case) for case in cases] == [1, 1]
    assert [pb.decide(case, reject_cost=0.1) for case in cases] == [None, 1]


def test_correcting_the_prior_recovers_the_true_posterior(program):
    run = program("prior_shift")
    assert run.population == population()
    page.says("a classifier scores {}", run.population.pmf("well"))
    trained, true = run.trained.pmf("ill"), run.direct.pmf("ill")
    page.says("reports a {} chance", trained)
    page.says("balanced data reports {}, or {}", trained, trained)
    page.says("turns that into {}, the same {}", run.corrected.pmf("ill"), true)
    assert run.corrected == run.direct


@settings(max_examples=10)
@given(p=some.joints("x cal_C", values={"cal_C": CLASSES}), kept=some.simplex(3))
def test_picking_cases_by_class_leaves_each_class_as_it_is(p, kept):
    q = Joint("x cal_C", {(x, k): share * kept[k - 1] for (x, k), share in p.table.items()})
    page.holds("in both distributions:", p, q=q, k=CLASSES)


@settings(max_examples=10)
@given(p=some.joints("x_I cal_C", values={"cal_C": CLASSES}))
def test_a_likelihood_is_a_posterior_over_its_prior(p):
    page.holds("The last step uses", p, k=CLASSES, varying="k")


def test_combining_two_posteriors_needs_the_prior_once(program):
    run = program("combine")
    assert (run.prior, run.blood) == (population(), program("prior_shift").positive)
    page.says(
        "suspicious for {} of the ill and {} of the well", run.image["ill"], run.image["well"]
    )
    prior, image, blood, both, twice = (
        belief.pmf("ill") for belief in (run.prior, run.p_I, run.p_B, run.direct, run.prior_twice)
    )
    page.says("illness from {} to {}, about {}", prior, image, image)
    page.says("raises it to {}. Together they give {}, about {}", blood, both, both)
    page.says("divide by the prior gives {}", twice)
    assert run.combined == run.direct
    assert twice < min(image, blood)


def test_conditionally_independent_results_are_dependent_and_a_copy_counts_twice(program):
    run = program("combine")
    before, after = (belief.evidence(run.blood.get) for belief in (run.prior, run.p_I))
    page.says("positive blood test from {} to {}", before, after)
    copied = run.p_B.update(run.blood.get)
    page.says("reports {} where the truth is still {}", copied.pmf("ill"), run.p_B.pmf("ill"))


def test_the_problem_about_a_new_prior(answers):
    K, reported, real = page.reads("on {} equally common ... posterior of {}. Where ... only {} of")
    first, second = reported * real * K, (1 - reported) * (1 - real) * K
    page.says("The weights are {} = {} and {} = {}", first, first, second, second)
    posterior = first / (first + second)
    page.says("so the posterior is {} = {}", posterior, posterior)
    assert posterior == answers.corrected_posterior()["answer"]


def test_the_problem_about_two_measurements(answers):
    prior, count, each = page.reads("has prior {}. {} conditionally ... a posterior of {}")
    first, second = (p**count / q ** (count - 1) for p, q in [(each, prior), (1 - each, 1 - prior)])
    ratio = (first / second).as_integer_ratio()
    page.says("the weights are {} and {}. Their ratio is {} to {}", first, second, *ratio)
    page.says("raised the probability from {}", prior)
    assert first / (first + second) == answers.combined_posterior()["answer"]
