"""Section 2.3.8: periodic variables and the von Mises distribution."""

import cmath
import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)

ANGLE, POSITIVE = some.rationals(), some.positives()
SAMPLES = some.sized(lambda N: st.lists(ANGLE, min_size=N, max_size=N, unique=True))
TURN = Interval(0, math.tau)
BESSEL = {"I_0": lambda m: special.i0(float(m)), "I_1": lambda m: special.i1(float(m))}
FEW = settings(max_examples=8)


def von_mises(theta_0, m):
    return pb.VonMises(direction=float(theta_0), concentration=float(m))


def on_a_turn(theta_0, m):
    return Density(vectorised(lambda theta: von_mises(theta_0, m).pdf(theta)), theta=TURN)


def ratio(m):
    return von_mises(0, m).resultant_length


def unit_vectors(theta):
    return np.array([[z.real, z.imag] for z in (cmath.rect(1, angle) for angle in theta)])


def data(theta):
    """The angles, with their mean resultant length and circular mean from SciPy."""
    return {
        "bold_theta": theta,
        "N": len(theta),
        "n": range(1, len(theta) + 1),
        "bar_r": stats.directional_stats(unit_vectors(theta)).mean_resultant_length,
        "bar_theta": stats.circmean(np.array(theta, dtype=float), math.pi, -math.pi),
    }


@definition("2.167", "2.169")
@numeric("2.168")
@FEW
@given(theta=SAMPLES)
def test_the_mean_vector(theta):
    x, bound = unit_vectors(theta), data(theta)
    mean = bound["bar_r"] * stats.directional_stats(x).mean_direction
    holds("2.167", bar_bold_x=mean, bold_x=x, N=len(x))
    holds("2.168", **bound)
    holds("2.169", **bound)
    page.holds(r"\mathbf{x}_n =", bold_x=x, **bound)


@numeric("2.170", "2.171", "2.172")
@FEW
@given(theta_0=ANGLE, m=POSITIVE, theta=ANGLE)
def test_the_density_is_periodic_and_normalised(theta_0, m, theta):
    p = {r"p(\theta)": lambda theta: von_mises(theta_0, m).pdf(float(theta))}
    holds("2.170", p, theta=theta)
    holds("2.170", {r"p(\theta)": lambda theta: (1 - math.cos(theta)) / math.tau}, theta=0)
    holds("2.171", p)
    holds("2.172", p, theta=theta)


@definition("2.173")
@FEW
@given(x=some.vectors(2), mu=some.vectors(2), sigma=some.positives(1, 3))
def test_the_round_gaussian_is_the_librarys(x, mu, sigma):
    gaussian = pb.MultivariateGaussian(mean=mu, covariance=float(sigma) ** 2 * np.eye(2))
    p = {"p(x_1, x_2)": lambda *x: gaussian.pdf(np.array(x, dtype=float))}
    holds("2.173", p, x_1=x[0], x_2=x[1], bold_mu=mu, sigma=sigma)


@definition("2.174", "2.175")
@FEW
@given(x=some.vectors(2), mu=some.vectors(2))
def test_polar_coordinates(x, mu):
    (r, theta), (r_0, theta_0) = cmath.polar(complex(*x)), cmath.polar(complex(*mu))
    bound = {"r": r, "theta": theta, "r_0": r_0, "theta_0": theta_0}
    holds("2.174", bold_x=x, **bound)
    holds("2.175", bold_mu=mu, **bound)


@numeric("distance-on-the-unit-circle", "2.176")
@FEW
@given(r_0=POSITIVE, theta_0=ANGLE, sigma=POSITIVE)
def test_the_exponent_on_the_circle(r_0, theta_0, sigma):
    bound = {"r": 1, "r_0": r_0, "theta_0": theta_0, "sigma": sigma, "theta": Each(1, 2, 4)}
    holds("distance-on-the-unit-circle", using=["2.174", "2.175"], **bound)
    holds("2.176", using=["2.174", "2.175"], varying="theta", **bound)


@numeric("2.177", "2.178", "2.183")
@given(A=ANGLE, B=ANGLE)
def test_the_identities_of_trigonometry(A, B):
    holds("2.177", A=A)
    holds("2.178", A=A, B=B)
    holds("2.183", A=A, B=B)


DENSITY = {r"p(\theta \mid \theta_0, m)": lambda theta, *given: von_mises(*given).pdf(float(theta))}


@definition("2.179", "2.181")
@numeric("von-mises-slope-in-concentration")
@FEW
@given(theta=SAMPLES, theta_0=ANGLE, m=POSITIVE)
def test_the_density_and_likelihood_are_the_librarys(theta, theta_0, m):
    def likelihood(angles, theta_0, m):
        return von_mises(theta_0, m).pdf(np.array(angles, dtype=float)).prod()

    bound = {"theta_0": theta_0, "m": m, **BESSEL}
    holds("2.179", DENSITY, theta=theta[0], **bound)
    head = {r"p(\mathcal{D} \mid \theta_0, m)": likelihood}
    bound |= {"cal_D": theta, "bold_theta": theta, "N": len(theta)}
    holds("2.181", head, **bound)
    holds("von-mises-slope-in-concentration", head, **bound)


@definition("2.180", "2.186")
@numeric("bessel-of-order-one", "bessel-ratio-rises")
@FEW
@given(m=POSITIVE)
def test_the_bessel_functions(m):
    holds("2.180", m=m, **BESSEL)
    holds("bessel-of-order-one", m=m, **BESSEL)
    holds("2.186", A=ratio, m=m, **BESSEL)
    holds("bessel-ratio-rises", on_a_turn(0, m), A=ratio, m=m, **BESSEL)


@FEW
@given(m=POSITIVE)
def test_the_slope_of_one_over_the_bessel_function(m):
    slope = r"\frac{\mathrm{d}}{\mathrm{d}m} \frac{1}{I_0(m)}"
    page.holds("the second factor has slope {}", equals=slope, m=m, **BESSEL)


def test_the_bessel_function_is_an_average_over_one_turn():
    integral, _ = integrate.quad(lambda theta: math.exp(2 * math.cos(theta)), 0, 2 * math.pi)
    page.says("the integral divided by {}", approx(integral / special.i0(2)))


@numeric("2.182", "2.184", "2.185", "2.187", "concentration-from-resultant-length")
@FEW
@given(theta=SAMPLES)
def test_the_maximum_of_the_likelihood(theta):
    fit = pb.fit_von_mises(theta)
    direction, m = fit.direction, fit.concentration
    ms, directions = (
        m * np.array([1, 0.99, 1.01, 1, 1]),
        direction + np.array([0, 0, 0, -0.01, 0.01]),
    )
    logs = stats.vonmises.logpdf(np.array(theta, dtype=float)[:, None], ms, directions)
    assert logs.sum(axis=0).argmax() == 0

    holds("2.182", theta_0=direction, **data(theta))
    bound = {"theta_ML_0": direction, "m_ML": m, "A": ratio, **data(theta)}
    holds("2.184", **bound)
    holds("2.185", **bound)
    holds("2.187", **bound)
    holds("concentration-from-resultant-length", **bound)


@numeric("2.296", "2.297", "2.298", "euler-product-expanded")
@given(A=ANGLE, B=ANGLE)
def test_eulers_formula(A, B):
    holds("2.296", A=A, i=1j)
    holds("2.297", A=A, i=1j)
    holds("2.298", A=A, B=B, i=1j)
    holds("euler-product-expanded", A=A, B=B, i=1j)
    page.holds("One product gives all three. Write {} as {}", A=A, B=B, i=1j)


@numeric("von-mises-exponent-remainder")
@given(xi=some.rationals(), m=some.positives(1, 20))
def test_the_remainder_is_bounded(xi, m):
    holds("von-mises-exponent-remainder", xi=xi, m=m)
    holds("von-mises-exponent-remainder", xi=0, m=m)


@numeric("von-mises-nearly-gaussian")
@FEW
@given(theta_0=ANGLE, xi=some.rationals(-2, 2), root=st.integers(10, 20))
def test_a_sharp_peak_is_nearly_gaussian(theta_0, xi, root):
    bound = {"theta": theta_0 + xi / root, "theta_0": theta_0, "m": root**2}
    holds("von-mises-nearly-gaussian", DENSITY, within=0.01, **bound)
    page.holds(r"the variable \xi =", xi=xi, **bound)
    page.holds("The angle from the peak is {}", equals=r"\theta - \theta_0", xi=xi, **bound)
    angles = np.linspace(-math.pi, math.pi, 1000)
    variance = np.average(angles**2, weights=von_mises(0, root**2).pdf(angles))
    assert value_on(page, "a Gaussian with variance {}", **bound) == approx(variance, rel=0.01)


@numeric("sum-of-sines-about-a-direction")
@FEW
@given(theta=SAMPLES, theta_0=ANGLE)
def test_the_sum_of_sines(theta, theta_0):
    holds("sum-of-sines-about-a-direction", theta_0=theta_0, **data(theta))


@numeric("von-mises-slope", "von-mises-curvature")
@FEW
@given(theta=ANGLE, theta_0=ANGLE, m=POSITIVE)
def test_the_derivatives_of_the_density(theta, theta_0, m):
    def p(theta):
        return von_mises(theta_0, m).pdf(float(theta))

    holds("von-mises-slope", p=p, theta=theta, theta_0=theta_0, m=m)
    holds("von-mises-curvature", p=p, theta=theta, theta_0=theta_0, m=m)


# What the prose and the figures say.


def radians(degrees):
    return np.radians(np.array(degrees, dtype=float))


def inverse_tangent(theta):
    return math.atan(np.sin(theta).sum() / np.cos(theta).sum())


def test_the_two_winds():
    first, second = page.reads("and get {}° and {}°")
    page.says("Their average, {}°", Fraction(first + second, 2))
    page.says("reading as {} degrees ... becomes {}°", second - 360, (first + second - 360) / 2)
    page.says("a full turn is {}", approx(math.tau))
    page.says("period and multiply by {}", approx(math.tau))


def test_the_three_readings(program):
    theta = np.array(page.reads("Take the readings {*} as"), dtype=float)
    bound, fit = data(theta), pb.fit_von_mises(theta)
    page.says("cosines average {} and their sines average {}", *unit_vectors(theta).mean(axis=0))
    page.says(r"\bar{\theta} = {} and the distance \bar{r} = {}", fit.direction, bound["bar_r"])
    page.says("the inverse tangent gives {}, which", inverse_tangent(theta))
    assert inverse_tangent(theta) == approx(fit.direction - math.pi)
    assert (program("arrows").samples[0] == theta).all()
    assert program("mean_angle").angle == approx(fit.direction)
    page.says(r"gives m_{\mathrm{ML}} = {}", program("bessel").best)
    assert program("fit_angles").m == approx(fit.concentration) == program("bessel").best


def test_the_height_on_the_circle_is_von_mises(program):
    run = program("on_the_circle")
    m = value_on(page, "Write m =", r_0=run.r0, sigma_sq=run.variance)
    factor = run.height / von_mises(run.theta0, m).pdf(run.theta)
    assert factor == approx(factor[0])


def test_the_two_peaks(program):
    peaks = [approx(density.mode) for density in program("two_views").densities]
    page.says("with peaks at {} and {}", *peaks)


@FEW
@given(theta=ANGLE, theta_0=ANGLE, m=POSITIVE)
def test_the_slopes_and_the_meaning_of_the_ratio(theta, theta_0, m):
    slope = r"\frac{\partial}{\partial \theta_0} \cos(\theta_n - \theta_0) = #1"
    means(page, "each cosine is {}", slope, theta_n=theta, theta_0=theta_0)
    slope = r"\frac{\mathrm{d}}{\mathrm{d}m} #1 = #2"
    means(page, "the slope of {} is a ratio, which we call {}", slope, A=ratio, m=m, **BESSEL)
    bound = {"A": ratio, "m": m, "theta_0": theta_0}
    p = on_a_turn(theta_0, m)
    means(page, "So {} is the average ... expectation of {}", r"#1 = \mathbb{E}[#2]", p, **bound)


def test_a_minus_sign_loses_the_common_direction():
    theta = radians(page.reads("For the angles {}° and {}°"))
    terms = unit_vectors(theta).mean(axis=0) * unit_vectors([data(theta)["bar_theta"]])[0]
    wrong = approx(terms[0] - terms[1], abs=1e-12)
    page.says("that gives {}, as if ... value is {}", wrong, data(theta)["bar_r"])


def test_the_inverse_tangent_can_give_the_least_likely_direction():
    theta = radians(page.reads("For {}° and {}° the inverse"))
    wrong = inverse_tangent(theta)
    page.says("the inverse tangent gives {}°", approx(math.degrees(wrong), abs=1e-9))
    assert math.cos(wrong - pb.fit_von_mises(theta).direction) == approx(-1)


def test_a_large_concentration_overflows(program):
    run = program("sharp_peak")
    page.says("a concentration of {}, ... is only {}", run.m, stats.vonmises(run.m).pdf(0))
    assert math.isnan(run.direct) and run.peak == approx(stats.vonmises(run.m).pdf(0))


def test_the_imaginary_unit():
    page.says("whose square is {}", (1j**2).real)


def test_the_problem_about_bedtime(answers):
    day, first, second = map(int, page.reads("clock of {} hours, ... hour {} one ... hour {} on"))
    page.says("arrows are {} hours apart", (second - first) % day)
    assert stats.circmean([first, second], day) == approx(answers.bedtime()["answer"])


def test_the_problem_about_a_length(answers):
    first, second = page.reads("Two angles are {}° and {}°")
    page.says("Each arrow is {}° from", (second - first) / 2)
    assert data(radians([first, second]))["bar_r"] == approx(answers.resultant_length()["answer"])


def test_the_problem_about_the_peak(answers):
    m = page.reads("has concentration {}")
    assert math.exp(2 * m) == approx(answers.peak_to_trough()["answer"])
