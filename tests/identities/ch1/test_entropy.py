"""The formulas of section 1.6 on the entropy of a discrete variable."""

import math
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise, permutations, product

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, special, stats

import prmlbook as pb
from bookkit.checker import Each, Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, find, holds, numeric
from tests.identities.information import derivative
from tests.identities.section import section
from tests.identities.verbal import evaluate, means, value_on

page = section(__file__)
distributions = st.integers(2, 5).flatmap(some.simplex)


def states(p):
    return pb.Discrete(dict(enumerate(p, start=1)))


def multiplicities(N, M):
    """For each list of counts, the number of messages that have it, by listing them all."""
    return Counter(tuple(map(message.count, range(M))) for message in product(range(M), repeat=N))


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


@exact("fraction-is-near")
@given(N=st.integers(1, 8), share=some.probabilities(), epsilon=some.probabilities())
@example(N=1, share=Fraction(1, 2), epsilon=Fraction(1, 2))
@example(N=2, share=Fraction(1, 2), epsilon=Fraction(1, 2))
def test_a_fraction_is_seldom_far_from_its_probability(N, share, epsilon):
    table = Counter()
    for message in product((0, 1), repeat=N):
        table[Fraction(sum(message), N)] += math.prod(share if x else 1 - share for x in message)
    P = sum(weight for f, weight in table.items() if abs(f - share) >= epsilon)
    holds("fraction-is-near", Joint("f", dict(table)), p_i=share, epsilon=epsilon, P=P, N=N)


@numeric("typical-count")
@given(N=st.integers(3, 6), p=some.sized(some.simplex, (3, 2)), epsilon=some.probabilities())
@example(N=4, p=[Fraction(1, 2)] * 2, epsilon=Fraction(1, 10))
def test_typical_messages_are_at_most_polynomially_more(N, p, epsilon):
    typical = [
        W
        for n, W in multiplicities(N, len(p)).items()
        if all(abs(Fraction(n_i, N) - p_i) <= epsilon for n_i, p_i in zip(n, p, strict=True))
    ]
    assume(typical)
    holds("typical-count", T=sum(typical), W_star=max(typical), N=N, M=len(p))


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

few = settings(max_examples=10)
value = partial(value_on, page)
PARITY_AND_FACE = {(face % 2, face): 1 for face in range(1, 7)}


def bits(p):
    return stats.entropy(np.array(p, float), base=2)


def nats(p):
    return stats.entropy(np.array(p, float))


def is_prefix_code(words):
    return not any(a.startswith(b) for a, b in permutations(words, 2))


def term(p):
    return -p * math.log(p)


def test_the_guessing_game_and_its_code(program):
    p = page.reads("d with probabilities {*}, and you")
    assert p == [Fraction(n, program("multiplicity").N) for n in program("multiplicity").n]
    yes, no = map(str, page.reads("as {} for yes and {} for no"))
    words = [no * k + yes for k in range(len(p) - 1)] + [no * (len(p) - 1)]
    page.says("gets a codeword: {*}", map(int, words))
    assert is_prefix_code(words)
    asked = [len(word) for word in words]
    page.says("{} of the time {} question is enough", p[0], asked[0])
    page.says("{} of the time you need {}, and otherwise {}", p[1], asked[1], asked[-1])
    page.says("always takes {} questions", math.log2(len(p)))
    assert np.dot(p, asked) < page.reads("which is less than {}") == math.log2(len(p))
    for share, count in zip(p, asked, strict=True):
        page.holds("A letter of probability {}", k=count, equals=share)
        page.holds("needs {} questions", k=count, equals=-math.log2(share))
        page.says("of the probability, to base {}", share ** (-1 / count))


def test_the_weather_needs_fewer_bits_than_even_weather(program):
    run = program("eight_states")
    common, count = page.reads("conditions have probabilities {*} for each of the last {}")
    p = common[:-1] + common[-1:] * int(count)
    assert p == run.p.tolist()
    for phrase in (
        "one of {} conditions",
        "station's {} conditions",
        "of {} equally likely conditions",
    ):
        page.says(phrase, len(p))
    page.says("suppose that {} of all reports ... once in {}", max(p), 1 / min(p))
    even = bits([1] * len(p))
    page.says("{} binary digits are enough to name one of {}", even, len(p))
    page.says("send fewer than {} digits", even)
    page.says("give {} bits, the {} digits ... ones give {} bits", even, even, bits(p))
    assert [run.H, pb.entropy(run.uneven, base=2)] == approx([bits(p)] * 2)
    assert pb.entropy(run.even, base=2) == approx(even)


def test_the_fair_coin_is_hardest_to_predict(program):
    run = program("coin")
    page.says("as p goes from {} to {}", run.p[0], run.p[-1])
    page.says("an arch from {} to {}", run.H[0], run.H[-1])
    page.says("top of {} bit at p equal to {}", max(run.H), run.p[np.argmax(run.H)])


@few
@given(p=some.probabilities())
def test_bits_and_nats(p):
    fair = [1, 1]
    assert stats.entropy(fair, base=float(page.reads("with base {} it is the bit"))) == approx(1)
    page.holds(r"Because \ln p =", p=p)
    page.says("one bit is {}", nats(fair))
    page.holds("into sums,", a=p, b=3)


def test_an_impossible_state_adds_nothing():
    vanishing = value("Since {} tends", p=1e-15)
    page.says("tends to {} with", approx(vanishing, abs=1e-12))
    page.holds("Since {} tends", p=0.3, equals=term(0.3) / -math.log(2))
    page.says("it is about {})", value("Since {} tends", p=page.reads("(at p = {} it is")))
    added = pb.entropy(states([0, 1, 2])) - nats([1, 2])
    with np.errstate(all="ignore"):
        page.says("Computing {} literally", added)
        assert np.isnan(0 * np.log(0))


def test_the_prefix_code_reaches_the_entropy_and_decodes(program):
    run = program("prefix_code")
    assert is_prefix_code(run.words)
    assert [len(word) for word in run.words] == program("eight_states").h.tolist()
    page.says("needs only {} digits", run.length)
    assert run.length == approx(bits(run.p))
    assert run.received == run.message


def test_a_codeword_fills_an_interval():
    word, digits = str(page.reads("for the codeword {}")), 6
    starts = [Fraction(k, 2**digits) for k in range(2**digits) if f"{k:06b}".startswith(word)]
    low, high = starts[0], starts[-1] + Fraction(1, 2**digits)
    page.says("for the codeword ..., from {} to {}", low, high)
    page.holds("an interval of width {}", ell=len(word), equals=high - low)


def test_each_codeword_takes_a_share_equal_to_its_probability(program):
    words = program("code_intervals").words
    shares = [2.0 ** -len(word) for word in words]
    assert shares == program("prefix_code").p
    page.says("cannot add up to more than {}", sum(shares))
    for side in find("kraft").tex.split(r"\le"):
        assert evaluate(side, ell=[len(word) for word in words], M=len(words)) == sum(shares)
    page.says("The interval from {} to {} is halved", 0, sum(shares))
    longest = max(map(len, words))
    short = [int(word) for word in words if len(word) < longest]
    page.says("again in {} rows. Codeword {} takes the left {}", longest, short[0], shares[0])
    page.says("{} the next quarter, {} the next eighth, {} the next sixteenth", *short[1:])
    page.says("and {} codewords of {} digits", len(words) - len(short), longest)


@few
@given(p=distributions)
@example(p=[Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)])
def test_intervals_laid_widest_first_make_a_prefix_code(p):
    p = sorted(p, reverse=True)
    lengths = [math.ceil(value("its information {} rounded", p_i=share)) for share in p]
    symbols = {"p": p, "ell": lengths, "i": range(1, len(p) + 1)}
    page.holds("have probability p_i", **symbols)
    page.holds(r"Then 2^{-\ell_i}", **symbols)
    words, start = [], Fraction(0)
    for length in lengths:
        words.append(f"{int(start * 2**length):0{length}b}")
        start += Fraction(1, 2**length)
    assert start <= 1
    assert is_prefix_code(words)
    assert np.dot(p, lengths) < bits(p) + page.reads("rounding costs less than {} digit")


def test_blocks_waste_less_than_one_digit_each(program):
    run = program("block_code")
    heads, tosses = page.reads("lands heads {} times in {}")
    p = [heads / tosses, 1 - heads / tosses]
    page.says("has an entropy of {} bits", bits(p))
    assert approx(bits(p)) == run.H
    lengths = [math.ceil(-math.log2(share)) for share in p]
    page.says("gives lengths {*} and an average of {}", lengths, np.dot(p, lengths))
    assert run.cost[1] == approx(np.dot(p, lengths))
    page.says("the obvious {} digit each", math.log2(len(p)))
    wastes = [N * (cost - run.H) for N, cost in run.cost.items()]
    assert min(wastes) >= 0
    for phrase in ("still under {} digit", "rounding costs less than {} digit"):
        page.says(phrase, math.ceil(max(wastes)))
    block = [math.prod(shares) for shares in product(p, repeat=3)]
    page.holds("the block's entropy is {}", {r"\mathrm{H}[x]": run.H}, N=3, equals=bits(block))


def test_a_few_objects_in_two_bins():
    N, M = map(int, page.reads("With {} objects and {} bins"))
    ways = multiplicities(N, M)
    page.table("Objects in the first bin", [[n, ways[n, N - n]] for n in range(N + 1)])
    for n in range(1, N + 1):
        listed = ", ".join(map("".join, combinations("ABCD", n)))
        page.says(f"| {listed} | {{}}", ways[n, N - n])
    page.says("For the even split it gives {} = {}", *[ways[N // M, N // M]] * 2)


def test_each_allocation_is_counted_equally_often():
    n = [3, 2, 1]
    symbols = {"n": n, "N": sum(n), "i": range(1, len(n) + 1)}
    orders = list(permutations(i for i, size in enumerate(n) for _ in range(size)))
    page.holds("This is the factorial {}, and", **symbols, equals=len(orders))
    page.says("the factorial of {} is defined as {}", 0, len(list(permutations([]))))
    for repeats in set(Counter(orders).values()):
        page.holds("has been counted {} times", **symbols, equals=repeats)
    for which in ("the first", "the next"):
        number = int(page.reads(f"{which} n_... to bin {{}}"))
        page.holds(f"{which} {{}} to bin", **symbols, equals=n[number - 1])
    W = len(set(orders))
    page.says("that the fractions sum to {}", sum(Fraction(n_i, sum(n)) for n_i in n))
    page.holds("takes {} nats", W=W, equals=nats([1] * W))
    page.holds(r"use \sum_i", **symbols)
    page.holds("the fractions {}", n_i=n[1], N=sum(n), equals=Fraction(orders[0].count(1), sum(n)))


def area(low, high):
    return integrate.quad(math.log, low, high)[0]


def stirling_error(N):
    """How far the upper bound on ln N! is from Stirling's approximation."""
    approximation = find("1.96").tex.split(r"\approx")[-1].split(r"\tag")[0]
    return math.log(N) + area(1, N) - evaluate(approximation, N=N)


@pytest.mark.parametrize("N", [3, 8])
def test_the_bars_exceed_the_integral_by_less_than_their_steps(N):
    steps = []
    for k in range(2, N + 1):
        low, high = value("1, from {} to", k=k), value("1, from ... to {}", k=k)
        page.says("of width {}, from", high - low)
        page.says("a rectangle of width {}", high - low)
        page.holds("each term {} as", k=k, equals=math.lgamma(k + 1) - math.lgamma(k))
        steps.append(value("and height {}, the step", k=k))
        assert 0 < math.log(k) - area(low, high) < steps[-1]
    page.holds("together rise to {}", N=N, equals=sum(steps))
    product_rule = r"\frac{\mathrm{d}}{\mathrm{d}u} \{#1\} = #2"
    means(page, "functions, the derivative of {} is {}", product_rule, u=N)
    antiderivative = partial(value, "the function {} has the derivative")
    assert antiderivative(u=N) - antiderivative(u=1) == approx(area(1, N))
    for phrase in ("has the derivative {}", "under the curve {}"):
        page.holds(phrase, u=N, equals=math.log(N))
    page.holds("an error of at most {}", N=N, equals=stirling_error(N))


def test_the_size_of_stirlings_error(program):
    run = program("stirling_bars")
    page.says("here for N = {}", len(run.heights))
    page.holds("have total area {}", N=run.N, equals=run.heights.sum())
    N = int(page.reads("For N = {} the left side"))
    page.says("left side is {} and the right side is {}", math.lgamma(N + 1), area(0, N))


@pytest.mark.parametrize(("N", "M"), [(3, 2), (5, 3)])
def test_the_lists_of_counts_are_few(N, M):
    lists = multiplicities(N, M)
    values = {n[0] for n in lists}
    page.holds("has {} possible values", N=N, equals=len(values))
    page.holds("at most {} lists", N=N, M=M, equals=len(list(product(values, repeat=M))))
    page.holds("between zero and {}", M=M, equals=nats([1] * M))


@few
@given(share=some.probabilities(), epsilon=some.positives())
def test_one_position_of_a_message(share, epsilon):
    held, other = page.reads("each {} if its position holds that state and {} otherwise")
    indicator = pb.Discrete({held: share, other: 1 - share})
    page.holds("Each has mean {}", p_i=share, equals=indicator.mean)
    page.holds("the square of the mean, is {}", p_i=share, equals=indicator.variance)
    page.holds("squared difference is at least {}", epsilon=epsilon, equals=epsilon**2)


def test_typical_messages_become_certain_and_the_exact_proportions_rare(program):
    run = program("typical_messages")
    heads, tosses = page.reads("lands heads {} times in {}")
    assert [run.p, run.H] == approx([heads / tosses, nats([heads, tosses - heads])])
    exactly, typical, cost = np.transpose(list(run.rows.values()))
    assert all(np.diff(exactly) < 0) and all(np.diff(typical) > 0)
    assert typical[-1] == approx(1)
    N = 1000
    n = [k for k in range(N + 1) if abs(k - N * run.p) <= N * run.epsilon]
    T, P = sum(math.comb(N, k) for k in n), stats.binom(N, run.p).pmf
    assert run.rows[N] == approx((P(round(N * run.p)), P(n).sum(), math.log(T) / N))
    edge = nats([run.p - run.epsilon, 1 - run.p + run.epsilon])
    assert run.H < cost[-1] == approx(edge, abs=1e-3)


def test_the_count_approaches_the_entropy_within_the_stated_error(program):
    run = program("multiplicity")
    M, factorials = len(run.n), len([run.N, *run.n])
    page.holds("We approximated {} factorials", M=M, equals=factorials)
    gaps = {N: run.H - per_object for N, per_object in run.per_object.items()}
    for N, gap in gaps.items():
        page.holds("the error is at most {}", N=N, M=M, equals=factorials * stirling_error(N) / N)
        assert 0 < gap <= M * stirling_error(N) / N
    assert all(a > b for a, b in pairwise(gaps.values()))
    N = min(gaps)
    W = len(set(permutations(i for i, n in enumerate(run.n) for _ in range(n * N // run.N))))
    page.holds("shows {} approaching", W=W, N=N, equals=run.per_object[N])
    assert value("which is about {}", N=run.N, H=run.H) == approx(math.log(run.W), rel=0.01)


@few
@given(p=distributions)
def test_each_state_adds_a_share_of_the_entropy(p):
    pmf = states(p).pmf
    for i, share in enumerate(p, start=1):
        page.holds("with p(x_i) =", p=pmf, x_i=i, p_i=share)
    amounts = [value("negative amount {}", p=pmf, x_i=i + 1) for i in range(len(p))]
    assert min(amounts) > 0 and sum(amounts) == approx(nats(p))
    certain = page.reads("only when its probability is {*}")
    assert sorted(certain) == [share for share in np.linspace(0, 1, 11) if not special.entr(share)]
    page.says("is at least {}, and equals {} exactly", *[nats(certain)] * 2)


def test_the_broader_histogram_has_more_entropy(program):
    run = program("histograms")
    M = len(run.states)
    page.says("{} histograms over {} bins", len(run.entropies), M)
    page.says("{} distributions over {} states", len(run.entropies), M)
    page.says("tall one has entropy {} and the broad, low one has entropy {}", *run.entropies)
    page.says("distribution, whose entropy is {}", nats([1] * M))


def test_the_arrows_lean_towards_the_middle_and_are_perpendicular_there(program):
    run = program("lagrange")
    for point in run.points:
        page.holds("off the line p_1", p=point)
    page.holds("Contours of {}", p=[run.p1[9, 40], run.p2[9, 40]], equals=run.H[9, 40])
    leaning = np.sign(run.gradients @ [1, -1])
    assert leaning.tolist() == [1, 0, -1]
    page.says("At {} points of the line", np.count_nonzero(leaning))
    summit = np.argmax(run.H)
    assert [run.p1.flat[summit], run.p2.flat[summit]] == approx([1 / np.e] * 2, abs=0.01)


@pytest.mark.parametrize("M", [2, 5])
def test_the_lagrangian_is_stationary_at_the_maximum(M):
    def lagrangian(p, multiplier):
        symbols = {"p": list(p), "lambda_": multiplier, "M": M}
        return evaluate(r"\widetilde{\mathrm{H}}", using="1.99", **symbols)

    search = optimize.minimize(lambda a: -nats(special.softmax(a)), np.arange(M) / M, tol=1e-10)
    p = special.softmax(search.x)
    page.holds("forces p_i =", p=p, M=M, i=range(1, M + 1), tolerance=1e-5)  # of the search
    page.says("move alone: they must sum to {}", p.sum())
    slope = derivative(term, p[0])
    multiplier = optimize.brentq(lambda m: value("common value {}", lambda_=m) - slope, -9, 9)
    page.holds("slope i equals {}", lambda_=multiplier, equals=slope)
    page.holds("zero when p_i =", p_i=p[0], lambda_=multiplier, tolerance=1e-6)  # of the slope
    slopes = {
        "p_i": derivative(lambda first: lagrangian([first, *p[1:]], multiplier), p[0]),
        r"\lambda": derivative(lambda m: lagrangian(p, m), multiplier),
    }
    for name, found in slopes.items():
        phrase = r"\partial \widetilde{\mathrm{H}} / \partial " + name + " = {}"
        page.says(phrase, approx(found, abs=1e-6))


def test_the_derivatives_of_one_term():
    at = page.reads("At p_i = {}")
    second = approx(derivative(term, at, order=2), rel=1e-6)
    page.says("first derivative is {} and its second is {}", derivative(term, at), second)
    slope = derivative(lambda p: value("functions the derivative of {} is", p=p), at)
    assert slope == approx(-derivative(term, at))
    assert value("functions the derivative of ... is {}", p=at) == approx(slope, rel=1e-6)
    claim = r"\frac{\mathrm{d}}{\mathrm{d}u} #1 = #2"
    means(page, "and the derivative of {} is {}", claim, using="p_i = u", u=at)
    page.says("which are {} when i = j and {} otherwise", *np.eye(2)[0])


def test_parity_leaves_doubt_about_the_face():
    joint = pb.Discrete(PARITY_AND_FACE)
    remaining = pb.conditional_entropy(joint, given=0)
    page.says("even, {} equally likely faces", math.exp(remaining))
    page.says("entropy falls from {} to {}", pb.entropy(joint.marginal(1)), remaining)
    page.says("the parity leaves {} nats", remaining)
    page.says("Pairs with p(x, y) = {}", joint.pmf((0, 1)))
    p = Joint("x y", PARITY_AND_FACE)
    page.holds("The information in y is now {}", p, x=1, y=3, equals=remaining)


def test_the_face_fixes_the_parity():
    p = Joint("y x", PARITY_AND_FACE)
    page.holds(r"variables have \mathrm{H}[y \mid x] =", p)
    page.holds("x with p(x)", p)
    page.holds(r"negative, because p(y \mid x)", p)
    page.says("These probabilities sum to {} over y", sum(p.table.values()))
    for parity, face in PARITY_AND_FACE:
        for phrase in ("y has p(y", "y with p(y", r"must then have \ln", "that is, p(y"):
            page.holds(phrase, p, x=face, y=parity)
        # The one possible y is certain, which fails if the condition is dropped or swapped.
        means(page, "y has {} > {}", "#1 = 1 + #2", p, x=face, y=parity)
        means(page, "y with {} > {}", "#1 = 1 + #2", p, x=face, y=parity)
        means(page, r"negative, because {} \le {}", "#1 = #2", p, x=face, y=parity)


def test_the_common_slips():
    p = page.reads("With probabilities {*}, the outcomes")
    assert sum(p) == 1
    information = [-math.log2(share) for share in p]
    page.says("outcomes carry {*} bits and the entropy is {} bits", information, bits(p))
    page.says("has an entropy of {} nats", nats(p))
    for phrase in ("A fair choice between {} and {}", "a fair choice between {} and {}"):
        choice = pb.Discrete(dict.fromkeys(page.reads(phrase), 1))
        page.says("both have {} bit", pb.entropy(choice, base=2))


@few
@given(p=some.probabilities(), q=some.probabilities(), base=st.integers(2, 10))
def test_information_in_any_base_is_additive(p, q, base):
    def h(p):
        return -math.log(p, base)

    symbols = {"h": h, "p": p, "q": q, "n": 3, "m": 5, "r": 1.7}
    page.holds("of its probability, 0", p=Each(p, 1))
    assert h(page.reads(r"0 < p \le {}")) == 0
    for phrase in ("h(pq) =", "h(p^2) =", "h(p^n) =", "h(p^{n/m}) =", "Both {} and {} are"):
        page.holds(phrase, **symbols)
    page.holds("constant multiple of {}", p=p, equals=h(p) / h(math.e))
    root = value("The number {} is also", **symbols)
    page.holds("the integer result to {}", **symbols, equals=root)
    page.holds("Its nth power is {}", **symbols, equals=root ** symbols["n"])
    page.holds("its mth power is {}", **symbols, equals=root ** symbols["m"])
    page.holds("Any probability is {}", using=page.defines("with r ="), p=p, equals=p)
    page.holds(r"r \ge", r=Each(0, h(p)))
    page.holds("The constant {} is", h=h, equals=h(page.reads("fixed number, such as {}")))


def test_the_constant_sets_the_unit():
    units = [value("The constant {} is", h=lambda p, b=b: -math.log(p, b)) for b in (math.e, 2)]
    page.says("the unit: {} for nats, {} for bits", *units)


@few
@given(p=distributions)
@example(p=[Fraction(1, 3)] * 3)
def test_the_weights_and_points_of_the_upper_bound(p):
    def average(phrase):
        return sum(share * value(phrase, p_i=share) for share in p)

    page.holds(r"Show that \mathrm{H}[x]", Joint("x", dict(enumerate(p))), M=len(p))
    assert average("entropy is the average of {}") == approx(nats(p))
    for phrase in ("What is the average of {}", "and points {}", "when the points {}"):
        assert average(phrase) == len(p)


def test_the_problem_about_three_states(answers):
    count, p = page.reads("{} states have probabilities {*}")
    known = answers.three_states()
    assert (len(p), sum(p), bits(p)) == (count, 1, approx(known["answer"]))
    page.says("The states carry {*} bits", [-math.log2(share) for share in p])
    assert known["in_nats"] / math.log(page.reads("logarithms to base {}")) == approx(bits(p))
    page.says("That is {}, the entropy of {} equally", bits([1] * len(p)), len(p))


def test_the_problem_about_dice(answers):
    dice, face = page.reads("{} fair dice both show {}")
    rolls = list(product(range(1, 7), repeat=int(dice)))
    p, known = (
        Fraction(sum(set(roll) == {face} for roll in rolls), len(rolls)),
        answers.double_six(),
    )
    page.says("The probability is {}, so h = {}", p, -math.log2(p))
    assert known["answer"] == approx(-math.log2(p))
    page.says("{} the information in one {}", known["answer"] / known["one_die"], face)
    page.says("Divide by {}", known["in_nats"] / known["answer"])


def test_the_problem_about_the_largest_entropy(answers):
    M, known = int(page.reads("a variable with {} states")), answers.largest_entropy()
    assert known["answer"] == approx(nats([1] * M))
    page.says("There are {} of them", known["answer"] / known["one_term"])
