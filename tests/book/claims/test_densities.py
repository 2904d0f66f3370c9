"""What section 1.2.1 says of its figures, and the numbers in its prose."""

import math

import numpy as np
import pytest
from scipy.integrate import quad

from _answers import densities as answers


def test_the_darts_follow_the_density_and_their_areas_are_uniform(example):
    shown = example("densities/dart_histogram")
    assert shown.heights == pytest.approx(2 * (shown.edges[:-1] + 0.05), abs=0.05)
    tenths = np.histogram(shown.x**2, bins=10, range=(0, 1))[0] / len(shown.x)
    assert tenths == pytest.approx(0.1, abs=0.005)


def test_the_cdf_rises_by_about_height_times_width(example):
    shown = example("densities/density_and_cdf")
    p, a, b = shown.p, shown.a, shown.b
    assert p.cdf(b) - p.cdf(a) == pytest.approx(p.pdf((a + b) / 2) * (b - a), rel=0.02)


def test_the_bands_keep_their_probability_and_the_tallest_is_off_centre(example):
    p_y = example("densities/moving_mode").p_y
    cuts = np.exp(example("densities/stretch").cuts[1:-1])
    assert p_y.cdf(cuts) == pytest.approx(np.arange(1, 8) / 8)
    assert np.searchsorted(cuts, p_y.mode) not in (3, 4)


def test_the_mode_moves_and_the_median_does_not(example):
    p_y = example("densities/moving_mode").p_y
    assert p_y.mode == pytest.approx(1 / math.e)
    assert round(p_y.mode, 3) == 0.368
    assert p_y.cdf(1) == pytest.approx(1 / 2)


def test_the_samples_follow_only_the_curve_with_the_jacobian(example):
    shown = example("densities/moving_mode")
    centres = (shown.edges[:-1] + shown.edges[1:]) / 2
    assert abs(shown.heights - shown.p_y.pdf(centres)).max() < 0.03
    assert abs(shown.heights - shown.p_x.pdf(np.log(centres))).max() > 0.4
    assert shown.y[shown.substituted.argmax()] == pytest.approx(1, abs=0.02)


def test_the_wrong_densities_have_the_areas_quoted():
    assert quad(lambda y: 2 * math.sqrt(y), 0, 1)[0] == pytest.approx(4 / 3)
    assert quad(lambda y: 1 / (4 * math.sqrt(y)), 0, 1)[0] == pytest.approx(1 / 2)
    assert quad(lambda y: 1 / (2 * math.sqrt(y)), 0, 1)[0] == pytest.approx(1)


def test_the_better_player_threw_it(example):
    shown = example("densities/two_players")
    assert [shown.dart[k].pdf(0.25) for k in (0, 1)] == [1 / 2, 3 / 2]
    assert shown.player.evidence(lambda k: shown.dart[k].pdf(0.25)) == 1
    assert shown.player.update(lambda k: shown.dart[k].pdf(0.25)).pmf(1) == 3 / 4


def test_only_the_linear_map_carries_the_mode(example):
    shown = example("densities/mode_under_maps")
    modes = shown.p_x.mode, shown.linear.mode, shown.curved.mode
    assert modes == pytest.approx((2 / 3, 20 / 3, 1 / 4))


def test_the_worked_answers():
    assert answers.middle_ring()["answer"] == pytest.approx(0.32)
    assert answers.larger_board()["answer"] == pytest.approx(3 / 8)
