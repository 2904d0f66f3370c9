"""What the figures and prose of sections 1.5 to 1.5.3 are said to show."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import integrate, optimize, stats

import prmlbook as pb


def joint(x):
    return 0.3 * stats.norm.pdf(x, 2), 0.7 * stats.norm.pdf(x)


def error_rate(cut):
    return 0.3 * stats.norm.cdf(cut, 2) + 0.7 * stats.norm.sf(cut)


def test_the_error_is_least_where_the_joint_densities_cross(example):
    run = example("decision_theory/error_regions")
    assert optimize.minimize_scalar(error_rate, (0, 2)).x == pytest.approx(run.x_0)
    assert np.subtract(*joint(run.x_0)) == pytest.approx(0)
    quoted = [round(run.x_0, 2), round(error_rate(run.x_hat), 3), round(run.mistake, 3)]
    assert quoted == [1.42, 0.212, 0.139]


def test_the_wedge_is_the_avoidable_error(example):
    run = example("decision_theory/error_regions")
    x, low, high = run.wedge
    avoidable = error_rate(run.x_hat) - error_rate(run.x_0)
    assert integrate.trapezoid(high - low, x) == pytest.approx(avoidable, rel=0.01)


def test_the_bound_of_exercise_1_21_holds_only_for_good_regions():
    bound = integrate.quad(lambda x: math.sqrt(math.prod(joint(x))), -10, 12)[0]
    assert round(bound, 3) == 0.278
    assert error_rate(-math.inf) == 0.7


def test_the_probably_well_patient_is_treated(example):
    run = example("decision_theory/screening_decision")
    assert (pb.decide(run.posterior), pb.decide(run.posterior, run.L)) == ("well", "treat")
    assert pb.expected_loss(run.posterior, run.L) == run.risk
    assert [list(row.values()) for row in run.L.values()] == [[0, 1000], [1, 0]]
    faint = run.p["ill"] / 100
    assert pb.decide(pb.Discrete({"ill": faint, "well": 1 - faint}), run.L) == "treat"


def test_fewest_mistakes_and_least_loss_choose_different_rules(example):
    run = example("decision_theory/screening_rules")
    positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
    people = pb.Discrete({"ill": 1, "well": 199})
    cases = people.joint(lambda k: pb.Discrete({"+": positive[k], "−": 1 - positive[k]}))
    assert run.joint == {(x, k): p for (k, x), p in cases.items()}
    assert cases.conditional(1, "−").pmf("ill") == Fraction(1, 19503)

    scores = run.scores
    ignore, follow = scores["discharge", "discharge"], scores["treat", "discharge"]
    assert min(scores.values()) == ignore == (Fraction(1, 200), 5)
    assert min(loss for _, loss in scores.values()) == follow[1] == Fraction("0.0699")
    assert round(follow[0] / ignore[0]) == 4
    assert scores["treat", "treat"][1] - follow[1] == Fraction("0.9251")


def test_the_reject_band_is_where_no_posterior_exceeds_theta(example):
    run = example("decision_theory/reject_region")
    assert (round(run.low, 2), round(run.high, 2)) == (0.33, 2.52)
    for x, p in zip(run.x, run.posterior, strict=True):
        decision = pb.decide(pb.Discrete({1: p, 2: 1 - p}), reject_cost=1 - run.theta)
        assert (decision is None) == (run.low <= x <= run.high)


def test_rejecting_more_lowers_the_error_among_the_rest(example):
    rates = example("decision_theory/reject_tradeoff").rates
    assert rates[0.4] == pytest.approx((0, 0.139), abs=5e-4)
    assert (round(rates[0.9][0], 2), round(rates[0.9][1], 3)) == (0.45, 0.033)
    errors = [wrong for _, wrong in rates.values()]
    assert errors == sorted(errors, reverse=True)


def test_the_lowest_line_changes_at_a_sixth_a_quarter_and_a_half(example):
    run = example("decision_theory/loss_lines")
    loss = [[0, run.miss], [run.false_alarm, 0]]
    for n in range(61):
        posterior = pb.Discrete({"ill": n, "well": 60 - n})
        assert (pb.decide(posterior, loss) == "ill") == (n >= 15)
        assert (pb.decide(posterior, loss, reject_cost=run.reject_cost) is None) == (10 <= n <= 30)


def test_doubtful_screening_results_go_to_the_specialist(example):
    decisions = example("decision_theory/screening_reject").decisions
    assert decisions == {"−": "discharge", "+": None, "+−": None, "++": "treat"}


def test_the_odds_of_illness_grow_exponentially_from_the_crossing(example):
    run = example("decision_theory/reject_region")
    assert 2 * run.x_0 - 2 == pytest.approx(math.log(7 / 3))
    assert np.divide(*joint(run.x)) == pytest.approx(np.exp(2 * (run.x - run.x_0)))
    assert np.divide(*joint(np.array([run.low, run.high]))) == pytest.approx([1 / 9, 9])
