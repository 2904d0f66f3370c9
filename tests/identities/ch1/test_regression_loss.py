"""The formulas of section 1.5.5 and Exercises 1.25 to 1.27."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint, Line, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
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


def rescaled_loss(q):
    """K_q for the density exp(-t); at q = 0, its limit K."""
    return lambda y: sum(halves(lambda error: special.boxcox(error, q), float(y)))


@numeric("small-q-error")
@few
@given(y=st.sampled_from([0.5, 0.25, 1.0, 4.0]), q=st.sampled_from([0.5, 1.0, 0.01]))
@example(y=8.0, q=1.0)
def test_the_error_of_the_logarithm_shrinks_with_the_power(y, q):
    p = Density(vectorised(stats.expon.pdf), t=Interval(0, math.inf, breaks=[y - 1, y, y + 1]))
    holds("small-q-error", p, K_q=rescaled_loss(q), K=rescaled_loss(0), y=y, q=q)


@numeric("small-q-squeeze")
@few
@given(q=st.sampled_from([0.5, 1.0, 0.1]))
@example(q=0.0)
def test_the_best_prediction_nearly_minimises_the_limit(q):
    y_q, y_star = (minimiser(lambda error, at=at: special.boxcox(error, at)) for at in (q, 0))
    holds("small-q-squeeze", K_q=rescaled_loss(q), K=rescaled_loss(0), y_q=y_q, y_star=y_star)


@numeric("tolerance-loss")
@few
@given(mean=some.rationals(-1, 1), y=some.rationals(-1, 1))
def test_a_narrow_window_measures_the_density(mean, y):
    for delta in (1e-1, 1e-3):  # the error is delta^2 p''(y) / 6, which the wider one makes plain
        holds("tolerance-loss", some.normal("t", mean, 1), y=y, delta=delta, within=delta**2)


# What the prose and the figures say.


def parcel(worst=None):
    on_time, late, p_late, very_late, p_very_late = page.reads(
        "on time with probability {}, {} day late with probability {} and {} days late ... {}"
    )
    assert on_time + p_late + p_very_late == 1
    return pb.Discrete({0: on_time, late: p_late, worst or very_late: p_very_late})


def best_whole_number(target, q):
    guesses = range(int(max(target.outcomes)) + 1)
    return min(guesses, key=lambda y: target.expect(lambda t: float(abs(y - t)) ** float(q)))


def median(target):
    return min(y for y in target.outcomes if 2 * target.probability(lambda t, y=y: t <= y) >= 1)


def test_three_losses_choose_the_mean_the_median_and_the_mode(program):
    run, delay = program("late_parcel"), parcel()
    assert run.delay == delay
    summaries = [delay.mean, median(delay), delay.mode]
    page.says("answer {}, the likeliest value; or {}, ... or {}, the average", *summaries[::-1])
    page.says("is never {} days late", delay.mean)
    assert delay.mean not in delay.outcomes
    assert [pb.decide(delay, L) for L in run.losses.values()] == summaries
    page.says("squared loss gives {}, the absolute loss gives {}, ... gives {}", *summaries)
    squared = next(iter(run.losses.values()))
    page.holds("when the delay is t costs {}", y=4, t=9, equals=squared[9][4])
    least = min(pb.expected_loss(delay, squared).values())
    page.says("prediction is {}, the mean, and the loss that remains, {}", delay.mean, least)
    assert least == delay.variance


def test_a_worse_delay_moves_only_the_mean():
    delay = parcel(worst=page.reads("worst delay were {} days"))
    page.says("would rise to {} and the median would stay at {}", delay.mean, median(delay))
    powers = page.reads("For q = {} the best prediction is the conditional mean. For q = {} it is")
    best = [best_whole_number(delay, q) for q in (*powers, 0.01)]
    assert best == [round(delay.mean), median(parcel()), delay.mode]


@few
@given(task=tasks)
def test_the_steps_to_the_regression_function(task):
    page.holds("comes out of the integral, multiplied by", task.p)
    page.holds("Write h(x) =", task.p, h=task.h)
    page.holds("and write p(x, t) =", task.p)


@few
@given(y=some.polynomials(), eta=some.polynomials(), x=some.rationals(), step=some.rationals())
def test_the_nudge(y, eta, x, step):
    nudged = y(x) + step * eta(x)
    page.holds("replace y(x) by {}", y=y, eta=eta, x=x, epsilon=step, equals=nudged)
    page.holds("makes it the integral of {}", G=eta, x=x, equals=eta(x) * eta(x))


def test_the_regression_function_is_at_the_mean_and_above_the_peak(program):
    run = program("regression_function")
    assert np.average(run.heights, weights=run.density) == approx(run.mean, abs=0.02)
    assert run.heights[run.density.argmax()] < run.mean - 0.2


def test_the_misprinted_term_of_1_90_depends_on_the_target():
    a, p_a, b, p_b = page.reads("If t is {} with probability {} and {} with probability {}")
    assert p_a + p_b == 1
    target = pb.Discrete({a: p_a, b: p_b})
    terms = [(target.mean - t) ** 2 for t in (a, b)]
    page.says("its mean is {} and the misprinted term is {} or {}", target.mean, *terms)
    page.says("these by {} and {}: it is the variance, {}", p_a, p_b, target.variance)
    heads = {r"\mathbb{E}[t \mid x]": target.mean}
    for t, term in zip((a, b), terms, strict=True):
        page.holds("give the last term as {}", some.normal("x", 0, 1), heads, t=t, equals=term)


def test_each_loss_is_the_gap_plus_the_noise(program):
    run = program("split_loss")
    page.says("Fit polynomials to {} noisy points", len(run.x_train))
    page.holds("noisy points from {}", x=run.x[0], equals=run.mean[0])
    std = np.std(run.t - run.mean)
    variance = approx(std**2, abs=0.001)
    page.says("plus the noise variance, {} = {}", variance, variance)
    page.says("expected to fall below {}", approx(std, abs=0.002))
    for loss, gap in run.terms.values():
        assert loss == approx(gap + std**2, abs=0.003)


def test_simple_fits_have_bias_and_flexible_ones_variance(program):
    run, rng = program("split_loss"), np.random.default_rng(0)
    x, mean = run.x[:200], run.mean[:200]
    targets = np.sin(2 * np.pi * run.x_train)[:, None] + rng.normal(0, 0.3, (10, 500))
    bias, variance = {}, {}
    for M in run.terms:
        fits = np.polynomial.polynomial.polyval(
            x, np.polynomial.polynomial.polyfit(run.x_train, targets, M)
        )
        bias[M], variance[M] = np.mean((fits.mean(axis=0) - mean) ** 2), fits.var(axis=0).mean()
        assert np.mean((fits - mean) ** 2) == approx(bias[M] + variance[M])
    assert list(bias.values()) == sorted(bias.values(), reverse=True)
    assert list(variance.values()) == sorted(variance.values())
    assert bias[0] > variance[0] and bias[9] < variance[9]
    assert min(run.terms, key=lambda M: run.terms[M][1]) not in (min(run.terms), max(run.terms))


def test_least_squares_runs_between_the_branches(program):
    run = program("two_branches")
    assert np.abs(run.y(run.x)).max() < 0.1
    assert np.abs(run.y(run.x) - run.t)[run.x > 0.5].min() > 0.3


def test_the_median_lies_between_the_branches_and_a_small_power_picks_one(program):
    run, q = program("two_branches"), float(page.reads("power such as q = {}"))
    noise = run.t - np.sign(run.t) * run.x
    x = 0.8
    t = np.concatenate([x + noise, -x - noise])
    y = np.linspace(-1.2, 1.2, 241)
    best = y[np.mean(np.abs(y[:, None] - t) ** q, axis=1).argmin()]
    assert np.median(t) == approx(0)
    assert abs(best) == approx(x, abs=0.05)


def test_the_powers_that_the_figure_draws(program):
    ends = [ax.lines[0].get_xydata()[-1] for ax in program("minkowski").axes.flat]
    powers = [math.log(loss, error) for error, loss in ends]
    page.says("cusp for q = {}, a V for q = {}, a parabola for q = {} ... for q = {}", *powers)


@few
@given(p=some.joints("x bold_t"))
def test_the_best_vector_prediction(p):
    def mean(x):
        return (
            sum(w * np.array(t) for (at, t), w in p.table.items() if at == x) / p.marginal("x")[x]
        )

    page.holds(r"\mathbf{y}(x) = \mathbb{E}", p, bold_y=mean)
    page.holds(r"\mathbf{h}(x) =", p, bold_h=mean)
    page.holds(r"So \mathbf{g}(x) =", p, using="vector-gradient", bold_y=mean)
    page.holds("and is zero when", p, using=page.defines(r"\mathbf{h}(x) ="), bold_y=mean)


@few
@given(a=some.vectors(2), b=some.vectors(2), step=some.positives())
def test_the_slope_of_a_squared_norm(a, b, step):
    ahead, behind = (sum((a + epsilon * b) ** 2) for epsilon in (step, -step))
    page.holds("The derivative of {} at", bold_a=a, bold_b=b, epsilon=step, equals=ahead)
    slope = (ahead - behind) / (2 * step)  # exact for a parabola
    page.holds(r"at \epsilon = 0 is {}", bold_a=a, bold_b=b, equals=slope)


def halves(loss, y):
    """The expected loss below and above y for the density exp(-t), by quadrature."""
    sides = [(0, y), (y, math.inf)]
    return [integrate.quad(lambda t: loss(abs(y - t)) * math.exp(-t), *side)[0] for side in sides]


def power(q):
    return lambda error: error ** float(q)


def minimiser(loss):
    options = {"bounds": (0.01, 3), "options": {"xatol": 1e-6}}
    return optimize.minimize_scalar(lambda y: sum(halves(loss, y)), **options).x


def test_the_balance_of_the_two_halves():
    y, mean = 1.75, {r"\mathbb{E}[t]": stats.expon.mean()}
    below, above = halves(power(page.reads("For q = {} their difference") - 1), y)
    page.holds("their difference is {}", mean, y=y, equals=below - above)
    flat = power(page.reads("For q = {} both powers") - 1)
    page.says("both powers equal {}. ... add up to {}", flat(y), sum(halves(flat, y)))
    q = page.reads("Show that q = {} gives the conditional median")
    assert minimiser(power(q)) == approx(stats.expon.median(), abs=1e-4)


def test_the_least_power_whose_slope_never_falls():
    def is_convex(q):
        return np.diff(power(q)(np.arange(4.0)), 2).min() >= 0

    for q in page.reads(r"For any q \ge {}, ... For q < {} there may"):
        assert is_convex(q)
        assert not is_convex(q - 0.01)


@pytest.mark.parametrize(("y", "t"), [(0.5, 3), (2, 1.75)])
def test_a_small_power_of_one_error(y, t):
    for q in (1e-2, 1e-4):
        page.holds(r"\lvert y - t \rvert^q =", y=y, t=t, q=q, steps=[1])
        page.holds("For small q we have", y=y, t=t, q=q, steps=[2], within=2 * q**2)
    tiny = power(1e-12)
    page.says("the loss approaches {} for every error", tiny(abs(y - t)))
    page.says("tends to {} unless t = y, where it is {}", tiny(abs(y - t)), tiny(0))
    page.says("tends to {} for every", approx(sum(halves(tiny, y))))
    page.holds("minimises the average of {}", y=y, t=t, equals=math.log(abs(y - t)))


@pytest.mark.parametrize("error", [0.2, 0.9, 5])
@pytest.mark.parametrize("q", [1, 0.3])
def test_the_remainder_in_taylors_theorem(error, q):
    z = math.log(error**q)
    v = math.log(2 * (math.expm1(z) - z) / z**2)
    assert 0 < v / z < 1
    symbols = {"z": z, "v": v, "q": q, "y": 3, "t": 3 + error}
    for phrase in ("of the step. So", "Put z =", "For powers up to one,"):
        page.holds(phrase, **symbols)


def test_a_small_power_counts_the_misses_of_a_discrete_target():
    delay = parcel()
    for y in delay.outcomes:
        limit = delay.expect(lambda t, y=y: float(abs(y - t)) ** 1e-12)
        page.holds(
            "tends to {}, which is least", Joint("t", dict(delay.items())), y=y, equals=limit
        )


@given(weights=some.simplex(3), q=st.sampled_from([0.9, 0.5, 0.1]))
def test_a_small_power_is_least_at_one_of_the_targets_values(weights, q):
    t, y = np.array([0, 1, 5]), np.arange(-20, 71) / 10
    assert y[(np.abs(y[:, None] - t) ** q @ np.array(weights, float)).argmin()] in t


def test_the_limit_has_one_minimum_for_the_exponential_density():
    K = rescaled_loss(0)
    slopes = np.sign(np.diff([K(y) for y in np.geomspace(0.01, 30, 40)]))
    assert slopes[0] < 0 < slopes[-1] and np.count_nonzero(np.diff(slopes)) == 1


@pytest.mark.parametrize(("q", "y"), [(0.5, 0.75), (3, 2)])
def test_the_two_halves_for_the_exponential_density(q, y):
    for phrase in ("try the density {}", "For the density {}"):
        page.holds(phrase, t=y, equals=stats.expon.pdf(y))
    page.holds("The density p(t) =", Density(vectorised(stats.expon.pdf), t=Interval(0, math.inf)))
    page.holds("put s =", s=1.5, y=y, t=Each(y - 1.5, y + 1.5))
    below, above = halves(power(q), y)
    page.holds("upper half becomes {}", q=q, y=y, equals=above)
    page.holds("the lower half {}", q=q, y=y, equals=below)


def test_minkowski_predictions_for_the_exponential_density(program):
    run, powers = program("small_q"), page.reads("best predictions for q = {*} are")
    best, limit = [minimiser(power(q)) for q in powers], minimiser(math.log)
    page.says("are {*}, and they tend to {}", np.round(best, 5), limit)
    assert [run.best(float(q)) for q in (*powers, 1e-5)] == approx([*best, limit], abs=1e-4)
    mode = run.y[stats.expon.pdf(run.y).argmax()]
    page.says("Its mode is {}", mode)
    page.says("ends near {} as ... the mode at {}", limit, mode)
    powers = page.reads("from the mean at q = {} through the median at q = {}")
    centres = [stats.expon.mean(), stats.expon.median()]
    assert [run.best(float(q)) for q in powers] == approx(centres, abs=1e-4)
    drawn = program("small_q_curve")
    assert [*map(drawn.best, drawn.powers)] == approx([*map(run.best, drawn.powers)], abs=0.005)


def test_the_problems_about_three_values(answers):
    values, probabilities = page.reads("A target is {*} with probabilities {*}")
    assert sum(probabilities) == 1
    target = pb.Discrete(dict(zip(values, probabilities, strict=True)))
    page.says("The mean, {} =", target.mean)
    assert target.mean == answers.squared_prediction()["answer"]
    best = best_whole_number(target, page.reads("absolute loss, q = {}"))
    assert best == answers.absolute_prediction()["answer"]
    below, above = target.probability(lambda t: t < best), target.probability(lambda t: t > best)
    page.says("The median, {}: the probability is {} below it and {} above", best, below, above)
    page.says("of the probability lies above {}", target.mode)


def test_the_problem_about_the_total_loss(answers):
    gap, std = page.reads("is always {} above ... standard deviation {}")
    page.says("it is {} =", gap**2 + std**2)
    assert gap**2 + std**2 == answers.total_loss()["answer"]
