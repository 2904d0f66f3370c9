"""The formulas of section 1.6.1, on divergence, convexity and mutual information."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import prmlbook as pb
from bookkit.checker import Density, Interval, Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.information import gaussian, linked_pair

few = settings(max_examples=8)
means, widths = st.fractions(-2, 2, max_denominator=4), st.fractions(1, 2, max_denominator=4)
counts = st.lists(st.integers(1, 6), min_size=3, max_size=3)
shares = st.fractions(Fraction(1, 10), Fraction(9, 10), max_denominator=10)
TABLE_1_3 = Joint("x y", {(0, 0): 1, (0, 1): 1, (1, 0): 0, (1, 1): 1})


def bowl(level, slope, square, fourth):
    return lambda x: level + slope * x + square * x**2 + fourth * x**4


# Straight lines make each inequality an equality, which leaves a slip nowhere to hide.
lines = st.builds(bowl, some.rationals(), some.rationals(), st.just(0), st.just(0))
strictly_convex = st.builds(
    bowl, some.rationals(), some.rationals(), some.positives() | st.just(0), some.positives()
)
convex = lines | strictly_convex


def gaussians(mu, sigma, m, s):
    return some.normal("x", mu, sigma**2), some.normal("x", m, s**2)


@definition("1.113")
@few
@given(mu=means, sigma=widths, m=means, s=widths)
def test_divergence_is_the_librarys(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    value = pb.kl_divergence(gaussian(mu, sigma), gaussian(m, s))
    holds("1.113", p, {r"\mathrm{KL}(p \,\|\, q)": value}, q=q)


@exact("1.114")
@given(f=convex, a=some.rationals(), b=some.rationals(), share=shares)
def test_a_convex_function_lies_below_its_chords(f, a, b, share):
    holds("1.114", f=f, a=a, b=b, lambda_=share)


@exact("1.115", "jensen-induction")
@given(f=convex, weights=some.sized(some.simplex, (4, 3)), x=some.vectors(4))
def test_jensens_inequality_and_its_induction_step(f, weights, x):
    holds("1.115", f=f, lambda_=weights, x=x, M=len(weights))
    parts = [r"s = 1 - \lambda_{M+1}", r"z = \sum_{i=1}^{M} \frac{\lambda_i}{s} x_i"]
    holds("jensen-induction", using=parts, f=f, lambda_=weights, x=x, M=len(weights) - 1)


@exact("1.116", "jensen-by-tangent")
@given(p=some.joints("x"), f=convex)
def test_jensens_inequality_for_an_expectation(p, f):
    holds("1.116", p, f=f)
    holds("jensen-by-tangent", p, using=r"\mu = \mathbb{E}[x]", f=f)


@exact("shrinking-chord", "above-the-tangent")
@given(f=convex, x=some.rationals(), mu=some.rationals(), share=shares)
def test_a_convex_function_lies_above_its_tangents(f, x, mu, share):
    holds("shrinking-chord", f=f, x=x, mu=mu, lambda_=share)
    holds("above-the-tangent", f=f, x=x, mu=mu)


@numeric("1.117")
@settings(max_examples=15)
@given(mu=means, sigma=widths, f=convex)
def test_jensens_inequality_for_a_density(mu, sigma, f):
    holds("1.117", some.normal("x", mu, sigma**2), f=f)


@numeric("1.118")
@few
@given(mu=means, sigma=widths, m=means, s=widths)
@example(mu=1, sigma=2, m=1, s=2)
def test_divergence_is_never_negative(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    holds("1.118", p, q=q)


@numeric("1.118")
@few
@given(width=widths)
def test_a_model_that_wastes_probability_elsewhere(width):
    p = Density(lambda x: 1.0, x=Interval(0, 1))
    holds("1.118", p, q=Density(lambda x: 1 / float(width), x=Interval(0, width)))


@numeric("coding-bound")
@given(p=some.simplex(4), lengths=st.permutations([1, 2, 3, 3]), padding=st.integers(0, 1))
@example(p=[Fraction(1, n) for n in (2, 4, 8, 8)], lengths=[1, 2, 3, 3], padding=0)
@example(p=[Fraction(1, n) for n in (2, 4, 8, 8)], lengths=[1, 2, 3, 3], padding=1)
@example(p=[Fraction(1, 5)] * 5, lengths=[2, 2, 2, 3, 3], padding=0)
def test_no_prefix_code_beats_the_entropy(p, lengths, padding):
    entropy = {r"\mathrm{H}[x]": pb.entropy(pb.Discrete(dict(enumerate(p))), base=2)}
    holds("coding-bound", entropy, p=p, ell=[n + padding for n in lengths], M=len(p))


@numeric("1.119")
@given(truth=counts, theta=some.simplex(3))
def test_the_estimate_is_exact_for_a_sample_in_the_true_proportions(truth, theta):
    p, q = pb.Discrete(dict(enumerate(truth))), pb.Discrete(dict(enumerate(theta)))
    data = [x for x, n in enumerate(truth) for _ in range(n)]
    heads = {
        r"\mathrm{KL}(p \,\|\, q)": pb.kl_divergence(p, q),
        r"q(x \mid \boldsymbol{\theta})": lambda x, theta: theta[int(x)],
    }
    holds("1.119", heads, p=p.pmf, bold_x=data, bold_theta=theta, N=len(data), within=1e-9)
    # One more point upsets the proportions, and then the estimate is only close.
    error = 2 * max(abs(math.log(p.pmf(x) / theta[x])) for x in range(3)) / len(data)
    symbols = {"bold_x": [*data, 0], "bold_theta": theta, "N": len(data) + 1}
    holds("1.119", heads, p=p.pmf, within=error + 1e-9, **symbols)


@definition("1.120")
@settings(max_examples=4)
@given(slope=st.fractions(-1, 1, max_denominator=4), noise=widths)
def test_mutual_information_of_a_gaussian_pair_follows_from_its_correlation(slope, noise):
    value = -math.log(1 - slope**2 / (slope**2 + noise**2)) / 2
    holds("1.120", linked_pair(slope, noise), {r"\mathrm{I}[x, y]": value})


@numeric("1.121", "1.152", "subadditivity-steps")
@given(p=some.joints("x y", zeros=True) | some.joints("x y", independent=True))
def test_mutual_information_is_a_fall_in_entropy(p):
    information = {r"\mathrm{I}[x, y]": pb.mutual_information(pb.Discrete(p.table))}
    for formula in ("1.121", "1.152", "subadditivity-steps"):
        holds(formula, p, information)


@numeric("1.121", "mutual-information-steps", "1.152", "subadditivity-steps")
@settings(max_examples=3)
@given(slope=st.fractions(-1, 1, max_denominator=4), noise=widths)
def test_the_same_for_densities(slope, noise):
    p = linked_pair(slope, noise)
    for formula in ("1.121", "mutual-information-steps", "1.152", "subadditivity-steps"):
        holds(formula, p)


@numeric("gaussian-log-ratio", "gaussian-divergence")
@few
@given(mu=means, sigma=widths, m=means, s=widths)
def test_divergence_between_two_gaussians(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    for formula in ("gaussian-log-ratio", "gaussian-divergence"):
        holds(formula, p, q=q, mu=mu, sigma=sigma, m=m, s=s)


@exact("square-about-other-mean")
@given(p=some.joints("x"), mu=some.rationals(), m=some.rationals())
def test_the_square_expands_about_any_point_and_simplifies_about_the_mean(p, mu, m):
    holds("square-about-other-mean", p, steps=[1], mu=mu, m=m)
    moments = [r"\mu = \mathbb{E}[x]", r"\sigma^2 = \operatorname{var}[x]"]
    holds("square-about-other-mean", p, using=moments, m=m)


@definition("chord-slopes")
@given(x=st.lists(some.rationals(), min_size=3, max_size=3, unique=True))
def test_average_slopes_of_a_parabola_are_its_slopes_at_the_midpoints(x):
    a, c, b = sorted(x)
    holds("chord-slopes", f=lambda x: x**2 / 2, a=a, b=b, c=c, s_1=(a + c) / 2, s_2=(c + b) / 2)


@exact("chord-gap", "second-difference")
@given(f=strictly_convex, a=some.rationals(), length=some.positives(), share=shares)
@example(f=bowl(-9, 0, 0, 1), a=0, length=Fraction(1, 2), share=Fraction(1, 2))
@example(f=bowl(9, 0, 0, 1), a=0, length=Fraction(1, 2), share=Fraction(1, 2))
def test_a_strictly_convex_function_lies_strictly_below_its_chords(f, a, length, share):
    parts = ["chord-slopes", r"c = \lambda a + (1 - \lambda) b"]
    holds("chord-gap", using=parts, f=f, a=a, b=a + length, lambda_=share)
    holds("second-difference", f=f, x=a, h=length)


@numeric("table-marginal-entropies", "table-other-entropies")
def test_entropies_of_the_binary_table():
    holds("table-marginal-entropies", TABLE_1_3)
    holds("table-other-entropies", TABLE_1_3)


@numeric("arithmetic-geometric-mean")
@given(x=st.lists(some.positives(), min_size=1, max_size=5))
def test_arithmetic_mean_is_at_least_the_geometric_mean(x):
    holds("arithmetic-geometric-mean", x=x, M=len(x))


# What the prose and the figures say.


def test_the_waste_of_each_wrong_code_is_a_divergence(program):
    run = program("wrong_code")
    lengths = [len(word) for word in program("ch1/entropy/prefix_code").words]
    assert run.by_hand == pb.kl_divergence(run.uneven, run.even, base=2) == 1
    assert sum(lengths) == 34
    assert pb.kl_divergence(run.even, run.uneven, base=2) == 34 / 8 - 3 == 1.25
    assert pb.kl_divergence(run.fair, run.trick) == math.inf


def test_the_chord_is_above_the_curve(program):
    run = program("chord")
    assert run.on_chord > run.f(run.middle)
    ends = np.array([run.a, run.b])
    assert run.on_chord == pytest.approx(np.interp(run.middle, ends, run.f(ends)))


@given(st.fractions(-3, 3), st.fractions(Fraction(1, 100), 3))
def test_the_fourth_power_is_strictly_convex_though_flat_at_zero(x, h):
    def second_difference(x):
        return ((x + h) ** 4 - 2 * x**4 + (x - h) ** 4) / h**2

    assert second_difference(x) > 0
    assert second_difference(0) == 2 * h**2


def test_one_direction_covers_both_peaks_and_the_other_picks_one(program):
    kl_directions = program("live_kl_directions")
    frames = {at: kl_directions.compute(*at) for at in product([0, 1, 2], [0.5, 1, 1.75, 2])}
    assert min(frames, key=lambda at: frames[at]["forward"]) == (0, 2)
    assert min(frames, key=lambda at: frames[at]["reverse"]) == (2, 0.5)


def test_the_bare_sum_is_ten_times_too_large():
    p, q = pb.Discrete({0: 1, 1: 1}), pb.Discrete({0: 1, 1: 3})
    terms = [p.log_pmf(x) - q.log_pmf(x) for x in p.outcomes]
    assert round(pb.kl_divergence(p, q), 3) == 0.144
    assert round(np.mean([sum(draws) for draws in product(terms, repeat=10)]), 3) == 1.438


def test_the_estimate_is_lowest_and_negative_at_maximum_likelihood(program):
    run = program("likelihood")
    assert run.best == pytest.approx(np.mean(run.data))
    assert min(run.estimate) < -0.01
    assert run.thetas[np.argmin(run.exact)] == pytest.approx(0.7)
    assert min(run.exact) == pytest.approx(0)


def test_mutual_information_sees_what_covariance_misses(program):
    run = program("dependence")
    assert run.squared.covariance() == 0
    assert pb.mutual_information(run.squared) == pytest.approx(pb.entropy(run.squared.marginal(1)))
    assert pb.mutual_information(run.copies) == 0


def test_the_divergence_survives_a_change_of_variables_and_binning(program):
    run = program("two_gaussians")
    p, q = (pb.Density(g.pdf).change_variable(np.sinh, np.cosh, -4, 4) for g in (run.p, run.q))
    assert p.expect(lambda y: math.log(p.pdf(y) / q.pdf(y))) == pytest.approx(run.formula)
    edges = np.linspace(-20, 20, 2001)
    bins = (pb.Discrete.from_counts(np.diff(g.cdf(edges))) for g in (run.p, run.q))
    assert pb.kl_divergence(*bins) == pytest.approx(run.formula, abs=1e-4)


def test_three_roads_to_the_gaussian_divergence_agree(program):
    run = program("two_gaussians")
    assert [run.integral, pb.kl_divergence(run.p, run.q)] == pytest.approx([run.formula] * 2)


def test_the_bars_of_the_binary_table_line_up(program):
    values = program("binary_table").values
    assert np.round([*values.values()], 3).tolist() == [0.637, 0.637, 0.462, 0.462, 1.099, 0.174]
    bars = program("entropy_bars").bars
    joint, x, y, _, shared, only_y = (start + length for _, start, length, *_ in bars)
    assert [y, only_y, shared] == pytest.approx([joint, joint, x])


def test_the_worked_answers(answers):
    problems = [answers.coin_divergence, answers.gaussian_divergence, answers.noisy_wire]
    assert [round(problem()["answer"], 3) for problem in problems] == [0.368, 0.818, 0.531]
    assert round(answers.noisy_wire()["conditional"], 3) == 0.469
