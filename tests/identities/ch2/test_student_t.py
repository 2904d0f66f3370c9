"""Section 2.3.7: Student's t-distribution."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Line, Space
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)

POSITIVE = Interval(0, math.inf)
ETA = Density(r"\operatorname{Gam}(\eta \mid \nu/2, \nu/2)", eta=POSITIVE)
LOG_LIKELIHOOD = r"L = \sum_{n=1}^{N} \ln \operatorname{St}(x_n \mid \mu, \lambda, \nu)"
FREEDOMS = st.sampled_from([3, 5, Fraction(7, 2), 6, Fraction(9, 2)])
PRECISIONS = st.sampled_from([2, Fraction(1, 2), 3, Fraction(3, 4)])
POWERS = st.sampled_from([3, Fraction(3, 2), 4])


def student(mu=0, precision=1, nu=1):
    return pb.StudentT(location=float(mu), precision=float(precision), degrees_of_freedom=float(nu))


def floats(array):
    return np.array(array, dtype=float)


def vectors_of(D, bold_x, bold_mu, bold_Lambda):
    """The first D components of each."""
    block = [list(row[:D]) for row in bold_Lambda[:D]]
    return {"D": D, "bold_x": bold_x[:D], "bold_mu": bold_mu[:D], "bold_Lambda": block}


@numeric("t-two-precisions")
def test_two_precisions():
    holds("t-two-precisions")


@definition("2.159")
@numeric("t-cauchy")
@settings(max_examples=10)
@given(x=some.rationals(), mu=some.rationals(), lambda_=PRECISIONS, nu=FREEDOMS)
def test_the_density_is_the_librarys(x, mu, lambda_, nu):
    def library(x, mu, precision, nu):
        return student(mu, precision, nu).pdf(float(x))

    holds("2.159", St=library, x=x, mu=mu, lambda_=lambda_, nu=nu)
    holds("t-cauchy", x=x, mu=mu, lambda_=lambda_)


@numeric("t-integrand", "t-gamma-integral", "2.158", "t-factor-out-rate")
@settings(max_examples=6)
@given(x=some.rationals(), mu=some.rationals(), a=FREEDOMS, b=PRECISIONS)
def test_averaging_over_the_precision(x, mu, a, b):
    case = {"x": x, "mu": mu, "a": a, "b": b}
    using = page.defines("Here A =", "and B = b")
    holds("t-integrand", using=using, tau=Each(Fraction(1, 2), 2), **case)
    holds("t-gamma-integral", A=a, B=b)
    density = stats.t.pdf(float(x), float(2 * a), float(mu), math.sqrt(b / a))
    holds("2.158", {r"p(x \mid \mu, a, b)": density}, **case)
    holds("t-factor-out-rate", **case)


@settings(max_examples=6, deadline=None)
@given(mu=some.rationals(), mu_0=some.rationals(), beta=PRECISIONS, a=FREEDOMS, b=PRECISIONS)
def test_the_mean_of_a_normal_gamma(mu, mu_0, beta, a, b):
    case = {"mu_0": mu_0, "beta": beta, "a": a, "b": b}
    centre = value_on(page, "t-distribution, centred at {}", **case)
    precision = value_on(page, "t-distribution, centred at ..., with precision {}", **case)
    nu = value_on(page, "and {} degrees of freedom", **case)

    def joint(tau):
        gaussian = stats.norm.pdf(float(mu), float(mu_0), (float(beta) * tau) ** -0.5)
        return gaussian * stats.gamma.pdf(tau, float(a), scale=float(1 / b))

    area = integrate.quad(joint, 0, math.inf, epsabs=0)[0]
    assert student(centre, precision, nu).pdf(float(mu)) == approx(area)


@exact("t-new-parameters")
@settings(max_examples=10)
@given(a=some.positives(), b=some.positives())
def test_the_new_parameters(a, b):
    using = page.defines(r"parameters: \nu =", r"and \lambda = a")
    holds("t-new-parameters", using=using, a=a, b=b)
    holds("t-new-parameters", using=[*page.defines("(2.159) when"), using[1]], a=a, b=b)


@numeric("2.160")
@settings(max_examples=6)
@given(x=some.rationals(), mu=some.rationals(), lambda_=PRECISIONS, nu=FREEDOMS)
def test_the_mixture(x, mu, lambda_, nu):
    holds("2.160", x=x, mu=mu, lambda_=lambda_, nu=nu)


@numeric("t-log-likelihood", "t-slopes")
@settings(max_examples=5)
@given(x=some.vectors(3), mu=some.rationals(), lambda_=PRECISIONS, nu=FREEDOMS)
def test_the_log_likelihood_and_its_slopes(x, mu, lambda_, nu):
    for N in (2, 3):
        data = {"bold_x": x[:N], "N": N, "nu": nu, "using": [LOG_LIKELIHOOD, "t-weight"]}
        holds("t-log-likelihood", varying="lambda_", mu=mu, lambda_=Each(1, 2, 5), **data)
        holds("t-log-likelihood", varying="mu", mu=Each(-1, 0, 2), lambda_=lambda_, **data)
        holds("t-slopes", mu=mu, lambda_=lambda_, **data)


@definition("t-weight")
@settings(max_examples=5)
@given(x=some.rationals(), mu=some.rationals(), lambda_=PRECISIONS, nu=FREEDOMS)
def test_the_weight_is_a_posterior_mean(x, mu, lambda_, nu):
    prior = pb.Gamma(shape=Fraction(nu, 2), rate=Fraction(nu, 2) / lambda_)
    mean = float(prior.update([float(x)], mean=float(mu)).mean)
    case = {"bold_x": [x], "n": 1, "mu": mu, "lambda_": lambda_, "w": [mean / lambda_]}
    holds("t-weight", nu=nu, **case)
    page.holds("that mean equals {}", equals=mean, **case)
    using = page.defines("Here A =", "and B = b")
    page.holds(
        "distribution with mean {}",
        equals=mean,
        using=using,
        a=prior.shape,
        b=prior.rate,
        x=x,
        mu=mu,
    )


@numeric("t-weighted-fit")
@settings(max_examples=4)
@given(far=st.integers(7, 41), nu=FREEDOMS)
def test_the_maximum_is_a_weighted_fit(far, nu):
    for x in ([1, 2, 4, far], [1, 2, 4, 5, far]):

        def loss(at, x=x):
            z = (np.array(x) - at[0]) * np.exp(-at[1])
            return len(x) * at[1] - stats.t.logpdf(z, float(nu)).sum()

        mu, log_scale = optimize.minimize(loss, [3, 1], jac="3-point", tol=1e-7).x
        case = {"mu": mu, "lambda_": math.exp(-2 * log_scale), "nu": nu}
        # The search finds the maximum to about six digits.
        holds("t-weighted-fit", using="t-weight", bold_x=x, N=len(x), tolerance=1e-5, **case)


@exact("t-collapse-rate")
@settings(max_examples=10)
@given(k=st.integers(1, 4), N=st.integers(5, 8), nu=some.positives())
def test_the_growth_of_the_likelihood(k, N, nu):
    x = [0] * k + list(range(1, N - k + 1))
    low, high = (student(0, precision, nu).log_pdf(x).sum() for precision in (1e20, 1e30))
    slope = Fraction(k - nu * (N - k), 2)
    assert (high - low) / math.log(1e10) == approx(slope, abs=1e-9)
    holds("t-collapse-rate", k=k, N=N, nu=nu)
    assert value_on(page, "is below {}", k=k, N=N) * (N - k) == k


@definition("2.162", "2.163")
@settings(max_examples=5)
@given(x=some.vectors(3), mu=some.vectors(3), Lambda=some.covariances(3), nu=FREEDOMS)
def test_the_multivariate_density_is_the_librarys(x, mu, Lambda, nu):
    def library(x, mu, precision, nu):
        t = pb.MultivariateStudentT(
            location=floats(mu), precision=floats(precision), degrees_of_freedom=float(nu)
        )
        return t.pdf(floats(x))

    for D in (2, 3):
        holds("2.162", St=library, using="2.163", nu=nu, **vectors_of(D, x, mu, Lambda))
    gaussian = pb.MultivariateGaussian(mean=floats(mu), covariance=np.linalg.inv(floats(Lambda)))
    holds("2.163", Delta=gaussian.mahalanobis(floats(x)), **vectors_of(3, x, mu, Lambda))


@numeric("2.161", "t-scaled-gaussian", "t-multivariate-integral", "t-gaussian-limit")
@settings(max_examples=3)
@given(step=some.simplex(3), mu=some.vectors(3), Lambda=some.covariances(3), nu=FREEDOMS)
def test_the_multivariate_mixture(step, mu, Lambda, nu):
    x = [centre + each for centre, each in zip(mu, step, strict=True)]
    for D in (2, 3):
        case = vectors_of(D, x, mu, Lambda) | {"nu": nu}
        holds("2.161", **case)
        holds("t-scaled-gaussian", using="2.163", eta=Each(Fraction(1, 2), 3), **case)
        using = ["2.163", *page.defines("now with A =", "and B = (")]
        holds("t-multivariate-integral", using=using, **case)
        holds("t-gaussian-limit", using="2.163", **case)
        page.holds(r"so \det(", eta=3, **case)
        page.holds("In the constant, write", **case)


@numeric("t-total-probability")
@settings(max_examples=2)
@given(mu=some.vectors(2), Lambda=some.covariances(2), nu=st.integers(20, 30))
def test_the_total_probability(mu, Lambda, nu):
    space = Space(mu, 2 * np.linalg.inv(floats(Lambda)), order=40)
    holds("t-total-probability", bold_x=space, bold_mu=mu, bold_Lambda=Lambda, nu=nu)


@numeric("2.164", "2.165", "2.166", "t-mean-by-mixture", "t-covariance-by-mixture")
@settings(max_examples=4)
@given(mu=some.vectors(2), Lambda=some.covariances(2), nu=FREEDOMS)
def test_the_moments_and_the_mode(mu, Lambda, nu):
    shape = np.linalg.inv(floats(Lambda))
    t = stats.multivariate_t(floats(mu), shape, df=float(nu))
    # Polar coordinates, with equal steps in the logarithm of the radius to reach the far tail.
    radius, angle = np.meshgrid(np.exp(np.arange(-15, 30, 0.125)), np.arange(8) * np.pi / 4)
    root = np.linalg.cholesky(shape)
    x = floats(mu) + np.c_[(radius * np.cos(angle)).flat, (radius * np.sin(angle)).flat] @ root.T
    mass = t.pdf(x) * radius.ravel() ** 2 * np.linalg.det(root) * 0.125 * np.pi / 4
    mean = mass @ x
    mode = optimize.minimize(lambda x: -t.logpdf(x), mean + 0.1, jac="3-point", tol=1e-9).x
    heads = {
        r"\mathbb{E}[\mathbf{x}]": mean.round(9),
        r"\operatorname{cov}[\mathbf{x}]": ((x - mean).T * mass @ (x - mean)).round(11),
        r"\operatorname{mode}[\mathbf{x}]": mode.round(7),
    }
    case = {"bold_mu": mu, "bold_Lambda": Lambda, "nu": nu, "tolerance": 1e-6}  # for the search
    for name in ("2.164", "2.165", "2.166", "t-mean-by-mixture", "t-covariance-by-mixture"):
        holds(name, heads, **case)
    page.holds("The third uses", nu=nu)


@definition("2.293")
@numeric("2.294", "power-noise-area", "power-noise-gaussian")
@settings(max_examples=5)
@given(x=some.rationals(), sigma_sq=PRECISIONS, q=POWERS)
def test_the_generalised_gaussian(x, sigma_sq, q):
    density = stats.gennorm.pdf(float(x) / 4, float(q), scale=float(2 * sigma_sq) ** float(1 / q))
    case = {"sigma_sq": sigma_sq, "q": q}
    holds("2.293", {r"p(x \mid \sigma^2, q)": density}, x=x / 4, **case)
    holds("2.294", using="2.293", x=Line(breaks=[0]), **case)
    holds("power-noise-area", x=Line(breaks=[0]), **case)
    holds("power-noise-gaussian", x=x, sigma_sq=sigma_sq)
    claim = r"\frac{\mathrm{d}}{\mathrm{d}u} x = #1"
    means(page, "respect to u is {}", claim, using=page.defines("substitute x ="), u=3, **case)
    assert value_on(page, "substitute x =", u=3, **case) ** q / (2 * sigma_sq) == approx(3)


@numeric("2.295", "power-noise-likelihood")
@settings(max_examples=4)
@given(t=some.simplex(3), w=some.simplex(2), q=POWERS)
def test_regression_with_generalised_gaussian_noise(t, w, q):
    line = r"y(\mathbf{x}, \mathbf{w}) = \mathbf{w}^{\mathsf{T}} \mathbf{x}"
    using = [line, *page.defines("each target is r_n =")]
    for N in (2, 3):
        X = [[1, n] for n in range(N)]

        def likelihood(t, X, w, sigma_sq):
            noise = floats(t) - floats(X) @ floats(w)
            return stats.gennorm.pdf(
                noise, float(q), scale=float(2 * sigma_sq) ** float(1 / q)
            ).prod()

        head = {r"p(\mathbf{t} \mid \mathbf{X}, \mathbf{w}, \sigma^2)": likelihood}
        case = {"bold_t": t[:N], "bold_x": X, "bold_X": X, "bold_w": w, "N": N, "q": q}
        holds("2.295", head, using=line, varying="sigma_sq", sigma_sq=Each(1, 2, 5), **case)
        density = {
            r"p(r \mid \sigma^2, q)": lambda r, sigma_sq, q: stats.gennorm.pdf(
                float(r), float(q), scale=float(2 * sigma_sq) ** float(1 / q)
            )
        }
        holds("power-noise-likelihood", density, using=using, densities=(), sigma_sq=3, **case)


@numeric("t-split-constant", "t-bracket-bounds", "t-multivariate-bounds")
@settings(max_examples=6)
@given(mu=some.rationals(), lambda_=PRECISIONS, nu=FREEDOMS)
def test_the_bracket_tends_to_an_exponential(mu, lambda_, nu):
    using = ["t-gamma-ratio", *page.defines(r"Write \Delta^2 =")]
    for step in (0, Fraction(1, 10), 3):
        case = {"using": using, "x": mu + step, "mu": mu, "lambda_": lambda_, "nu": nu}
        holds("t-split-constant", **case)
        holds("t-bracket-bounds", **case)
        holds("t-multivariate-bounds", D=Each(1, 2, 3), **case)


@definition("t-gamma-ratio")
@numeric("t-eta-moments", "t-ratio-bound", "t-ratio-product")
@settings(max_examples=5)
@given(nu=FREEDOMS)
def test_the_constant_tends_to_the_gaussians(nu):
    def R(nu):
        return student(nu=nu).pdf(0) / pb.Gaussian().pdf(0)

    holds("t-gamma-ratio", R=R, nu=nu)
    holds("t-eta-moments", ETA, nu=nu, r=Each(-1, Fraction(1, 2), 2))
    holds("t-ratio-bound", R=R, nu=nu)
    for D in (2, 3):
        holds("t-ratio-product", R=R, nu=nu, D=D)
    page.holds(r"that we want: R(\nu) =", ETA, R=R, nu=nu)
    page.holds("which here is", ETA, nu=nu)
    page.says("has mean {} and variance", stats.gamma.mean(float(nu / 2), scale=float(2 / nu)))
    page.holds("any power with", r=Fraction(1, 100) - Fraction(nu, 2), nu=nu)
    page.holds("has mean 1 and variance {}", ETA, nu=nu, equals=r"\operatorname{var}[\eta]")


# What the prose and the figures say.


def test_the_opening_data(program):
    good, wrong = page.reads("The readings {*} have"), page.reads("enters the data as {}")
    page.says("and 4 have mean {}", Fraction(sum(good), len(good)))
    page.says("jumps to {}", Fraction(sum(good) + wrong, len(good) + 1))
    nu, mu, lam = page.reads(r"with \nu = {}. Start from \mu = {} and \lambda = {}")
    x = [*good, wrong]
    w = [Fraction(nu + 1, nu + lam * (each - mu) ** 2) for each in x]
    page.table("Squared distance", [[a, (a - mu) ** 2, b] for a, b in zip(x, w, strict=True)])
    page.says("The weighted mean is {}", np.dot(w, x) / sum(w))
    run = program("reweighting")
    assert (list(run.x), run.nu) == (x, nu)
    assert (run.mu, run.lam) == approx((run.fit.location, run.fit.precision))
    page.says("gives the location {}", run.mu)


def test_the_instrument_with_two_precisions():
    narrow, share, wide = page.reads("of variance {}, but with probability {} it has variance {}")
    x = page.reads("an error of {} is")
    low, high = (stats.norm.pdf(x, scale=math.sqrt(each)) for each in (narrow, wide))
    page.says("alone gives only {}", low)
    assert (1 - share) * low + share * high == approx(0.0035, abs=5e-5)


def test_the_tails(program):
    x = page.reads("At x = {} the density")
    first, second = page.reads(r"for \nu = {}, and ... for \nu = {}")
    page.says(
        r"the density is {} for \nu = 1, and {} for",
        *(student(nu=nu).pdf(x) for nu in (first, second)),
    )
    assert [nu for nu, *_ in program("tails").curves] == [math.inf, first, float(second)]
    page.says(r"Student's t with \mu = {} and \lambda = {}", 0, 1)
    for nu in (1, 3):
        ratio = student(nu=nu).pdf(1e6) / student(nu=nu).pdf(2e6)
        page.holds("the density by about {}", nu=nu, equals=ratio)


def test_three_ways_to_the_density(program):
    run = program("density_three_ways")
    assert run.mixture == approx(run.formula, abs=1e-5)
    assert run.library == approx(run.formula)


def test_the_change_of_variable():
    a, b, tau = 3, 2, 5
    case = {"a": a, "b": b, "tau": tau, "lambda_": Fraction(a, b)}
    eta = value_on(page, r"with \eta =", **case)
    shape, rate = (
        value_on(page, each, **case) for each in (r"\eta has shape {}", "a and rate {}, and both")
    )
    density = stats.gamma.pdf(float(eta), shape, scale=1 / float(rate))
    assert density == approx(a / b * stats.gamma.pdf(tau, a, scale=1 / b))
    page.holds("both of these equal {}", nu=2 * a, equals=rate)
    assert value_on(page, "Substitute u =", B=b, tau=tau) == b * tau


def test_three_outliers(program):
    run = program("three_outliers")
    (before, light), (after, heavy) = run.fits
    page.says("Above, {} points ... Below, {} outliers", len(run.clean), len(run.outliers))
    page.says(r"\nu is about {}", round(light.degrees_of_freedom))
    page.says("grows from {} to {}", before.variance**0.5, after.variance**0.5)
    page.says(r"lowers \nu to {}", heavy.degrees_of_freedom)
    assert abs(heavy.location - light.location) < abs(after.mean - before.mean) / 20


def test_the_likelihood_can_be_unbounded():
    x = floats(page.reads("The readings {*} have"))
    nu, mu = page.reads(r"good readings, with \nu = {} and \mu = {}")
    precisions = page.reads(r"at \lambda = {}, and ... at \lambda = {}")
    values = (student(mu, each, nu).log_pdf(x).sum() for each in precisions)
    page.says("The log likelihood is {} at ..., and {} at", *values)
    with pytest.raises(ValueError, match=r"above 0\.5"):
        pb.fit_student_t(x, degrees_of_freedom=float(nu))
    assert pb.fit_student_t(np.arange(20)).degrees_of_freedom == math.inf


def test_the_variance_is_not_the_inverse_precision():
    page.holds(
        "In one dimension the variance is {}", nu=5, lambda_=4, equals=stats.t.var(5, scale=0.5)
    )
    precision = page.reads("a precision of {} gives")
    page.says("a limiting variance of {}", student(0, precision, math.inf).variance)
    nu, precision = page.reads(r"With \nu = {} and \lambda = {}, the")
    page.says(", the variance is {}. The average", stats.t.var(nu, scale=precision**-0.5))
    scale = float(value_on(page, "takes the scale {}", lambda_=4))
    assert stats.t.pdf(1, 3, scale=scale) == approx(student(0, 4, 3).pdf(1))


def test_the_moments_of_eta_that_the_conditions_come_from():
    for phrase, limit in [("Its average is ... with r = {}", 1), ("The second step ... r = {}", 2)]:
        r = float(page.reads(phrase))

        def share_near_zero(nu, r=r):
            """What a fixed step in ln η adds to the integral. It must fall for a finite total."""
            return integrate.quad(lambda s: math.exp(s * (nu / 2 + r)), -101, -100)[0]

        assert share_near_zero(limit) == approx(1)
        assert share_near_zero(limit + 0.1) < 0.01
    assert page.reads("its exponent exceeds {}") == -1


def test_the_constant_in_floating_point():
    nu = page.reads(r"overflow at \nu = {}")
    with pytest.raises(OverflowError):
        math.gamma(nu / 2)
    page.says("is only about {}", math.exp(math.lgamma(nu / 2 + 0.5) - math.lgamma(nu / 2)))
    nu = float(page.reads(r"At \nu = {} that fails"))
    peak = stats.norm.logpdf(0)
    naive = math.lgamma(nu / 2 + 0.5) - math.lgamma(nu / 2) - math.log(math.pi * nu) / 2
    assert abs(naive - peak) > 0.05
    assert student(nu=nu).log_pdf(0) == approx(peak, abs=1e-12)


def test_the_problems(answers):
    a, b = page.reads("with shape {} and rate {}. After")
    page.says(r"parameters are \nu = {} and \lambda = {}", 2 * a, Fraction(a, b))
    assert answers.variance_of_t()["answer"] == approx(stats.invgamma.mean(a, scale=b))

    mu, lam, nu, x = page.reads(r"fit has \mu = {}, \lambda = {} and \nu = {}... reading of {}")
    page.says("The squared distance is {}", (x - mu) ** 2)
    assert answers.weight_of_a_reading()["answer"] == Fraction(nu + 1, nu + lam * (x - mu) ** 2)

    mu, lam, x = page.reads(r"distribution has \mu = {} and \lambda = {}. Its density at x = {}")
    cauchy = stats.cauchy(mu, lam**-0.5)
    assert answers.cauchy_height()["answer"] == approx(cauchy.pdf(x) / cauchy.pdf(mu))


@given(x=some.rationals(), mu=some.rationals(), lambda_=PRECISIONS, nu=FREEDOMS)
@settings(max_examples=5)
def test_the_slopes_of_the_bracket(x, mu, lambda_, nu):
    bracket = r"\left[ 1 + \frac{\lambda (x_n - \mu)^2}{\nu} \right]"
    case = {"x_n": x, "mu": mu, "lambda_": lambda_, "nu": nu}
    for phrase, name in [("derivative is {} for", r"\mu"), ("location, and {} for", r"\lambda")]:
        page.holds(phrase, equals=rf"\frac{{\partial}}{{\partial {name}}} {bracket}", **case)


def test_the_exponent_near_zero():
    nu, near, nearer = 5, 1e-10, 1e-11
    high, low = (stats.gamma.pdf(eta, nu / 2, scale=2 / nu) / eta**0.5 for eta in (near, nearer))
    page.holds("Here the exponent is {}", nu=nu, equals=math.log10(high / low))
