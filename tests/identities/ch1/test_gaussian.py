"""The formulas of section 1.2.4, the Gaussian distribution."""

import math
import re
from fractions import Fraction
from itertools import count, product
from statistics import mean, pvariance

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, stats

import prmlbook as pb
from bookkit.checker import Each, Interval, Joint, Line
from bookkit.checker.errors import WrongValue
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats
from tests.identities.section import section
from tests.identities.verbal import means

page = section(__file__)
few = settings(max_examples=10)
samples = st.integers(2, 5).flatmap(some.vectors).filter(lambda x: len(set(x)) > 1)
LIKELIHOOD = r"p(\mathbf{x} \mid \mu, v) = \prod_{n=1}^{N} \mathcal{N}(x_n \mid \mu, v)"


def scipy_log_likelihood(x, mu, variance):
    return stats.norm.logpdf(floats(x), float(mu), math.sqrt(variance)).sum()


@st.composite
def experiments(draw):
    """All data sets of N independent readings, and the true mean and variance of one reading."""
    reading, N = draw(some.joints("x")), draw(st.integers(2, 3))
    truth = pb.Discrete(reading.marginal("x"))
    return reading.sample("bold_x", N), {"N": N, "mu": truth.mean, "sigma_sq": truth.variance}


@st.composite
def factored_gaussians(draw):
    """A mean, a factor L of the covariance, and a point z, in one to three dimensions."""
    D = draw(st.integers(1, 3))
    L = draw(some.matrices(D, D))
    assume(abs(np.linalg.det(floats(L))) > 0.1)
    vectors = some.vectors(D)
    return {"D": D, "bold_mu": draw(vectors), "bold_L": L, "bold_z": draw(vectors)}


@definition("1.46")
@given(x=some.rationals(), mu=some.rationals(), sigma=some.positives())
def test_density_is_the_librarys(x, mu, sigma):
    def library(x, mean, variance):
        return pb.Gaussian(mean=float(mean), variance=float(variance)).pdf(float(x))

    holds("1.46", cal_N=library, x=x, mu=mu, sigma=sigma)


@numeric("1.47")
@given(z=some.rationals(), mu=some.rationals(), sigma=some.positives())
def test_density_is_positive(z, mu, sigma):
    holds("1.47", using="1.46", x=mu + sigma * z, mu=mu, sigma=sigma)


@definition("standard-gaussian")
@given(z=some.rationals())
def test_standard_gaussian_is_the_librarys(z):
    holds("standard-gaussian", g=lambda z: pb.Gaussian(mean=0, variance=1).pdf(float(z)), z=z)


@numeric("1.48", "1.127")
@few
@given(mu=some.rationals(), sigma=some.positives())
def test_density_is_normalised(mu, sigma):
    symbols = {"mu": mu, "sigma": sigma, "x": Line(mu, sigma)}
    holds("1.48", using=["1.46", "standard-gaussian"], z=Line(), **symbols)
    holds("1.127", using="1.46", **symbols)


@numeric("standard-gaussian-second-moment")
def test_second_moment_of_the_standard_gaussian():
    holds("standard-gaussian-second-moment", using="standard-gaussian", z=Line())


@numeric("1.49", "1.50", "1.51", "gaussian-central-moment")
@few
@given(mu=some.rationals(), sigma=some.positives())
def test_moments(mu, sigma):
    p = some.normal("x", mu, sigma**2)
    holds("1.49", p, using="standard-gaussian", mu=mu, sigma=sigma, z=Line())
    holds("1.50", p, using="standard-gaussian", mu=mu, sigma=sigma, z=Line())
    holds("1.51", p, mu=mu, sigma=sigma)
    holds("gaussian-central-moment", p, mu=mu, sigma=sigma)


@definition("1.52")
@given(data=st.data(), D=st.integers(1, 3))
def test_multivariate_density_is_the_librarys(data, D):
    def library(x, mean, covariance):
        gaussian = pb.MultivariateGaussian(mean=floats(mean), covariance=floats(covariance))
        return gaussian.pdf(floats(x))

    x, mu = data.draw(some.vectors(D)), data.draw(some.vectors(D))
    Sigma = data.draw(some.covariances(D))
    holds("1.52", cal_N=library, bold_x=x, bold_mu=mu, bold_Sigma=Sigma, D=D)


@numeric("gaussian-whitened", "gaussian-ratio-to-peak")
@given(symbols=factored_gaussians())
def test_a_linear_map_makes_the_gaussian_standard(symbols):
    using = ["standard-gaussian", *page.defines("factored as")]
    holds("gaussian-whitened", using=using, **symbols)
    holds("gaussian-ratio-to-peak", using=using, **symbols)


@definition("1.53")
@given(x=samples, mu=some.rationals(), sigma=some.positives())
def test_likelihood_is_a_joint_gaussian_with_no_correlation(x, mu, sigma):
    def joint(x, mu, variance):
        mean, covariance = np.full(len(x), float(mu)), float(variance) * np.eye(len(x))
        return pb.MultivariateGaussian(mean=mean, covariance=covariance).pdf(floats(x))

    head = {r"p(\mathbf{x} \mid \mu, \sigma^2)": joint}
    holds("1.53", head, bold_x=x, N=len(x), mu=mu, sigma=sigma)


@numeric("1.54", "gaussian-slope-in-mean", "gaussian-slope-in-variance")
@given(x=samples, mu=some.rationals(), sigma=some.positives())
def test_log_likelihood_and_its_slopes(x, mu, sigma):
    assume(scipy_log_likelihood(x, mu, sigma**2) > -500)  # the product must not underflow
    symbols = {"bold_x": x, "N": len(x), "mu": mu}
    holds("1.54", using="1.53", sigma=sigma, **symbols)
    holds("gaussian-slope-in-mean", using="1.53", sigma=sigma, **symbols)
    holds("gaussian-slope-in-variance", using=LIKELIHOOD, v=sigma**2, **symbols)


@numeric("1.55", "1.56")
@few
@given(x=samples)
def test_estimates_are_where_a_search_finds_the_maximum(x):
    found = optimize.minimize(
        lambda theta: -scipy_log_likelihood(x, theta[0], math.exp(theta[1])),
        [float(x[0]), 0.0],
        method="Nelder-Mead",
        options={"xatol": 1e-9, "fatol": 1e-12, "initial_simplex": [[0, 0], [1, 0], [0, 1]]},
    )
    mean, variance = found.x[0], math.exp(found.x[1])
    assume(abs(mean) > 0.01)
    # A flat maximum can be located only to the square root of the rounding error.
    symbols = {"bold_x": x, "N": len(x), "mu_ML": mean, "tolerance": 1e-4}
    holds("1.55", **symbols)
    holds("1.56", sigma_ML_sq=variance, **symbols)


@numeric("gaussian-likelihood-gap")
@given(x=samples, mu=some.rationals(), v=some.positives())
def test_no_candidate_beats_the_estimates(x, mu, v):
    assume(scipy_log_likelihood(x, mu, v) > -500)
    using = [LIKELIHOOD, "1.53", "1.55", "1.56", *page.defines("With r =")]
    holds("gaussian-likelihood-gap", using=using, bold_x=x, N=len(x), mu=mu, v=v)


@exact("spread-about-true-mean")
@given(x=samples, mu=some.rationals())
def test_spread_about_any_point_splits_in_two(x, mu):
    holds("spread-about-true-mean", using=["1.55", "1.56"], bold_x=x, N=len(x), mu=mu)


@exact("1.57", "variance-of-sample-mean", "1.130", "sample-mean-second-moment")
@few
@given(experiment=experiments())
def test_sample_mean_over_all_data_sets(experiment):
    p, truth = experiment
    holds("1.57", p, using="1.55", **truth)
    holds("variance-of-sample-mean", p, using="1.55", **truth)
    holds("sample-mean-second-moment", p, using="1.55", **truth)
    readings = range(1, truth["N"] + 1)
    holds("1.130", p, n=readings, m=readings, **truth)


@exact("1.58", "variance-bias-from-moments", "variance-with-known-mean")
@few
@given(experiment=experiments())
def test_sample_variance_over_all_data_sets(experiment):
    p, truth = experiment
    holds("1.58", p, using=["1.55", "1.56"], **truth)
    holds("variance-bias-from-moments", p, using=["1.55", "1.56"], **truth)
    holds("variance-with-known-mean", p, **truth)


@definition("1.59")
@given(x=samples)
def test_unbiased_variance_is_the_librarys(x):
    variance = pb.fit_gaussian(floats(x), unbiased=True).variance
    holds("1.59", using=["1.55", "1.56"], tilde_sigma_sq=variance, bold_x=x, N=len(x))


@definition("1.124")
@few
@given(sigma=some.positives())
def test_gaussian_integral_is_the_reciprocal_of_the_peak(sigma):
    peak = pb.Gaussian(mean=0, variance=float(sigma**2)).pdf(0)
    holds("1.124", I=1 / peak, sigma=sigma, x=Line(0, sigma))


@numeric("1.125", "1.126", "gaussian-integral-polar")
@settings(max_examples=4)
@given(sigma=some.positives())
def test_gaussian_integral_by_polar_coordinates(sigma):
    ranges = {
        "x": Line(0, sigma),
        "y": Line(0, sigma),
        "r": Interval(0, math.inf, scale=sigma),
        "u": Interval(0, math.inf, scale=sigma**2),
    }
    holds("1.125", using="1.124", sigma=sigma, **ranges)
    holds("1.126", using="1.124", sigma=sigma, **ranges)
    holds("gaussian-integral-polar", using="1.124", sigma=sigma, **ranges)


@numeric("gaussian-integral-normalises")
@few
@given(z=some.probabilities(), sigma=some.positives())
def test_gaussian_integral_normalises_the_density(z, sigma):
    # The mean stays within a deviation of 0, so that one range serves both integrals.
    symbols = {"mu": z * sigma, "sigma": sigma, "x": Line(0, sigma)}
    holds("gaussian-integral-normalises", using=["1.46", "1.124"], **symbols)


@numeric("gaussian-density-slope", "gaussian-density-slope-in-variance")
@given(z=some.rationals(), mu=some.rationals(), sigma=some.positives())
def test_slopes_of_the_density(z, mu, sigma):
    x = mu + sigma * z / 2
    holds("gaussian-density-slope", x=x, mu=mu, sigma=sigma)
    holds("gaussian-density-slope-in-variance", x=x, mu=mu, v=sigma**2)


@numeric("gaussian-standardised")
@given(z=some.rationals(), mu=some.rationals(), sigma=some.positives())
def test_a_shift_and_a_scale_give_the_standard_gaussian(z, mu, sigma):
    holds("gaussian-standardised", using="standard-gaussian", z=z, mu=mu, sigma=sigma)


@numeric("standard-gaussian-product")
@few
@given(z=some.rationals())
def test_the_product_behind_the_integration_by_parts(z):
    holds("standard-gaussian-product", using="standard-gaussian", z=z)


@numeric("covariance-factor")
@few
@given(Sigma=some.sized(some.covariances, (2, 3)))
def test_the_spectral_theorem_factors_a_covariance(Sigma):
    values, U = np.linalg.eigh(floats(Sigma))
    diagonals = {"bold_Lambda": np.diag(values), "bold_R": np.diag(np.sqrt(values))}
    using = page.defines("and define")
    holds("covariance-factor", using=using, bold_Sigma=Sigma, bold_U=U, **diagonals)


@exact("gaussian-exponent")
@few
@given(symbols=factored_gaussians())
def test_the_substitution_separates_the_exponent(symbols):
    holds("gaussian-exponent", using=page.defines("factored as", r"Put \mathbf{x} ="), **symbols)


@exact("deviations-expanded")
@given(x=samples, mu=some.rationals(), centre=some.rationals())
def test_a_squared_deviation_expands_into_three_terms(x, mu, centre):
    # At the sample mean the cross term is zero, which would hide a slip in it.
    holds("deviations-expanded", bold_x=x, N=len(x), mu=mu, mu_ML=centre)


@numeric("mean-integrated-out")
@few
@given(x=samples, share=some.probabilities())
def test_integrating_over_the_mean_removes_a_degree_of_freedom(x, share):
    v = pvariance(x) * (1 + share)
    using = [LIKELIHOOD, "1.55", *page.defines("and let S =")]
    symbols = {"bold_x": x, "N": len(x), "n": range(1, len(x) + 1), "v": v}
    holds("mean-integrated-out", using=using, mu=Line(mean(x), math.sqrt(v / len(x))), **symbols)


# What the prose and the figures say.

page.unchecked(r"From here on \mathbf{x} =", "a definition with dots")

# No value is 0 or 1, and no two agree, so that a missing or misplaced symbol shows.
MU, SIGMA, POINT = Fraction(7, 4), Fraction(3, 2), Fraction(2, 3)
BELL, TRUE = stats.norm(float(MU), float(SIGMA)), {"mu": MU, "sigma": SIGMA}
DATA = [Fraction(x) for x in (-1, 3, 4, 7, 9)]
SAMPLE = {"bold_x": DATA, "N": len(DATA), "n": range(1, len(DATA) + 1)}
ESTIMATES = {"mu_ML": mean(DATA), "sigma_ML_sq": pvariance(DATA)}
DENSITY = r"\mathcal{N}(x \mid \mu, \sigma^2)"


def g(z):
    return pb.Gaussian(mean=0, variance=1).pdf(float(z))


def area(f):
    return integrate.quad(f, -np.inf, np.inf)[0]


def gaussian(phrase):
    """The Gaussian that the page writes with numbers, in the hole of the phrase."""
    (tex,) = page.defines(phrase)
    mu, variance = map(float, re.findall(r"-?[\d.]+", tex))
    return pb.Gaussian(mean=mu, variance=variance)


def average_variance(*gaussians):
    """Of one reading from each. Two values with the right mean and variance stand in for each."""
    readings = ([one.mean - one.std, one.mean + one.std] for one in gaussians)
    return np.mean([np.var(x) for x in product(*readings)])


def all_data_sets(N):
    """Every data set of N lopsided readings, and the symbols that go with them."""
    reading = {-1: 2, 3: 1, 7: 1}
    truth = {"mu": pb.Discrete(reading).mean, "sigma_sq": pb.Discrete(reading).variance}
    symbols = {"N": N, "n": range(1, N + 1), "using": ["1.55", "1.56"]}
    return Joint("x", reading).sample("bold_x", N), truth | symbols


def test_the_calculators_two_answers(program):
    run, x = program("maximum_likelihood"), page.reads("and read {*}. How")
    N, deviations = len(x), [x_n - Fraction(sum(x), len(x)) for x_n in x]
    unbiased = pb.fit_gaussian(x, unbiased=True).variance
    assert run.x.tolist() == x
    page.says("same quantity {} times", N)
    page.says("these numbers: {}, from dividing by {}", run.sigma2_ml, N)
    page.says("and {}, from dividing by {}", unbiased, N - 1)
    page.says("average {} things by dividing by {}", N, N - 1)
    page.says("readings {*} the mean is {} and the deviations are {*}", x, run.mu_ml, deviations)
    page.says("Their squares add up to {}", sum(d**2 for d in deviations))
    page.says("so the maximum likelihood variance is {}", run.sigma2_ml)
    page.says("For {*} it is {}, the calculator's second", x, unbiased)
    page.says("{} deviations that must add up to {} include only {}", N, sum(deviations), N - 1)
    page.says("any {} of them fix", N - 1)
    page.says("np.var(x, ddof=1)")
    assert np.var(run.x, ddof=1) == approx(unbiased)


def test_the_bell_peaks_at_its_mean():
    x = np.arange(-3, 6, 1 / 8)
    heights = BELL.pdf(x)
    top = {"x": x[heights.argmax()], "mu": MU}
    page.holds("downward parabola with its top at", **top)
    page.holds("The exponent is 0 at", **top)
    page.holds("highest at x", **top)
    page.holds("slope is positive for", x=Each(*x[:-1][np.diff(heights) > 0]), mu=MU)
    page.holds("and negative for", x=Each(*x[1:][np.diff(heights) < 0]), mu=MU)
    page.holds("rises until {}", equals=top["x"], **TRUE)


def test_the_names_of_the_parameters():
    page.holds("We call {} the mean", equals=BELL.mean(), **TRUE)
    page.holds("the mean and {} the variance", equals=BELL.var(), **TRUE)
    page.holds("The square root {} is the standard deviation", equals=BELL.std(), **TRUE)
    page.holds("The reciprocal", beta=1 / BELL.var(), **TRUE)
    for phrase in (r"and \sigma^2 >", "matrix version of"):
        page.holds(phrase, sigma=Fraction(1, 100))
        with pytest.raises(WrongValue):
            page.holds(phrase, sigma=0)


def test_heights_quoted_for_single_points(program):
    run = program("density")
    page.says(r"Take \mu = {} and \sigma^2 = {}", run.mu, run.sigma2)
    bell, (top, side, _) = stats.norm(run.mu, run.sigma2**0.5), run.x
    exponents = bell.logpdf(run.x) - bell.logpdf(run.mu)
    page.says("At x = {} the exponent is {} and the density is {}", top, exponents[0], run.p[0])
    page.says("{} standard deviation away, at x = {}", (side - run.mu) / bell.std(), side)
    page.says(", the exponent is {} and the density has dropped to {}", exponents[1], run.p[1])


def test_one_deviation_holds_68_per_cent(program):
    run = program("bell")
    page.says("An arrow of length {} sigma", np.ptp(run.inside) / run.g.std)
    page.says("between those points is {}", run.mass)
    width = page.reads("lies within {} standard deviation")
    page.says("About {} of the probability", stats.norm.cdf(width) - stats.norm.cdf(-width))
    page.holds("moved by {} and", equals=BELL.mean(), **TRUE)
    page.holds("stretched by {}", equals=BELL.std(), **TRUE)


def test_the_rules_of_exponentials_and_logarithms():
    page.holds("Here {} is another way to write {}", a=POINT)
    for phrase in ("into the other, because", r"\ln e^a =", r"\ln a^b ="):
        page.holds(phrase, a=POINT, b=MU)


def test_the_substitution_gives_the_standard_gaussian():
    page.says(
        "which has mean {} and variance {}", area(lambda z: z * g(z)), area(lambda z: z * z * g(z))
    )
    for phrase in ("by putting", "and the substitution"):
        symbols = TRUE | {"using": page.defines(phrase), "z": POINT, "g": g}
        means(page, "Then {} = {}, this", "#1 = #2", per="z", **symbols)
        means(page, "and {} becomes {}, where", "#1 = #2", per="z", **symbols)
        page.holds("expand the square as {}", equals="x^2", **symbols)
    means(page, "the area under {} is {}", r"\int #1 \,\mathrm{d}z = #2", z=Line())
    for phrase in ("make the area {}", "must integrate to {}", "Each integrates to {}"):
        page.says(phrase, area(g))


def test_the_moments_of_the_standard_gaussian():
    page.holds("Differentiating g gives", g=g, z=POINT)
    derivative = r"#1 = \frac{\mathrm{d}}{\mathrm{d}z} #2"
    means(page, "So {} is the derivative of {}", derivative, g=g, z=POINT)
    page.says("The mean of z is the integral of ..., so it is {}", area(lambda z: z * g(z)))
    parts = r"\frac{\mathrm{d}}{\mathrm{d}z} #1 = z g'(z) + g(z)"
    means(page, "gives the change in {} from", parts, g=g, z=POINT, tolerance=1e-5)
    page.holds("replace one factor {} by {}", g=g, z=POINT)
    averages = r"\mathbb{E}[#1] = #4, \qquad \mathbb{E}[#2] = #5, \qquad \mathbb{E}[#3] = #6"
    means(
        page, "know that {}, {} and {} average to {}, {} and {}", averages, some.normal("z", 0, 1)
    )
    page.holds("the second moment, the mean of {}", x=POINT, equals=POINT**2)


def test_strips_add_up_to_the_moments(program):
    run = program("moments")
    page.says(r"Gaussian with \mu = {} and \sigma^2 = {}", run.g.mean, run.g.variance)
    page.says("should give area {}, mean {}, second moment {}", run.area, run.mean, run.square)
    page.says("second moment ... and variance {}", run.square - run.mean**2)


@few
@given(Sigma=some.sized(some.covariances), a=some.vectors(4, some.positives()))
def test_a_covariance_is_positive_definite_and_has_a_factor(Sigma, a):
    D, (values, vectors) = len(Sigma), np.linalg.eigh(floats(Sigma))
    page.holds("is a vector with {} components", D=D, equals=len(values))
    page.holds(r"\boldsymbol{\Sigma} is {}. Bishop", D=D, equals=Sigma.size)
    page.holds("its determinant as {}", bold_Sigma=Sigma, equals=values.prod())
    page.holds(r"\boldsymbol{\Sigma} =", bold_Sigma=Sigma, bold_L=vectors * np.sqrt(values))
    page.holds("for every vector", bold_a=a[:D])
    page.holds("definite, meaning", bold_Sigma=Sigma, bold_a=a[:D] / 100)
    with pytest.raises(WrongValue):
        page.holds("definite, meaning", bold_Sigma=0 * Sigma, bold_a=a[:D])


@few
@given(symbols=factored_gaussians())
def test_the_algebra_of_the_linear_map(symbols):
    symbols = symbols | {"using": page.defines(r"\boldsymbol{\Sigma} =", r"Put \mathbf{x} =")}
    page.holds(r"Since \det", **symbols)
    page.holds("multiplies volumes by", **symbols)
    at = r"\ln \mathcal{N}(%s \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})"
    exponent = at % r"\mathbf{x}" + " - " + at % r"\boldsymbol{\mu}"
    page.holds("turns the exponent into {}", equals=exponent, **symbols)
    page.holds("compare the density at {} with", equals=r"\mathbf{x}", **symbols)
    page.holds("every point is {}", equals=r"\mathbf{x}", **symbols)
    peak = symbols | {"bold_z": 0 * symbols["bold_z"]}
    page.holds(r"highest at \mathbf{x}", **peak)
    means(page, "The ratio is below {} unless", rf"#1 = \exp({exponent})", **peak)
    page.holds("The ratio is below ... unless", **peak)
    for phrase in ("with the density at {}", "so {} is the only mode"):
        page.holds(phrase, equals=r"\mathbf{x}", **peak)

    # Independent signs have the mean and covariance of independent standard Gaussians.
    del symbols["bold_z"]
    z = Joint("z", {-1: 1, 1: 1}).sample("bold_z", symbols["D"])
    moments = (
        r"#1 = \mathbb{E}[\mathbf{z}], \qquad #2 = \mathbb{E}[\mathbf{z} \mathbf{z}^{\mathsf{T}}]"
    )
    means(page, r"\mathbf{z} has mean {} and covariance {}", moments, z, **symbols)
    page.holds(r"\mathbf{x} has mean {}", z, equals=r"\mathbb{E}[\mathbf{x}]", **symbols)
    page.holds(r"and covariance \mathbf{L}", z, **symbols)
    covariance = r"\mathbb{E}[#1] = \boldsymbol{\Sigma}"
    means(page, "we need the average of {}", covariance, z, **symbols)


def test_the_ellipses_are_curves_of_constant_density(program):
    run = program("ellipses")
    circles, ellipses = ([line.get_xydata() for line in ax.lines[1:]] for ax in run.axes)
    page.says("with {} concentric circles", len(circles))
    page.says("circles of radius {*} become", [np.hypot(*c.T).mean() for c in circles])
    for variance in np.diag(run.Sigma):
        page.says("both variances are {} and the covariance is {}", variance, run.Sigma[0, 1])
    for ellipse in ellipses:
        densities = stats.multivariate_normal(cov=run.Sigma).pdf(ellipse)
        assert densities == approx(densities[0])


def test_the_axes_of_the_ellipses_are_the_eigenvectors(program):
    run = program("ellipses")
    directions = floats(page.reads("eigenvectors point along {} and {}"))
    values = [u @ run.Sigma @ u / (u @ u) for u in directions]
    for u, value in zip(directions, values, strict=True):
        assert run.Sigma @ u == approx(value * u)
    page.says("with eigenvalues {} and {}", *values)
    radii = np.hypot(*run.axes[1].lines[1].get_xydata().T)
    ratio = approx(radii.max() / radii.min(), abs=0.02)
    page.says("The ellipses are therefore {}", ratio)


def test_density_is_far_higher_along_the_cloud_than_across_it(program):
    run = program("multivariate")
    for variance in np.diag(run.Sigma):
        page.says("With variances {} and covariance {}", variance, run.Sigma[0, 1])
    page.says("equally far from the mean {}. But the first lies along", run.mu)
    along, across = floats(page.reads("the points {} and {} are"))
    assert np.linalg.norm(along - run.mu) == approx(np.linalg.norm(across - run.mu))
    assert across == approx(run.x)
    assert run.g.pdf(along) > 50 * run.g.pdf(across)


def test_the_estimates_beat_both_candidates(program):
    run, best = program("heights"), program("maximum_likelihood").g
    narrow, wide = (stats.norm(c.mean, c.std).pdf(run.x) for c in run.candidates)
    assert run.candidates[0].std < run.candidates[1].std
    page.says("{} bells over the observations {*}", len(run.candidates), run.x)
    page.says("narrow left bell has heights {*}. The wider right ... heights {*}", narrow, wide)
    page.says("product of the {} heights", len(run.x))
    page.says("{} on the left and {} on the right", narrow.prod(), wide.prod())
    page.says("The likelihood, {}, is higher", best.pdf(run.x).prod())
    assert best.pdf(run.x).prod() > max(narrow.prod(), wide.prod())


def test_what_one_observation_adds_to_the_log_likelihood():
    peak, symbols = BELL.logpdf(BELL.mean()), TRUE | {"x_n": POINT}
    page.holds(
        "contributes {} from the exponent", equals=BELL.logpdf(float(POINT)) - peak, **symbols
    )
    page.holds("and {} from the factor in front", equals=peak, **symbols)


def test_the_product_underflows_and_the_logarithm_does_not(program):
    run = program("underflow")
    page.says("The product of {} ordinary ... becomes exactly {}", run.N, run.product)
    assert run.product == 0
    assert run.log_p == approx(stats.norm.logpdf(run.x).sum())


def test_the_slopes_vanish_at_the_estimates():
    best = SAMPLE | ESTIMATES | {"mu": mean(DATA), "v": pvariance(DATA)}
    page.says("when the deviations add up to {}", sum(x - mean(DATA) for x in DATA))
    page.holds("when {} equals the sum of the data", equals=sum(DATA), **best)
    for phrase in (
        "It is zero when",
        "together, so",
        "positive unless",
        r"and \mu =",
        "We assumed",
    ):
        page.holds(phrase, **best)
    for phrase in ("together, so", r"and \mu ="):
        with pytest.raises(WrongValue):
            page.holds(phrase, **best | {"mu": MU})
    page.holds("We assumed", sigma_ML_sq=Fraction(1, 100))
    with pytest.raises(WrongValue):
        page.holds("We assumed", sigma_ML_sq=0)
    page.holds("write {} for {} so", v=BELL.var(), **TRUE)
    using = [LIKELIHOOD, *page.defines("write {} for {} so")]
    solved = (
        r"#1 \frac{\partial}{\partial v} \ln p(\mathbf{x} \mid \mu, v) = \sigma_{\mathrm{ML}}^2 - v"
    )
    del best["v"]
    means(page, "multiply by {}, and insert", solved, using=using, sigma=SIGMA, **best)


def test_the_table_of_four_data_sets():
    values, N = page.reads("each reading be {*} with"), page.reads("With N = {} there are")
    data_sets = list(product(map(Fraction, values), repeat=N))
    centres, variances = [mean(x) for x in data_sets], [pvariance(x) for x in data_sets]
    page.says("true mean is {} and the true variance is {}", mean(values), pvariance(values))
    page.says("there are {} equally likely data sets", len(data_sets))
    rows = [*zip(data_sets, centres, variances, strict=True), (mean(centres), mean(variances))]
    page.table(r"Data set | \mu_{\mathrm{ML}} | \sigma_{\mathrm{ML}}^2", rows)
    share = mean(variances) / pvariance(values)
    page.says("the variance is only {} of what it should be", share)
    page.says("At N = {} this is the factor of {} in our table", N, share)


def test_the_three_pairs_average_the_right_mean_and_half_the_variance(program):
    run = program("pairs")
    pairs, size = np.shape(run.pairs)
    page.says("{} panels, each ... fitted to {} points", pairs, size)
    page.says("fits to {} pairs", pairs)
    page.says("The truth has mean {} and variance {}", run.truth.mean, run.truth.variance)
    page.says("The {} fitted means average {}", pairs, np.mean(run.pairs))
    page.says("the {} fitted variances average {}", pairs, np.var(run.pairs, axis=1).mean())
    left, middle, right = run.fits
    assert left.mean < middle.mean == run.truth.mean < right.mean
    assert max(left.variance, right.variance) < middle.variance == run.truth.variance


@pytest.mark.parametrize("N", [3, 2])
def test_the_steps_to_the_bias(N):
    p, truth = all_data_sets(N)
    page.holds("each reading has mean {}", p, equals=r"\mathbb{E}[x_n]", **truth)
    page.holds("Because its mean is {}", p, equals=r"\mathbb{E}[\mu_{\mathrm{ML}}]", **truth)
    scaled = r"\operatorname{var}[x_n / #1] = \operatorname{var}[x_n] / #2"
    means(page, "a variable by {} divides its variance by {}", scaled, p, **truth)
    means(page, "Each {} on the left averages to {}", r"\mathbb{E}[#1] = #2", p, **truth)
    miss = r"\mathbb{E}[(\mu_{\mathrm{ML}} - \mu)^2]"
    page.holds("the last term averages to {}", p, equals=miss, **truth)
    bias = r"\mathbb{E}[\sigma_{\mathrm{ML}}^2] - \sigma^2"
    page.holds("The bias {} shrinks", p, equals=bias, **truth)
    page.holds("average is too small by {}, not", p, equals=f"-({bias})", **truth)
    page.holds("average is too small by ..., not {}", p, equals=rf"-({bias}) / \sigma^2", **truth)


def test_the_split_of_the_deviations():
    symbols = SAMPLE | ESTIMATES | TRUE
    page.holds("write {} as {}, square it", **symbols)
    page.holds("is a multiple of {}, which is {} by", **symbols)
    expanded = r"\frac{1}{N} \sum_{n=1}^{N} #1 + #2 + #3 = \sigma_{\mathrm{ML}}^2"
    means(page, "average of {}, then {} from the cross term, then {}", expanded, **symbols)


def test_the_correction_needs_two_readings():
    bell = pb.Gaussian(mean=0, variance=1)
    fewest = next(N for N in count(1) if average_variance(*[bell] * N) > 0)
    page.says(r"so for N \ge {} we can correct it", fewest)


def test_simulation_follows_the_bias_and_its_correction(program):
    run = program("bias_simulation")
    variance = approx(run.x.var(), abs=0.01)
    page.says("draw {} data sets from a Gaussian of variance {}", len(run.x), variance)
    for N, (factor, biased, corrected) in run.averages.items():
        assert biased == approx(factor, abs=0.01)
        page.holds("maximum likelihood column should follow {}", N=N, equals=factor)
        page.says("corrected column should stay near {}", approx(corrected, abs=0.01))


def test_the_live_figure_shows_what_its_caption_says(program):
    run = program("live_variance_bias")
    (slider,) = run.EXPLORER.controls
    page.says("Start at N = {}", slider.start)
    frame = run.compute(slider.start)
    for phrase in ("fitted to {} samples", "fits to {} samples"):
        page.says(phrase, len(frame["fits"][1]))
    for phrase in ("a histogram of {} fitted", "the fitted variances of {}. Start"):
        draws = np.random.default_rng(0).standard_normal((page.reads(phrase), slider.start))
        assert frame["average"] == approx(draws.var(axis=1).mean())
    page.says("to the left of the true variance of {}", run.TRUTH.variance)
    page.says("variance averages {} the truth", approx(frame["average"], abs=0.02))
    shortfall = page.reads("too small by only {}")
    assert 1 / shortfall in slider.values
    assert 1 - run.compute(int(1 / shortfall))["average"] == approx(shortfall, abs=0.01)


def test_each_fitted_coefficient_takes_a_degree_of_freedom():
    def left_free(N, M):
        return N - np.linalg.matrix_rank(np.vander(np.arange(N), M + 1))

    N, M = 7, 2
    page.holds("polynomial with {} fitted coefficients", M=M, equals=N - left_free(N, M))
    page.holds("finds that {} becomes", N=N, equals=left_free(N, 0))
    page.holds("finds that ... becomes {}", N=N, M=M, equals=left_free(N, M))
    x, t = pb.datasets.sine()
    M = page.reads("points and M = {} the")
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(M))
    page.says("With {} points and ... noise is {}", len(x), approx(curve.rms_error(), abs=1e-8))


def test_the_divisor_is_the_number_of_free_deviations():
    N = len(DATA)
    free = np.linalg.matrix_rank(np.eye(N) - 1 / N)  # of the map from readings to deviations
    for phrase in ("Dividing by {} instead", "free deviations, {}", "degrees of freedom, {}"):
        page.holds(phrase, N=N, equals=free)


def test_an_overfitted_curve_can_be_unbiased():
    M, N = map(int, page.reads("polynomial of order {} to {} noisy points"))
    x, cubic = np.linspace(0, 1, N), np.polynomial.Polynomial([0, 11, -33, 22])
    between = (x[1:] + x[:-1]) / 2
    noise = np.random.default_rng(0).normal(0, 0.3, (20, N))
    # The noise is symmetric, so each draw is as probable as its negative.
    targets = cubic(x) + np.concatenate([noise, -noise])

    def fits(order):
        return [np.polynomial.Polynomial.fit(x, t, order).convert() for t in targets]

    def error(curves):
        return np.mean([(curve(between) - cubic(between)) ** 2 for curve in curves])

    average = np.mean([curve.coef for curve in fits(M)], axis=0)
    assert average == approx(np.pad(cubic.coef, (0, M - 3)), abs=1e-5)
    assert np.array([curve(x) for curve in fits(M)]) == approx(targets, abs=1e-6)
    assert error(fits(M)) > 10 * error(fits(3))


def test_the_bayesian_divisor_depends_on_the_prior_and_the_estimate(program):
    run = program("bayesian_variance")
    N, S = run.N, run.S
    # Times a power of v, the integrated likelihood is an inverse gamma density.
    constant, reciprocal = (stats.invgamma(shape / 2, scale=S / 2) for shape in (N - 3, N - 1))

    def mode(law):
        return optimize.minimize_scalar(lambda v: -law.logpdf(v), bounds=(1, S)).x

    estimates = [1 / reciprocal.expect(lambda v: 1 / v), mode(reciprocal), reciprocal.mean()]
    assert list(run.estimates.values()) == approx(estimates, rel=0.005)
    rows = {
        "constant | posterior mode | {}": mode(constant),
        "of the precision | {}": estimates[0],
        "1/v | posterior mode | {}": estimates[1],
        "1/v | posterior mean | {}": estimates[2],
    }
    for phrase, estimate in rows.items():
        page.holds(phrase, N=N, equals=S / estimate, tolerance=1e-5)  # the modes are searched for
    page.holds("fitted mean, with {} in place", N=N, equals=round(S / mode(constant)))
    page.holds("proportional to {} |", v=POINT, equals=POINT**run.power)
    most = int(page.reads("assume more than {} readings"))
    assert [np.isfinite(stats.invgamma((n - 1) / 2).mean()) for n in (most, most + 1)] == [0, 1]

    fall = [scipy_log_likelihood(DATA, mean(DATA) + step, MU) for step in (0, 1)]
    variance = 1 / (2 * (fall[0] - fall[1]))
    page.holds("sample mean, with variance {}", N=len(DATA), v=MU, equals=variance)


def test_the_exponent_as_a_function_of_the_mean():
    symbols = SAMPLE | ESTIMATES | {"using": page.defines("and let S ="), "mu": MU, "v": POINT}
    exponent = r"-\frac{1}{2 v} \sum_{n=1}^{N} (x_n - \mu)^2"
    page.holds("the exponent of the likelihood is {}", equals=exponent, **symbols)


def test_the_slips_about_one_gaussian():
    bell = gaussian(r"{} has \sigma =")
    page.says(r"has \sigma = {}", bell.std)
    page.says(rf"normal({bell.mean:g}, {bell.std:g}) takes \sigma, while")
    page.says(rf"pb.Gaussian(mean={bell.mean:g}, variance={bell.variance:g}) takes \sigma^2")
    bell = gaussian("The mode of {} is")
    page.says("is {}, the place of the peak. Its height is {}", bell.mean, bell.pdf(bell.mean))
    page.holds("For the same Gaussian {} is {}", some.normal("x", bell.mean, bell.variance))
    page.says("For the same Gaussian ..., not {}", bell.mean**2)


def test_the_slips_about_data_sets():
    first, second = gaussian("reading comes from {}"), gaussian("independent one from {}")
    averages = average_variance(first, second), average_variance(first, first)
    page.says(r"then \sigma_{\mathrm{ML}}^2 averages {}, not {}", *averages)
    variance, N, sample = page.reads(r"With \sigma^2 = {} and N = {} the ... the sample {}")
    bells = [pb.Gaussian(mean=0, variance=variance)] * N
    page.says("the average is {}, yet ... gives {}", average_variance(*bells), pvariance(sample))
    assert len(sample) == N
    assert pvariance(sample) > variance


def test_polar_coordinates():
    at = {"r": Fraction(5, 2), "theta": POINT}
    polar = page.defines("Put x = r", "and y =")
    page.holds("so that x^2", using=polar, **at)
    jacobian = (
        r"\frac{\partial x}{\partial r} \cdot \frac{\partial y}{\partial \theta}"
        r" - \frac{\partial x}{\partial \theta} \cdot \frac{\partial y}{\partial r}"
    )
    # Along this path r and theta grow at the rates 2 and 3.
    path = {"using": [*polar, "r = 2 s", r"\theta = 3 s"], "per": "s", "s": POINT}
    means(page, "The area element is {}", f"#1 = 6 ({jacobian})", **path)
    means(page, "patch has sides {} and {}, and", f"#1 #2 = 6 ({jacobian})", **path)
    inner, start, end = page.reads(r"covered once by r \ge {} and {} \le \theta < {}")
    assert (1 - inner**2) / 2 * (end - start) == approx(math.pi)  # the unit disc
    means(page, "for which {} = {}", "#1 = #2", using=page.defines("u ="), per="r", r=at["r"])


def test_the_last_integral_and_the_shift():
    slope = r"\frac{\mathrm{d}}{\mathrm{d}u} #1 = e^{-u / (2 \sigma^2)}"
    means(page, "the antiderivative {}", slope, u=POINT, **TRUE)
    page.holds("the antiderivative {}, which rises from {}", u=0, **TRUE)
    page.holds("the antiderivative {}, which ... to {}", u=1000, **TRUE)
    for phrase, known in {"shifting by": "x", r"Put x = \mu": "y"}.items():
        symbols = TRUE | {"using": page.defines(phrase), known: POINT}
        page.holds("the area under {}, which", equals=DENSITY, **symbols)
        page.holds("plus the integral of {}", equals=rf"(x - \mu) {DENSITY}", **symbols)


def test_moments_by_differentiation():
    p, symbols = some.normal("x", MU, SIGMA**2), TRUE | {"using": page.defines("Write v =")}
    total = area(BELL.pdf)
    page.says("The area is {} for every variance, so its derivative is {}", total, total - area(g))
    page.says("the area under ..., which is {}, plus", total)
    page.holds(r"Then {} is {} times the area", p, **symbols)
    page.holds("This leaves", p, **symbols)
    page.holds("rearranged. Since", p, **symbols)
    page.holds("equation with respect to {}", equals="v", **symbols)
    page.holds("logarithm of the density is {}", x=POINT, equals=rf"\ln {DENSITY}", **symbols)
    page.holds("The right side gives {} and the left gives {}", p, **symbols)
    cleared = r"#1 #2 = \mathbb{E}[(x - \mu)^2] - v"
    means(page, "the left gives {}. Multiply by {}", cleared, p, mu=MU, v=POINT)


def test_the_derivatives_behind_the_slopes():
    slope = r"\frac{\partial}{\partial \mu} #1 = #2"
    means(page, r"derivative of {} with respect to \mu is {}", slope, **SAMPLE | TRUE)
    slopes = r"\frac{\partial}{\partial v} #1 = #3, \qquad \frac{\partial}{\partial v} #2 = #4"
    means(page, "The derivatives of {} and {} are {} and {}", slopes, v=POINT)


def test_the_steps_to_the_likelihood_gap():
    symbols = SAMPLE | ESTIMATES | {"using": page.defines("With r =")}
    first_term = r"-\frac{1}{2 v} \sum_{n=1}^{N} (x_n - \mu)^2"
    page.holds("first term of (1.54) into {}", equals=first_term, mu=MU, v=POINT, **symbols)
    best = {"mu": mean(DATA), "v": pvariance(DATA)}
    page.holds("which is {} at the estimates", equals=first_term, **best | symbols)
    page.holds("log likelihoods, using", v=POINT, **symbols)
    touch = page.reads("touches it only at r = {}")
    for r in (POINT, touch, 3):
        page.holds(r"and use \ln", r=r)
        tangent = math.log(touch) + (r - touch) / touch
        page.holds("lies below its tangent {}", r=r, equals=tangent)
    means(page, r"and use {} \le {}", "#1 = #2", r=touch)
    page.holds("The graph of {} lies below its tangent {}", r=touch)


def test_the_second_moments_of_the_readings():
    p, truth = all_data_sets(3)
    for phrase, m in {"be {} if n = m": 1, "if n = m and {} otherwise": 2}.items():
        means(page, phrase, r"\mathbb{E}[x_1 x_m] = \mu^2 + #1 \sigma^2", p, m=m, **truth)
    two = truth | {"n": 1, "m": 2}
    page.holds("the claim is (1.50). If", **two)
    page.holds("factorises into", p, **two)
    linear = r"#1 \sum_{n=1}^{#2} x_n = \mu_{\mathrm{ML}}"
    means(page, "is {} times a sum of {} terms", linear, **SAMPLE | ESTIMATES)
    page.holds("terms, each of mean {}", p, equals=r"\mathbb{E}[x_n]", **truth)
    phrase = "has {} terms. All of them contribute {}, and the {} with n = m also contribute {}"
    means(page, phrase, r"#1 #2 + #3 #4 = \mathbb{E}[(N \mu_{\mathrm{ML}})^2]", p, **truth)
    page.holds(r"Since \mu = \mathbb{E}[x_", p, **truth)
    variance = r"\mathbb{E}[#1] = \operatorname{var}[#2]"
    means(page, "the expectation of {} is the variance of {}", variance, p, **truth)
    page.holds("although it divides by {}", N=3, equals=len(truth["n"]))


def test_the_problem_about_a_peak(answers):
    bell = gaussian("the peak of {}?")
    height = stats.norm.pdf(0, scale=bell.std)
    assert (height, bell.mean) == approx([answers.peak_height()[k] for k in ("answer", "mode")])
    page.says("At x = {} the exponential is {}, leaving {}", bell.mean, math.exp(0), height)
    page.says("The standard deviation is {}", bell.std)


def test_the_problem_about_four_readings(answers):
    x = page.reads(r"Find \sigma_{\mathrm{ML}}^2 for the readings {*}")
    squares = [(x_n - mean(x)) ** 2 for x_n in x]
    assert mean(squares) == approx(answers.ml_variance()["answer"])
    page.says("The mean is {}, so the squared deviations are {*}", mean(x), squares)
    page.holds("Maximum likelihood divides by {}", N=len(x), equals=sum(squares) / pvariance(x))


def test_the_problem_about_the_average_variance(answers):
    N, variance = page.reads("Data sets of {} readings ... with variance {}")
    average = average_variance(*[pb.Gaussian(mean=0, variance=variance)] * N)
    assert average == approx(answers.expected_ml_variance()["answer"])
    assert variance == answers.expected_ml_variance()["no_bias"]
