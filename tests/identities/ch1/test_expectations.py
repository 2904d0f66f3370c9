"""Section 1.2.2: expectation, variance and covariance."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import prmlbook as pb
from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

DEVIATIONS = [r"u = x - \mathbb{E}[x]", r"v = z - \mathbb{E}[z]"]


@exact("die-payout")
def test_the_stall_pays_the_mean_square():
    holds("die-payout")


@definition("1.33", "1.38")
@given(p=some.joints("x"), f=some.polynomials())
def test_expectation_and_variance_are_the_librarys(p, f):
    x = pb.Discrete(p.table)
    holds("1.33", p, {r"\mathbb{E}[f]": x.expect(f)}, f=f)
    holds("1.38", p, {r"\operatorname{var}[f]": x.map(f).variance}, f=f)


@definition("1.34")
@settings(max_examples=8)
@given(mean=some.rationals(), std=some.positives(), f=some.polynomials())
def test_expectation_under_a_density_is_scipys(mean, std, f):
    expected = stats.norm(float(mean), float(std)).expect(f)
    holds("1.34", some.normal("x", mean, std**2), {r"\mathbb{E}[f]": expected}, f=f)


@exact("expectation-linear")
@given(p=some.joints("x"), f=some.polynomials(), g=some.polynomials(), constants=some.vectors(3))
def test_expectation_is_linear(p, f, g, constants):
    a, b, c = constants
    holds("expectation-linear", p, f=f, g=g, a=a, b=b, c=c)


@numeric("1.35")
@settings(max_examples=5)
@given(p=some.joints("x"), f=some.polynomials(), seed=st.integers(0, 1000))
def test_a_sample_average_is_within_four_standard_errors(p, f, seed):
    x, N = pb.Discrete(p.table), 2000
    error = 4 * float(x.map(f).variance / N) ** 0.5 / max(1, abs(x.expect(f)))
    holds("1.35", p, f=f, bold_x=x.sample(N, rng=np.random.default_rng(seed)), N=N, within=error)


@numeric("1.35")
@given(points=st.lists(some.rationals(), min_size=2, max_size=6), f=some.polynomials())
def test_a_sample_in_exactly_the_right_proportions_has_no_error(points, f):
    holds("1.35", Joint("x", Counter(points)), f=f, bold_x=points, N=len(points), within=0)


@exact("1.36")
@given(p=some.joints("x"), f=some.polynomials("x y"), y=some.rationals())
def test_averaging_over_one_argument(p, f, y):
    holds("1.36", p, f=f, y=y)


@exact("1.37", "average-of-conditional-means")
@given(p=some.joints("x y"), f=some.polynomials())
def test_conditional_means_average_to_the_mean(p, f):
    holds("1.37", p, f=f)
    holds("average-of-conditional-means", p, f=f)


@exact("1.39", "1.40", "variance-expanded")
@given(p=some.joints("x"), f=some.polynomials())
def test_variance_is_mean_square_minus_squared_mean(p, f):
    holds("1.39", p, f=f)
    holds("1.40", p)
    holds("variance-expanded", p, f=f, using=r"m = \mathbb{E}[f(x)]")


@exact("variance-scaled")
@given(p=some.joints("x"), a=some.rationals(), b=some.rationals())
def test_variance_ignores_a_shift_and_squares_a_factor(p, a, b):
    holds("variance-scaled", p, a=a, b=b)


@exact("1.41", "covariance-expanded")
@given(p=some.joints("x y"))
def test_the_two_forms_of_covariance_agree(p):
    holds("1.41", p)
    holds("covariance-expanded", p)


@exact("1.42")
@settings(max_examples=15)
@given(p=some.joints("bold_x bold_y"))
def test_the_two_forms_agree_for_vectors(p):
    holds("1.42", p)


@exact("independent-product", "independent-covariance")
@given(p=some.joints("x y", independent=True))
def test_independent_variables_have_zero_covariance(p):
    holds("independent-product", p)
    holds("independent-covariance", p)


@exact("uncorrelated-square", "dependent-square")
@given(anywhere=some.joints("x"))
def test_a_variable_and_its_square_are_uncorrelated_but_dependent(anywhere):
    # The substitution needs no symmetry, and symmetry would hide a slip in it.
    squares = Joint("x y", {(x, x**2): share for x, share in anywhere.table.items()})
    holds("uncorrelated-square", squares, steps=[1])
    p = Joint("x y", {(x, x**2): 1 for x in (-1, 0, 1)})
    holds("uncorrelated-square", p)
    holds("dependent-square", p)


@exact("1.128", "mean-of-sum", "variance-of-sum")
@given(p=some.joints("x z"))
def test_mean_and_variance_of_any_sum(p):
    holds("1.128", p)
    holds("mean-of-sum", p)
    holds("variance-of-sum", p, using=DEVIATIONS)


@exact("1.129")
@given(p=some.joints("x z", independent=True))
def test_variances_of_independent_variables_add(p):
    holds("1.129", p)


# What the prose and the figures say.


def test_the_stall_is_short_by_the_variance(program):
    shown = program("die_game")
    assert shown.die.mean**2 == 12.25 < 13 < shown.by_hand
    assert round(float(shown.by_hand), 2) == 15.17
    assert shown.by_hand - shown.die.mean**2 == shown.die.variance == Fraction(35, 12)


def test_only_points_from_the_density_find_its_mean(program):
    shown = program("running_mean")
    assert (shown.darts.mean(), shown.uniform.mean()) == pytest.approx((2 / 3, 1 / 2), abs=0.01)


def test_the_conditional_means_of_the_larger_die(program):
    given = program("conditional_mean").given
    assert (given[1], given[6], sum(given.values()) / 6) == (3.5, 6, Fraction(161, 36))


def test_three_dice_share_a_mean_and_grow_in_variance(program):
    narrow, fair, wide = program("same_mean").dice
    assert narrow.mean == fair.mean == wide.mean == 3.5
    assert narrow.variance < fair.variance < wide.variance


def test_the_clouds_have_positive_negative_and_zero_covariance(program):
    rising, falling, bent = program("covariance_signs").covariances
    assert rising > 0.5 and falling < -0.5
    assert bent == pytest.approx(0, abs=1e-15)


def test_the_shortcut_loses_the_whole_variance(program):
    x = program("cancellation").x
    assert ((x**2).mean() - x.mean() ** 2, x.var()) == (0, 1 / 4)


def test_a_doubled_die_has_twice_the_variance_of_two_dice(program):
    shown = program("sum_of_dice")
    assert shown.doubled.mean == shown.two_dice.mean == 7
    assert shown.doubled.variance == 2 * shown.two_dice.variance


@pytest.mark.parametrize("N", [1, 2, 4])
def test_the_variance_of_an_average_falls_as_one_over_n(N):
    averages = (Fraction(sum(rolls), N) for rolls in product(range(1, 7), repeat=N))
    assert pb.Discrete.from_samples(averages).variance == Fraction(35, 12) / N


def test_the_worked_answers(answers):
    assert answers.prize_variance()["answer"] == 6
    assert answers.fruit_covariance()["answer"] == Fraction(3, 25)
    assert answers.difference_of_dice()["answer"] == Fraction(35, 6)
