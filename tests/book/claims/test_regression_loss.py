"""What the figures and prose of section 1.5.5 are said to show."""

import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import integrate, optimize

import prmlbook as pb


def test_three_losses_choose_the_mean_the_median_and_the_mode(example):
    run = example("regression_loss/late_parcel")
    squared, absolute, exact_hit = run.losses.values()
    assert [pb.decide(run.delay, L) for L in (squared, absolute, exact_hit)] == [3, 1, 0]
    assert pb.expected_loss(run.delay, squared)[3] == run.delay.variance == Fraction("15.6")


@pytest.mark.parametrize(("q", "best"), [(2, 27), (1, 1), (0.01, 0)])
def test_a_worse_delay_moves_only_the_mean(q, best):
    delay = pb.Discrete({0: 4, 1: 3, 90: 3})
    assert delay.mean == Fraction("27.3")
    loss = {t: {y: abs(y - t) ** q for y in range(91)} for t in delay.outcomes}
    assert pb.decide(delay, loss) == best


def test_the_regression_function_is_at_the_mean_and_above_the_peak(example):
    run = example("regression_loss/regression_function")
    assert np.average(run.heights, weights=run.density) == pytest.approx(run.mean, abs=0.02)
    assert run.heights[run.density.argmax()] < run.mean - 0.2


def test_each_loss_is_the_gap_plus_the_noise(example):
    for loss, gap in example("regression_loss/split_loss").terms.values():
        assert loss == pytest.approx(gap + 0.09, abs=0.003)


def test_the_misprinted_term_of_1_90_depends_on_the_target():
    target = pb.Discrete({0: 2, 3: 1})
    assert [(target.mean - t) ** 2 for t in target.outcomes] == [1, 4]
    assert target.variance == 2


def test_least_squares_runs_between_the_branches(example):
    run = example("regression_loss/two_branches")
    assert np.abs(run.y(run.x)).max() < 0.1
    assert np.abs(run.y(run.x) - run.t)[run.x > 0.5].min() > 0.3


def test_the_median_lies_between_the_branches_and_a_small_power_picks_one(example):
    run = example("regression_loss/two_branches")
    noise = run.t - np.sign(run.t) * run.x
    x = 0.8
    t = np.concatenate([x + noise, -x - noise])
    y = np.linspace(-1.2, 1.2, 241)
    best = y[np.mean(np.abs(y[:, None] - t) ** 0.3, axis=1).argmin()]
    assert np.median(t) == pytest.approx(0)
    assert abs(best) == pytest.approx(x, abs=0.05)


def minimiser(loss):
    """The best prediction for the density exp(-t), by quadrature on each side of it."""

    def expected(y):
        sides = [(0, y), (y, math.inf)]
        return sum(integrate.quad(lambda t: loss(abs(y - t)) * math.exp(-t), *s)[0] for s in sides)

    return optimize.minimize_scalar(expected, bounds=(0.01, 3), options={"xatol": 1e-6}).x


@pytest.mark.parametrize(("q", "quoted"), [(2, 1), (1, 0.693), (0.3, 0.471), (0.01, 0.376)])
def test_minkowski_predictions_for_the_exponential_density(example, q, quoted):
    assert round(example("regression_loss/small_q").best(q), 3) == quoted
    assert minimiser(lambda error: error**q) == pytest.approx(quoted, abs=6e-4)


def test_their_limit_is_not_the_mode(example):
    assert round(minimiser(math.log), 4) == 0.3725
    assert example("regression_loss/small_q").best(1e-5) == pytest.approx(0.3725, abs=1e-4)
