"""Expected loss and optimal decisions."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import optimize, stats

import prmlbook as pb

COSTS = st.fractions(-5, 20, max_denominator=6)
SCREENING = {"ill": {"treat": 0, "discharge": 1000}, "well": {"treat": 1, "discharge": 0}}
AFTER_POSITIVE = pb.Discrete({"ill": 99, "well": 398})
WEIGHTS = st.lists(st.integers(0, 9), min_size=1, max_size=5).filter(any)


@st.composite
def problems(draw):
    """Counts n[x][k] of input x with class k, and a loss with any number of decisions."""
    classes, decisions = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    row = st.lists(st.integers(0, 9), min_size=classes, max_size=classes).filter(any)
    counts = draw(st.lists(row, min_size=1, max_size=3))
    return counts, {k: {j: draw(COSTS) for j in range(decisions)} for k in range(classes)}


def over(weights):
    return pb.Discrete(dict(enumerate(weights)))


@given(problems(), st.none() | COSTS)
def test_no_rule_beats_the_optimal_one(problem, reject_cost):
    counts, loss = problem

    def total(rule):
        return sum(
            n * (reject_cost if j is None else loss[k][j])
            for j, row in zip(rule, counts, strict=True)
            for k, n in enumerate(row)
        )

    choices = [*loss[0]] if reject_cost is None else [*loss[0], None]
    ours = [pb.decide(over(row), loss, reject_cost=reject_cost) for row in counts]
    assert total(ours) == min(map(total, product(choices, repeat=len(counts))))


@given(problems())
def test_no_randomised_rule_beats_it_either(problem):
    (row, *_), loss = problem
    matrix = np.array([list(loss[k].values()) for k in loss], dtype=float)
    cost = np.array(row) @ matrix / sum(row)
    mixture = optimize.linprog(cost, A_eq=np.ones((1, cost.size)), b_eq=[1])
    assert cost[pb.decide(over(row), loss)] == pytest.approx(mixture.fun, abs=1e-9)


@given(problems())
def test_float_losses_agree_with_scipy(problem):
    (row, *_), loss = problem
    p = np.array(row) / sum(row)
    for j, risk in pb.expected_loss(over(p), loss).items():
        column = np.array([loss[k][j] for k in loss], dtype=float)
        theirs = stats.rv_discrete(values=(range(p.size), p)).expect(column.take)
        assert isinstance(risk, float)
        assert risk == pytest.approx(theirs, abs=1e-12)


@given(problems(), st.fractions(Fraction(1, 4), 9), st.lists(COSTS, min_size=3, max_size=3))
def test_rescaling_the_loss_or_shifting_a_row_changes_no_decision(problem, scale, shifts):
    (row, *_), loss = problem
    moved = {k: {j: scale * cost + shifts[k] for j, cost in loss[k].items()} for k in loss}
    assert pb.decide(over(row), moved) == pb.decide(over(row), loss)


@given(WEIGHTS)
def test_the_default_loss_counts_mistakes(weights):
    zero_one = 1 - np.eye(len(weights), dtype=int)
    assert pb.expected_loss(over(weights)) == pb.expected_loss(over(weights), zero_one)
    assert pb.decide(over(weights)) == pb.decide(over(weights), zero_one) == np.argmax(weights)


@given(WEIGHTS, st.fractions(0, 1, max_denominator=6))
def test_a_reject_cost_is_a_threshold_on_the_largest_posterior(weights, cost):
    rejected = pb.decide(over(weights), reject_cost=cost) is None
    assert rejected == (Fraction(max(weights), sum(weights)) <= 1 - cost)


def test_the_screening_decision_is_exact():
    risk = pb.expected_loss(AFTER_POSITIVE, SCREENING)
    assert risk == {"treat": Fraction(398, 497), "discharge": Fraction(99_000, 497)}
    assert pb.decide(AFTER_POSITIVE, SCREENING) == "treat"


def test_the_decision_turns_at_one_in_1001_and_a_tie_goes_to_the_first():
    turns = [pb.decide(pb.Discrete({"ill": 1, "well": n}), SCREENING) for n in (999, 1000, 1001)]
    assert turns == ["treat", "treat", "discharge"]


def test_a_tie_with_the_reject_cost_is_rejected():
    assert pb.decide(AFTER_POSITIVE, SCREENING, reject_cost=Fraction(398, 497)) is None
    assert pb.decide(AFTER_POSITIVE, SCREENING, reject_cost=Fraction(399, 497)) == "treat"


def test_mappings_are_matched_by_name_and_matrices_by_position():
    shuffled = {"well": {"discharge": 0, "treat": 1}, "ill": {"treat": 0, "discharge": 1000}}
    named = pb.expected_loss(AFTER_POSITIVE, shuffled)
    assert named == pb.expected_loss(AFTER_POSITIVE, SCREENING)
    by_position = pb.expected_loss(AFTER_POSITIVE, np.array([[0, 1000], [1, 0]]))
    assert by_position == {"ill": named["treat"], "well": named["discharge"]}


@pytest.mark.parametrize(
    ("loss", "error", "message"),
    [
        ({"ill": {"a": 0}}, ValueError, r"no row for \['well'\]"),
        ({"treat": {"ill": 0}, "discharge": {"ill": 1}}, ValueError, "its rows are"),
        ({**SCREENING, "unsure": SCREENING["ill"]}, ValueError, r"rows for \['unsure'\]"),
        ({"ill": {"a": 0}, "well": {"b": 1}}, ValueError, "the same decisions"),
        ({"ill": {}, "well": {}}, ValueError, "no decisions"),
        ({"ill": [0, 1], "well": [1, 0]}, TypeError, "must map decisions"),
        ([[0, 1, 2], [1, 0, 2]], ValueError, r"shape \(2, 2\), not \(2, 3\)"),
        ([[0, 1], [1]], ValueError, "must have shape"),
        ([0, 1], ValueError, "must have shape"),
        ([[0, np.nan], [1, 0]], ValueError, "deciding 'well' when 'ill' is true is NaN"),
        ([[0, np.inf], [1, 0]], ValueError, "infinite"),
        ([[0, "9"], [1, 0]], TypeError, "real number"),
        (max, TypeError, "a mapping or a matrix"),
    ],
)
def test_a_loss_that_does_not_fit_is_refused(loss, error, message):
    with pytest.raises(error, match=message):
        pb.decide(AFTER_POSITIVE, loss)


@pytest.mark.parametrize("samples", [[0, 1, 0, 0, 0], [1, 0, 0, 0, 0]])
def test_a_matrix_follows_the_sorted_classes_of_samples(samples):
    joint = pb.Discrete.from_samples(enumerate(samples))
    for posterior in (pb.Discrete.from_samples(samples), joint.marginal(1)):
        assert pb.decide(posterior.update(lambda k: 1), [[0, 1], [1000, 0]]) == 1


def test_other_bad_arguments_are_refused():
    with pytest.raises(TypeError, match="must be a Discrete"):
        pb.decide({"ill": 0.2, "well": 0.8})
    with pytest.raises(ValueError, match="reject_cost is NaN"):
        pb.decide(AFTER_POSITIVE, reject_cost=np.nan)
    with pytest.raises(ValueError, match="named None"):
        pb.decide(pb.Discrete({None: 2, "a": 1}), reject_cost=1)


@pytest.mark.parametrize("doubt", [1e-12, 1e-20, 1e-200])
def test_a_tiny_chance_of_a_mistake_is_not_rounded_away(doubt):
    posterior = pb.Discrete({"ill": doubt, "well": 1.0})
    true = float(Fraction(doubt) / (1 + Fraction(doubt)))
    assert pb.expected_loss(posterior)["well"] == pytest.approx(true, rel=1e-15, abs=0)
    assert pb.decide(posterior, reject_cost=doubt / 2) is None


def test_a_matrix_follows_an_order_that_somebody_chose_and_no_other():
    states, loss = ["well"] * 9 + ["sick"], [[0, 1], [100, 0]]
    column = pd.Series(pd.Categorical(states[::-1], ["well", "sick"]))
    for posterior in (
        pb.Discrete(Counter(well=9, sick=1)),
        pb.Discrete.from_samples(column),
        pb.Discrete(column.value_counts().sort_index()),
    ):
        assert pb.decide(posterior, loss) == "sick"
    assert pb.decide(pb.Discrete(Counter([1, 0, 0, 0, 0])), [[0, 1], [1000, 0]]) == 1
    with pytest.raises(ValueError, match="came from data in the order"):
        pb.decide(pb.Discrete.from_samples(states), loss)
