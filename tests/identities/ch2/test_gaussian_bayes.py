"""Section 2.3.6: conjugate priors for the mean and the precision of a Gaussian."""

import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Line
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)

few = settings(max_examples=5)
READINGS = some.sized(some.vectors)
REAL, POSITIVE = some.rationals(), some.positives()
MEANS = Each(Fraction(-1, 2), Fraction(3, 4), 2)
PRECISIONS = Each(Fraction(1, 3), Fraction(3, 2), 2)
SIZES = st.sampled_from([(3, 2), (2, 3), (4, 2)])


def floats(values):
    return np.array(values, dtype=float)


def sample(x):
    return {"bold_x": x, "cal_D": x, "N": len(x)}


def likelihood(x, mean, variance):
    return stats.norm.pdf(floats(x), float(mean), math.sqrt(variance)).prod()


def posterior(x, mu_0, sigma_0, sigma):
    return pb.Gaussian(mean=mu_0, variance=sigma_0**2).update(x, noise_variance=sigma**2)


def gamma_pdf(precision, a, b):
    return stats.gamma.pdf(float(precision), float(a), scale=1 / float(b))


@exact("fridge-square")
@few
@given(mu=REAL)
def test_the_square_for_the_fridge(mu):
    x = page.reads("gives the readings {*}, whose")
    mean, variance, noise = page.reads("with mean {} and variance {}, and let ... variance {}")
    Q = (mu - mean) ** 2 / variance + sum((mu - each) ** 2 for each in x) / noise
    holds("fridge-square", Q=Q, mu=mu)


@numeric("2.137", "2.138", "2.139", "2.140", "2.144", "mean-posterior-exponent")
@few
@given(x=READINGS, mu_0=REAL, sigma_0=some.positives(1), sigma=some.positives(1))
def test_prior_times_likelihood_is_the_posterior_of_the_mean(x, mu_0, sigma_0, sigma):
    after = posterior(x, mu_0, sigma_0, sigma)
    heads = {
        r"p(\mathcal{D} \mid \mu)": lambda data, mu: likelihood(data, mu, sigma**2),
        r"p(\mu)": lambda mu: likelihood([mu], mu_0, sigma_0**2),
        r"p(\mu \mid \mathcal{D})": lambda mu, data: after.pdf(float(mu)),
    }
    symbols = sample(x) | {"mu_0": mu_0, "sigma_0": sigma_0, "sigma": sigma, "mu": MEANS}
    holds("2.137", heads, **symbols)
    holds("2.138", heads, **symbols)
    holds("2.140", heads, using=["2.141", "2.142", "2.143"], **symbols)
    for name in ("2.139", "2.144", "mean-posterior-exponent"):
        holds(name, heads, using="2.143", varying="mu", **symbols)


@definition("2.143")
@numeric("2.141", "2.142", "precision-weighted-means")
@few
@given(x=READINGS, mu_0=REAL, sigma_0=POSITIVE, sigma=POSITIVE)
def test_the_posterior_mean_and_precision_are_the_librarys(x, mu_0, sigma_0, sigma):
    after = posterior(x, mu_0, sigma_0, sigma)
    symbols = sample(x) | {"mu_0": mu_0, "sigma_0": sigma_0, "sigma": sigma}
    symbols |= {"mu_N": after.mean, "sigma_N_sq": after.variance, "mu_ML": floats(x).mean()}
    for name in ("2.141", "2.142", "2.143", "precision-weighted-means"):
        holds(name, **symbols)


@numeric("mean-posterior-pattern", "next-reading-predictive")
@few
@given(x=REAL, mu_N=REAL, sigma_N=some.positives(1), sigma=some.positives(1))
def test_the_exponent_and_the_prediction_of_a_gaussian_posterior(x, mu_N, sigma_N, sigma):
    symbols = {"mu_N": mu_N, "sigma_N": sigma_N, "sigma": sigma, "x": x}
    holds("mean-posterior-pattern", mu=MEANS, varying="mu", **symbols)
    holds("next-reading-predictive", mu=Line(mu_N, sigma_N), **symbols)


@numeric("mean-posterior-coefficients", "mean-posterior-square", "mean-posterior-centre")
@few
@given(x=READINGS, mu=REAL, mu_0=REAL, sigma_0=POSITIVE, sigma=POSITIVE)
def test_completing_the_square_for_the_mean(x, mu, mu_0, sigma_0, sigma):
    def Q(mu):
        return (mu - mu_0) ** 2 / sigma_0**2 + sum((x - mu) ** 2) / sigma**2

    symbols = sample(x) | {"mu": mu, "mu_0": mu_0, "sigma_0": sigma_0, "sigma": sigma}
    symbols |= {"A": (Q(1) + Q(-1)) / 2 - Q(0), "B": (Q(-1) - Q(1)) / 4, "C": Q(0), "Q": Q(mu)}
    mu_N = posterior(x, mu_0, sigma_0, sigma).mean
    for name in ("coefficients", "square", "centre"):
        holds(f"mean-posterior-{name}", using="2.143", mu_N=mu_N, **symbols)


@numeric("mean-posterior-recursion", "mean-posterior-one-step", "mean-posterior-gain")
@few
@given(x=READINGS, mu=REAL, mu_0=REAL, sigma_0=POSITIVE, sigma=POSITIVE)
def test_one_more_reading(x, mu, mu_0, sigma_0, sigma):
    before, after = (posterior(data, mu_0, sigma_0, sigma) for data in (x[:-1], x))
    symbols = sample(x) | {"mu": mu, "mu_0": mu_0, "sigma_0": sigma_0, "sigma": sigma}
    symbols |= {"mu_N": after.mean, "sigma_N_sq": after.variance}
    symbols |= {"mu_N_minus_1": before.mean, "sigma_N_minus_1_sq": before.variance}
    for name in ("recursion", "one-step", "gain"):
        holds(f"mean-posterior-{name}", **symbols)


@numeric("2.145", "2.149", "2.150", "2.151")
@few
@given(x=READINGS, mu=REAL, a_0=POSITIVE, b_0=POSITIVE)
def test_the_posterior_of_the_precision(x, mu, a_0, b_0):
    after = pb.Gamma(shape=a_0, rate=b_0).update(x, mean=mu)
    heads = {
        r"p(\mathcal{D} \mid \lambda)": lambda data, at: likelihood(data, mu, 1 / at),
        r"p(\lambda \mid \mathcal{D})": lambda at, data: after.pdf(float(at)),
    }
    symbols = sample(x) | {"mu": mu, "a_0": a_0, "b_0": b_0}
    for name in ("2.145", "2.149"):
        holds(name, heads, lambda_=PRECISIONS, varying="lambda_", **symbols)
    holds("2.150", a_N=after.shape, **symbols)
    holds("2.151", b_N=after.rate, sigma_ML_sq=np.mean((x - mu) ** 2), **symbols)


@definition("2.146")
@numeric("gamma-log-slope")
@few
@given(a=POSITIVE, b=POSITIVE, lambda_=POSITIVE)
def test_the_gamma_density_is_scipys(a, b, lambda_):
    holds("2.146", Gam=gamma_pdf, a=a, b=b, lambda_=lambda_)
    holds("gamma-log-slope", a=a, b=b, lambda_=lambda_)


@numeric("2.147", "2.148", "gamma-kernel-area", "gamma-mean-steps", "gamma-variance-steps")
@few
@given(a=some.positives(1, 5), b=some.positives(Fraction(1, 2)))
def test_the_area_and_moments_of_the_gamma_density(a, b):
    p = Density(r"\operatorname{Gam}(\lambda \mid a, b)", lambda_=Interval(0, math.inf))
    for name in ("2.147", "2.148", "gamma-kernel-area", "gamma-mean-steps", "gamma-variance-steps"):
        holds(name, p, a=a, b=b)


@numeric("2.152")
@few
@given(x=READINGS)
def test_the_likelihood_of_both_parameters(x):
    heads = {r"p(\mathcal{D} \mid \mu, \lambda)": lambda data, mu, at: likelihood(data, mu, 1 / at)}
    holds("2.152", heads, mu=MEANS, lambda_=PRECISIONS, varying=["mu", "lambda_"], **sample(x))


@numeric("2.153", "2.154", "normal-gamma-parameters")
@few
@given(mu_0=REAL, beta=POSITIVE, a=POSITIVE, b=POSITIVE)
def test_the_conjugate_form_is_a_normal_gamma(mu_0, beta, a, b):
    def density(shape):
        prior = pb.NormalGamma(mu=mu_0, beta=beta, shape=shape, rate=b)
        return {r"p(\mu, \lambda)": lambda mu, at: prior.pdf(float(mu), float(at))}

    symbols = {"mu_0": mu_0, "beta": beta, "b": b, "mu": MEANS, "lambda_": PRECISIONS}
    holds("2.154", density(a), a=a, **symbols)
    tied = (1 + beta) / 2
    symbols |= {"a": tied, "c": beta * mu_0, "d": b + beta * mu_0**2 / 2}
    holds("2.153", density(tied), varying=["mu", "lambda_"], **symbols)
    holds("normal-gamma-parameters", **symbols)


@numeric("normal-gamma-update", "normal-gamma-squares", "normal-gamma-product")
@numeric("normal-gamma-posterior")
@few
@given(x=READINGS, mu_0=REAL, beta=POSITIVE, a=POSITIVE, b=POSITIVE)
def test_the_normal_gamma_posterior(x, mu_0, beta, a, b):
    after = pb.NormalGamma(mu=mu_0, beta=beta, shape=a, rate=b).update(x)
    heads = {
        r"p(\mu, \lambda \mid \mathcal{D})": lambda mu, at, data: after.pdf(float(mu), float(at))
    }
    symbols = sample(x) | {"mu_0": mu_0, "beta": beta, "a": a, "b": b, "lambda_": PRECISIONS}
    symbols |= {"mu_N": after.mu, "beta_N": after.beta, "a_N": after.shape, "b_N": after.rate}
    holds("normal-gamma-update", using="2.143", **symbols)
    holds("normal-gamma-posterior", heads, mu=MEANS, **symbols)
    both = {"mu": MEANS, "varying": ["mu", "lambda_"]}
    holds("normal-gamma-product", heads, using="normal-gamma-squares", **both, **symbols)
    Q = -2 * math.log(likelihood(x, 2, 1) * likelihood([2], mu_0, 1 / beta))
    Q += math.log(beta) - (len(x) + 1) * math.log(math.tau)
    holds("normal-gamma-squares", Q=Q, mu=2, **symbols)


@exact("readings-as-one-square", "two-squares-joined")
@few
@given(x=READINGS, mu=REAL, mu_0=REAL, beta=POSITIVE)
def test_squares_in_the_mean_join_into_one(x, mu, mu_0, beta):
    symbols = sample(x) | {"mu": mu, "mu_0": mu_0, "beta": beta}
    holds("readings-as-one-square", using="2.143", **symbols)
    holds("two-squares-joined", using=["2.143", *page.defines(r"about \mu_N =")], **symbols)


@st.composite
def vector_cases(draw):
    """Readings in rows, two vectors and two positive definite matrices."""
    N, D = draw(SIZES)
    kinds = [some.matrices(N, D), *[some.vectors(D)] * 2, *[some.covariances(D)] * 2]
    return [draw(kind) for kind in kinds]


@numeric("mean-vector-one-reading", "mean-vector-exponent", "mean-vector-posterior")
@few
@given(case=vector_cases())
def test_the_posterior_of_a_mean_vector(case):
    x, mu, mu_0, Sigma, Sigma_0 = case
    prior = pb.MultivariateGaussian(mean=floats(mu_0), covariance=floats(Sigma_0))
    after = prior.update(floats(x), noise_covariance=floats(Sigma))
    symbols = sample(x) | {"bold_mu_0": mu_0, "bold_Sigma": Sigma, "bold_Sigma_0": Sigma_0}
    symbols |= {"bold_mu_ML": x.sum(axis=0) / len(x)}
    holds("mean-vector-one-reading", bold_mu=mu, n=range(1, len(x) + 1), **symbols)
    heads = {r"p(\boldsymbol{\mu} \mid \mathcal{D})": lambda mu, data: after.pdf(floats(mu))}
    points = Each(mu, mu + 1, mu_0 / 2)
    holds("mean-vector-exponent", heads, bold_mu=points, varying="bold_mu", **symbols)
    holds("mean-vector-posterior", bold_mu_N=after.mean, bold_Sigma_N=after.covariance, **symbols)
    noise = value_on(page, "whose noise has covariance {}", **symbols)
    once = prior.update([floats(x).mean(axis=0)], noise_covariance=floats(noise))
    assert once.mean == approx(after.mean) and once.covariance == approx(after.covariance)


def wishart_pdf(Lambda, W, nu):
    return stats.wishart.pdf(floats(Lambda), float(nu), floats(W))


@definition("2.155", "2.157")
@numeric("2.156")
@few
@given(case=vector_cases(), nu=some.positives(4, 7), beta=POSITIVE)
def test_the_wishart_densities_are_scipys(case, nu, beta):
    _, mu, mu_0, Lambda, W = case
    D = len(mu)
    B = wishart_pdf(np.eye(D), W, nu) * math.exp(np.trace(np.linalg.inv(floats(W))) / 2)
    symbols = {"bold_Lambda": Lambda, "bold_W": W, "nu": nu, "D": D, "B": B}
    holds("2.155", cal_W=wishart_pdf, **symbols)
    holds("2.156", **symbols)

    def joint(mu, Lambda):
        covariance = np.linalg.inv(floats(beta * Lambda))
        normal = stats.multivariate_normal.pdf(floats(mu), floats(mu_0), covariance)
        return normal * wishart_pdf(Lambda, W, nu)

    heads = {r"p(\boldsymbol{\mu}, \boldsymbol{\Lambda})": joint}
    holds("2.157", heads, bold_mu=mu, bold_mu_0=mu_0, beta=beta, **symbols)


@numeric("scatter-about-known-mean", "quadratic-forms-as-trace", "wishart-posterior")
@settings(max_examples=8)
@given(case=vector_cases(), nu=some.positives(4, 7))
def test_the_wishart_prior_is_conjugate(case, nu):
    x, mu, _, Lambda, W = case

    def product(Lambda, data):
        noise = stats.multivariate_normal(floats(mu), np.linalg.inv(floats(Lambda)))
        return wishart_pdf(Lambda, W, nu) * noise.pdf(floats(data)).prod()

    symbols = sample(x) | {"bold_mu": mu, "bold_W": W, "nu": nu, "D": len(mu)}
    symbols |= {"bold_S": (x - mu).T @ (x - mu)}
    holds("scatter-about-known-mean", **symbols)
    holds("quadratic-forms-as-trace", bold_Lambda=Lambda, **symbols)
    heads = {r"p(\boldsymbol{\Lambda} \mid \mathcal{D})": product}
    matrices = Each(Lambda / 2, Lambda / 3, W / 5)
    holds("wishart-posterior", heads, bold_Lambda=matrices, varying="bold_Lambda", **symbols)


# What the prose and the figures say.


def test_the_fridge(program):
    run = program("learn_mean")
    after = run.posterior
    assert (run.mean, 1 / run.precision) == approx((after.mean, after.variance))
    variance = Fraction(after.variance).limit_denominator(100)
    page.says("is at about {} degrees", run.mu_0)
    page.says("the readings {*}, whose average is {}", run.x, Fraction(int(run.x.sum()), 3))
    page.says("with mean {} and precision {}", approx(after.mean), 1 / variance)
    page.says("its variance, {}, is", variance)
    page.says("that is {} readings", run.noise_variance / run.prior_variance)
    page.says("next reading has variance {}, not {}", variance + run.noise_variance, variance)


def test_the_factor_that_leaves_a_plain_square():
    fall = stats.norm.logpdf(3) - stats.norm.logpdf(0)
    page.says("and multiply by {}, as", approx(3**2 / fall))


def test_the_figures(program):
    run = program("narrowing")
    page.says("The true mean is {} (", run.true_mean)
    for variance in (run.prior.variance, run.noise_variance):
        page.says("both have variance {}", variance)
    first = run.prior.update(run.x[:1], noise_variance=run.noise_variance)
    page.says("the mean has moved {} of the way", approx(first.mean / run.x[0]))
    prior = program("normal_gamma").prior
    phrase = r"\mu_0 = {}, \beta = {}, a = {} and b = {}"
    page.says(phrase, prior.mu, prior.beta, prior.shape, prior.rate)


def test_what_a_prior_is_worth():
    x, sigma, sigma_0 = [1, 2, 4], 3, 2
    symbols = {"N": len(x), "sigma": sigma, "sigma_0": sigma_0}
    worth = value_on(page, "counts as much as {} readings", **symbols)
    assert posterior(x, 5, sigma_0, sigma).mean == approx((5 * worth + sum(x)) / (worth + len(x)))
    wide = value_on(page, "and the variance to {}", **symbols)
    assert posterior(x, 5, 1e6, sigma).variance == approx(wide)
    precision = value_on(page, "after the data would be {}", lambda_=1 / sigma**2, **symbols)
    assert posterior(x, 5, sigma_0, sigma).variance == approx(1 / precision)
    learnt = pb.Gamma(shape=1e-12, rate=1e-12).update(x, mean=0)
    prior = {"a_0": learnt.shape, "b_0": learnt.rate}
    assert value_on(page, "is worth {} earlier", **prior) == approx(len(x))
    assert value_on(page, "with mean squared error {}", **prior) == approx(np.mean(np.square(x)))


def test_the_noisy_thermometer(program):
    run = program("learn_precision")
    assert (run.a, run.b) == (run.p.shape, run.p.rate)
    page.says("known temperature of {}, ... shape {} and rate {}", run.mu, run.a_0, run.b_0)
    squares = ((run.x - run.mu) ** 2).sum()
    page.says("add up to {}, ... shape {} and rate {}", squares, run.a, run.b)
    page.says("falls from {} to {}", run.a_0 / run.b_0, run.p.mean)


def test_scattered_readings_widen_the_belief_about_the_mean(program):
    prior, first, _, last = (p.mean_marginal() for p in program("learn_both").beliefs.values())
    assert first.mean == approx(last.mean)
    assert first.variance < prior.variance < last.variance


def test_the_misprinted_shape():
    beta, c, d, mu = 3, 2, 5, 0.7

    def ratio(at):
        shape = value_on(page, "book have {} for the shape", beta=beta)
        printed = pb.NormalGamma(mu=c / beta, beta=beta, shape=shape, rate=d - c**2 / (2 * beta))
        form = at ** (beta / 2) * math.exp(at * (c * mu - d - beta * mu**2 / 2))
        return form / printed.pdf(mu, float(at))

    low, high = page.reads("goes from {} to {}")
    assert ratio(high) / ratio(low) == approx(1 / 2)


def test_the_wishart_in_one_dimension_and_the_gamma_mode():
    claim = r"\operatorname{Gam}(2 \mid #1, #2) = w"
    w = wishart_pdf([[2]], [[3]], 5)
    means(page, "a gamma distribution with shape {} and rate {}. A gamma", claim, nu=5, W=3, w=w)
    page.holds("so the mode is {}", a=5, b=3, equals=pb.Gamma(shape=5, rate=3).mode)
    page.holds(r"and then \Gamma(a + 1) =", a=Each(Fraction(1, 3), 4))


def test_a_rate_passed_as_a_scale(program):
    run = program("rate_or_scale")
    right, wrong = (approx(draws.mean(), rel=0.01) for draws in (run.right, run.wrong))
    page.says("For shape {} and rate {} the mean is {}, ... mean {}", run.a, run.b, right, wrong)


def test_the_problems(answers):
    mu_0, prior, N, noise, average = page.reads(
        "prior with mean {} and variance {}. You take {} ... variance {}, ... is {}"
    )
    after = posterior([average] * int(N), mu_0, math.sqrt(prior), math.sqrt(noise))
    assert after.mean == approx(answers.posterior_mean()["answer"])
    prior, noise, wanted = page.reads("of a mean is {}, and the noise variance is {}. ... to {}")
    x = [0] * int(answers.readings_needed()["answer"])
    assert posterior(x, 0, math.sqrt(prior), math.sqrt(noise)).variance == approx(wanted)
    a, b, mu, *x = page.reads(
        "gamma prior with shape {} and rate {}. ... to be {}, and the readings are {} and {}"
    )
    mean = (a + Fraction(len(x), 2)) / (b + Fraction(sum((each - mu) ** 2 for each in x), 2))
    assert mean == answers.expected_precision()["answer"]


def test_the_weights_of_the_two_means():
    mean = posterior([1, 2, 6], 5, 2, 7).mean
    claim = r"\frac{#1 \cdot 5 + #2 \cdot 3}{#1 + #2} = m"
    means(page, "are {} and {}, each divided by their sum", claim, m=mean, N=3, sigma_0=2, sigma=7)
