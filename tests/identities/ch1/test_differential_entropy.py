"""The formulas of section 1.6 on the entropy of a continuous variable."""

import math
from itertools import pairwise

import mpmath
import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, stats

import prmlbook as pb
from bookkit.checker import Interval, Line, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.information import gaussian, linked_pair

few = settings(max_examples=8)
means, widths = st.fractions(-2, 2, max_denominator=4), st.fractions(0.5, 2, max_denominator=4)
LAMBDAS = ["lambda_1", "lambda_2", "lambda_3"]
multipliers = st.fixed_dictionaries(dict.fromkeys(LAMBDAS, means))
MAXIMUM_ENTROPY_FORM = ["1.108", "gaussian-multipliers"]


def ramp(slope):
    """A density on (0, 1) that is not symmetric, so that no x_i is a bin's middle."""
    return lambda x: (1 + slope * x * x) / (1 + slope / 3)


def mean_value_point(p, low, high):
    height = integrate.quad(p, low, high)[0] / (high - low)
    return optimize.brentq(lambda x: p(x) - height, low, high, xtol=1e-14)


@numeric("binned-uniform")
@given(bins=st.integers(1, 20), a=some.positives())
def test_entropy_of_a_binned_uniform_variable(bins, a):
    reading = pb.Discrete(dict.fromkeys(range(bins), 1))
    holds("binned-uniform", H_Delta=pb.entropy(reading), a=a, Delta=a / bins)


@numeric("1.101", "1.102")
@few
@given(slope=some.positives(), bins=st.integers(2, 5))
def test_bins_and_their_entropy(slope, bins):
    p, width = ramp(float(slope)), 1 / bins
    points = {i: mean_value_point(p, i * width, (i + 1) * width) for i in range(bins)}
    reading = pb.Discrete({i: integrate.quad(p, i * width, (i + 1) * width)[0] for i in points})
    holds("1.101", p=p, bold_x=points, i=range(bins), Delta=width)
    holds("1.102", p=p, bold_x=points, i=range(bins), Delta=width, H_Delta=pb.entropy(reading))


@definition("1.104")
@few
@given(mean=some.vectors(3), covariance=some.sized(some.covariances, (2, 3)))
def test_differential_entropy_is_scipys(mean, covariance):
    mean = mean[: len(covariance)]
    peer = stats.multivariate_normal(np.array(mean, float), np.array(covariance, float))
    entropy = {r"\mathrm{H}[\mathbf{x}]": peer.entropy()}
    holds("1.104", some.normal("bold_x", mean, covariance), entropy)


@numeric("1.105", "1.106", "1.107")
@few
@given(mu=means, sigma=widths)
def test_the_stationary_density_meets_the_constraints(mu, sigma):
    for constraint in ("1.105", "1.106", "1.107"):
        holds(constraint, using=MAXIMUM_ENTROPY_FORM, mu=mu, sigma=sigma, x=Line(mu, sigma))


@definition("entropy-functional")
@few
@given(mass=widths, m=means, s=widths, mu=means, sigma=widths, lambdas=multipliers)
def test_lagrangian_of_a_function_that_breaks_every_constraint(mass, m, s, mu, sigma, lambdas):
    shape = gaussian(m, s)
    breaches = [mass - 1, mass * m - mu, mass * (s**2 + (m - mu) ** 2) - sigma**2]
    value = mass * (pb.entropy(shape) - math.log(mass))
    value += sum(lambdas[f"lambda_{k}"] * breach for k, breach in enumerate(breaches, start=1))
    p = vectorised(lambda x: float(mass) * shape.pdf(x))
    holds("entropy-functional", tilde_H=value, p=p, x=Line(m, s), mu=mu, sigma=sigma, **lambdas)


def integrand_slope(height, x, mu, lambda_1, lambda_2, lambda_3):
    """How the Lagrangian's integrand changes with the height of the density at x."""
    weight = float(lambda_1 + lambda_2 * x + lambda_3 * (x - mu) ** 2)
    return mpmath.diff(lambda p: -p * mpmath.log(p) + weight * p, height, h=height * 1e-12)


@definition("entropy-functional-derivative")
@given(x=means, mu=means, lambdas=multipliers)
def test_functional_derivative_is_the_slope_of_the_integrand(x, mu, lambdas):
    def g(x):
        return float(integrand_slope(p(float(x)), x, mu, **lambdas))

    p = gaussian(1, 2).pdf
    holds("entropy-functional-derivative", G=g, p=p, x=x, mu=mu, **lambdas)


@numeric("entropy-first-variation")
@settings(max_examples=4)
@given(mu=means, sigma=widths, lambdas=multipliers)
def test_nudging_the_density_changes_the_lagrangian_at_the_stated_rate(mu, sigma, lambdas):
    nudged = [r"F(\epsilon) = \widetilde{\mathrm{H}}", r"p(x) = b(x) + \epsilon \eta(x)"]
    holds(
        "entropy-first-variation",
        using=[*nudged, "entropy-functional", "entropy-functional-derivative"],
        b=vectorised(gaussian(0, 1).pdf),
        eta=vectorised(lambda x: np.maximum(x * (1 - x), 0)),
        epsilon=0,
        x=Line(breaks=[0, 1]),
        mu=mu,
        sigma=sigma,
        **lambdas,
    )


@definition("1.108")
@given(x=means, mu=means, lambdas=multipliers)
def test_the_stationary_height_is_where_the_slope_vanishes(x, mu, lambdas):
    def p(x):
        def slope(log_height):
            return float(integrand_slope(math.exp(log_height), x, mu, **lambdas))

        return math.exp(optimize.brentq(slope, -45, 45, xtol=1e-14))

    holds("1.108", p=p, x=x, mu=mu, **lambdas)


@exact("multipliers-complete-square")
@given(x=some.rationals(), mu=some.rationals(), linear=some.rationals(), size=some.positives())
def test_completing_the_square(x, mu, linear, size):
    holds("multipliers-complete-square", x=x, mu=mu, lambda_2=linear, lambda_3=-size)


@numeric("gaussian-multipliers")
@given(mu=means, sigma=widths)
def test_multipliers_are_those_that_fit_the_librarys_gaussian(mu, sigma):
    x = np.array([-1.0, 0.0, 1.0])
    terms = np.column_stack([np.ones(3), x, (x - float(mu)) ** 2])
    fitted = np.linalg.solve(terms, gaussian(mu, sigma).log_pdf(x) + 1).round(12)
    holds("gaussian-multipliers", sigma=sigma, **dict(zip(LAMBDAS, fitted, strict=True)))


@numeric("1.109", "gaussian-surprise")
@given(x=means, mu=means, sigma=widths)
def test_the_multipliers_turn_the_stationary_form_into_the_gaussian(x, mu, sigma):
    holds("1.109", using=MAXIMUM_ENTROPY_FORM, x=x, mu=mu, sigma=sigma)
    holds("gaussian-surprise", using="1.109", x=x, mu=mu, sigma=sigma)


@numeric("1.110", "gaussian-entropy-steps")
@few
@given(mu=means, sigma=widths)
def test_entropy_of_a_gaussian(mu, sigma):
    p = some.normal("x", mu, sigma**2)
    holds("1.110", p, sigma=sigma)
    holds("gaussian-entropy-steps", p, mu=mu, sigma=sigma)


@numeric("gaussian-has-most-entropy")
@few
@given(mu=means, sigma=widths, peer=st.sampled_from([stats.norm, stats.uniform, stats.cosine]))
def test_no_density_of_the_same_variance_beats_the_gaussian(mu, sigma, peer):
    scale = float(sigma) / peer.std()
    rival = peer(loc=float(mu) - scale * peer.mean(), scale=scale)
    support = Line(mu, sigma) if peer is stats.norm else Interval(*rival.support())
    p = gaussian(mu, sigma)
    entropies = {r"\mathrm{H}[q]": rival.entropy(), r"\mathrm{H}[p]": pb.entropy(p)}
    densities = {"p": vectorised(p.pdf), "q": vectorised(rival.pdf)}
    holds("gaussian-has-most-entropy", entropies, x=support, **densities)


@definition("1.111")
@few
@given(slope=means, noise=widths)
def test_conditional_entropy_is_that_of_the_noise(slope, noise):
    entropy = {r"\mathrm{H}[y \mid x]": pb.entropy(gaussian(0, noise))}
    holds("1.111", linked_pair(slope, noise), entropy)


@numeric("1.112")
@given(p=some.joints("x y", zeros=True))
def test_chain_rule_for_discrete_variables(p):
    holds("1.112", p)


@numeric("1.112", "chain-rule-steps")
@settings(max_examples=3)
@given(slope=means, noise=widths)
def test_chain_rule_for_densities(slope, noise):
    holds("1.112", linked_pair(slope, noise))
    holds("chain-rule-steps", linked_pair(slope, noise))


@numeric("density-under-linear-map", "entropy-under-linear-map")
@few
@given(mean=some.vectors(2), covariance=some.covariances(2), A=some.matrices(2, 2))
@example(mean=[0, 1], covariance=[[2, 1], [1, 1]], A=[[0, 2], [3, 1]])
def test_a_linear_map_dilutes_the_density_and_adds_entropy(mean, covariance, A):
    m, S, matrix = (np.array(value, float) for value in (mean, covariance, A))
    assume(abs(np.linalg.det(matrix)) > 0.1)
    image = stats.multivariate_normal(matrix @ m, matrix @ S @ matrix.T)
    p = some.normal("bold_x", mean, covariance)
    symbols = {"q": vectorised(image.pdf), "bold_A": A}
    holds("density-under-linear-map", p, **symbols)
    holds("entropy-under-linear-map", p, {r"\mathrm{H}[\mathbf{y}]": image.entropy()}, **symbols)


# What the prose and the figures say.


def uniform(width):
    return pb.Density(lambda _: 1 / width, 0, width)


def test_two_pencils_differ_by_two_bits_on_either_ruler():
    def reading(width, spacing):
        marks = np.arange(0, width + spacing, spacing)
        return pb.entropy(pb.Discrete.from_counts(np.diff(uniform(width).cdf(marks))), base=2)

    readings = [reading(width, spacing) for width in (8, 2) for spacing in (1, 0.5)]
    assert readings == pytest.approx([3, 4, 1, 2])


def test_each_bar_meets_the_curve_and_has_the_area_of_its_bin(program):
    run = program("bins")
    edges = np.arange(9)
    areas = np.diff(0.6 * run.left.cdf(edges) + 0.4 * run.right.cdf(edges))
    assert run.heights == pytest.approx(areas, abs=2e-4)
    assert np.interp(run.x_i, run.x, run.p) == pytest.approx(areas, abs=2e-4)
    assert np.floor(run.x_i).tolist() == list(range(8))


def test_the_binned_entropy_grows_but_settles_without_the_rulers_term(program):
    run = program("finer_bins")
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


def test_the_gaussian_has_the_most_entropy_of_three_with_one_variance(program):
    densities = program("same_variance").densities.values()
    assert [p.mean for p in densities] == pytest.approx([0] * 3, abs=1e-8)
    assert [p.variance for p in densities] == pytest.approx([1] * 3)
    assert [round(pb.entropy(p), 3) for p in densities] == [1.419, 1.347, 1.242]


def test_the_sky_helps_on_average_but_not_on_a_cloudy_morning(program):
    run = program("chain_rule")
    assert run.H_xy == run.H_y_given_x + run.H_x
    assert (round(run.H_y, 3), run.H_y_given_x) == (0.811, 0.5)
    assert pb.entropy(run.days.conditional(0, "cloudy"), base=2) == 1
    assert round(pb.conditional_entropy(run.days, given=1, base=2), 3) == 0.689


def test_a_negative_scale_adds_the_logarithm_of_its_size():
    x = pb.Density(lambda x: math.exp(-x), low=0)
    y = x.change_variable(lambda y: -y / 2, lambda _: -1 / 2, high=0)
    assert pb.entropy(y) - pb.entropy(x) == pytest.approx(math.log(2))


def test_the_worked_answers(answers):
    problems = [answers.gaussian_entropy, answers.stretched, answers.remaining_entropy]
    assert [round(problem()["answer"], 3) for problem in problems] == [2.518, 2.386, 1]
