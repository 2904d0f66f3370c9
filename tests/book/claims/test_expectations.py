"""What section 1.2.2 says of its figures, and the numbers in its prose."""

from fractions import Fraction
from itertools import product

import pytest

import prmlbook as pb
from _answers import expectations as answers


def test_the_stall_is_short_by_the_variance(example):
    shown = example("expectations/die_game")
    assert shown.die.mean**2 == 12.25 < 13 < shown.by_hand
    assert round(float(shown.by_hand), 2) == 15.17
    assert shown.by_hand - shown.die.mean**2 == shown.die.variance == Fraction(35, 12)


def test_only_points_from_the_density_find_its_mean(example):
    shown = example("expectations/running_mean")
    assert (shown.darts.mean(), shown.uniform.mean()) == pytest.approx((2 / 3, 1 / 2), abs=0.01)


def test_the_conditional_means_of_the_larger_die(example):
    given = example("expectations/conditional_mean").given
    assert (given[1], given[6], sum(given.values()) / 6) == (3.5, 6, Fraction(161, 36))


def test_three_dice_share_a_mean_and_grow_in_variance(example):
    narrow, fair, wide = example("expectations/same_mean").dice
    assert narrow.mean == fair.mean == wide.mean == 3.5
    assert narrow.variance < fair.variance < wide.variance


def test_the_clouds_have_positive_negative_and_zero_covariance(example):
    rising, falling, bent = example("expectations/covariance_signs").covariances
    assert rising > 0.5 and falling < -0.5
    assert bent == pytest.approx(0, abs=1e-15)


def test_the_shortcut_loses_the_whole_variance(example):
    x = example("expectations/cancellation").x
    assert ((x**2).mean() - x.mean() ** 2, x.var()) == (0, 1 / 4)


def test_a_doubled_die_has_twice_the_variance_of_two_dice(example):
    shown = example("expectations/sum_of_dice")
    assert shown.doubled.mean == shown.two_dice.mean == 7
    assert shown.doubled.variance == 2 * shown.two_dice.variance


@pytest.mark.parametrize("N", [1, 2, 4])
def test_the_variance_of_an_average_falls_as_one_over_n(N):
    averages = (Fraction(sum(rolls), N) for rolls in product(range(1, 7), repeat=N))
    assert pb.Discrete.from_samples(averages).variance == Fraction(35, 12) / N


def test_the_worked_answers():
    assert answers.prize_variance()["answer"] == 6
    assert answers.fruit_covariance()["answer"] == Fraction(3, 25)
    assert answers.difference_of_dice()["answer"] == Fraction(35, 6)
