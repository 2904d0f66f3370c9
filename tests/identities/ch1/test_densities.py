"""Section 1.2.1: densities, changes of variable and joint densities."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special, stats
from scipy.integrate import quad

from bookkit.checker import Density, Each, Interval, Line, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

few = settings(max_examples=8)
signs = st.sampled_from([1, -1])


def bell(mean, std):
    return lambda x: math.exp(-((x - mean) ** 2) / (2 * std**2)) / (std * math.sqrt(math.tau))


def bell_cdf(mean, std):
    return lambda x: special.ndtr(float((x - mean) / std))


def sinh_map(sign, mean, std):
    """The map x = ±sinh y, and the density of y found without a Jacobian: from its CDF."""

    def cdf(y):
        return special.ndtr((np.sinh(y) - sign * float(mean)) / float(std))

    def density(y):
        # A complex step differentiates with no subtraction, so no digits are lost.
        return cdf(float(y) + 1e-30j).imag / 1e-30

    return (lambda y: sign * math.sinh(y)), density


@numeric("dart-ring")
@given(x=some.probabilities(), width=some.probabilities())
def test_a_ring_has_probability_nearly_proportional_to_its_width(x, width):
    holds("dart-ring", x=x, delta_x=width)


@definition("1.24", "1.28")
@few
@given(mean=some.rationals(-1, 1), std=some.positives(1), a=some.rationals(), gap=some.positives())
def test_areas_under_a_density_are_scipys_probabilities(mean, std, a, gap):
    p, cdf = some.normal("x", mean, std**2), bell_cdf(mean, std)
    holds("1.24", p, {r"p(x \in (a, b))": cdf(a + gap) - cdf(a)}, a=a, b=a + gap)
    holds("1.28", p, P=cdf, z=a)


@numeric("1.25", "1.26", "cdf-slope")
@few
@given(mean=some.rationals(), std=some.positives())
def test_a_density_is_a_normalised_slope(mean, std):
    p = some.normal("x", mean, std**2)
    holds("1.25", p)
    holds("1.25", Density(lambda x: max(2 * x, 0), x=Interval(-1, 1)))  # a density may be zero
    holds("1.26", p)
    holds("cdf-slope", p, P=bell_cdf(mean, std))


@numeric("change-increasing")
@few
@given(mean=some.rationals(), std=some.positives(1), y=some.positives())
def test_an_increasing_map_turns_a_gaussian_into_scipys_lognormal(mean, std, y):
    law = stats.lognorm(float(std), scale=math.exp(mean))
    new = {"p_y": vectorised(law.pdf), "P_y": vectorised(law.cdf)}
    holds("change-increasing", p_x=bell(mean, std), P_x=bell_cdf(mean, std), g=math.log, y=y, **new)


@numeric("1.27", "transformed-slope")
@given(s=signs, mean=some.rationals(-1, 1), std=some.positives(1), y=some.rationals(-2, 2))
def test_change_of_variables_in_either_direction(s, mean, std, y):
    g, p_y = sinh_map(s, mean, std)
    holds("1.27", p_x=bell(mean, std), p_y=p_y, g=g, y=y)
    holds("transformed-slope", p_x=bell(mean, std), p_y=p_y, g=g, y=y, s=s)


@numeric("slope-at-old-peak")
@given(s=signs, mean=some.rationals(), std=some.positives(1))
def test_the_new_density_still_slopes_at_the_old_peak(s, mean, std):
    g, p_y = sinh_map(s, mean, std)
    peaks = {"hat_x": mean, "hat_y": math.asinh(s * mean)}
    holds("slope-at-old-peak", p_x=bell(mean, std), p_y=p_y, g=g, s=s, **peaks)


@numeric("dart-area-uniform")
@given(y=some.probabilities())
def test_the_darts_area_is_uniform(y):
    holds("dart-area-uniform", using="1.27", p_x=lambda x: 2 * x, g=math.sqrt, y=y)


@numeric("lognormal-density", "lognormal-slope")
@given(y=some.positives())
def test_the_density_of_the_exponential_of_a_gaussian(y):
    holds("lognormal-density", using="1.27", p_x=bell(0, 1), g=math.log, y=y)
    holds("lognormal-slope", using="lognormal-density", y=y)


@exact("function-peak")
@given(f=some.polynomials(degree=3), g=some.polynomials("y"), y=some.rationals())
def test_a_function_transforms_by_substitution(f, g, y):
    holds("function-peak", using=r"\widetilde{f}(y) = f(g(y))", f=f, g=g, y=y)


@numeric("linear-change")
@given(s=signs, size=some.positives(), b=some.rationals(), y=some.rationals(-1, 1))
def test_a_linear_map_keeps_a_gaussian_gaussian(s, size, b, y):
    a, mean, std = s * size, Fraction(1, 2), 2
    holds("linear-change", p_x=bell(mean, std), p_y=bell((mean - b) / a, std / size), a=a, b=b, y=y)


@numeric("1.29", "1.30")
@few
@given(mean=some.vectors(3), covariance=some.sized(some.covariances, (2, 3)))
def test_a_joint_density_is_normalised(mean, covariance):
    p = some.normal("bold_x", mean[: len(covariance)], covariance)
    square = Density(lambda x: float(min(x) >= 0 and max(x) <= 1), bold_x=Each([0, 1], [0, 2]))
    holds("1.29", square)  # zero outside the unit square
    holds("1.29", p)
    holds("1.30", p)


@numeric("1.31", "1.32")
@few
@given(slope=some.rationals(-1, 1), std=some.positives(1, 2))
def test_sum_and_product_rules_on_a_correlated_gaussian(slope, std):
    a, s = float(slope), float(std)
    law = stats.multivariate_normal([0, 0], [[1, a], [a, a**2 + s**2]])
    heads = {
        "p(x, y)": vectorised(lambda x, y: law.pdf(np.stack(np.broadcast_arrays(x, y), axis=-1))),
        "p(x)": bell(0, 1),
        r"p(y \mid x)": lambda y, x: bell(a * x, s)(y),
    }
    holds("1.31", heads, x=Line(), y=Line(0, 2))
    holds("1.32", heads, x=Line(), y=Line(0, 2))


@numeric("slice-of-a-joint")
def test_marginal_and_conditional_of_a_tilted_square():
    holds("slice-of-a-joint", Density(lambda x, y: x + y, x=Interval(0, 1), y=Interval(0, 1)))


@numeric("bayes-mixed")
@few
@given(share=some.probabilities())
def test_bayes_theorem_with_a_discrete_cause(share):
    def joint(x, k):
        return share * 2 * (1 - x) if k else (1 - share) * 2 * x

    holds("bayes-mixed", Density(joint, x=Interval(0, 1), k=Each(0, 1)))


# What the prose and the figures say.


def test_the_darts_follow_the_density_and_their_areas_are_uniform(program):
    shown = program("dart_histogram")
    assert shown.heights == pytest.approx(2 * (shown.edges[:-1] + 0.05), abs=0.05)
    tenths = np.histogram(shown.x**2, bins=10, range=(0, 1))[0] / len(shown.x)
    assert tenths == pytest.approx(0.1, abs=0.005)


def test_the_cdf_rises_by_about_height_times_width(program):
    shown = program("density_and_cdf")
    p, a, b = shown.p, shown.a, shown.b
    assert p.cdf(b) - p.cdf(a) == pytest.approx(p.pdf((a + b) / 2) * (b - a), rel=0.02)


def test_the_bands_keep_their_probability_and_the_tallest_is_off_centre(program):
    p_y = program("moving_mode").p_y
    cuts = np.exp(program("stretch").cuts[1:-1])
    assert p_y.cdf(cuts) == pytest.approx(np.arange(1, 8) / 8)
    assert np.searchsorted(cuts, p_y.mode) not in (3, 4)


def test_the_mode_moves_and_the_median_does_not(program):
    p_y = program("moving_mode").p_y
    assert p_y.mode == pytest.approx(1 / math.e)
    assert round(p_y.mode, 3) == 0.368
    assert p_y.cdf(1) == pytest.approx(1 / 2)


def test_the_samples_follow_only_the_curve_with_the_jacobian(program):
    shown = program("moving_mode")
    centres = (shown.edges[:-1] + shown.edges[1:]) / 2
    assert abs(shown.heights - shown.p_y.pdf(centres)).max() < 0.03
    assert abs(shown.heights - shown.p_x.pdf(np.log(centres))).max() > 0.4
    assert shown.y[shown.substituted.argmax()] == pytest.approx(1, abs=0.02)


def test_the_wrong_densities_have_the_areas_quoted():
    assert quad(lambda y: 2 * math.sqrt(y), 0, 1)[0] == pytest.approx(4 / 3)
    assert quad(lambda y: 1 / (4 * math.sqrt(y)), 0, 1)[0] == pytest.approx(1 / 2)
    assert quad(lambda y: 1 / (2 * math.sqrt(y)), 0, 1)[0] == pytest.approx(1)


def test_the_better_player_threw_it(program):
    shown = program("two_players")
    assert [shown.dart[k].pdf(0.25) for k in (0, 1)] == [1 / 2, 3 / 2]
    assert shown.player.evidence(lambda k: shown.dart[k].pdf(0.25)) == 1
    assert shown.player.update(lambda k: shown.dart[k].pdf(0.25)).pmf(1) == 3 / 4


def test_only_the_linear_map_carries_the_mode(program):
    shown = program("mode_under_maps")
    modes = shown.p_x.mode, shown.linear.mode, shown.curved.mode
    assert modes == pytest.approx((2 / 3, 20 / 3, 1 / 4))


def test_the_worked_answers(answers):
    assert answers.middle_ring()["answer"] == pytest.approx(0.32)
    assert answers.larger_board()["answer"] == pytest.approx(3 / 8)
