"""What the figures and prose of section 1.4 are said to show."""

import math

import numpy as np
import pytest
from scipy import stats


def test_the_cell_of_the_cross_votes_for_c_and_some_cell_is_empty(example):
    shown, voted = example("dimensionality/three_classes"), example("dimensionality/cell_vote")
    assert shown.x.shape == (99, 2)
    assert np.array_equal(shown.x, voted.x)
    assert voted.votes[2, 1].tolist() == [0, 1, 7]
    assert not voted.votes.any(axis=2).all()


def test_a_thousand_points_reach_hardly_any_cells_in_twelve_dimensions(example):
    run = example("dimensionality/empty_cells")
    assert (run.D, f"{run.expected:.3%}", f"{run.occupied:.3%}") == (12, "0.006%", "0.006%")


def test_a_cubic_in_a_hundred_inputs(example):
    run = example("dimensionality/count_terms")
    assert (run.D, run.distinct) == (100, 176_851)


def test_the_outer_tenth_in_twenty_dimensions(example):
    thickness, share = example("dimensionality/shell_fraction").ax.lines[0].get_data()
    assert np.interp(0.1, thickness, share) == pytest.approx(0.878, abs=5e-4)


def test_gaussian_samples_stay_in_a_shell_that_moves_out_and_hardly_widens(example):
    run = example("dimensionality/radial_density")
    assert run.radii.size == 10_000
    assert run.radii.min() > 0.9
    for line, D, peak in zip(run.ax.lines, [1, 2, 20], [0, 0.5, 2.18], strict=True):
        r, density = line.get_data()
        radius = stats.chi(D, scale=run.sigma)
        assert density[1:] == pytest.approx(radius.pdf(r[1:]))
        assert r[density.argmax()] == pytest.approx(peak)
        assert 0.3 < radius.std() < run.sigma / math.sqrt(2)


def test_neighbours_vanish_in_the_cube_but_not_on_the_sheet(example):
    run = example("dimensionality/neighbours")
    assert run.cube == sorted(run.cube)
    assert (round(run.cube[-1], 2), round(run.sheet[-1], 2)) == (0.88, 0.04)
    assert max(run.sheet) < 0.1


def test_the_ball_fills_a_quarter_per_cent_of_the_ten_dimensional_cube(example):
    run = example("dimensionality/ball_in_cube")
    assert round(run.share, 4) == 0.0025
    assert run.inside.mean() == pytest.approx(run.share, rel=0.1)
    assert math.pi * math.e / (2 * 5) < 1 < math.pi * math.e / (2 * 4)


def test_the_corrected_exponent_is_the_one_that_fits(example):
    run = example("dimensionality/shell_width")
    z = (run.eps / run.sigma) ** 2
    ratios = [run.p[1] / run.p[0], math.exp(-z), math.exp(-1.5 * z)]
    assert np.round(ratios, 3).tolist() == [0.782, 0.779, 0.687]


def test_rough_stirling_is_right_in_the_logarithm_only():
    n = 10**6
    exact, rough = math.lgamma(n + 1), n * math.log(n) - n
    assert rough / exact == pytest.approx(1, abs=1e-6)
    assert math.exp(exact - rough) == pytest.approx(math.sqrt(math.tau * n))


def test_the_fourth_moment_and_the_spread_of_the_squared_radius():
    sigma, D = 1.5, 7
    assert stats.norm(scale=sigma).moment(4) / (2 * sigma**4) - 1 / 2 == pytest.approx(1)
    assert stats.chi2(D, scale=sigma**2).std() == pytest.approx(sigma**2 * math.sqrt(2 * D))
