"""What the page on differential entropy says of its examples and figures."""

import math
from itertools import pairwise

import numpy as np
import pytest

import prmlbook as pb
from _answers import differential_entropy as answers


def uniform(width):
    return pb.Density(lambda _: 1 / width, 0, width)


def test_two_pencils_differ_by_two_bits_on_either_ruler():
    def reading(width, spacing):
        marks = np.arange(0, width + spacing, spacing)
        return pb.entropy(pb.Discrete.from_counts(np.diff(uniform(width).cdf(marks))), base=2)

    readings = [reading(width, spacing) for width in (8, 2) for spacing in (1, 0.5)]
    assert readings == pytest.approx([3, 4, 1, 2])


def test_each_bar_meets_the_curve_and_has_the_area_of_its_bin(example):
    run = example("differential_entropy/bins")
    edges = np.arange(9)
    areas = np.diff(0.6 * run.left.cdf(edges) + 0.4 * run.right.cdf(edges))
    assert run.heights == pytest.approx(areas, abs=2e-4)
    assert np.interp(run.x_i, run.x, run.p) == pytest.approx(areas, abs=2e-4)
    assert np.floor(run.x_i).tolist() == list(range(8))


def test_the_binned_entropy_grows_but_settles_without_the_rulers_term(example):
    run = example("differential_entropy/finer_bins")
    gaps = [abs(H + math.log(delta) - run.limit) for delta, H in run.binned.items()]
    assert all(a < b for a, b in pairwise(run.binned.values()))
    assert all(a > b for a, b in pairwise(gaps))
    assert gaps[-1] < 1e-5


@pytest.mark.parametrize("width", [0.5, 1, 2, 100])
def test_a_uniform_density_has_the_logarithm_of_its_width(width):
    assert pb.entropy(uniform(width)) == pytest.approx(math.log(width))


def test_where_the_gaussians_entropy_turns_negative():
    below, above = pb.entropy(pb.Gaussian(variance=[0.05845, 0.05855]))
    assert below < 0 < above


def test_the_gaussian_has_the_most_entropy_of_three_with_one_variance(example):
    densities = example("differential_entropy/same_variance").densities.values()
    assert [p.mean for p in densities] == pytest.approx([0] * 3, abs=1e-8)
    assert [p.variance for p in densities] == pytest.approx([1] * 3)
    assert [round(pb.entropy(p), 3) for p in densities] == [1.419, 1.347, 1.242]


def test_the_sky_helps_on_average_but_not_on_a_cloudy_morning(example):
    run = example("differential_entropy/chain_rule")
    assert run.H_xy == run.H_y_given_x + run.H_x
    assert (round(run.H_y, 3), run.H_y_given_x) == (0.811, 0.5)
    assert pb.entropy(run.days.conditional(0, "cloudy"), base=2) == 1
    assert round(pb.conditional_entropy(run.days, given=1, base=2), 3) == 0.689


def test_a_negative_scale_adds_the_logarithm_of_its_size():
    x = pb.Density(lambda x: math.exp(-x), low=0)
    y = x.change_variable(lambda y: -y / 2, lambda _: -1 / 2, high=0)
    assert pb.entropy(y) - pb.entropy(x) == pytest.approx(math.log(2))


def test_the_worked_answers():
    problems = [answers.gaussian_entropy, answers.stretched, answers.remaining_entropy]
    assert [round(problem()["answer"], 3) for problem in problems] == [2.518, 2.386, 1]
