"""Section 2.4.3: flat priors, improper priors, and priors for location and scale."""

import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from pytest import approx
from scipy import integrate, stats

from bookkit.checker import Each, Line
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import evaluate, value_on

page = section(__file__)
few = settings(max_examples=5)
POINTS = Each(Fraction(1, 3), Fraction(1, 2), Fraction(4, 5))
FACTORS = some.positives().map(lambda c: c + Fraction(8, 7))
READINGS = some.vectors(4).map(lambda x: x / 4 + np.arange(1, 5))


def likelihood(x, mu, precision):
    squares = sum((float(value) - mu) ** 2 for value in x)
    return (precision / math.tau) ** (len(x) / 2) * math.exp(-precision * squares / 2)


def area_under(function, low, high):
    return integrate.quad(function, low, high, epsabs=0, epsrel=1e-10)[0]


@numeric("2.231")
@few
@given(largest=FACTORS)
def test_a_flat_area_prefers_long_sides(largest):
    for power, steps in ((1, [1, 2, 3]), (2, [1, 2])):
        using = [
            r"P(t) = (t / L)^k",
            r"p_\lambda(t) = \frac{\mathrm{d}}{\mathrm{d}t} P(t)",
            r"p_\eta(t) = \frac{\mathrm{d}}{\mathrm{d}t} P(t^2)",
        ]
        holds("2.231", using=using, L=largest, k=power, eta=POINTS, varying="eta", steps=steps)


@exact("flat-prior-squares-split")
@few
@given(x=READINGS, mu=some.rationals())
def test_the_squares_split(x, mu):
    for N in (3, 4):
        holds("flat-prior-squares-split", using="1.55", x=list(x[:N]), mu=mu, N=N)


@numeric("flat-prior-posterior-of-mean", "scale-prior-posterior-of-precision")
@few
@given(readings=READINGS, sigma=FACTORS, mu=some.rationals(), precision=some.positives())
def test_the_posteriors_are_normalised_products(readings, sigma, mu, precision):
    for x in (readings, readings[:3]):
        symbols = {"x": list(x), "N": len(x), "mu": mu}
        mass = area_under(lambda m, x=x: likelihood(x, m, sigma**-2), -60, 60)
        head = {r"p(\mu \mid \mathcal{D})": likelihood(x, mu, sigma**-2) / mass}
        holds("flat-prior-posterior-of-mean", head, using="1.55", sigma=sigma, **symbols)
        mass = area_under(lambda t, x=x: likelihood(x, mu, t) / t, 0, math.inf)
        value = precision / 10
        head = {r"p(\lambda \mid \mathcal{D})": likelihood(x, mu, value) / value / mass}
        holds("scale-prior-posterior-of-precision", head, lambda_=value, **symbols)


def gumbel(x):
    return math.exp(-x - math.exp(-x))


@definition("2.232", "2.233", "2.236", "2.237")
@few
@given(x=some.positives(), mu=some.rationals(), sigma=FACTORS, c=FACTORS)
def test_the_families_are_scipys(x, mu, sigma, c):
    def library(x, mu=0, sigma=1):
        return stats.gumbel_r.pdf(float(x), float(mu), float(sigma))

    symbols = {"f": gumbel, "x": x, "mu": mu, "sigma": sigma, "c": c}
    holds("2.232", {r"p(x \mid \mu)": library(x, mu)}, **symbols)
    head = {r"p(\widehat{x} \mid \widehat{\mu})": library(x + c, mu + c)}
    using = page.defines(r"\widehat{x} = x +", r"\widehat{\mu} =")
    holds("2.233", head, using=using, **symbols)
    holds("2.236", {r"p(x \mid \sigma)": library(x, sigma=sigma)}, **symbols)
    head = {r"p(\widehat{x} \mid \widehat{\sigma})": library(c * x, sigma=c * sigma)}
    using = page.defines(r"\widehat{x} = c", r"\widehat{\sigma} =")
    holds("2.237", head, using=using, **symbols)


@numeric("2.234", "2.235")
@few
@given(A=some.rationals(), width=some.positives(), c=FACTORS)
def test_priors_that_a_shift_leaves_unchanged(A, width, c):
    wave = r"p(\mu) = 2 + \sin(2\pi \mu / c)"
    holds("2.234", using=wave, A=A, B=A + width, c=c)
    holds("2.234", using=r"p(\mu) = \mu^2 + 1", A=A, B=A + width, c=c, steps=[2])
    holds("2.235", using=wave, mu=POINTS, c=c)


@numeric("2.238", "2.239", "scale-invariant-prior", "scale-prior-mass")
@few
@given(A=FACTORS, width=some.positives(), c=FACTORS)
def test_priors_that_a_change_of_unit_leaves_unchanged(A, width, c):
    prior = r"p(\sigma) = 3 / \sigma"
    holds("2.238", using=prior, A=A, B=A + width, c=c)
    holds("2.238", using=r"p(\sigma) = \sigma^2 + 1", A=A, B=A + width, c=c, steps=[2])
    holds("2.239", using=prior, sigma=POINTS, c=c)
    holds("scale-invariant-prior", using=prior, sigma=POINTS, varying="sigma")
    holds("scale-prior-mass", A=A, B=A + width)


@numeric("2.240", "scale-prior-on-precision")
@few
@given(mu=some.rationals(), sigma=FACTORS)
def test_the_width_of_a_gaussian(mu, sigma):
    using = page.defines(r"\widetilde{x} =")
    holds("2.240", using=using, mu=mu, sigma=sigma, x=POINTS, varying="x")
    holds("2.240", using=using, mu=mu, sigma=POINTS, x=mu + 1, varying="sigma")
    using = [
        *page.defines(r"so \sigma ="),
        r"p(\lambda) = \frac{\mathrm{d}}{\mathrm{d}\lambda} \ln \lambda",
    ]
    holds("scale-prior-on-precision", using=using, lambda_=POINTS, varying="lambda_")
    page.holds(r"so \sigma =", sigma=sigma, lambda_=1 / sigma**2)


@numeric("scale-family-normalised")
@settings(max_examples=3)
@given(sigma=FACTORS)
def test_a_scale_family_has_area_one(sigma):
    using = ["2.236", r"f(y) = \mathcal{N}(y \mid 1, 2)"]
    symbols = {"using": using, "sigma": sigma, "x": Line(sigma, 2 * sigma), "y": Line(1, 2)}
    holds("scale-family-normalised", **symbols)
    page.holds("its area would be {}", equals=r"\int f(x / \sigma) \,\mathrm{d}x", **symbols)


@numeric("invariant-prior-joint", "invariant-prior-mean-removed")
@settings(max_examples=3)
@given(readings=READINGS, precision=FACTORS)
def test_the_mean_is_integrated_out(readings, precision):
    g = (
        r"g(\mu, \lambda) = \frac{(2\pi)^{N/2}}{\lambda} "
        r"\prod_{n=1}^{N} \mathcal{N}(x_n \mid \mu, 1 / \lambda)"
    )
    for x in (readings, readings[:3]):
        symbols = {"x": list(x), "N": len(x), "lambda_": 1 / precision, "mu": Line(x.mean())}
        using = [g, "1.55", *page.defines("Let S =")]
        holds("invariant-prior-joint", using=using, **symbols)
        holds("invariant-prior-mean-removed", using=using, **symbols)


# What the prose and the figures say.


def test_the_two_answers_about_the_tile(program):
    longest = page.reads("its side is less than {}. How")
    side = page.reads("it that the side is less than {}")
    page.says("sides are equally likely, the answer is {}", side / longest)
    area = value_on(page, r"its area \lambda =", eta=side)
    page.says("when the area is less than {}", area)
    page.says("areas are equally likely, the answer is {}", area / longest**2)
    run = program("side_and_area")
    for mass in (*np.diff(run.areas), *np.diff(run.sides**2)):
        page.says("Each strip holds probability {}", approx(mass))


def test_wider_priors_approach_the_constant_one(program):
    run = program("wider_priors")
    page.says("For the readings {*} with noise variance {}", run.x, approx(3 * run.variance))
    page.says("it has mean {} and variance {}", approx(run.mean), approx(run.variance))
    assert (run.m, run.v) == approx((run.mean, run.variance), abs=0.001)


def test_equal_ratios_have_equal_mass(program):
    A, B, C, D = page.reads("range from {} to {} as to the range from {} to {}")
    assert area_under(np.reciprocal, A, B) == approx(area_under(np.reciprocal, C, D))
    assert np.diff(np.log2(program("equal_ratios").edges)) == approx(1)


def test_without_the_half_the_variance_is_halved():
    def shape(x):
        return math.exp(-((x / 3) ** 2))

    variance = area_under(lambda x: x**2 * shape(x), -40, 40) / area_under(shape, -40, 40)
    page.holds("but its variance is {}", sigma=3, equals=variance)


def test_the_shape_of_the_gamma_prior():
    ratios = [
        value_on(page, "is proportional to {}, so ours", lambda_=t, a_0=3, b_0=2)
        / stats.gamma.pdf(t, 3, scale=1 / 2)
        for t in (1, 3)
    ]
    assert ratios[0] == approx(ratios[1])


def test_only_the_invariant_prior_ignores_the_unit(program):
    metres, centimetres = program("change_of_unit").noise.values()
    assert metres[0] == approx(centimetres[0])
    assert metres[1] != approx(centimetres[1], rel=0.1)


def test_a_wide_gamma_prior_prefers_tiny_precisions():
    a = float(page.reads("both parameters equal to {}"))
    prior = stats.gamma(a, scale=1 / a)
    page.says("and has mean {} and variance {}. Yet", approx(prior.mean()), approx(prior.var()))
    page.says("it puts {} of its", prior.cdf(float(page.reads("on precisions below {}"))))


def test_the_posterior_precision_of_the_readings():
    x = page.reads("precision after the readings {*}.")
    symbols = {"x": x, "N": len(x), "using": ["1.55", *page.defines("Let S =")]}
    page.holds("For our readings S =", **symbols)
    shape = value_on(page, "with shape {}", **symbols)
    rate = value_on(page, "and rate {}", **symbols)
    page.says("divided by the rate, is {}", shape / rate)
    assert shape / rate == approx(1 / np.var(np.array(x, dtype=float), ddof=1))
    assert evaluate("S", **symbols | {"x": x[:1], "N": 1}) == 0


def test_the_problems(answers):
    low, high, side = page.reads("uniform between {} and {}. What ... less than {}")
    page.says("volume must be less than {}", side**3)
    assert Fraction(side**3 - low, high - low) == answers.small_cube()["answer"]
    low, high, cut = page.reads(r"1/\sigma between {} and {}, and ... less than {}")
    share = stats.loguniform(float(low), float(high)).cdf(float(cut))
    assert answers.first_decade()["answer"] == approx(share)
    N, variance = page.reads("We take {} readings with known noise variance {}")
    assert Fraction(variance, N) == answers.flat_prior_variance()["answer"]
