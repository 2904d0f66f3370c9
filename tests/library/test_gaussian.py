"""Gaussians, against scipy, mpmath and fractions."""

import statistics

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb

pytestmark = pytest.mark.filterwarnings("error")
moderate = st.floats(-50, 50)


@given(moderate, st.floats(1e-3, 1e3), moderate)
def test_one_dimension(mean, variance, x):
    ours, theirs = pb.Gaussian(mean=mean, variance=variance), stats.norm(mean, variance**0.5)
    assert ours.log_pdf(x) == approx(theirs.logpdf(x), rel=1e-12)
    assert ours.pdf(x) == approx(theirs.pdf(x), rel=1e-10, abs=1e-300)
    assert ours.cdf(x) == approx(theirs.cdf(x), rel=1e-10, abs=1e-300)
    assert ours.interval(0.9) == approx(theirs.interval(0.9))
    assert ours.precision == 1 / variance


def test_arrays_give_one_distribution_for_each_element():
    g = pb.Gaussian(mean=[0, 10], variance=4)
    assert g.std.tolist() == [2, 2]
    assert g.cdf([0, 10]).tolist() == g.cdf([[0], [10]]).tolist() == [0.5, 0.5]
    draws = g.sample((100, 200), rng=0)
    assert draws.shape == (100, 200, 2)
    assert draws.mean(axis=(0, 1)) == approx([0, 10], abs=0.07)
    assert draws.std(axis=(0, 1)) == approx([2, 2], abs=0.05)


def test_several_dimensions():
    mean, covariance = [1, -2, 0], [[2, 0.5, 0.1], [0.5, 1, -0.3], [0.1, -0.3, 0.5]]
    g = pb.MultivariateGaussian(mean=mean, covariance=covariance)
    points = np.random.default_rng(0).normal(size=(4, 5, 3))
    assert g.pdf(points) == approx(stats.multivariate_normal(mean, covariance).pdf(points), 1e-12)
    fit = pb.fit_gaussian(g.sample(50_000, rng=0))
    assert fit.mean == approx(mean, abs=0.03)
    assert fit.covariance == approx(np.array(covariance), abs=0.06)


def test_strong_correlation_keeps_ten_digits():
    rho, x, y = 1 - 1e-9, 0.3, 0.30002
    g = pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, rho], [rho, 1]])
    with mpmath.workdps(50):
        r, a, b = map(mpmath.mpf, (rho, x, y))
        true = -(a * a - 2 * r * a * b + b * b) / (2 * (1 - r * r))
        true -= mpmath.log(2 * mpmath.pi * mpmath.sqrt(1 - r * r))
    assert g.log_pdf([x, y]) == approx(float(true), rel=1e-10)


def test_maximum_likelihood():
    fit = pb.fit_gaussian([1, 2, 4])
    assert (fit.mean, fit.variance) == approx((7 / 3, 14 / 9), rel=1e-15)
    assert pb.fit_gaussian([[1], [2], [4]], unbiased=True).variance == approx(7 / 3, rel=1e-15)
    table = np.random.default_rng(0).normal(size=(6, 2))
    assert pb.fit_gaussian(table, unbiased=True).covariance == approx(np.cov(table.T), rel=1e-13)


@pytest.mark.parametrize("offset", [0, 1e9, 1e15])
def test_a_large_mean_costs_no_digits(offset):
    values = offset + np.random.default_rng(0).normal(size=1001)
    exact = statistics.pvariance(values.tolist())
    assert pb.fit_gaussian(values).variance == approx(exact, rel=1e-15, abs=0)


def test_a_column_and_a_vector_are_paired_and_not_crossed():
    vector = np.array([1.0, 2.0, 3.0])
    plain = pb.Gaussian(mean=vector, variance=vector)
    assert pb.Gaussian(mean=vector[:, None], variance=vector) == plain
    assert pb.Gaussian(mean=vector, variance=vector[:, None]) == plain
    column = pb.Gaussian(mean=vector[:, None], variance=vector[:, None])
    for g, x in ((column, vector + 1), (plain, vector[:, None] + 1)):
        assert g.log_pdf(x) == approx(stats.norm.logpdf(1, scale=vector**0.5))
    assert pb.kl_divergence(column, plain).tolist() == [0, 0, 0]


def test_the_ends_of_the_line():
    g = pb.Gaussian(mean=3, variance=2)
    assert g.cdf([-np.inf, 3, np.inf]).tolist() == [0, 0.5, 1]
    assert (g.pdf(np.inf), g.log_pdf(-np.inf)) == (0, -np.inf)
    plane = pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2))
    assert plane.pdf([[np.inf, 0], [0, 0]]) == approx([0, 1 / (2 * np.pi)])


def test_equal_gaussians_are_equal():
    assert {pb.Gaussian(), pb.Gaussian(mean=-0.0, variance=1)} == {pb.Gaussian()}
    assert pb.Gaussian() not in (pb.Gaussian(mean=1), pb.Gaussian(variance=2), 0)
    a, b, c = (pb.MultivariateGaussian(mean=[0, 1], covariance=k * np.eye(2)) for k in (1, 1, 2))
    assert len({a, b, c}) == 2


def test_a_float32_covariance_need_only_be_symmetric_to_its_own_rounding():
    covariance = np.float32([[2, 0.7], [np.nextafter(np.float32(0.7), np.float32(1)), 1]])
    g = pb.MultivariateGaussian(mean=[0, 0], covariance=covariance)
    assert g.covariance[0, 1] == g.covariance[1, 0] == approx(0.7)


@pytest.mark.parametrize("unbiased", [False, True])
def test_a_weight_counts_an_observation_that_many_times(unbiased):
    table, weights = np.random.default_rng(0).normal(size=(6, 2)), [2, 0, 1, 5, 1, 3]
    fit = pb.fit_gaussian(table, weights=weights, unbiased=unbiased)
    repeated = table.repeat(weights, axis=0)
    assert fit.mean == approx(repeated.mean(axis=0), rel=1e-14)
    assert fit.covariance == approx(np.cov(repeated.T, ddof=int(unbiased)), rel=1e-14)


def test_only_the_ratios_of_weights_matter():
    fit = pb.fit_gaussian([1e9, 1e9 + 1], weights=[3e307, 7e307])
    assert (fit.mean, fit.variance) == approx((1e9 + 0.7, 0.21), rel=1e-14)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pb.Gaussian(variance=0), "variance is 0"),
        (lambda: pb.Gaussian(mean=[1, 2], variance=[1, 2, 3]), "shapes"),
        (lambda: pb.Gaussian().pdf(np.nan), "x contains NaN"),
        (lambda: pb.Gaussian().interval(95), "between 0 and 1"),
        (lambda: pb.MultivariateGaussian(mean=[0], covariance=np.eye(2)), "shape"),
        (lambda: pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, 0], [1, 2]]), "symmetric"),
        (lambda: pb.MultivariateGaussian(mean=[0, 0], covariance=[[1, 2], [2, 1]]), "definite"),
        (lambda: pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 2], [2, 2]]), "definite"),
        (lambda: pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2)).pdf([1]), "shape"),
        (lambda: pb.Gaussian().cdf([np.inf, np.nan]), "x contains NaN"),
        (lambda: pb.fit_gaussian([1, 2], weights=[1]), "one for each"),
        (lambda: pb.fit_gaussian([1, 2], weights=[1, -1]), "negative"),
        (lambda: pb.fit_gaussian([1, 2], weights=[1, 0]), "no spread"),
        (lambda: pb.fit_gaussian([1, 2], weights=[0.5, 0.5], unbiased=True), "whole counts"),
        (lambda: pb.fit_gaussian([0.1] * 3), "no spread"),
        (lambda: pb.fit_gaussian([1], unbiased=True), "no spread"),
        (lambda: pb.fit_gaussian([[1, 0.1], [2, 0.2], [4, 0.4]]), "linearly dependent"),
        (lambda: pb.fit_gaussian([1e200, -1e200]), "outside the range"),
    ],
)
def test_bad_input_names_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
