"""The formulas of sections 1.5 to 1.5.3 and Exercises 1.21 to 1.24."""

import math
from contextlib import nullcontext
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Line, vectorised
from bookkit.checker.errors import WrongValue
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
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


def screening():
    """The joint distribution of state and result, from the rates that the page gives."""
    people, *rates = page.reads("one person in {} is ill, ... from {} of the ill and {} of the")
    positive = dict(zip(("ill", "well"), rates, strict=True))
    prior = pb.Discrete({"ill": 1, "well": people - 1})
    return prior.joint(lambda k: pb.Discrete({"+": positive[k], "-": 1 - positive[k]}))


def losses(miss, false_alarm):
    return {"ill": {"treat": 0, "discharge": miss}, "well": {"treat": false_alarm, "discharge": 0}}


def screening_losses():
    return losses(page.reads("a miss is {} times as bad"), 1)


def belief(ill):
    return pb.Discrete({"ill": ill, "well": 1 - ill})


def turning_point(L):
    """The probability of illness at which the straight lines of the two decisions cross."""
    gaps = [np.subtract(*pb.expected_loss(belief(ill), L).values()) for ill in (0, 1)]
    return Fraction(gaps[0]) / Fraction(gaps[0] - gaps[1])


class Clinic:
    """The blood marker, as the page describes it."""

    def __init__(self):
        given = page.reads(
            "where {} of the patients ... variance {}, and its mean is {} ... and {}"
        )
        self.prior, variance, *means = map(float, given)
        self.ill, self.well = (stats.norm(mean, variance**0.5) for mean in means)
        self.crossing = self.where_odds_are(1)

    def joint(self, x):
        return self.prior * self.ill.pdf(x), (1 - self.prior) * self.well.pdf(x)

    def where_odds_are(self, odds):
        return optimize.brentq(lambda x: np.log(np.divide(*self.joint(x)) / float(odds)), -5, 8)

    def loss(self, cut, miss=1, false_alarm=1):
        missed, alarmed = self.prior * self.ill.cdf(cut), (1 - self.prior) * self.well.sf(cut)
        return float(miss) * missed + float(false_alarm) * alarmed


def test_the_screening_counts_and_the_fewest_mistakes():
    cases, people = screening(), page.reads("Out of {} people")
    rows = [[people * cases.pmf((k, x)) for k in ("ill", "well")] for x in "+-"]
    (found, alarms), (missed, cleared) = page.table("Ill | Well", rows)
    page.says("positives ill and we make {} mistakes; call them well and we make {}", alarms, found)
    page.says("the choice is between {} and {}", cleared, missed)
    page.says("with {} miss and {} false alarms", missed, alarms)
    assert {pb.decide(cases.conditional(1, x)) for x in "+-"} == {"well"}
    page.says("It is right {} of the time", (alarms + cleared) / people)
    page.says("ignores its input scored {}", (alarms + cleared) / people)


def test_each_input_costs_the_class_that_is_not_chosen():
    p = Joint("x cal_C", {(1, 1): 3, (1, 2): 1, (2, 1): 2, (2, 2): 5})  # input j belongs in R_j
    for j in (1, 2):
        lost = {"x": j, "equals": min(p.table[j, 1], p.table[j, 2])}
        page.holds(rf"it in \mathcal{{R}}_{j} costs {{}}", p, **lost)
    page.holds(r"{} is the smaller density on \mathcal{R}_1", p, x=1, equals=p.table[1, 2])
    page.holds(r"{} is the smaller on \mathcal{R}_2", p, x=2, equals=p.table[2, 1])
    page.holds("By the product rule", p, **TWO)


def test_the_error_is_least_where_the_joint_densities_cross(program):
    run, clinic = program("error_regions"), Clinic()
    x_0 = clinic.crossing
    assert [optimize.minimize_scalar(clinic.loss, (0, 2)).x, run.x_0] == approx([x_0, x_0])
    assert np.array([run.joint_1, run.joint_2]) == approx(np.array(clinic.joint(run.x)))
    page.holds("joint densities cross where", x=x_0)
    page.holds("Taking logarithms leaves", x=x_0)
    page.says(r"x_0 \approx {}. Moving the threshold there from {}", x_0, run.x_hat)
    page.says("lowers the error rate from {} to {}", clinic.loss(run.x_hat), clinic.loss(x_0))
    assert run.mistake == approx(clinic.loss(x_0))


def test_the_example_computes_both_error_rates(program):
    run, clinic = program("marker_threshold"), Clinic()
    assert [run.threshold, run.x_0] == approx([program("error_regions").x_hat, clinic.crossing])
    assert run.mistakes == approx({cut: clinic.loss(cut) for cut in run.mistakes})


def test_the_wedge_is_the_avoidable_error(program):
    run, clinic = program("error_regions"), Clinic()
    x, low, high = run.wedge
    avoidable = clinic.loss(run.x_hat) - clinic.loss(run.x_0)
    assert integrate.trapezoid(high - low, x) == approx(avoidable, rel=0.01)


def test_the_loss_matrix_is_the_same_everywhere(program):
    L = screening_losses()
    for name in ("screening_decision", "screening_rules", "screening_reject"):
        assert program(name).L == L
    drawn = program("loss_matrix").L
    assert drawn.tolist() == [list(row.values()) for row in L.values()]
    (right, miss), (false_alarm, _) = drawn.tolist()
    page.says("the well cost {}, ... costs {}, ... costs {}", right, false_alarm, miss)
    page.says("where a miss costs {} and a false alarm {}", miss, false_alarm)


def test_the_probably_well_patient_is_treated(program):
    run, L = program("screening_decision"), screening_losses()
    posterior = screening().conditional(1, "+")
    ill = posterior.pmf("ill")
    page.says("probability of illness at {}, about {}", ill, ill)
    assert (pb.decide(posterior), pb.decide(posterior, L)) == ("well", "treat")
    assert pb.expected_loss(posterior, L) == run.risk
    columns = [list(run.risk).index(decision) + 1 for decision in ("treat", "discharge")]
    page.says("treating (decision {}) and discharging (decision {})", *columns)
    assert pb.decide(belief(ill / page.reads("is {} times smaller")), L) == "treat"


@few
@given(p=two_classes, miss=some.positives(), false_alarm=some.positives())
def test_the_losses_of_treating_and_discharging(p, miss, false_alarm):
    L, x = [[0, miss], [false_alarm, 0]], p.values("x")[0]
    r, symbols = library_risk(p, L), {"using": page.defines("Write p_1 ="), "L": L, "x": x}
    page.holds("treating loses {} on average", p, equals=r(1, x), **symbols)
    page.holds("discharging loses {}", p, equals=r(2, x), **symbols)


def test_the_thresholds_of_the_screening_test():
    cases, L = screening(), screening_losses()
    threshold, negative = turning_point(L), cases.conditional(1, "-")
    page.says("give the threshold {} of ... ours give {}", turning_point(losses(3, 3)), threshold)
    page.says("leaves a posterior of {}", negative.pmf("ill"))
    assert pb.decide(negative, L) == "discharge"

    ill, well = (cases.conditional(0, k) for k in ("ill", "well"))
    prior_odds = cases.probability(lambda c: c[0] == "ill") / cases.probability(
        lambda c: c[0] == "well"
    )
    needed = threshold / (1 - threshold) / prior_odds
    plus, minus = (ill.pmf(x) / well.pmf(x) for x in "+-")
    page.says("the threshold is {}. ... has ratio {}, ... has ratio {}", needed, plus, minus)
    assert minus < needed < plus


def test_fewest_mistakes_and_least_loss_choose_different_rules(program):
    run = program("screening_rules")
    assert run.joint == {(x, k): p for (k, x), p in screening().items()}
    scores = run.scores
    ignore, follow = scores["discharge", "discharge"], scores["treat", "discharge"]
    blind = scores["treat", "treat"][1]
    assert min(scores.values()) == ignore
    assert min(loss for _, loss in scores.values()) == follow[1] < blind < ignore[1]
    page.says("only {} possible rules ... loses {} per person", len(scores), ignore[1])
    page.says("about {} times as many mistakes", round(follow[0] / ignore[0]))
    page.says("loses only {} = {}", follow[1], follow[1])
    page.says("treating everyone, loses {}", blind)
    page.says("costs less than {} = {}", blind - follow[1], blind - follow[1])


def test_the_live_threshold_shows_the_blood_marker(program):
    compute, clinic = program("live_decision_threshold").compute, Clinic()
    false_alarm, miss = page.reads("a false alarm costs {}. With the loss of a miss at {}")
    for cut in (-1, 2.4):
        frame = compute(cut, 5)
        assert frame["loss"] == approx(clinic.loss(cut, 5, false_alarm))
        shown = [frame[name] for name in ("miss", "false_alarm", "mistake")]
        assert shown == approx([clinic.loss(cut, *costs) for costs in [(1, 0), (0, 1), (1, 1)]])
    cuts, curve = compute(0, float(miss))["losses"]
    assert cuts[curve.argmin()] == approx(clinic.crossing, abs=0.05)


@few
@given(p=three_classes)
def test_the_loss_that_counts_mistakes(p):
    zero_one = [[int(j != k) for j in range(3)] for k in range(3)]
    r, x = library_risk(p, zero_one), p.values("x")[0]
    page.holds("L_{kj} =", L=zero_one, **THREE)
    page.says("I_{kj} is {} if k = j and {} otherwise", *np.eye(2)[0])
    page.says("loss is {} for any mistake and {} for", zero_one[0][1], zero_one[0][0])
    page.holds("loss r_j(x) =", p, r=r, **THREE)
    wrong = min(r(j, x) for j in THREE["j"])
    page.holds("the chance that we are wrong is {}", p, x=x, equals=wrong, **THREE)
    page.says("posteriors add up to {}", sum(1 - r(j, x) for j in THREE["j"]))


def test_the_reject_band_is_where_no_posterior_exceeds_theta(program):
    run, clinic = program("reject_region"), Clinic()
    for x in (-1, 0.5, 3):
        odds = np.divide(*clinic.joint(x))
        page.holds("the odds of illness, {}", x=x, x_0=clinic.crossing, equals=odds)
    odds = run.theta / (1 - run.theta)
    low, high = clinic.where_odds_are(1 / odds), clinic.where_odds_are(odds)
    page.says(r"\theta = {} rejects odds from {} to {}", run.theta, 1 / odds, odds)
    page.says("within {} of x_0: from {} to {}", high - clinic.crossing, low, high)
    assert [run.low, run.high] == approx([low, high])
    for x, p in zip(run.x, run.posterior, strict=True):
        assert (pb.decide(belief(p), reject_cost=1 - run.theta) is None) == (low <= x <= high)


@pytest.mark.parametrize("K", [2, 3, 5])
def test_the_thresholds_that_reject_nothing_and_everything(K):
    guess = pb.Discrete(dict.fromkeys(range(K), 1))  # the first posterior to be rejected
    for theta in (Fraction(n, 30) for n in range(31)):
        rejected = pb.decide(guess, reject_cost=1 - theta) is None
        with pytest.raises(WrongValue) if rejected else nullcontext():
            page.holds(r"Hence \theta", theta=theta, K=K)
    refused = [n / 30 for n in range(31) if pb.decide(belief(1), reject_cost=1 - n / 30) is None]
    page.says(r"\theta = {} rejects everything", min(refused))
    blind = min(pb.expected_loss(guess).values())
    page.holds("If it costs more than {}", K=K, equals=blind)


def test_rejecting_more_lowers_the_error_among_the_rest(program):
    rates = program("reject_tradeoff").rates
    none, error = rates[min(rates)]
    assert (none, error) == approx((0, Clinic().loss(Clinic().crossing)), abs=1e-6)
    passed, rest = rates[program("reject_region").theta]
    page.says("rejecting {} of the cases ... from {} to {}", passed, error, rest)
    errors = [wrong for _, wrong in rates.values()]
    assert errors == sorted(errors, reverse=True)


@pytest.mark.parametrize("cost", [Fraction(1, 10), Fraction(2, 5)])
def test_the_price_of_rejecting_sets_the_threshold(cost):
    mistake = page.reads("If every mistake costs {}")
    L, grid = losses(mistake, mistake), [Fraction(n, 20) for n in range(21)]
    theta = max(p for p in grid if pb.decide(belief(p), L, reject_cost=cost) is None)
    page.holds("is the threshold rule with", theta=theta, lambda_=cost)


def test_where_the_lowest_line_changes(program):
    run = program("loss_lines")
    costs = run.miss, run.false_alarm, run.reject_cost
    page.says("Here a miss costs {}, a false alarm {} and rejecting {}", *costs)
    L, grid = losses(run.miss, run.false_alarm), [Fraction(n, 60) for n in range(61)]
    treated = [p for p in grid if pb.decide(belief(p), L) == "treat"]
    rejected = [p for p in grid if pb.decide(belief(p), L, reject_cost=run.reject_cost) is None]
    page.says(
        "changes at {}; with it, posteriors from {} to {}", treated[0], rejected[0], rejected[-1]
    )
    risks = [pb.expected_loss(belief(p), L).values() for p in grid]
    assert run.best[::2] == approx([float(min(*risk, run.reject_cost)) for risk in risks])


def test_doubtful_screening_results_go_to_the_specialist(program):
    run, cases = program("screening_reject"), screening()
    page.says(r"at a cost of \lambda = {}", run.cost)
    for x, likelihood in run.likelihood.items():
        assert likelihood == {k: cases.conditional(0, k).pmf(x) for k in likelihood}
    assert run.decisions == {"-": "discharge", "+": None, "+-": None, "++": "treat"}


def test_the_bound_of_exercise_1_21_holds_only_for_good_regions():
    for a, b in [(0, 2), (4, 4), (4, 9), (Fraction(1, 9), Fraction(1, 4))]:
        for phrase in ("Show that a", "whenever 0", "Multiply a", "Multiply ... by a"):
            page.holds(phrase, a=a, b=b)
    clinic = Clinic()
    bound = integrate.quad(lambda x: math.sqrt(math.prod(clinic.joint(x))), -10, 12)[0]
    page.says("it is {}, against a true rate of {}", bound, clinic.loss(clinic.crossing))
    page.says("everyone ill is wrong {} of the time", clinic.loss(-math.inf))
    assert clinic.loss(-math.inf) > bound


def test_a_costlier_class_acts_like_a_commoner_one():
    costly, common = page.reads(
        "a class {} times as large ... making that class {} times as common"
    )
    first = turning_point(losses(costly, 1))
    assert pb.Discrete({"ill": common * first, "well": 1 - first}).pmf("ill") == turning_point(
        losses(1, 1)
    )


def test_the_problem_about_a_threshold(answers):
    solved = answers.treatment_threshold()
    tie = turning_point(losses(*page.reads("A miss costs {}, a false alarm costs {}")))
    assert tie == solved["answer"]
    page.holds("decisions tie when", p_1=tie)
    page.says("that is at p_1 = {}", tie)
    page.holds("threshold on the odds {}", p_1=tie, equals=solved["odds"])
    page.says("{} is the threshold only when", turning_point(losses(1, 1)))


def test_the_problem_about_the_least_error(answers):
    inputs = page.reads("An input that is {} or {}")
    rows = [[page.reads(rf"p({x}, \mathcal{{C}}_{k}) = {{}}") for k in (1, 2)] for x in inputs]
    assert sum(map(sum, rows)) == 1
    assert sum(map(min, rows)) == answers.least_error()["answer"]
    page.says("the smaller joint probability: {} =", sum(map(min, rows)))


def test_the_problem_about_rejecting(answers):
    posteriors, mistake, cost = page.reads(
        "have posteriors {*}. ... costs {} and rejecting costs {}"
    )
    page.says("{} classes have posteriors", len(posteriors))
    assert sum(posteriors) == 1
    best = mistake * (sum(posteriors) - max(posteriors))
    page.says("The best class loses {} = {}", best, best)
    assert best > cost == answers.loss_with_rejection()["answer"]
