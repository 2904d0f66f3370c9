"""The formulas of section 1.2.4, the Gaussian distribution."""

import math
from fractions import Fraction
from itertools import product
from statistics import mean, pvariance

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats

import prmlbook as pb
from bookkit.checker import Interval, Line
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

few = settings(max_examples=10)
samples = st.integers(2, 5).flatmap(some.vectors).filter(lambda x: len(set(x)) > 1)
LIKELIHOOD = r"p(\mathbf{x} \mid \mu, v) = \prod_{n=1}^{N} \mathcal{N}(x_n \mid \mu, v)"


def floats(values):
    return np.array(values, dtype=float)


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
    using = ["standard-gaussian", r"\boldsymbol{\Sigma} = \mathbf{L} \mathbf{L}^{\mathsf{T}}"]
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
    using = [LIKELIHOOD, "1.53", "1.55", "1.56", r"r = \sigma_{\mathrm{ML}}^2 / v"]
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


# What the prose and the figures say.


def test_heights_quoted_for_single_points(program):
    assert program("density").p[:2] == approx([0.199, 0.121], abs=5e-4)
    assert pb.Gaussian(mean=0, variance=0.01).pdf(0) == approx(3.99, abs=5e-3)


def test_one_deviation_holds_68_per_cent(program):
    assert program("bell").mass == approx(0.683, abs=5e-4)


def test_strips_add_up_to_the_moments(program):
    sums = program("moments")
    assert (sums.area, sums.mean, sums.square) == approx((1, 3, 13))


def test_density_is_far_higher_along_the_cloud_than_across_it(program):
    g = program("multivariate").g
    assert g.pdf([1, 1]) > 50 * g.pdf([1, -1])


def test_the_ellipses_are_curves_of_constant_density(program):
    figure = program("ellipses")
    g = pb.MultivariateGaussian(mean=[0, 0], covariance=figure.Sigma)
    densities = g.pdf((figure.L @ figure.circle).T)
    assert densities == approx(densities[0])


def test_the_estimates_beat_both_candidates(program):
    figure, best = program("heights"), program("maximum_likelihood")
    likelihoods = [g.pdf(figure.x).prod() for g in [*figure.candidates, best.g]]
    assert likelihoods == approx([0.00043, 0.00643, 0.00730], abs=5e-6)


def test_the_calculators_two_answers(program):
    fit = program("maximum_likelihood")
    assert (fit.mu_ml, fit.sigma2_ml) == approx((7 / 3, 14 / 9))
    assert pb.fit_gaussian(fit.x, unbiased=True).variance == approx(7 / 3)


def test_the_product_underflows_and_the_logarithm_does_not(program):
    run = program("underflow")
    assert run.product == 0
    assert run.log_p == approx(run.g.log_pdf(run.x).sum())


def test_the_table_of_four_data_sets():
    data_sets = list(product([-1, 1], repeat=2))
    assert [mean(x) for x in data_sets] == [-1, 0, 0, 1]
    assert [pvariance(x) for x in data_sets] == [0, 1, 1, 0]


def test_the_three_pairs_average_the_right_mean_and_half_the_variance(program):
    fits = program("pairs").fits
    assert np.mean([fit.mean for fit in fits]) == approx(0)
    assert np.mean([fit.variance for fit in fits]) == approx(1 / 2)


def test_simulation_follows_the_bias_and_its_correction(program):
    for factor, biased, corrected in program("bias_simulation").averages.values():
        assert (biased, corrected) == approx((factor, 1), abs=0.01)


def test_numbers_in_the_slips():
    # Two values with the right mean and variance stand in for each Gaussian.
    assert mean(Fraction(pvariance(x)) for x in product([-1, 1], [9, 11])) == Fraction(51, 2)
    assert mean(pvariance(x) for x in product([-2, 2], repeat=2)) == 2
    assert pb.fit_gaussian([-3, 3]).variance == approx(9)
