"""What the page on divergence and mutual information says of its examples and figures."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import prmlbook as pb
from _answers import relative_entropy as answers
from _explorers import kl_directions


def test_the_waste_of_each_wrong_code_is_a_divergence(example):
    run = example("relative_entropy/wrong_code")
    lengths = [len(word) for word in example("entropy/prefix_code").words]
    assert run.by_hand == pb.kl_divergence(run.uneven, run.even, base=2) == 1
    assert sum(lengths) == 34
    assert pb.kl_divergence(run.even, run.uneven, base=2) == 34 / 8 - 3 == 1.25
    assert pb.kl_divergence(run.fair, run.trick) == math.inf


def test_the_chord_is_above_the_curve(example):
    run = example("relative_entropy/chord")
    assert run.on_chord > run.f(run.middle)
    ends = np.array([run.a, run.b])
    assert run.on_chord == pytest.approx(np.interp(run.middle, ends, run.f(ends)))


@given(st.fractions(-3, 3), st.fractions(Fraction(1, 100), 3))
def test_the_fourth_power_is_strictly_convex_though_flat_at_zero(x, h):
    def second_difference(x):
        return ((x + h) ** 4 - 2 * x**4 + (x - h) ** 4) / h**2

    assert second_difference(x) > 0
    assert second_difference(0) == 2 * h**2


def test_one_direction_covers_both_peaks_and_the_other_picks_one():
    frames = {at: kl_directions.compute(*at) for at in product([0, 1, 2], [0.5, 1, 1.75, 2])}
    assert min(frames, key=lambda at: frames[at]["forward"]) == (0, 2)
    assert min(frames, key=lambda at: frames[at]["reverse"]) == (2, 0.5)


def test_the_bare_sum_is_ten_times_too_large():
    p, q = pb.Discrete({0: 1, 1: 1}), pb.Discrete({0: 1, 1: 3})
    terms = [p.log_pmf(x) - q.log_pmf(x) for x in p.outcomes]
    assert round(pb.kl_divergence(p, q), 3) == 0.144
    assert round(np.mean([sum(draws) for draws in product(terms, repeat=10)]), 3) == 1.438


def test_the_estimate_is_lowest_and_negative_at_maximum_likelihood(example):
    run = example("relative_entropy/likelihood")
    assert run.best == pytest.approx(np.mean(run.data))
    assert min(run.estimate) < -0.01
    assert run.thetas[np.argmin(run.exact)] == pytest.approx(0.7)
    assert min(run.exact) == pytest.approx(0)


def test_mutual_information_sees_what_covariance_misses(example):
    run = example("relative_entropy/dependence")
    assert run.squared.covariance() == 0
    assert pb.mutual_information(run.squared) == pytest.approx(pb.entropy(run.squared.marginal(1)))
    assert pb.mutual_information(run.copies) == 0


def test_the_divergence_survives_a_change_of_variables_and_binning(example):
    run = example("relative_entropy/two_gaussians")
    p, q = (pb.Density(g.pdf).change_variable(np.sinh, np.cosh, -4, 4) for g in (run.p, run.q))
    assert p.expect(lambda y: math.log(p.pdf(y) / q.pdf(y))) == pytest.approx(run.formula)
    edges = np.linspace(-20, 20, 2001)
    bins = (pb.Discrete.from_counts(np.diff(g.cdf(edges))) for g in (run.p, run.q))
    assert pb.kl_divergence(*bins) == pytest.approx(run.formula, abs=1e-4)


def test_three_roads_to_the_gaussian_divergence_agree(example):
    run = example("relative_entropy/two_gaussians")
    assert [run.integral, pb.kl_divergence(run.p, run.q)] == pytest.approx([run.formula] * 2)


def test_the_bars_of_the_binary_table_line_up(example):
    values = example("relative_entropy/binary_table").values
    assert np.round([*values.values()], 3).tolist() == [0.637, 0.637, 0.462, 0.462, 1.099, 0.174]
    bars = example("relative_entropy/entropy_bars").bars
    joint, x, y, _, shared, only_y = (start + length for _, start, length, *_ in bars)
    assert [y, only_y, shared] == pytest.approx([joint, joint, x])


def test_the_worked_answers():
    problems = [answers.coin_divergence, answers.gaussian_divergence, answers.noisy_wire]
    assert [round(problem()["answer"], 3) for problem in problems] == [0.368, 0.818, 0.531]
    assert round(answers.noisy_wire()["conditional"], 3) == 0.469
