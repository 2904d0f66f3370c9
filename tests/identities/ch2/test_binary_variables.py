"""Section 2.1: the Bernoulli and binomial distributions."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st

import prmlbook as pb
from bookkit.checker import Each, Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

FAIR = Fraction(1, 2)
MUS = st.integers(1, 12).map(lambda k: Fraction(k, 13))
TOSSES = st.lists(st.integers(0, 1), min_size=3, max_size=7)
SIZES = st.integers(2, 5)
few = settings(max_examples=10)


def chance(x, mu):
    """The probability of one sequence of tosses."""
    return math.prod(mu if toss else 1 - mu for toss in x)


def counts(N, mu):
    """The distribution of the number of heads, from a list of every sequence."""
    table = Counter()
    for x in product((0, 1), repeat=N):
        table[sum(x)] += chance(x, mu)
    return dict(table)


@definition("2.1", "2.2")
@few
@given(mu=MUS)
def test_one_toss_is_the_librarys(mu):
    p = Joint("x mu", {(x, w): pb.Bernoulli(mu=w).pmf(x) for x in (0, 1) for w in (mu, mu / 2)})
    holds("2.1", p)
    page.holds(r"so p(x = 0 \mid \mu) =", p)
    holds("2.2", Bern=lambda x, mu: pb.Bernoulli(mu=mu).pmf(x), x=range(2), mu=mu)


@numeric("2.260", "bernoulli-entropy-derived")
@exact("2.3", "2.4", "2.257", "2.258", "2.259", "bernoulli-moments-derived")
@few
@given(mu=MUS)
def test_moments_and_entropy_of_one_toss(mu):
    p = Joint("x", counts(1, mu))
    for formula in ("2.3", "2.4", "2.257", "2.258", "2.259", "bernoulli-moments-derived"):
        holds(formula, p, mu=mu)
    holds("2.260", p, mu=mu)
    holds("bernoulli-entropy-derived", p, mu=mu)


@exact("2.5")
@numeric("2.6", "coin-log-likelihood-count", "coin-log-likelihood-slope")
@few
@given(x=TOSSES, mu=MUS)
def test_the_likelihood_and_its_slope(x, mu):
    likelihood = {r"p(\mathcal{D} \mid \mu)": lambda data, mu: chance(data, mu)}
    case = {"cal_D": x, "bold_x": x, "N": len(x), "mu": mu, "using": page.defines("write m =")}
    for formula in ("2.5", "2.6", "coin-log-likelihood-count", "coin-log-likelihood-slope"):
        holds(formula, likelihood, **case)


@exact("2.7", "2.8")
@few
@given(x=TOSSES)
@example(x=[1, 1, 1])
@example(x=[0, 0, 0])
def test_the_fraction_of_heads_has_the_greatest_likelihood(x):
    best = Fraction(max(range(421), key=lambda k: chance(x, k / 420)), 420)
    holds("2.7", mu_ML=best, bold_x=x, N=len(x))
    holds("2.8", mu_ML=best, m=x.count(1), N=len(x))


@definition("2.9")
@exact("2.10")
@few
@given(N=SIZES, mu=MUS)
def test_the_binomial_counts_sequences(N, mu):
    holds("2.9", Bin=lambda m, N, mu: counts(int(N), mu)[m], m=range(N + 1), N=N, mu=mu)
    for m, orders in Counter(map(sum, product((0, 1), repeat=N))).items():
        holds("2.10", m=m, N=N)
        assert math.comb(N, m) == orders


@exact("2.11", "2.12", "coin-estimate-moments")
@few
@given(N=SIZES, mu=MUS)
def test_moments_of_the_count(N, mu):
    p = Joint("m", counts(N, mu))
    holds("2.11", p, N=N, mu=mu)
    holds("2.12", p, N=N, mu=mu)
    holds("coin-estimate-moments", p, using="2.8", N=N, mu=mu)


@exact("coin-order-given-count")
@few
@given(x=TOSSES, mu=MUS)
def test_every_order_is_equally_probable(x, mu):
    given_count = {
        r"p(\mathcal{D} \mid m, \mu)": lambda data, m, mu: chance(data, mu) / counts(len(x), mu)[m]
    }
    holds("coin-order-given-count", given_count, cal_D=x, m=sum(x), N=len(x), mu=mu)


@numeric("2.261", "symmetric-coin-entropy")
@exact("symmetric-coin-moments")
@few
@given(heads=MUS)
def test_the_symmetric_coin(heads):
    table = {2 * x - 1: share for x, share in counts(1, heads).items()}
    p, mu = Joint("x", table), pb.Discrete(table).mean
    holds("2.261", {r"p(x \mid \mu)": lambda x, mu: table[x]}, x=Each(-1, 1), mu=mu)
    holds("symmetric-coin-moments", p, mu=mu)
    holds("symmetric-coin-entropy", p, mu=mu)
    page.holds("negative value has probability {}", mu=mu, equals=table[-1])
    page.holds("positive value has probability {}", mu=mu, equals=table[1])


@exact("2.262", "2.263", "2.264", "pascal-rule-derived")
@exact("binomial-theorem-shift", "binomial-theorem-step", "binomial-total-derived")
@few
@given(N=SIZES, x=some.rationals(), mu=MUS)
def test_the_binomial_theorem(N, x, mu):
    for formula in ("2.262", "pascal-rule-derived"):
        holds(formula, N=N, m=range(1, N + 1))
    for formula in ("2.263", "binomial-theorem-shift", "binomial-theorem-step"):
        holds(formula, N=N, x=x)
    for formula in ("2.264", "binomial-total-derived"):
        holds(formula, N=N, mu=mu)


@numeric("binomial-slope")
@exact("binomial-first-derivative", "binomial-second-derivative")
@few
@given(N=SIZES, mu=MUS)
def test_moments_by_differentiation(N, mu):
    p = Joint("m", counts(N, mu))
    for formula in ("binomial-slope", "binomial-first-derivative", "binomial-second-derivative"):
        holds(formula, p, N=N, mu=mu)


# What the prose and the figures say.


def test_a_fair_coin_has_the_greatest_variance():
    variances = {k: pb.Discrete(counts(1, Fraction(k, 20))).variance for k in range(1, 20)}
    assert max(variances, key=variances.get) == 10
    page.says("for a fair coin, where it is {}", variances[10])


def test_the_four_tosses(program):
    x, mu = page.reads("we see the results {*}. Independent"), Fraction(2, 7)
    assert list(program("best_coin").x) == list(x)
    page.holds("this sequence has probability", mu=mu)
    page.holds("these sequences has probability {}", mu=mu, equals=chance(x, mu))
    coins = [Fraction(k, 4) for k in (1, 2, 3)]
    page.table("Probability of heads |", [[coin, chance(x, coin)] for coin in coins])
    N, m = len(x), sum(x)
    page.says("Take {} tosses again. The count {} can arise in {} ways", N, m, math.comb(N, m))
    page.holds("the count has probability {}", mu=mu, equals=counts(N, mu)[m])


def test_the_likelihood_curves_peak_at_the_fraction_of_heads(program):
    run = program("likelihood_curves")
    np.testing.assert_allclose(run.peaks, [heads / (heads + tails) for heads, tails in run.counts])
    ratio = sum(run.counts[1]) // sum(run.counts[0])
    page.says("With {} times as many tosses the peak stays at {}", ratio, run.peaks[1])


def test_a_run_of_heads():
    N = int(page.reads("ordinary coin {} times"))
    page.says("With probability {} you see only heads", chance([1] * N, FAIR))
    best = max(np.linspace(0, 1, 11), key=lambda mu: chance([1] * N, mu))
    page.says(r"gives \mu_{\mathrm{ML}} = {}", best)


def test_the_bar_chart(program):
    bars, sums = program("binomial_bars"), program("count_moments")
    assert bars.heads == sums.heads
    page.says(r"for N = {} and \mu = {}. The mean, {}", sums.N, sums.mu, sums.mean)
    page.says("one standard deviation, {}", sums.variance**0.5)
    page.says("highest at {} heads", sums.p.argmax())


def test_the_accuracy_of_the_estimate():
    sizes = page.reads("deviation is ... after {} tosses, and ... after {}")
    spreads = [pb.Binomial(trials=int(N), mu=FAIR).variance ** 0.5 / N for N in sizes]
    page.says("its standard deviation is {} after ... tosses, and {} after", *spreads)


def test_the_common_slips():
    x = page.reads("the sequence {*} has probability")
    page.says("has probability {}, but the same", chance(x, FAIR))
    page.says("in any order has probability {}", counts(len(x), FAIR)[sum(x)])
    N = int(page.reads("For a fair coin and {} tosses"))
    assert chance([1] * N, 0.5) == 0
    page.says("Its logarithm is about {}", round(N * math.log(0.5)))


def test_the_problem_about_two_heads(answers):
    mu, m, N = page.reads("heads with probability {}. What ... exactly {} heads in {} independent")
    assert answers.two_heads()["answer"] == counts(int(N), mu)[m]
    page.says("There are {} such sequences", math.comb(int(N), int(m)))


def test_the_problem_about_clicks(answers):
    N, mu = page.reads("Each of {} visitors clicks a link with probability {}")
    assert answers.spread_of_clicks()["answer"] ** 2 == pb.Binomial(trials=int(N), mu=mu).variance


def test_the_problem_about_two_days(answers):
    m1, N1, m2, N2 = page.reads("shows {} heads in {} tosses on one day, and {} heads in {} tosses")
    assert answers.two_days()["answer"] == Fraction(m1 + m2, N1 + N2)
