"""Section 1.2: the rules of probability, from counts and on the fruit boxes."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import exact, holds

X_VALUES = [10, 20, 30]


@st.composite
def trials(draw):
    """Trials tallied in a grid with no empty column, and the distribution of one of them."""
    y_values = draw(st.sampled_from([[5, 7], [5, 7, 8]]))
    cell = st.tuples(st.sampled_from(X_VALUES), st.sampled_from(y_values))
    one_a_column = [(x, draw(st.sampled_from(y_values))) for x in X_VALUES]
    results = one_a_column + draw(st.lists(cell, min_size=4, max_size=20))
    tally = Counter(results)
    symbols = {
        "n": [[tally[x, y] for y in y_values] for x in X_VALUES],
        "c": [sum(first == x for first, _ in results) for x in X_VALUES],
        "N": len(results),
        "L": len(y_values),
        "x": X_VALUES,
        "y": y_values,
        "i": range(1, len(X_VALUES) + 1),
        "j": range(1, len(y_values) + 1),
    }
    return Joint("X Y", tally), symbols


def boxes(chosen, contents):
    """One outcome for each piece of fruit, which shares its box's chance with the others."""
    weights = Counter()
    for box, fruits in contents.items():
        for fruit in fruits:
            weights[box, fruit] += Fraction(chosen[box], len(fruits))
    return Joint("B F", weights)


TWO_BOXES = boxes({"r": 4, "b": 6}, {"r": "aaoooooo", "b": "aaao"})
THREE_BOXES = boxes({"r": 1, "b": 1, "g": 3}, {"r": "aaaoooolll", "b": "ao", "g": "aaaooollll"})


@exact("1.5", "1.6", "1.7", "1.8", "1.9")
@given(trials=trials())
def test_probabilities_are_fractions_of_the_trials(trials):
    p, counts = trials
    for formula in ("1.5", "1.6", "1.7", "1.8", "1.9"):
        holds(formula, p, **counts)


@exact("1.10", "1.11")
@given(p=some.joints("X Y", zeros=True))
def test_sum_and_product_rules(p):
    holds("1.10", p)
    holds("1.11", p)


@exact("joint-both-ways", "1.12", "1.13")
@given(p=some.joints("X Y"))
def test_bayes_theorem(p):
    holds("joint-both-ways", p)
    holds("1.12", p)
    holds("1.13", p)


@exact("1.14", "1.15", "1.16", "1.17", "1.18", "1.19", "1.20", "1.21")
def test_what_the_boxes_hold():
    for number in range(14, 22):
        holds(f"1.{number}", TWO_BOXES)


@exact("1.22", "1.23")
def test_an_orange_favours_the_red_box():
    holds("1.22", TWO_BOXES)
    holds("1.23", TWO_BOXES)


@exact("independence", "independent-conditional")
@given(p=some.joints("X Y", independent=True))
def test_an_independent_variable_tells_nothing(p):
    holds("independence", p)
    holds("independent-conditional", p)


@exact("three-boxes-apple", "three-boxes-orange", "three-boxes-green")
def test_three_boxes():
    holds("three-boxes-apple", THREE_BOXES)
    holds("three-boxes-orange", THREE_BOXES)
    holds("three-boxes-green", THREE_BOXES)


# What the prose and the figures say.


def test_the_diagram_holds_the_fruit_of_the_calculation(program):
    drawn = [fruit for *_, fruit in program("fruit_diagram").boxes]
    assert [(fruit.count("a"), fruit.count("o")) for fruit in drawn] == [(2, 6), (3, 1)]


def test_the_table_of_a_hundred_trials_is_the_joint(program):
    joint = program("fruit_boxes").joint
    table = [[100 * joint.pmf((box, fruit)) for fruit in "ao"] for box in "rb"]
    assert table == program("rules_from_counts").n == [[10, 30], [45, 15]]
    assert program("fruit_areas").joint == joint


def test_the_slips_give_the_numbers_quoted(program):
    joint = program("fruit_boxes").joint
    assert joint.pmf(("r", "o")) / 6 == Fraction(1, 20)
    assert joint.pmf(("b", "o")) == Fraction(3, 20)
    assert joint.pmf(("r", "a")) + joint.pmf(("b", "o")) == Fraction(1, 4)
    assert joint.conditional(1, "a").pmf("b") == Fraction(9, 11)


def test_the_marginal_has_two_humps_and_the_conditional_one(program):
    def humps(p):
        return sum(p.pmf(x - 1) < p.pmf(x) > p.pmf(x + 1) for x in range(1, 10))

    shown = program("sixty_samples")
    assert len(shown.x) == 60
    assert (humps(shown.p.marginal(0)), humps(shown.row)) == (2, 1)


def test_the_simulation_settles_near_prior_and_posterior(program):
    shown = program("fruit_simulation")
    assert shown.among_all[-1] == pytest.approx(2 / 5, abs=0.015)
    assert shown.among_oranges[-1] == pytest.approx(2 / 3, abs=0.015)


def test_matching_boxes_leave_the_prior_unchanged(program):
    shown = program("independence")
    assert shown.after.conditional(1, "o") == shown.box != shown.before.conditional(1, "o")


def test_green_is_poorest_in_oranges_and_still_the_favourite(program):
    shown = program("three_boxes")
    assert min(shown.fruit, key=lambda box: shown.fruit[box].pmf("o")) == "g"
    assert shown.joint.conditional(1, "o").mode == "g"


def test_the_worked_answers(answers):
    assert answers.spam_word()["answer"] == Fraction(16, 100)
    assert answers.spam_given_word()["answer"] == Fraction(3, 4)
