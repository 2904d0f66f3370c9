"""The formulas of sections 1.5 to 1.5.3 and Exercises 1.21 to 1.24."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Line, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

few = settings(max_examples=12)
TWO = {"j": range(1, 3), "k": range(1, 3)}
THREE = {"j": range(1, 4), "k": range(1, 4)}
two_classes = some.joints("x cal_C", values={"cal_C": [1, 2]})
three_classes = some.joints("x cal_C", values={"cal_C": [1, 2, 3]})


class Marker:
    """Unit Gaussians centred at 0, 2, 4, ..., and a rule that cuts the line into regions."""

    def __init__(self, priors, cuts=None):
        self.priors = [float(prior) for prior in priors]
        self.classes = range(1, len(priors) + 1)
        self.crossing = 1 + math.log(self.priors[0] / self.priors[1]) / 2
        self.ends = [-math.inf, *sorted(map(float, cuts or [self.crossing])), math.inf]
        self.regions = {j: Interval(self.ends[j - 1], self.ends[j]) for j in self.classes}

    def __repr__(self):
        return f"Marker({self.priors}, {self.ends[1:-1]})"

    def density(self, breaks=()):
        @vectorised
        def joint(x, k):
            return self.priors[k - 1] * math.e ** (-((x - 2 * k + 2) ** 2) / 2) / math.tau**0.5

        return Density(joint, x=Line(1, breaks=breaks), cal_C=Each(*self.classes))

    def expected(self, loss):
        """The average of loss(k, j), from the Gaussian's cumulative distribution."""
        total = 0
        for k, prior in zip(self.classes, self.priors, strict=True):
            below = stats.norm.cdf(self.ends, loc=2 * k - 2)
            total += sum(loss(k, j) * prior * (below[j] - below[j - 1]) for j in self.classes)
        return total

    @property
    def mistake(self):
        return {r"p(\mathrm{mistake})": self.expected(lambda k, j: k != j)}


def markers(K):
    cuts = st.lists(some.rationals(-1, 4), min_size=K - 1, max_size=K - 1, unique=True)
    return st.builds(Marker, some.simplex(K), cuts)


def library_risk(p, L):
    """r_j(x) from prmlbook, for the same joint distribution."""
    joint = pb.Discrete(p.table)
    rows = {k: dict(enumerate(row, start=1)) for k, row in enumerate(L, start=1)}
    return lambda j, x: pb.expected_loss(joint.conditional(0, x), rows)[j]


@exact("1.77", "largest-posterior")
@given(p=three_classes)
def test_posteriors_of_the_classes(p):
    holds("1.77", p, **THREE)
    holds("largest-posterior", p, K=3, **THREE)
    # Each bound is reached: by equal posteriors, and by a class that is certain.
    for weights in ([1, 1], [1, 1, 1], [1, 1, 1, 1], [0, 1, 0]):
        extreme = Joint("x cal_C", {(0, k): w for k, w in enumerate(weights, start=1)})
        holds("largest-posterior", extreme, K=len(weights), k=range(1, len(weights) + 1))


@numeric("1.78", "least-mistake")
@few
@given(m=markers(2))
def test_probability_of_a_mistake_and_its_floor(m):
    for rule in (m, Marker(m.priors)):
        p = rule.density([rule.crossing])
        holds("1.78", p, rule.mistake, cal_R=rule.regions)
        holds("least-mistake", p, rule.mistake)


@numeric("1.79")
@few
@given(m=some.sized(markers))
def test_probability_of_being_right(m):
    correct = {r"p(\mathrm{correct})": m.expected(lambda k, j: k == j)}
    holds("1.79", m.density(), correct, cal_R=m.regions, K=len(m.classes))


@numeric("1.80")
@few
@given(m=markers(3), L=some.matrices(3))
def test_expected_loss_of_a_rule(m, L):
    loss = {r"\mathbb{E}[L]": m.expected(lambda k, j: float(L[k - 1, j - 1]))}
    holds("1.80", m.density(), loss, cal_R=m.regions, L=L, **THREE)


@definition("1.81")
@few
@given(p=three_classes, L=some.matrices(3))
def test_loss_of_one_decision_is_the_librarys(p, L):
    holds("1.81", p, r=library_risk(p, L), L=L, **THREE)


@numeric("least-expected-loss")
@settings(max_examples=6)
@given(m=markers(2), right=some.vectors(2), extra=some.vectors(2, some.positives()))
def test_no_rule_loses_less_than_the_pointwise_best(m, right, extra):
    L = [[right[0], right[0] + extra[0]], [right[1] + extra[1], right[1]]]
    best = m.crossing + math.log(extra[0] / extra[1]) / 2
    for rule in (m, Marker(m.priors, [best])):
        loss = {r"\mathbb{E}[L]": rule.expected(lambda k, j: float(L[k - 1][j - 1]))}
        p = rule.density([best])
        holds("least-expected-loss", p, loss, using="1.81", cal_R=rule.regions, L=L, **TWO)


@numeric("screening-losses")
def test_losses_after_a_positive_result():
    positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
    posterior = pb.Discrete({"ill": 1, "well": 199}).update(positive.get)
    treat, discharge = pb.expected_loss(posterior, [[0, 1000], [1, 0]]).values()
    holds("screening-losses", r_1=lambda x: treat, r_2=lambda x: discharge, x=1)


@exact("posterior-threshold")
@given(miss=some.positives(), false_alarm=some.positives())
def test_threshold_on_the_posterior(miss, false_alarm):
    p_1 = Each(*(Fraction(n, 20) for n in range(21)))
    holds("posterior-threshold", L_12=miss, L_21=false_alarm, p_1=p_1)


@numeric("smaller-below-geometric-mean")
@given(a=some.positives(), gap=some.positives())
def test_the_smaller_number_is_below_the_geometric_mean(a, gap):
    for b in (a, a + gap):
        holds("smaller-below-geometric-mean", a=a, b=b)


@numeric("1.150", "error-bound-steps")
@few
@given(priors=some.simplex(2))
def test_bound_on_the_least_error_rate(priors):
    best = Marker(priors)
    g = r"g(x) = \sqrt{p(x, \mathcal{C}_1) \, p(x, \mathcal{C}_2)}"
    holds("1.150", best.density(), best.mistake)
    holds("error-bound-steps", best.density(), best.mistake, using=g, cal_R=best.regions)
    # The bound is reached when the classes cannot be told apart.
    half = vectorised(lambda x, k: stats.norm.pdf(x, scale=0.02) / 2)
    alike, guess = Density(half, x=Line(0, 0.02), cal_C=Each(1, 2)), {r"p(\mathrm{mistake})": 0.5}
    halves = {1: Interval(-math.inf, 0, scale=0.02), 2: Interval(0, math.inf, scale=0.02)}
    holds("1.150", alike, guess)
    holds("error-bound-steps", alike, guess, using=g, cal_R=halves)


@exact("zero-one-loss", "loss-with-priors")
@few
@given(p=three_classes, L=some.matrices(3))
def test_zero_one_and_general_losses(p, L):
    zero_one = [[int(j != k) for j in range(3)] for k in range(3)]
    holds("zero-one-loss", p, r=library_risk(p, zero_one), **THREE)
    holds("loss-with-priors", p, r=library_risk(p, L), L=L, **THREE)


@exact("likelihood-ratio-rule")
@few
@given(p=two_classes, miss=some.positives(), false_alarm=some.positives())
def test_threshold_on_the_likelihood_ratio(p, miss, false_alarm):
    x = p.values("x")[0]
    tied = [[0, p.table[x, 2]], [p.table[x, 1], 0]]  # at this x, both decisions cost the same
    for L in ([[0, miss], [false_alarm, 0]], tied):
        holds("likelihood-ratio-rule", p, r=library_risk(p, L), L=L)


@exact("reject-loss", "reject-threshold")
@given(p=three_classes, cost=some.probabilities())
@example(p=Joint("x cal_C", {(0, 1): 1, (0, 2): 3, (0, 3): 1}), cost=Fraction(2, 5))  # a tie
def test_rejecting_at_a_price(p, cost):
    holds("reject-loss", p, lambda_=cost, **THREE)
    holds("reject-threshold", p, lambda_=cost, **THREE)


# What the prose and the figures say.


def joint(x):
    return 0.3 * stats.norm.pdf(x, 2), 0.7 * stats.norm.pdf(x)


def error_rate(cut):
    return 0.3 * stats.norm.cdf(cut, 2) + 0.7 * stats.norm.sf(cut)


def test_the_error_is_least_where_the_joint_densities_cross(program):
    run = program("error_regions")
    assert optimize.minimize_scalar(error_rate, (0, 2)).x == pytest.approx(run.x_0)
    assert np.subtract(*joint(run.x_0)) == pytest.approx(0)
    quoted = [round(run.x_0, 2), round(error_rate(run.x_hat), 3), round(run.mistake, 3)]
    assert quoted == [1.42, 0.212, 0.139]


def test_the_wedge_is_the_avoidable_error(program):
    run = program("error_regions")
    x, low, high = run.wedge
    avoidable = error_rate(run.x_hat) - error_rate(run.x_0)
    assert integrate.trapezoid(high - low, x) == pytest.approx(avoidable, rel=0.01)


def test_the_bound_of_exercise_1_21_holds_only_for_good_regions():
    bound = integrate.quad(lambda x: math.sqrt(math.prod(joint(x))), -10, 12)[0]
    assert round(bound, 3) == 0.278
    assert error_rate(-math.inf) == 0.7


def test_the_probably_well_patient_is_treated(program):
    run = program("screening_decision")
    assert (pb.decide(run.posterior), pb.decide(run.posterior, run.L)) == ("well", "treat")
    assert pb.expected_loss(run.posterior, run.L) == run.risk
    assert [list(row.values()) for row in run.L.values()] == [[0, 1000], [1, 0]]
    faint = run.p["ill"] / 100
    assert pb.decide(pb.Discrete({"ill": faint, "well": 1 - faint}), run.L) == "treat"


def test_fewest_mistakes_and_least_loss_choose_different_rules(program):
    run = program("screening_rules")
    positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
    people = pb.Discrete({"ill": 1, "well": 199})
    cases = people.joint(lambda k: pb.Discrete({"+": positive[k], "-": 1 - positive[k]}))
    assert run.joint == {(x, k): p for (k, x), p in cases.items()}
    assert cases.conditional(1, "-").pmf("ill") == Fraction(1, 19503)

    scores = run.scores
    ignore, follow = scores["discharge", "discharge"], scores["treat", "discharge"]
    assert min(scores.values()) == ignore == (Fraction(1, 200), 5)
    assert min(loss for _, loss in scores.values()) == follow[1] == Fraction("0.0699")
    assert round(follow[0] / ignore[0]) == 4
    assert scores["treat", "treat"][1] - follow[1] == Fraction("0.9251")


def test_the_reject_band_is_where_no_posterior_exceeds_theta(program):
    run = program("reject_region")
    assert (round(run.low, 2), round(run.high, 2)) == (0.33, 2.52)
    for x, p in zip(run.x, run.posterior, strict=True):
        decision = pb.decide(pb.Discrete({1: p, 2: 1 - p}), reject_cost=1 - run.theta)
        assert (decision is None) == (run.low <= x <= run.high)


def test_rejecting_more_lowers_the_error_among_the_rest(program):
    rates = program("reject_tradeoff").rates
    assert rates[0.4] == pytest.approx((0, 0.139), abs=5e-4)
    assert (round(rates[0.9][0], 2), round(rates[0.9][1], 3)) == (0.45, 0.033)
    errors = [wrong for _, wrong in rates.values()]
    assert errors == sorted(errors, reverse=True)


def test_the_lowest_line_changes_at_a_sixth_a_quarter_and_a_half(program):
    run = program("loss_lines")
    loss = [[0, run.miss], [run.false_alarm, 0]]
    for n in range(61):
        posterior = pb.Discrete({"ill": n, "well": 60 - n})
        assert (pb.decide(posterior, loss) == "ill") == (n >= 15)
        assert (pb.decide(posterior, loss, reject_cost=run.reject_cost) is None) == (10 <= n <= 30)


def test_doubtful_screening_results_go_to_the_specialist(program):
    decisions = program("screening_reject").decisions
    assert decisions == {"-": "discharge", "+": None, "+-": None, "++": "treat"}


def test_the_odds_of_illness_grow_exponentially_from_the_crossing(program):
    run = program("reject_region")
    assert 2 * run.x_0 - 2 == pytest.approx(math.log(7 / 3))
    assert np.divide(*joint(run.x)) == pytest.approx(np.exp(2 * (run.x - run.x_0)))
    assert np.divide(*joint(np.array([run.low, run.high]))) == pytest.approx([1 / 9, 9])
