"""Section 2.1.1: the beta distribution, and what data do to a prior on average."""

from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

UNIT = Interval(0, 1)
FLAT = pb.Beta(a=1, b=1)
A = st.sampled_from([Fraction(5, 2), Fraction(4), Fraction(3, 2)])
B = st.sampled_from([Fraction(7, 2), Fraction(5), Fraction(3)])
HEADS, TAILS = st.sampled_from([4, 1, 6]), st.sampled_from([2, 0, 3])
few = settings(max_examples=5)


def density(a, b):
    return vectorised(lambda mu: stats.beta.pdf(mu, float(a), float(b)))


@numeric("beta-one-head-by-hand")
def test_one_head_by_hand():
    def joint(mu, x):
        return stats.beta.pdf(mu, 2, 2) * mu**x * (1 - mu) ** (1 - x)

    holds("beta-one-head-by-hand", Density(vectorised(joint), mu=UNIT, x=Each(0, 1)))


@definition("2.13")
@settings(max_examples=10)
@given(a=some.positives(), b=some.positives())
def test_the_density_is_the_librarys(a, b):
    holds("2.13", Beta=lambda mu, a, b: pb.Beta(a=a, b=b).pdf(float(mu)), mu=UNIT, a=a, b=b)


@numeric("2.14", "2.15", "2.16", "2.267", "2.268")
@numeric("beta-mean-derived", "beta-mean-square", "beta-variance-derived")
@few
@given(a=A, b=B)
def test_area_and_moments(a, b):
    holds("2.14", using="2.13", a=a, b=b)
    p = Density(density(a, b), mu=UNIT)
    for formula in ("2.15", "2.16", "2.267", "2.268"):
        holds(formula, p, a=a, b=b)
    for formula in ("beta-mean-derived", "beta-mean-square", "beta-variance-derived"):
        holds(formula, p, a=a, b=b)


@numeric("2.269", "beta-log-slope")
@few
@given(a=A, b=B)
def test_the_mode(a, b):
    pdf = density(a, b)
    peak = optimize.minimize_scalar(lambda mu: -pdf(mu), bounds=(0, 1), options={"xatol": 1e-9}).x
    # A search finds a flat peak to about half the digits.
    holds("2.269", {r"\operatorname{mode}[\mu]": peak}, a=a, b=b, tolerance=1e-6)
    holds("beta-log-slope", mu=Each(Fraction(1, 3), Fraction(4, 5)), a=a, b=b)


@numeric("2.17", "2.18")
@few
@given(a=A, b=B, heads=HEADS, tails=TAILS)
def test_the_posterior_is_a_beta(a, b, heads, tails):
    def bayes(mu, heads, tails, a, b):
        def product(w):
            prior = w ** float(a - 1) * (1 - w) ** float(b - 1)
            return prior * w**heads * (1 - w) ** tails

        return product(mu) / integrate.quad(product, 0, 1, epsabs=0, epsrel=1e-10)[0]

    posterior = {r"p(\mu \mid m, l, a, b)": bayes}
    case = {"mu": UNIT, "a": a, "b": b, "m": heads, "l": tails}
    holds("2.17", posterior, varying="mu", using=page.defines("tails in N ="), **case)
    holds("2.18", posterior, **case)


@numeric("2.19", "2.20", "beta-weighted-average")
@few
@given(a=A, b=B, heads=HEADS, tails=TAILS)
def test_the_prediction_is_the_posterior_mean(a, b, heads, tails):
    def joint(mu, x, cal_D):
        seen = mu**heads * (1 - mu) ** tails
        return density(a, b)(mu) * (mu if x else 1 - mu) * (seen if cal_D else 1 - seen)

    p = Density(vectorised(joint), mu=UNIT, x=Each(0, 1), cal_D=Each(0, 1))
    case = {"cal_D": 1, "a": a, "b": b, "m": heads, "l": tails, "N": heads + tails}
    holds("2.19", p, cal_D=1)
    holds("2.20", p, **case)
    holds("beta-weighted-average", p, using=["2.8", *page.defines(r"Here \lambda =")], **case)


@exact("2.21", "2.24")
@settings(max_examples=10)
@given(p=some.joints("theta cal_D"))
def test_averages_over_discrete_data(p):
    holds("2.21", p)
    holds("2.24", p)


@numeric("2.22", "2.23")
@settings(max_examples=2)
@given(k=st.integers(2, 3))
def test_averages_over_continuous_data(k):
    def joint(theta, cal_D):
        return (theta**k + cal_D) / (1 / (k + 1) + 1 / 2)

    p = Density(vectorised(joint), theta=UNIT, cal_D=UNIT)
    holds("2.22", p)
    holds("2.23", p)


@numeric("2.265", "2.266", "beta-integral-total", "beta-integral-swapped")
@numeric("beta-integral-share", "beta-integral-separated")
@few
@given(a=A, b=B)
def test_the_beta_integral(a, b):
    for formula in ("2.265", "2.266", "beta-integral-total", "beta-integral-swapped"):
        holds(formula, a=a, b=b)
    holds("beta-integral-share", a=a, b=b, t=Each(Fraction(1, 2), 3))
    holds("beta-integral-separated", a=a, b=b)


@exact("2.270", "2.271", "total-expectation-derived")
@exact("total-variance-within", "total-variance-between")
@settings(max_examples=10)
@given(p=some.joints("x y"))
def test_the_laws_of_total_expectation_and_variance(p):
    for formula in ("2.270", "2.271", "total-expectation-derived"):
        holds(formula, p)
    holds("total-variance-within", p)
    holds("total-variance-between", p)
    page.holds("cancels, and leaves", p)


@definition("2.278")
@numeric("uniform-interval-moments", "uniform-interval-variance")
@few
@given(a=st.sampled_from([2, -3, Fraction(1, 2)]), width=st.sampled_from([3, Fraction(5, 2)]))
def test_the_uniform_distribution(a, width):
    def uniform(x, low, high):
        return stats.uniform.pdf(x, float(low), float(high - low))

    b = a + width
    holds("2.278", U=uniform, x=Interval(a, b), a=a, b=b)
    p = Density(vectorised(lambda x: uniform(x, a, b)), x=Interval(a, b))
    holds("uniform-interval-moments", p, a=a, b=b)
    holds("uniform-interval-variance", p, a=a, b=b)


# What the prose and the figures say.


def test_the_two_shops(program):
    run = program("two_shops")
    (good, few_reviews), (m, N) = run.shops
    assert good == few_reviews
    page.says(
        "The first has {} reviews, all good. The second has {} reviews, of which {}", good, N, m
    )
    page.holds("the flat prior, a =", a=run.a, b=run.b)
    first, second = (FLAT.update(successes=m, trials=N) for m, N in run.shops)
    page.says("good with probability {} at the first shop, and {}", first.mean, second.mean)
    share = float(page.reads("interval, which holds {} of each"))
    ends = [end for each in (first, second) for end in stats.beta.interval(share, each.a, each.b)]
    page.says("it runs from {} to {}, and for the second only from {} to {}", *ends)
    assert (run.low, run.high) == approx(ends[2:])


def test_one_head_moves_the_peak(program):
    run, mu = program("one_head"), Fraction(2, 7)
    before, after = run.prior.pdf(float(mu)), run.posterior.pdf(float(mu))
    page.holds(r"and take p(\mu) =", Density(density(run.prior.a, run.prior.b), mu=UNIT))
    page.holds("the prior above is {}", mu=mu, equals=before)
    page.holds("and the posterior is {}", mu=mu, equals=after)
    page.says("The peak moves from {} to {}", run.prior.mode, run.posterior.mode)


def test_the_gamma_function():
    page.holds("For a positive whole number,", n=range(1, 6))
    page.holds("Simplify with", a=Each(Fraction(1, 2), 3))


def test_one_toss_at_a_time_equals_all_at_once(program):
    run = program("toss_by_toss")
    assert program("one_head").prior.update(run.tosses) == pb.Beta(a=run.a, b=run.b)
    page.says("reads {} tosses", len(run.tosses))


def test_a_surprising_head_widens_the_posterior(program):
    run = program("variance_parts")
    page.holds("Take the prior {}", mu=Fraction(2, 7), equals=run.prior.pdf(2 / 7))
    page.says("Its variance is {}", run.prior.variance)
    page.table("Its probability", list(zip(run.p, run.means, run.variances, strict=True)))
    page.says("the average posterior variance is {}, which", run.remaining)
    page.says("The average posterior mean is {}", run.p @ run.means)
    assert run.p @ run.means == run.prior.mean
    assert run.variances[0] > run.prior.variance == run.remaining + run.moved > run.remaining


def test_the_common_slips():
    mu = Fraction(2, 7)
    three_to_one = FLAT.update([1, 1, 1, 0]).pdf(float(mu))
    page.holds("A density proportional to {} is", mu=mu, equals=three_to_one / 20)
    page.holds("proportional to ... is {}. Add", mu=mu, equals=three_to_one)
    run = FLAT.update([1] * int(page.reads("flat prior and {} heads in a row")))
    page.says(r"is highest at \mu = {}", run.mode)
    page.says("The prediction is the posterior mean, {}", run.mean)
    page.says("the first is a head with probability {}", FLAT.mean)
    page.says("the second is a head with probability {}", FLAT.update([1]).mean)
    both = FLAT.variance + FLAT.mean**2
    page.says("two heads have probability {}, and not {}", both, FLAT.mean**2)


def test_the_formula_for_the_mode_can_give_the_minimum(program):
    first = program("four_shapes").shapes[0]
    page.holds("reversed. For a =", a=first.a, b=first.b)
    lowest = min((Fraction(k, 20) for k in range(1, 20)), key=lambda mu: first.pdf(float(mu)))
    page.says("the formula gives {}, which", lowest)
    assert (first.a - 1) / (first.a + first.b - 2) == approx(lowest)


def test_the_substitutions_give_the_total_and_the_share():
    page.holds("and substitute t =", t=5, x=2, y=3)
    page.holds("Then substitute x =", t=5, x=2, mu=Fraction(2, 5))


def test_the_flat_beta_is_uniform():
    page.says("gives the same variance, {}", FLAT.variance)


def test_the_problem_about_the_next_head(answers):
    a, b, heads, tails = page.reads("with a = {} and b = {}. It shows {} heads and {} tail")
    posterior = pb.Beta(a=a, b=b).update([1] * int(heads) + [0] * int(tails))
    assert posterior.mean == answers.next_head()["answer"]
    assert posterior.mode == answers.next_head()["mode"]


def test_the_problem_about_a_run_of_heads(answers):
    a, b, goal = page.reads("with a = {} and b = {}. How many ... a head to {}")
    prior, found = pb.Beta(a=a, b=b), answers.heads_needed()
    assert prior.update([1] * found["answer"]).mean == goal
    assert prior.update([1] * found["mode"]).mode == goal


def test_the_problem_about_two_heads(answers):
    a, b = page.reads("a beta distribution with a = {} and b = {}. What")
    posterior = pb.Beta(a=a, b=b)
    assert posterior.variance + posterior.mean**2 == answers.both_heads()["answer"]
