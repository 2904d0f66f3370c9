"""What the page on entropy says of its examples and figures."""

import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import prmlbook as pb
from _answers import entropy as answers


def test_the_weather_needs_two_bits_and_even_weather_three(example):
    run = example("entropy/eight_states")
    assert run.H == pb.entropy(run.uneven, base=2) == 2
    assert pb.entropy(run.even, base=2) == 3


def test_the_prefix_code_reaches_the_entropy_and_decodes(example):
    run = example("entropy/prefix_code")
    assert not any(a.startswith(b) for a, b in permutations(run.words, 2))
    assert [len(word) for word in run.words] == example("entropy/eight_states").h.tolist()
    assert run.length == 2
    assert run.received == run.message


def test_each_codeword_takes_a_share_equal_to_its_probability(example):
    shares = [2.0 ** -len(word) for word in example("entropy/code_intervals").words]
    assert shares == example("entropy/prefix_code").p
    assert sum(shares) == 1


@given(st.lists(st.integers(1, 50), min_size=2, max_size=8))
def test_intervals_laid_widest_first_make_a_prefix_code(weights):
    words, start = [], Fraction(0)
    for length in sorted(math.ceil(math.log2(sum(weights) / w)) for w in weights):
        words.append(f"{int(start * 2**length):0{length}b}")
        start += Fraction(1, 2**length)
    assert start <= 1
    assert not any(a.startswith(b) for a, b in permutations(words, 2))


def test_the_fair_coin_is_hardest_to_predict(example):
    run = example("entropy/coin")
    assert (run.p[np.argmax(run.H)], max(run.H), run.H[0], run.H[-1]) == (0.5, 1, 0, 0)


def test_blocks_waste_less_than_one_digit_each(example):
    run = example("entropy/block_code")
    assert round(run.H, 3) == 0.469
    assert run.cost[1] == pytest.approx(1.3)
    assert all(run.H <= cost < run.H + 1 / N for N, cost in run.cost.items())


def test_four_objects_in_two_bins():
    ways = Counter(map(sum, product([0, 1], repeat=4)))
    assert [ways[0], ways[1], ways[2]] == [1, 4, 6]


def test_the_count_approaches_the_entropy_within_the_stated_error(example):
    run = example("entropy/multiplicity")
    gaps = {N: run.H - value for N, value in run.per_object.items()}
    assert all(0 < gap <= 4 * (1 + math.log(N)) / N for N, gap in gaps.items())
    assert all(a > b for a, b in pairwise(gaps.values()))


def test_the_broader_histogram_has_more_entropy(example):
    values = [*example("entropy/histograms").entropies, math.log(30)]
    assert np.round(values, 2).tolist() == [1.77, 3.09, 3.40]


def test_the_arrows_lean_towards_the_middle_and_are_perpendicular_there(example):
    run = example("entropy/lagrange")
    assert run.points.sum(axis=1) == pytest.approx(1)
    assert np.sign(run.gradients @ [1, -1]).tolist() == [1, 0, -1]
    summit = np.argmax(run.H)
    assert [run.p1.flat[summit], run.p2.flat[summit]] == pytest.approx([1 / np.e] * 2, abs=0.01)


def test_first_and_second_derivative_at_a_quarter():
    step = 1e-4
    below, at, above = (-p * math.log(p) for p in (0.25 - step, 0.25, 0.25 + step))
    assert round((above - below) / (2 * step), 3) == 0.386
    assert round((above - 2 * at + below) / step**2, 3) == -4


def test_a_die_and_its_parity():
    joint = pb.Discrete({(face % 2, face): 1 for face in range(1, 7)})
    assert pb.conditional_entropy(joint, given=0) == pytest.approx(math.log(3))
    assert pb.conditional_entropy(joint, given=1) == 0


def test_the_numbers_among_the_slips():
    p = pb.Discrete({0: 1, 1000: 3})
    values = [-math.log2(p.pmf(0)), -math.log2(p.pmf(1000)), pb.entropy(p, base=2), pb.entropy(p)]
    assert np.round(values, 3).tolist() == [2, 0.415, 0.811, 0.562]


def test_the_worked_answers():
    problems = [answers.three_states, answers.double_six, answers.largest_entropy]
    assert [round(problem()["answer"], 3) for problem in problems] == [1.5, 5.17, 2.303]
