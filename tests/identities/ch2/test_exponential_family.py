"""Section 2.4: the exponential family, its sufficient statistics and its conjugate priors."""

import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Line, vectorised
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

POSITIVE = Interval(0, math.inf)
# The gamma family, split so that h is not constant.
GAMMA = [
    "h(x) = x",
    r"\mathbf{u}(x) = (x, \ln x)^{\mathsf{T}}",
    r"g(\boldsymbol{\eta}) = (-\eta_1)^{\eta_2 + 2} / \Gamma(\eta_2 + 2)",
]
ETA = st.sampled_from([[Fraction(-3, 2), Fraction(5, 2)], [-2, 3]])
MU = st.sampled_from([Fraction(2, 7), Fraction(4, 5), Fraction(1, 10)])
few = settings(max_examples=4)


def floats(values):
    return np.array(values, dtype=float)


def gamma(eta):
    return stats.gamma(float(eta[1] + 2), scale=-1 / float(eta[0]))


def codes(M):
    return Each(*np.eye(M, dtype=int).tolist())


def fitted(log_density, u, points):
    """The natural parameters and h g of a family with constant h, from its log density."""
    *eta, constant = np.linalg.solve([[*u(x), 1] for x in points], log_density(floats(points)))
    return eta, math.exp(constant)


@numeric("tilted-three-values")
@few
@given(eta=st.sampled_from([Fraction(3, 2), -2]))
def test_tilting_three_values(eta):
    p = special.softmax(float(eta) * np.arange(3))
    holds("tilted-three-values", {r"p(x \mid \eta)": lambda x, eta: p[int(x)]}, x=range(3), eta=eta)


@definition("2.194")
@numeric("2.195")
@few
@given(eta=ETA)
def test_the_general_form(eta):
    p = {r"p(x \mid \boldsymbol{\eta})": lambda x, eta: gamma(eta).pdf(float(x))}
    holds("2.194", p, using=GAMMA, x=POSITIVE, bold_eta=eta)
    holds("2.195", using=GAMMA, x=POSITIVE, bold_eta=eta)


@definition("2.198", "2.199", "2.201", "2.202", "2.203")
@numeric("2.196", "2.197", "2.200")
@few
@given(mu=MU)
def test_the_coin(mu):
    eta, coin = special.logit(float(mu)), pb.Bernoulli(mu=mu)
    heads = {head: lambda x, _: coin.pmf(int(x)) for head in (r"p(x \mid \mu)", r"p(x \mid \eta)")}
    parts = {
        "u": lambda x: math.log(coin.pmf(int(x)) / coin.pmf(0)) / eta,
        "h": lambda x: coin.pmf(int(x)) / coin.pmf(0) / math.exp(eta * x),
        "g": lambda eta: 1 / (1 + math.exp(eta)),
    }
    case = {"x": range(2), "mu": mu, "eta": eta, "sigma": lambda a: special.expit(float(a))}
    for formula in ("2.196", "2.197", "2.198", "2.199", "2.200", "2.201", "2.202", "2.203"):
        holds(formula, heads, **parts, **case)
    for phrase in ("take exponentials to get", r"and we have \mu =", "of the logit, so"):
        page.holds(phrase, **case)


def categorical(mu, eta):
    """The probabilities of the states, and the parts of (2.194) that they imply."""
    state = pb.Categorical(mu=mu)

    def p(x, _):
        return state.pmf(list(x).index(1))

    def u(x):
        """How much the log of the state's weight rises when each parameter rises by one."""
        raised, k = eta + np.eye(len(mu)), list(x).index(1)
        weights = special.softmax(raised, axis=1)[:, k] * np.exp(raised).sum(axis=1)
        return np.log(weights * g / float(p(x, eta))).round(12)

    g = 1 / np.exp(eta).sum()
    heads = {rf"p(\mathbf{{x}} \mid \boldsymbol{{\{name}}})": p for name in ("mu", "eta")}
    return heads, {
        "bold_x": codes(len(mu)),
        "bold_mu": mu,
        "bold_eta": eta.tolist(),
        "M": len(mu),
        "g": lambda eta: g,
        "h": lambda x: p(x, eta) / g / math.exp(eta @ floats(x)),
        "bold_u": u,
    }


@definition("2.206", "2.207", "2.208")
@numeric("2.204", "2.205", "2.209")
@few
@given(counts=st.sampled_from([[2, 5, 4], [3, 4], [1, 6, 2, 4]]))
def test_tied_parameters(counts):
    mu = [Fraction(count, sum(counts)) for count in counts]
    heads, case = categorical(mu, np.log(floats(mu)))
    for formula in ("2.204", "2.205", "2.206", "2.207", "2.208", "2.209"):
        holds(formula, heads, **case)
    page.holds("first attempt is to take", k=2, **case)


@definition("2.215", "2.216", "2.217")
@numeric("2.210", "2.211", "2.212", "2.213", "2.214", "softmax-last-state")
@few
@given(free=st.sampled_from([[1.5, -0.5], [-2.0], [0.5, 2.0, -1.5]]))
def test_free_parameters(free):
    eta, M = np.array([*free, 0]), len(free) + 1
    heads, case = categorical(special.softmax(eta).tolist(), eta)
    for formula in ("2.211", "2.214", "2.215", "2.216", "2.217", "softmax-last-state"):
        holds(formula, heads, **case)
    for k in range(1, M):
        for formula in ("2.210", "2.212", "2.213"):
            holds(formula, k=k, **case)
        holds("2.210", k=k, M=M, bold_mu=[1] + [0] * (M - 1))
    page.holds("back, take exponentials:", k=1, **case)


@definition("2.194", "2.220", "2.221", "2.222", "2.223")
@numeric("2.218", "2.219")
@few
@given(mu=st.sampled_from([Fraction(5, 2), -3]), sigma=st.sampled_from([Fraction(3, 2), 2]))
def test_the_gaussian(mu, sigma):
    def library(x, mean, variance):
        return pb.Gaussian(mean=float(mean), variance=float(variance)).pdf(float(x))

    bell = pb.Gaussian(mean=float(mu), variance=float(sigma**2))
    eta, front = fitted(bell.log_pdf, lambda x: (x, x**2), [-1, 0, 2])
    heads = {r"p(x \mid \mu, \sigma^2)": library}
    h = stats.norm.pdf(0)
    parts = {"h": lambda x: h, "g": lambda eta: front / h}
    parts["bold_u"] = lambda x: np.vander([float(x)], 3, increasing=True)[0, 1:]
    case = {"x": Line(mu, sigma), "mu": mu, "sigma": sigma, "bold_eta": eta}
    for formula in ("2.218", "2.219", "2.220", "2.221", "2.222", "2.223"):
        holds(formula, heads, **parts, **case)
    natural = {r"p(x \mid \boldsymbol{\eta})": lambda x, eta: bell.pdf(float(x))}
    holds("2.194", natural, using=["2.221", "2.222", "2.223"], **case)
    page.holds(r"use \sigma^2 =", **case)
    page.holds(r"and \mu =", **case)


@numeric("2.224", "2.225", "2.226", "2.300")
@numeric("tilted-density-slope", "log-normaliser-second-derivative")
@few
@given(eta=ETA)
def test_derivatives_of_the_constant(eta):
    p = Density(vectorised(gamma(eta).pdf), x=POSITIVE)
    case = {"using": [*GAMMA, "2.194"], "bold_eta": eta, "nabla": "bold_eta"}
    for formula in ("2.224", "2.225", "2.226", "2.300"):
        holds(formula, p, **case)
    case["using"].append(r"u_i(x) = (2 - i) x + (i - 1) \ln x")
    for i, j in [(1, 2), (2, 1)]:
        holds("tilted-density-slope", p, i=i, j=j, **case)
        holds("log-normaliser-second-derivative", p, i=i, j=j, **case)


@numeric("2.227", "2.228", "exponential-family-likelihood-gradient")
@few
@given(x=st.sampled_from([[2, 3, 7], [Fraction(1, 2), 2, 3, 5]]))
def test_the_likelihood_and_its_maximum(x):
    def likelihood(D, eta):
        return stats.gamma.pdf(floats(x), float(eta[1] + 2), scale=-1 / float(eta[0])).prod()

    heads = {r"p(\mathcal{D} \mid \boldsymbol{\eta})": likelihood}
    case = {"using": GAMMA, "bold_x": x, "cal_D": x, "N": len(x), "bold_eta": [Fraction(-3, 2), 3]}
    holds("2.227", heads, **case)
    holds("exponential-family-likelihood-gradient", heads, nabla="bold_eta", **case)
    shape, _, scale = stats.gamma.fit(floats(x), floc=0)
    holds("2.228", bold_eta_ML=[-1 / scale, shape - 2], nabla="bold_eta", **case)


@definition("2.229")
@numeric("2.230")
@few
@given(states=st.sampled_from([[0, 1, 0], [2, 0, 1, 1]]))
def test_the_conjugate_prior(states):
    def in_natural_parameters(dirichlet, eta):
        mu = special.softmax([*floats(eta), 0])
        return dirichlet.pdf(mu) * mu.prod()  # the product is the Jacobian factor

    nu, chi = 7, [Fraction(1, 2), Fraction(1, 5)]
    prior = pb.Dirichlet(alpha=[nu * share for share in (*chi, 1 - sum(chi))])
    alpha, posterior = floats(prior.alpha), prior.update(states)
    heads = {
        r"p(\boldsymbol{\eta} \mid \boldsymbol{\chi}, \nu)": (
            lambda eta, chi, nu: in_natural_parameters(prior, eta)
        ),
        r"p(\boldsymbol{\eta} \mid \mathcal{D}, \boldsymbol{\chi}, \nu)": (
            lambda eta, D, chi, nu: in_natural_parameters(posterior, eta)
        ),
    }
    case = {
        "bold_eta": Each([1, -2], [Fraction(1, 2), 2], [-1, 0]),
        "f": lambda chi, nu: special.gamma(float(nu)) / special.gamma(alpha).prod(),
        "bold_u": lambda x: np.eye(3)[int(x), :2],
        "using": "2.217",
    }
    data = {"bold_x": states, "cal_D": states, "N": len(states)}
    holds("2.229", heads, bold_chi=chi, nu=nu, M=3, **case)
    holds("2.230", heads, bold_chi=chi, nu=nu, M=3, varying="bold_eta", **data, **case)


@numeric("conjugate-prior-is-beta")
@few
@given(mu=MU, nu=st.sampled_from([5, Fraction(3, 2)]))
def test_the_conjugate_prior_of_a_coin(mu, nu):
    holds("conjugate-prior-is-beta", using=["2.198", "2.203"], mu=mu, nu=nu, chi=Fraction(1, 3))


@numeric("beta-as-exponential", "gamma-as-exponential", "von-mises-as-exponential")
@numeric("beta-natural-parameters", "gamma-natural-parameters", "von-mises-natural-parameters")
@few
@given(a=st.sampled_from([2.5, 4.0]), b=st.sampled_from([3.5, 0.75]))
def test_three_more_members(a, b):
    case = {"a": a, "b": b, "m": a, "theta_0": b}
    case |= {"mu": Interval(0, 1), "lambda_": POSITIVE, "theta": Interval(0, 6)}
    members = {
        "beta": (stats.beta(a, b), lambda x: np.log([float(x), float(1 - x)])),
        "gamma": (stats.gamma(a, scale=1 / b), lambda x: floats([math.log(x), x])),
        "von-mises": (stats.vonmises(a, loc=b), lambda x: floats([math.cos(x), math.sin(x)])),
    }
    for name, (member, u) in members.items():
        eta, g = fitted(member.logpdf, u, [0.1, 0.5, 0.9])
        holds(f"{name}-as-exponential", **case)
        holds(f"{name}-natural-parameters", bold_eta=eta, bold_u=u, g=lambda _, g=g: g, **case)


@exact("multivariate-gaussian-sorted-exponent", "multivariate-gaussian-natural-terms")
@numeric("multivariate-gaussian-natural-constant")
@few
@given(D=st.sampled_from([2, 3]))
def test_the_multivariate_gaussian(D):
    x, mu = [3, -2, 5][:D], [2, Fraction(1, 2), -1][:D]
    Sigma = np.array([[4, 1, -1], [1, 3, 2], [-1, 2, 5]])[:D, :D].tolist()
    case = {"bold_x": x, "bold_mu": mu, "bold_Sigma": Sigma, "D": D}
    case["using"] = page.defines(r"\mathbf{a} =", r"\mathbf{B} =")
    holds("multivariate-gaussian-sorted-exponent", **case)
    holds("multivariate-gaussian-natural-terms", **case)
    h = stats.norm.pdf(0) ** D
    g = stats.multivariate_normal(floats(mu), Sigma).pdf(np.zeros(D)) / h
    parts = {"h": lambda x: h, "g": lambda eta: g, "bold_eta": [0]}
    holds("multivariate-gaussian-natural-constant", **parts, **case)
    page.holds("The last step uses", **case)
    page.holds(r"and \boldsymbol{\mu} =", **case)


# What the prose and the figures say.


def tilted(factor):
    return pb.Discrete({x: factor**x for x in range(3)})


def test_the_table_of_tilts(program):
    page.says("equally likely to be {*}. To", program("slope_is_mean").x)
    factors = [Fraction(1, 2), 1, 2]
    rows = [[f, *(p for _, p in tilted(f).items()), tilted(f).mean] for f in factors]
    page.table("Factor", rows)
    run = program("slope_is_mean")
    assert (run.slope, run.curvature) == approx((tilted(2).mean, tilted(2).variance), abs=1e-6)


def test_tilting_moves_the_mean_to_the_right(program):
    left, middle, right = program("tilting").means
    assert left < middle < right


def test_the_estimate_matches_the_mean(program):
    run = program("matching")
    assert run.average == approx(tilted(2).mean)
    assert run.estimate == approx(math.log(2), abs=1e-3)
    page.says("Data with average {} give the estimate {}", tilted(2).mean, math.log(2))


def test_the_readings(program):
    run = program("running_sums")
    x = pb.Discrete.from_samples(run.readings)
    page.says("The readings {*} have mean {}", run.readings, x.mean)
    page.says("and mean square {}", x.expect(lambda x: x**2))
    page.says("moments has variance {}", x.variance)
    assert (run.mean, run.variance) == approx((x.mean, x.variance))


def test_two_sums_are_not_sufficient_for_students_t():
    first, second = map(floats, page.reads("The data {*} and the data {*} have"))
    assert (first.sum(), first @ first) == (second.sum(), second @ second)
    here, there = map(float, page.reads("at location {}, divided by that at location {}"))
    ratios = [
        approx(stats.t.pdf(x, 1, here).prod() / stats.t.pdf(x, 1, there).prod())
        for x in (first, second)
    ]
    page.says("is {} for the first data and {} for", *ratios)


def test_the_problem_about_the_softmax(answers):
    free = floats(page.reads("free natural parameters are {} and {}"))
    assert special.softmax([*free, 0])[0] == approx(answers.softmax_probability()["answer"])


def test_the_problem_about_a_gaussian(answers):
    first, second = map(float, page.reads("has natural parameters {} and {}, in"))
    x = np.linspace(-10, 10, 201)
    assert special.softmax(first * x + second * x**2) @ x == approx(
        answers.gaussian_mean()["answer"]
    )


def test_the_problem_about_the_posterior(answers):
    nu, chi, N, total = page.reads("acts like {} observations ... averages {}. Then {} ... to {}")
    prior = pb.Beta(a=nu * chi, b=nu * (1 - chi))
    posterior = prior.update(successes=int(total), trials=int(N))
    assert posterior.mean == answers.updated_average()["answer"]


def test_the_slope_of_the_logit():
    slope = r"\frac{\mathrm{d}}{\mathrm{d}\mu} \ln \frac{\mu}{1 - \mu}"
    page.holds("so the slope is {}", equals=slope, mu=Fraction(2, 7))
