"""What section 1.2 says of its figures, and the numbers in its prose."""

from fractions import Fraction

import pytest

from _answers import probability as answers


def test_the_diagram_holds_the_fruit_of_the_calculation(example):
    drawn = [fruit for *_, fruit in example("probability/fruit_diagram").boxes]
    assert [(fruit.count("a"), fruit.count("o")) for fruit in drawn] == [(2, 6), (3, 1)]


def test_the_table_of_a_hundred_trials_is_the_joint(example):
    joint = example("probability/fruit_boxes").joint
    table = [[100 * joint.pmf((box, fruit)) for fruit in "ao"] for box in "rb"]
    assert table == example("probability/rules_from_counts").n == [[10, 30], [45, 15]]
    assert example("probability/fruit_areas").joint == joint


def test_the_slips_give_the_numbers_quoted(example):
    joint = example("probability/fruit_boxes").joint
    assert joint.pmf(("r", "o")) / 6 == Fraction(1, 20)
    assert joint.pmf(("b", "o")) == Fraction(3, 20)
    assert joint.pmf(("r", "a")) + joint.pmf(("b", "o")) == Fraction(1, 4)
    assert joint.conditional(1, "a").pmf("b") == Fraction(9, 11)


def test_the_marginal_has_two_humps_and_the_conditional_one(example):
    def humps(p):
        return sum(p.pmf(x - 1) < p.pmf(x) > p.pmf(x + 1) for x in range(1, 10))

    shown = example("probability/sixty_samples")
    assert len(shown.x) == 60
    assert (humps(shown.p.marginal(0)), humps(shown.row)) == (2, 1)


def test_the_simulation_settles_near_prior_and_posterior(example):
    shown = example("probability/fruit_simulation")
    assert shown.among_all[-1] == pytest.approx(2 / 5, abs=0.015)
    assert shown.among_oranges[-1] == pytest.approx(2 / 3, abs=0.015)


def test_matching_boxes_leave_the_prior_unchanged(example):
    shown = example("probability/independence")
    assert shown.after.conditional(1, "o") == shown.box != shown.before.conditional(1, "o")


def test_green_is_poorest_in_oranges_and_still_the_favourite(example):
    shown = example("probability/three_boxes")
    assert min(shown.fruit, key=lambda box: shown.fruit[box].pmf("o")) == "g"
    assert shown.joint.conditional(1, "o").mode == "g"


def test_the_worked_answers():
    assert answers.spam_word()["answer"] == Fraction(16, 100)
    assert answers.spam_given_word()["answer"] == Fraction(3, 4)
