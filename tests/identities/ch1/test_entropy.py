"""The formulas of section 1.6 on the entropy of a discrete variable."""

import math
from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import prmlbook as pb
from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

distributions = st.integers(2, 5).flatmap(some.simplex)


def states(p):
    return pb.Discrete(dict(enumerate(p, start=1)))


@exact("guessing-game")
def test_average_number_of_questions():
    holds("guessing-game")


@definition("1.92")
@given(halvings=st.integers(1, 12))
def test_information_counts_the_halvings(halvings):
    # Outcome x is settled by question x, and the last question settles two outcomes.
    questions = {x: min(x, halvings) for x in range(1, halvings + 2)}
    p = Joint("x", {x: Fraction(1, 2**count) for x, count in questions.items()})
    holds("1.92", p, h=lambda x: questions[x])


@definition("1.93")
@given(p=some.joints("x", zeros=True))
def test_entropy_in_bits_is_the_librarys(p):
    holds("1.93", p, {r"\mathrm{H}[x]": pb.entropy(pb.Discrete(p.table), base=2)})


@exact("kraft")
@given(splits=st.lists(st.integers(0, 50), min_size=1, max_size=7), unused=st.integers(0, 1))
def test_the_leaves_of_a_binary_tree_satisfy_krafts_inequality(splits, unused):
    lengths = [0]
    for leaf in splits:
        lengths += [lengths.pop(leaf % len(lengths)) + 1] * 2
    holds("kraft", ell=lengths[unused:], M=len(lengths) - unused)


@numeric("code-length-bounds")
@given(p=distributions)
@example(p=[Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)])
def test_rounding_the_lengths_up_costs_less_than_a_digit(p):
    lengths = [math.ceil(math.log2(1 / share)) for share in p]
    entropy = {r"\mathrm{H}[x]": pb.entropy(states(p), base=2)}
    holds("code-length-bounds", entropy, p=p, ell=lengths, M=len(p))


@definition("1.94")
@given(bins=st.lists(st.integers(0, 3), min_size=1, max_size=5))
def test_multiplicity_counts_the_allocations(bins):
    M = max(bins) + 1
    ways = len(set(permutations(bins)))
    holds("1.94", W=ways, N=len(bins), M=M, n=[bins.count(i) for i in range(M)])


@numeric("1.95")
@given(n=st.lists(st.integers(1, 12), min_size=2, max_size=4))
def test_logarithm_of_the_multiplicity(n):
    holds("1.95", using="1.94", n=n, N=sum(n), M=len(n))


@numeric("log-factorial-bounds")
@given(N=st.integers(1, 30))
def test_two_integrals_enclose_the_log_factorial(N):
    holds("log-factorial-bounds", N=N)


@numeric("1.96")
@given(N=st.integers(10, 150))
def test_stirlings_approximation_is_within_its_stated_error(N):
    holds("1.96", N=N, within=(1 + math.log(N)) / math.lgamma(N + 1))


@numeric("multiplicity-stirling")
@given(n=st.lists(st.integers(100, 300), min_size=2, max_size=3))
def test_log_multiplicity_is_near_the_entropy_of_the_fractions(n):
    N, M = sum(n), len(n)
    holds("multiplicity-stirling", using="1.94", n=n, N=N, M=M, within=M * (1 + math.log(N)) / N)


@definition("1.98")
@given(p=distributions)
def test_entropy_in_nats_is_the_librarys(p):
    values = [10 * i for i in range(len(p))]
    distribution = pb.Discrete(dict(zip(values, p, strict=True)))
    entropy = {r"\mathrm{H}[p]": pb.entropy(distribution)}
    holds("1.98", entropy, p=distribution.pmf, x=values, M=len(p))


@definition("1.99")
@given(p=distributions, total=some.positives(), multiplier=some.rationals())
def test_lagrangian_of_weights_that_need_not_sum_to_one(p, total, multiplier):
    value = total * (pb.entropy(states(p)) - math.log(total)) + multiplier * (total - 1)
    holds("1.99", tilde_H=value, p=[total * share for share in p], lambda_=multiplier, M=len(p))


@numeric("entropy-lagrangian-slope", "1.100")
@settings(max_examples=8)
@given(p=some.sized(some.simplex, (3, 2)), multiplier=some.rationals())
def test_derivatives_of_the_lagrangian(p, multiplier):
    symbols = {"p": p, "lambda_": multiplier, "M": len(p), "i": range(1, len(p) + 1)}
    holds("entropy-lagrangian-slope", using="1.99", **symbols)
    holds("1.100", using="1.99", j=symbols["i"], **symbols)


@numeric("entropy-bends-down")
@settings(max_examples=8)
@given(p=some.sized(some.simplex, (3, 2)), data=st.data(), multiplier=some.rationals())
def test_entropy_bends_down_between_two_distributions(p, data, multiplier):
    destination = data.draw(some.simplex(len(p)))
    v = [end - start for start, end in zip(p, destination, strict=True)]
    assume(any(v))
    holds("entropy-bends-down", using="1.99", p=p, v=v, lambda_=multiplier, M=len(p))


@numeric("uniform-entropy")
@given(M=st.integers(1, 30))
def test_entropy_of_the_uniform_distribution(M):
    holds("uniform-entropy", M=M)


@definition("discrete-conditional-entropy")
@given(p=some.joints("x y", zeros=True))
def test_conditional_entropy_is_the_librarys(p):
    value = pb.conditional_entropy(pb.Discrete(p.table), given=0)
    holds("discrete-conditional-entropy", p, {r"\mathrm{H}[y \mid x]": value})


@numeric("conditional-entropy-terms")
@given(p=some.joints("x y", zeros=True))
def test_conditional_entropy_row_by_row(p):
    holds("conditional-entropy-terms", p)


@numeric("information-integer-powers", "information-rational-powers", "information-is-logarithm")
@given(p=some.probabilities(), n=st.integers(1, 5), m=st.integers(1, 5), base=st.integers(2, 10))
def test_information_in_any_base_obeys_the_steps_of_exercise_1_28(p, n, m, base):
    def h(p):
        return -math.log(p, base)

    holds("information-integer-powers", h=h, p=p, n=n)
    holds("information-rational-powers", h=h, p=p, n=n, m=m)
    holds("information-is-logarithm", h=h, p=p)


@numeric("entropy-at-most-log-m")
@given(p=distributions, impossible=st.integers(0, 2))
@example(p=[Fraction(1, 3)] * 3, impossible=0)
def test_entropy_is_at_most_the_logarithm_of_the_number_of_states(p, impossible):
    padded = [*p, *[0] * impossible]
    entropy = {r"\mathrm{H}[x]": pb.entropy(states(padded))}
    holds("entropy-at-most-log-m", entropy, p=padded, K=len(p), M=len(padded))


# What the prose and the figures say.


def test_the_weather_needs_two_bits_and_even_weather_three(program):
    run = program("eight_states")
    assert run.H == pb.entropy(run.uneven, base=2) == 2
    assert pb.entropy(run.even, base=2) == 3


def test_the_prefix_code_reaches_the_entropy_and_decodes(program):
    run = program("prefix_code")
    assert not any(a.startswith(b) for a, b in permutations(run.words, 2))
    assert [len(word) for word in run.words] == program("eight_states").h.tolist()
    assert run.length == 2
    assert run.received == run.message


def test_each_codeword_takes_a_share_equal_to_its_probability(program):
    shares = [2.0 ** -len(word) for word in program("code_intervals").words]
    assert shares == program("prefix_code").p
    assert sum(shares) == 1


@given(st.lists(st.integers(1, 50), min_size=2, max_size=8))
def test_intervals_laid_widest_first_make_a_prefix_code(weights):
    words, start = [], Fraction(0)
    for length in sorted(math.ceil(math.log2(sum(weights) / w)) for w in weights):
        words.append(f"{int(start * 2**length):0{length}b}")
        start += Fraction(1, 2**length)
    assert start <= 1
    assert not any(a.startswith(b) for a, b in permutations(words, 2))


def test_the_fair_coin_is_hardest_to_predict(program):
    run = program("coin")
    assert (run.p[np.argmax(run.H)], max(run.H), run.H[0], run.H[-1]) == (0.5, 1, 0, 0)


def test_blocks_waste_less_than_one_digit_each(program):
    run = program("block_code")
    assert round(run.H, 3) == 0.469
    assert run.cost[1] == pytest.approx(1.3)
    assert all(run.H <= cost < run.H + 1 / N for N, cost in run.cost.items())


def test_four_objects_in_two_bins():
    ways = Counter(map(sum, product([0, 1], repeat=4)))
    assert [ways[0], ways[1], ways[2]] == [1, 4, 6]


def test_the_count_approaches_the_entropy_within_the_stated_error(program):
    run = program("multiplicity")
    gaps = {N: run.H - value for N, value in run.per_object.items()}
    assert all(0 < gap <= 4 * (1 + math.log(N)) / N for N, gap in gaps.items())
    assert all(a > b for a, b in pairwise(gaps.values()))


def test_the_broader_histogram_has_more_entropy(program):
    values = [*program("histograms").entropies, math.log(30)]
    assert np.round(values, 2).tolist() == [1.77, 3.09, 3.40]


def test_the_arrows_lean_towards_the_middle_and_are_perpendicular_there(program):
    run = program("lagrange")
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


def test_the_worked_answers(answers):
    problems = [answers.three_states, answers.double_six, answers.largest_entropy]
    assert [round(problem()["answer"], 3) for problem in problems] == [1.5, 5.17, 2.303]
