"""Section 1.2.2: expectation, variance and covariance."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Density, Interval, Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)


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
@given(p=some.joints("x y"), f=some.polynomials("x y"))
def test_averaging_over_one_argument(p, f):
    holds("1.36", p, f=f)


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
    holds("variance-expanded", p, f=f, using=page.defines("m ="))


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


@numeric("independent-product-integrals")
@settings(max_examples=3)
@given(a=st.integers(1, 2), b=st.integers(3, 4))
def test_the_mean_of_a_product_of_independent_continuous_variables(a, b):
    def joint(x, y):
        return (a + 1) * x**a * (b + 1) * y**b

    holds("independent-product-integrals", Density(joint, x=Interval(0, 1), y=Interval(0, 1)))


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
    holds("variance-of-sum", p, using=page.defines("u =", "v ="))


@exact("1.129")
@given(p=some.joints("x z", independent=True))
def test_variances_of_independent_variables_add(p):
    holds("1.129", p)


# What the prose and the figures say.

FACES = range(1, 7)
DIE = pb.Discrete(dict.fromkeys(FACES, 1))
ROLL = Joint("x", dict.fromkeys(FACES, 1))


def test_the_stall_is_short_by_the_variance(program):
    payout = program("die_game").by_hand
    page.says("The average roll is {}, and {}", DIE.mean, DIE.mean**2)
    assert DIE.mean**2 < page.reads("charges {}") < payout
    page.says("or about {}. The owner", payout)
    page.says("The difference, {}", payout - DIE.mean**2)
    page.says("the owner's error, {}", DIE.variance)
    page.says("no die shows {}", DIE.mean)


def test_only_points_from_the_density_find_its_mean(program):
    dart, run = program("die_game").dart, program("running_mean")
    page.says("on {} lands {} of the way", (dart.low, dart.high), dart.expect(lambda x: x))
    means = [approx(points.mean(), abs=0.01) for points in (run.darts, run.uniform)]
    example = program("sample_average")
    assert [example.darts.mean(), example.uniform.mean()] == [run.darts.mean(), run.uniform.mean()]
    page.says("give the mean {}, ... settle on {}", *means)
    page.says("settle at {}, and uniform points at {}", *means)


def test_averaging_over_a_die():
    average = r"\mathbb{E}_x[f(x, y)]"
    page.holds(", it is {}", ROLL, using=page.defines("f(x, y) ="), y=range(4), equals=average)


def test_the_conditional_means_of_the_larger_die(program):
    run = program("conditional_mean")
    page.holds("and take f(x) =", f=lambda x: x, x=FACES)
    low, high = page.reads("If the first shows {}, the larger is just ... first shows {}")
    page.says("second die, with mean {}... certainly {}", run.given[low], run.given[high])
    page.says("the overall mean, {}", run.joint.marginal(0).mean)


def test_three_dice_share_a_mean_and_grow_in_variance(program):
    narrow, fair, wide = dice = program("same_mean").dice
    for die in dice:
        page.says("{} dice with mean {}", len(dice), die.mean)
    assert narrow.variance < fair.variance < wide.variance


@given(p=some.joints("x"), a=some.rationals())
def test_variance_as_a_covariance_and_under_scaling(p, a):
    page.holds("gives back the variance:", p)
    factor = r"\operatorname{var}[a x] / \operatorname{var}[x]"
    page.holds("multiplies it by {}", ROLL, a=a, equals=factor)


def test_the_clouds_have_positive_negative_and_zero_covariance(program):
    rising, falling, bent = program("covariance_signs").covariances
    assert rising > 0.5 and falling < -0.5
    assert bent == approx(0, abs=1e-15)


def test_two_dice_have_so_many_outcomes(program):
    N = len(program("covariance_matrix").x)
    page.says("lists the {} equally likely ... the {} matrices", N, N)


def test_the_common_slips():
    page.holds("for a die,", ROLL)
    page.holds(r"but \mathbb{E}[x]^2 =", ROLL)
    page.holds("For two independent dice", ROLL * Joint("y", ROLL.table))


def test_the_shortcut_loses_the_whole_variance(program):
    x = program("cancellation").x
    page.says("differ by {} have variance {}... near {}", x[1] - x[0], x.var(), x[0])
    page.says("the shortcut gives a variance of {}", (x**2).mean() - x.mean() ** 2)


@given(p=some.joints("x y", independent=True))
def test_the_hint_on_independence(p):
    page.holds("p(x, y) =", p)


def test_the_counter_example_is_the_examples(program):
    run = program("zero_covariance")
    page.says("let x be {*} with equal", run.x.outcomes)
    for x, y in run.dependent.outcomes:
        page.holds("and let y =", x=x, y=y)


def test_a_doubled_die_has_twice_the_variance_of_two_dice(program):
    run = program("sum_of_dice")
    assert run.doubled.mean == run.two_dice.mean
    ratio = run.doubled.variance / run.two_dice.variance
    page.says("Both have mean {}, but the doubled die has {} the", run.doubled.mean, ratio)


@pytest.mark.parametrize("N", [2, 3])
def test_the_variance_of_an_average_falls_as_one_over_n(N):
    total = pb.Discrete.from_samples(map(sum, product(FACES, repeat=N)))
    average = total.map(lambda value: Fraction(value, N))
    symbols = {"N": N, "f": lambda x: x}
    for name, result in {"sum": total, "average": average}.items():
        page.holds(f"the {name} has mean", ROLL, equals=result.mean, **symbols)
        page.holds(f"the {name} has ... variance", ROLL, equals=result.variance, **symbols)


def test_the_problem_about_a_prize(answers):
    given = page.reads("is {} with probability {}, {} with probability {}, and {} with ... {}")
    table = dict(zip(given[::2], given[1::2], strict=True))
    prize = pb.Discrete(table)
    assert sum(table.values()) == 1
    assert prize.variance == answers.prize_variance()["answer"]
    page.says("The mean is {} and", prize.mean)
    page.holds(r"and \mathbb{E}[x^2] =", Joint("x", table))


def test_the_problem_about_fruit(answers):
    red, orange, otherwise = page.reads("let x = {} if ... y = {} if ... each being {}")
    r, o, both = page.reads("p(r) = {}, p(o) = {} and p(r, o) = {}")
    covariance = (red - otherwise) * (orange - otherwise) * (both - r * o)
    assert covariance == answers.fruit_covariance()["answer"]
    assert both == answers.fruit_covariance()["not_centred"]


def test_the_problem_about_two_dice():
    page.says("A fair die has variance {}", DIE.variance)
