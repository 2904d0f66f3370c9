"""The formulas of section 1.5.5 and Exercises 1.25 to 1.27."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, special, stats

import prmlbook as pb
from bookkit.checker import Density, Interval, Joint, Line, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

few = settings(max_examples=6)
LOSS = r"\mathbb{E}[L]"
NODES, WEIGHTS = np.polynomial.legendre.leggauss(12)


def straight(intercept, slope):
    return vectorised(lambda x: intercept + np.multiply.outer(x, slope))


def lines(size=None):
    """A line with a scalar value, or with a vector of the given size."""
    numbers = some.rationals(-2, 2)
    values = numbers if size is None else some.vectors(size, numbers)
    return st.builds(lambda a, b: straight(np.array(a, float), np.array(b, float)), values, values)


def over_inputs(f):
    """The average of f under p(x) = (1 + 2x) / 2 on [0, 1], exact for polynomials."""
    x = (NODES + 1) / 2
    return sum(w / 2 * (1 + 2 * point) / 2 * f(point) for point, w in zip(x, WEIGHTS, strict=True))


@dataclass
class Task:
    """A target with mean h(x) and Gaussian noise whose variance is (4 + x) / 8."""

    h: vectorised

    def variance(self, x):
        return (4 + x) / 8

    @property
    def p(self):
        size = np.size(self.h(0.0))

        @vectorised
        def joint(x, t):
            squares = (t - self.h(x)) ** 2
            squares = squares.sum(axis=-1) if size > 1 else squares
            noise = np.exp(-squares / (2 * self.variance(x)))
            return (1 + 2 * x) / 2 * noise / (math.tau * self.variance(x)) ** (size / 2)

        if size == 1:
            return Density(joint, x=Interval(0, 1), t=Line(self.h(0.5), 1.5))
        return Density(joint, x=Interval(0, 1), bold_t=Space(self.h(0.5), np.eye(size), order=24))

    def squared_loss(self, y):
        """From the second moment of a Gaussian, with no integral over the target."""
        return over_inputs(lambda x: np.sum((y(x) - self.h(x)) ** 2 + self.variance(x)))

    def nudged_loss(self, y, eta):
        return lambda epsilon: self.squared_loss(lambda x: y(x) + float(epsilon) * eta(x))


tasks, vector_tasks = st.builds(Task, lines()), st.builds(Task, lines(2))


@exact("parcel-loss")
@given(y=some.rationals())
def test_squared_loss_for_the_parcel(y):
    holds("parcel-loss", Joint("t", {0: 4, 1: 3, 9: 3}), y=y)


@definition("1.86")
@few
@given(task=tasks, y=lines())
def test_expected_loss_for_a_lopsided_loss(task, y):
    # A Gaussian has E[exp(t)] = exp(mean + variance / 2).
    loss = over_inputs(lambda x: np.exp(task.h(x) + task.variance(x) / 2 - y(x) / 2))
    holds("1.86", task.p, {LOSS: loss}, L=vectorised(lambda t, y: np.exp(t - y / 2)), y=y)


@numeric("1.87", "1.90")
@few
@given(task=tasks, y=lines())
def test_squared_loss_is_model_error_plus_noise(task, y):
    for formula in ("1.87", "1.90"):
        holds(formula, task.p, {LOSS: task.squared_loss(y)}, y=y)


@numeric("loss-variation")
@few
@given(task=tasks, y=lines(), eta=lines())
def test_slope_of_the_nudged_loss(task, y, eta):
    G = r"G(x) = 2 \int \{y(x) - t\} \, p(x, t) \,\mathrm{d}t"
    holds("loss-variation", task.p, using=G, F=task.nudged_loss(y, eta), y=y, eta=eta)


@numeric("1.88", "1.89", "conditional-variance", "cross-term")
@few
@given(task=tasks, y=lines())
def test_the_conditional_mean_is_stationary(task, y):
    def G(x, y=y):
        """The slope of the loss at x in the value predicted there; exact for a parabola."""
        above, below = ((y(x) + step - task.h(x)) ** 2 for step in (0.5, -0.5))
        return (1 + 2 * x) / 2 * (above - below)

    holds("1.88", task.p, G=G, y=y, steps=[1])
    holds("1.88", task.p, G=lambda x: G(x, task.h), y=task.h)
    holds("1.89", task.p, y=task.h)
    holds("conditional-variance", task.p, h=task.h)
    holds("cross-term", task.p, h=task.h)


@exact("split-square")
@given(y=some.polynomials(), h=some.polynomials(), x=some.rationals(), t=some.rationals())
def test_adding_and_subtracting_inside_a_square(y, h, x, t):
    holds("split-square", y=y, h=h, x=x, t=t)


@definition("1.91")
@few
@given(task=tasks, y=lines(), q=st.sampled_from([3, 1, 4]))
def test_minkowski_loss_is_a_moment_of_the_folded_gaussian(task, y, q):
    def moment(x):
        std = math.sqrt(task.variance(x))
        return stats.foldnorm.moment(q, abs(y(x) - task.h(x)) / std, scale=std)

    # The inner integral runs over x and crosses the kink, which limits it to three digits.
    heads = {r"\mathbb{E}[L_q]": over_inputs(moment)}
    holds("1.91", task.p, heads, y=y, q=q, tolerance=1e-3)


@numeric("1.151", "vector-loss-split")
@settings(max_examples=4)
@given(task=vector_tasks, y=lines(2))
def test_squared_loss_for_a_vector_target(task, y):
    for formula in ("1.151", "vector-loss-split"):
        holds(formula, task.p, {LOSS: task.squared_loss(y)}, bold_y=y, bold_h=task.h)


@numeric("vector-variation", "vector-gradient")
@settings(max_examples=4)
@given(task=vector_tasks, y=lines(2), eta=lines(2))
def test_slope_of_the_nudged_vector_loss(task, y, eta):
    def g(x):
        return (1 + 2 * x) * (y(x) - task.h(x))

    holds("vector-variation", task.p, F=task.nudged_loss(y, eta), bold_eta=eta, bold_g=g)
    holds("vector-gradient", task.p, bold_y=y, bold_g=g)


@exact("vector-split-square")
@given(y=some.vectors(2), h=some.vectors(2), t=some.vectors(2), x=some.rationals())
def test_adding_and_subtracting_inside_a_norm(y, h, t, x):
    holds("vector-split-square", bold_y=lambda x: x * y, bold_h=lambda x: x + h, bold_t=t, x=x)


def absolute_moment(q, mean, std):
    """E|y - t|^q for a Gaussian target, by Kummer's function."""

    def J(y):
        kummer = special.hyp1f1(-q / 2, 0.5, -(((float(y) - mean) / std) ** 2) / 2)
        return (2 * std**2) ** (q / 2) * math.gamma((q + 1) / 2) / math.sqrt(math.pi) * kummer

    return J


@numeric("minkowski-split", "minkowski-slope")
@few
@given(q=st.sampled_from([2.5, 1.5, 3.0, 0.9]), mean=some.rationals(), y=some.rationals())
def test_minkowski_loss_at_one_input_and_its_slope(q, mean, y):
    p, J = some.normal("t", mean, Fraction(9, 4)), absolute_moment(q, float(mean), 1.5)
    holds("minkowski-split", p, J=J, y=y, q=q)
    holds("minkowski-slope", p, J=J, y=y, q=q)


@numeric("median-balance")
@few
@given(shape=st.sampled_from([2, 3, 5]))
def test_the_absolute_loss_is_least_where_the_halves_balance(shape):
    target = stats.gamma(shape)

    def loss(y):
        """E|y - t|, using that t times this density is a multiple of the next one."""
        return y * (2 * target.cdf(y) - 1) + shape * (1 - 2 * stats.gamma.cdf(y, shape + 1))

    best = optimize.minimize_scalar(loss, bracket=(1, shape)).x
    p = Density(vectorised(target.pdf), t=Interval(0, math.inf, breaks=[0]))
    holds("median-balance", p, y=best)


@numeric("small-q-loss")
@few
@given(mean=some.rationals(), y=some.rationals())
def test_a_small_power_acts_like_a_logarithm(mean, y):
    p, t = some.normal("t", mean, Fraction(9, 4)), Line(mean, 1.5, breaks=[y])
    # The next term of the series is q E[ln^2] / 2, which the larger q makes plain.
    for q in (1e-2, 1e-4):
        J = absolute_moment(q, float(mean), 1.5)
        holds("small-q-loss", p, J=J, y=y, q=q, over={"t": t}, within=5 * q)


@numeric("tolerance-loss")
@few
@given(mean=some.rationals(-1, 1), y=some.rationals(-1, 1))
def test_a_narrow_window_measures_the_density(mean, y):
    for delta in (1e-1, 1e-3):  # the error is delta^2 p''(y) / 6, which the wider one makes plain
        holds("tolerance-loss", some.normal("t", mean, 1), y=y, delta=delta, within=delta**2)


# What the prose and the figures say.


def test_three_losses_choose_the_mean_the_median_and_the_mode(program):
    run = program("late_parcel")
    squared, absolute, exact_hit = run.losses.values()
    assert [pb.decide(run.delay, L) for L in (squared, absolute, exact_hit)] == [3, 1, 0]
    assert pb.expected_loss(run.delay, squared)[3] == run.delay.variance == Fraction("15.6")


@pytest.mark.parametrize(("q", "best"), [(2, 27), (1, 1), (0.01, 0)])
def test_a_worse_delay_moves_only_the_mean(q, best):
    delay = pb.Discrete({0: 4, 1: 3, 90: 3})
    assert delay.mean == Fraction("27.3")
    loss = {t: {y: abs(y - t) ** q for y in range(91)} for t in delay.outcomes}
    assert pb.decide(delay, loss) == best


def test_the_regression_function_is_at_the_mean_and_above_the_peak(program):
    run = program("regression_function")
    assert np.average(run.heights, weights=run.density) == pytest.approx(run.mean, abs=0.02)
    assert run.heights[run.density.argmax()] < run.mean - 0.2


def test_each_loss_is_the_gap_plus_the_noise(program):
    for loss, gap in program("split_loss").terms.values():
        assert loss == pytest.approx(gap + 0.09, abs=0.003)


def test_the_misprinted_term_of_1_90_depends_on_the_target():
    target = pb.Discrete({0: 2, 3: 1})
    assert [(target.mean - t) ** 2 for t in target.outcomes] == [1, 4]
    assert target.variance == 2


def test_least_squares_runs_between_the_branches(program):
    run = program("two_branches")
    assert np.abs(run.y(run.x)).max() < 0.1
    assert np.abs(run.y(run.x) - run.t)[run.x > 0.5].min() > 0.3


def test_the_median_lies_between_the_branches_and_a_small_power_picks_one(program):
    run = program("two_branches")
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
def test_minkowski_predictions_for_the_exponential_density(program, q, quoted):
    assert round(program("small_q").best(q), 3) == quoted
    assert minimiser(lambda error: error**q) == pytest.approx(quoted, abs=6e-4)


def test_their_limit_is_not_the_mode(program):
    assert round(minimiser(math.log), 4) == 0.3725
    assert program("small_q").best(1e-5) == pytest.approx(0.3725, abs=1e-4)
