"""Section 2.2: variables with several states, and the Dirichlet distribution."""

import math
from fractions import Fraction
from itertools import permutations

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Simplex
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

LIKELIHOOD = r"p(\mathcal{D} \mid \boldsymbol{\mu})"
PRIOR = r"p(\boldsymbol{\mu} \mid \boldsymbol{\alpha})"
DIRICHLET = r"\operatorname{Dir}(\boldsymbol{\mu} \mid \boldsymbol{\alpha})"
MU = st.integers(2, 4).flatmap(some.simplex)
COUNTS = st.sampled_from([[4, 2, 3], [3, 5], [2, 1, 6, 3]])
TWO, THREE = [Fraction(7, 2), 2], [Fraction(5, 2), 4, 3]
FOUR = [3, Fraction(3, 2), 5, Fraction(7, 2)]
few = settings(max_examples=8)


def floats(vector):
    return np.array(vector, dtype=float)


def dirichlet(mu, alpha):
    return pb.Dirichlet(alpha=list(alpha)).pdf(floats(mu))


@exact("2.25")
def test_the_third_face():
    holds("2.25", bold_x=np.eye(6, dtype=int)[2].tolist())


@definition("2.26")
@exact("2.27", "2.28")
@few
@given(mu=MU)
def test_one_observation(mu):
    codes = [tuple(row) for row in np.eye(len(mu), dtype=int).tolist()]
    state = pb.Categorical(mu=mu)
    heads = {
        r"p(\mathbf{x} \mid \boldsymbol{\mu})": lambda x, mu: state.pmf(list(x).index(1)),
        r"\mathbb{E}[\mathbf{x} \mid \boldsymbol{\mu}]": pb.Multinomial(trials=1, mu=mu).mean,
    }
    for formula in ("2.26", "2.27", "2.28"):
        holds(formula, heads, bold_x=Each(*map(list, codes)), bold_mu=mu, K=len(mu))


@exact("2.29", "2.30", "2.36")
@few
@given(mu=MU, seed=st.integers(0, 99), N=st.integers(5, 7))
def test_the_likelihood_needs_only_the_counts(mu, seed, N):
    K = len(mu)
    states = np.random.default_rng(seed).integers(K, size=N)
    x, m = np.eye(K, dtype=int)[states].tolist(), np.bincount(states, minlength=K).tolist()
    likelihood = {LIKELIHOOD: math.prod(pb.Categorical(mu=mu).pmf(int(k)) for k in states)}
    holds("2.29", likelihood, x=x, bold_m=m, bold_mu=mu, K=K, N=N)
    holds("2.30", x=x, bold_m=m, N=N, k=range(1, K + 1))
    holds("2.36", bold_m=m, K=K, N=N)


@definition("2.31")
@numeric("categorical-lagrangian-slope")
@few
@given(m=COUNTS, multiplier=some.rationals())
def test_the_lagrangian(m, multiplier):
    K = len(m)
    mu = [Fraction(k + 2, 7) for k in range(K)]
    case = {"bold_m": m, "bold_mu": mu, "lambda_": multiplier, "K": K}
    holds("2.31", L=special.xlogy(m, floats(mu)).sum() + multiplier * (sum(mu) - 1), **case)
    holds("categorical-lagrangian-slope", using="2.31", j=range(1, K + 1), **case)


@numeric("2.32", "2.33")
@few
@given(m=COUNTS)
def test_the_maximum(m):
    found = optimize.minimize(lambda a: -special.log_softmax(a) @ m, np.zeros(len(m)), tol=1e-9)
    mu, multiplier = special.softmax(found.x).tolist(), -m[0] / special.softmax(found.x)[0]
    # A search finds a flat peak to about half the digits.
    case = {"bold_m": m, "k": range(1, len(m) + 1), "N": sum(m), "tolerance": 1e-5}
    holds("2.32", bold_mu=mu, lambda_=multiplier, **case)
    holds("2.33", mu_ML=mu, **case)
    page.holds(r"so \lambda =", lambda_=multiplier, **case)


@exact("2.34", "2.35")
@few
@given(m=COUNTS)
def test_the_distribution_of_the_counts(m):
    def library(m, mu, N):
        return pb.Multinomial(trials=int(N), mu=list(mu)).pmf([int(count) for count in m])

    case = {"bold_m": m, "N": sum(m), "K": len(m)}
    holds("2.34", Mult=library, bold_mu=Simplex(len(m)), **case)
    holds("2.35", **case)


@definition("2.38", "2.39")
@numeric("2.37")
@few
@given(alpha=st.sampled_from([THREE, TWO, FOUR, [Fraction(1, 10), 2, Fraction(1, 2)]]))
def test_the_density(alpha):
    case = {"bold_alpha": alpha, "K": len(alpha), "bold_mu": Simplex(len(alpha))}
    holds("2.37", {PRIOR: dirichlet}, varying="bold_mu", **case)
    holds("2.38", Dir=dirichlet, using="2.39", **case)
    holds("2.39", alpha_0=sum(alpha), **case)


@numeric("2.40", "2.41", "dirichlet-next-state")
@few
@given(alpha=st.sampled_from([THREE, TWO]))
def test_the_posterior(alpha):
    K, m = len(alpha), [4, 2, 1][: len(alpha)]
    powers = floats(alpha) + m - 1

    def product(*free):
        return np.prod(np.array([*free, max(0, 1 - sum(free))]) ** powers)

    limits = [lambda *outer: (0, 1 - sum(outer))] * (K - 1)
    area = integrate.nquad(product, limits, opts={"epsabs": 0, "epsrel": 1e-10})[0]
    heads = {
        r"p(\boldsymbol{\mu} \mid \mathcal{D}, \boldsymbol{\alpha})": (
            lambda mu, D, alpha: product(*floats(mu)[:-1]) / area
        ),
        LIKELIHOOD: lambda D, mu: np.prod(floats(mu) ** m),
        PRIOR: dirichlet,
    }
    case = {"bold_alpha": alpha, "bold_m": m, "K": K, "N": sum(m), "bold_mu": Simplex(K)}
    holds("2.40", heads, varying="bold_mu", cal_D=m, **case)
    holds("2.41", heads, using="2.39", cal_D=m, **case)
    chance = pb.Dirichlet(alpha=alpha).update(counts=m).predictive().pmf(K - 1)
    prediction = {r"p(x_k = 1 \mid \mathcal{D})": chance}
    holds("dirichlet-next-state", prediction, using="2.39", k=K, **case)


@numeric("2.272", "dirichlet-remainder", "dirichlet-merge-two-states")
@numeric("dirichlet-induction-step", "dirichlet-constant")
@few
@given(alpha=st.sampled_from([FOUR, THREE]))
def test_the_induction(alpha):
    K, density = len(alpha), stats.dirichlet(floats(alpha)).pdf
    mu = Simplex(K).points()[1].tolist()
    constant = density(floats(mu)) / np.prod(floats(mu) ** (floats(alpha) - 1))
    case = {"bold_alpha": alpha, "bold_mu": mu, "K": K, "C_K": constant, "r": mu[-2] + mu[-1]}
    holds("2.272", p_K=lambda mu: density(floats(mu)), **case)
    holds("dirichlet-remainder", **case)
    names = page.defines("a =", "and b =")
    holds("dirichlet-merge-two-states", using=names, **case)
    holds("dirichlet-induction-step", using=["2.39", *names], **case)
    holds("dirichlet-constant", using="2.39", **case)
    page.holds("the last probability is {}", using=page.defines("y ="), equals=mu[-1], **case)


@numeric("2.273", "2.274", "2.275", "dirichlet-integral", "dirichlet-mean-derived")
@numeric("dirichlet-second-moments", "dirichlet-covariance-derived")
@few
@given(alpha=st.sampled_from([THREE, TWO]))
def test_the_moments(alpha):
    K = len(alpha)
    p = Density(DIRICHLET, bold_mu=Simplex(K))
    case = {"bold_alpha": alpha, "K": K, "j": K, "l": K - 1, "using": "2.39"}
    for formula in ("2.273", "2.274", "2.275", "dirichlet-mean-derived"):
        holds(formula, p, **case)
    holds("dirichlet-second-moments", p, **case)
    holds("dirichlet-covariance-derived", p, **case)
    Z = math.prod(special.beta(float(sum(alpha[:k])), float(alpha[k])) for k in range(1, K))
    holds("dirichlet-integral", bold_mu=Simplex(K), Z=Z, **case)
    page.holds(r"The mean of \mu_k is {}", p, equals=r"\mathbb{E}[\mu_k]", k=2, **case)


@numeric("2.276", "2.277", "dirichlet-power-slope", "dirichlet-mean-log-derived")
@few
@given(alpha=st.sampled_from([THREE, TWO]))
def test_the_mean_logarithm(alpha):
    K = len(alpha)
    p = Density(DIRICHLET, bold_mu=Simplex(K))
    case = {"bold_alpha": alpha, "K": K, "j": 2 * K - 3, "psi": lambda a: special.digamma(float(a))}
    holds("2.276", p, using="2.39", **case)
    holds("2.277", a=alpha[0], **case)
    holds("dirichlet-power-slope", bold_mu=Simplex(K), **case)
    holds("dirichlet-mean-log-derived", p, using=["2.39", "dirichlet-integral"], **case)


# What the prose and the figures say.


def test_the_first_orders(program):
    run = program("count_orders")
    m = run.m.tolist()
    page.says("first {} customers, {} choose coffee, {} choose tea and {} choose", sum(m), *m)
    mu = Simplex(3).points()[0]
    page.holds("customer, so it is {}", bold_mu=mu, equals=math.prod(mu[k] for k in run.orders))
    guesses = [[Fraction(1, 3)] * 3, [Fraction(1, 2)] * 2 + [0], [Fraction(n, sum(m)) for n in m]]
    rows = [[*guess, math.prod(guess[k] for k in run.orders)] for guess in guesses]
    page.table("Coffee", rows)
    assert max(row[-1] for row in rows) == rows[-1][-1] == approx(run.library)
    sequences = len(set(permutations(run.orders)))
    page.says("there are {} sequences", sequences)
    page.says("would have probability {}", sequences * rows[0][-1])


def test_the_next_order(program):
    run, figure = program("next_order"), program("triangle")
    assert run.m.tolist() == figure.m.tolist() == program("count_orders").m.tolist()
    assert figure.prediction == approx(run.by_hand)
    page.says("The posterior has parameters {*}, so", run.posterior.alpha)
    page.says("chooses juice with probability {}", run.posterior.mean[2])
    share, alpha = float(page.reads("holds {} of the posterior")), floats(run.posterior.alpha)
    low, high = stats.beta.interval(share, alpha, alpha.sum() - alpha)
    assert (*run.low, *run.high) == approx((*low, *high))
    page.says("reaches up to {}", high[2])


def test_the_three_priors_share_a_mean(program):
    run = program("three_priors")
    page.says("Above are {} draws", len(run.draws))
    for prior in run.priors:
        assert floats(prior.mean) == approx(1 / 3)


def test_the_common_slips():
    page.says("in only {} of the triangle", 1 - pb.Dirichlet(alpha=[1] * 3).marginal(0).cdf(0.5))
    K, N = page.reads("With {} possible words and a text of {} words")
    page.says("supplies {} of all", K / (K + N))


def test_the_hint_on_the_gamma_function():
    page.holds("Simplify with", a=Each(Fraction(1, 2), 3))


def test_the_problem_about_counts(answers):
    mu, m = page.reads("drinks have probabilities {*}. What ... have the counts {*}?")
    m = [int(count) for count in m]
    assert pb.Multinomial(trials=sum(m), mu=mu).pmf(m) == answers.counts_probability()["answer"]


def test_the_problem_about_the_next_state(answers):
    alpha, m = page.reads("prior has parameters {*}. The observed counts are {*}. What")
    posterior = pb.Dirichlet(alpha=alpha).update(counts=[int(count) for count in m])
    assert posterior.mean[0] == answers.next_state()["answer"]
    assert posterior.mode[0] == answers.next_state()["mode"]
