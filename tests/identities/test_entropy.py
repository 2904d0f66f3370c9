"""The formulas of section 1.6 on the entropy of a discrete variable."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.checker import Joint, definition, exact, holds, numeric

distributions = st.integers(2, 5).flatmap(some.simplex)


def states(p):
    return pb.Discrete(dict(enumerate(p, start=1)))


@exact("guessing-game")
def test_average_number_of_questions():
    holds("guessing-game")


@definition("1.92")
@given(halvings=st.integers(1, 12))
def test_information_counts_the_halvings(halvings):
    p = Joint("x", {0: 1, 1: 2**halvings - 1})
    holds("1.92", p, h=lambda x: halvings, x=0)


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
@given(bins=st.lists(st.integers(0, 2), min_size=1, max_size=6))
def test_multiplicity_counts_the_allocations(bins):
    ways = sum(Counter(other) == Counter(bins) for other in product(range(3), repeat=len(bins)))
    holds("1.94", W=ways, N=len(bins), M=3, n=[bins.count(i) for i in range(3)])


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
@settings(max_examples=15)
@given(p=some.simplex(3), multiplier=some.rationals())
def test_derivatives_of_the_lagrangian(p, multiplier):
    symbols = {"p": p, "lambda_": multiplier, "M": 3, "i": range(1, 4)}
    holds("entropy-lagrangian-slope", using="1.99", **symbols)
    holds("1.100", using="1.99", j=range(1, 4), **symbols)


@numeric("entropy-bends-down")
@settings(max_examples=15)
@given(p=some.simplex(3), destination=some.simplex(3), multiplier=some.rationals())
def test_entropy_bends_down_between_two_distributions(p, destination, multiplier):
    v = [end - start for start, end in zip(p, destination, strict=True)]
    assume(any(v))
    holds("entropy-bends-down", using="1.99", p=p, v=v, lambda_=multiplier, M=3)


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
