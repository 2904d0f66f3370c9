import math

import mpmath
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb

FREEDOMS = [0.01, 0.5, 1, 3, 29, 1e4, 1e12, 1e15]


def log_density(squared_distance, nu, D):
    nu, gamma = mpmath.mpf(nu), mpmath.loggamma
    constant = gamma((nu + D) / 2) - gamma(nu / 2) - D * mpmath.log(mpmath.pi * nu) / 2
    return constant - (nu + D) / 2 * mpmath.log1p(squared_distance / nu)


@pytest.mark.parametrize("nu", FREEDOMS)
def test_twelve_digits_at_any_degrees_of_freedom(nu):
    t = pb.StudentT(location=1, precision=4, degrees_of_freedom=nu)
    with mpmath.workdps(60):
        for x in [1, 1.25, -3, 9, 1e200]:
            exact = log_density(4 * (mpmath.mpf(x) - 1) ** 2, nu, 1) + mpmath.log(2)
            assert t.log_pdf(x) == approx(float(exact), rel=1e-13)
            assert t.pdf(x) == approx(float(mpmath.exp(exact)), rel=1e-12, abs=0)


@pytest.mark.parametrize("nu", [0.5, 5, 1e12])
def test_twelve_digits_in_400_dimensions(nu):
    x = np.random.default_rng(0).normal(size=400)
    t = pb.MultivariateStudentT(location=0 * x, precision=10 * np.eye(400), degrees_of_freedom=nu)
    with mpmath.workdps(60):
        exact = log_density(10 * mpmath.fdot(x, x), nu, 400) + 200 * mpmath.log(10)
    assert t.log_pdf(x) == approx(float(exact), rel=1e-12)


@pytest.mark.parametrize("nu", [0.2, 1, 4, 300, 1e12, math.inf])
def test_tails_and_intervals_are_scipys(nu):
    t, peer = pb.StudentT(location=1, precision=4, degrees_of_freedom=nu), stats.t(nu, 1, 0.5)
    x = [-np.inf, -9, 0, 1, 2.5, np.inf]
    assert t.cdf(x) == approx(peer.cdf(x), rel=1e-10, abs=0)
    for probability in [0.1, 0.95]:
        assert t.interval(probability) == approx(peer.interval(probability), rel=1e-9)
    assert stats.kstest(t.sample(2000, rng=0), peer.cdf).pvalue > 0.01


def test_moments_exist_only_for_light_enough_tails():
    assert pb.StudentT(precision=4, degrees_of_freedom=6).variance == stats.t(6, 0, 0.5).var()
    assert pb.StudentT(degrees_of_freedom=2).variance == math.inf
    with pytest.raises(ValueError, match="too heavy"):
        _ = pb.StudentT(degrees_of_freedom=1).mean


def test_several_dimensions_with_labels():
    precision = pd.DataFrame([[1, 0.5], [0.5, 3]], index=["b", "a"], columns=["b", "a"])
    location = pd.Series({"a": 1, "b": 2})
    t = pb.MultivariateStudentT(location=location, precision=precision, degrees_of_freedom=9)
    peer = stats.multivariate_t([1, 2], np.linalg.inv([[3, 0.5], [0.5, 1]]), df=9)
    assert t.pdf(pd.Series({"b": 0, "a": 3})) == approx(peer.pdf([3, 0]), rel=1e-12)
    draws = t.sample(100_000, rng=0)
    assert np.cov(draws.T) == approx(t.covariance, abs=0.03)
    assert np.quantile(draws, 0.975, axis=0) == approx(t.interval()[1], abs=0.04)


@pytest.mark.parametrize("nu", [0.6, 1, 5])
@pytest.mark.parametrize("known", [True, False])
def test_the_fit_is_at_least_as_likely_as_scipys(nu, known):
    x = stats.t(nu, 3, 2).rvs(500, random_state=0)
    fit = pb.fit_student_t(x, degrees_of_freedom=nu if known else None)
    peer = stats.t.fit(x, **{"fdf": nu} if known else {})
    assert fit.log_pdf(x).sum() >= stats.t.logpdf(x, *peer).sum() - 1e-9
    assert (fit.degrees_of_freedom, fit.location, fit.precision**-0.5) == approx(peer, rel=1e-3)
    moved = pb.fit_student_t(1e9 + 1e-3 * x, degrees_of_freedom=nu if known else None)
    assert moved.precision == approx(1e6 * fit.precision, rel=1e-3)


def test_light_tails_give_the_gaussian():
    fit = pb.fit_student_t([1, 2, 4])
    assert (fit.degrees_of_freedom, fit.mean, fit.variance) == approx((math.inf, 7 / 3, 14 / 9))


@pytest.mark.parametrize(
    ("samples", "nu", "cause"),
    [
        ([0, 0, 0, 1, 2], 1, "3 of the 5 samples have one value"),
        ([1, 2, 4], 0.1, "unbounded"),
        ([0] * 20 + [1, -1], None, "keeps rising"),
        ([3, 3], None, "all the same"),
        ([1, np.nan], None, "NaN"),
        ([1, 2, 4], -1, "degrees_of_freedom"),
    ],
)
def test_a_fit_without_a_maximum_says_why(samples, nu, cause):
    with pytest.raises(ValueError, match=cause):
        pb.fit_student_t(samples, degrees_of_freedom=nu)


@pytest.mark.parametrize("nu", [2.5, math.inf])
def test_arrays_give_one_distribution_for_each_element(nu):
    location, precision = pd.Series({"a": 1, "b": -2}), pd.Series({"b": 0.25, "a": 4})
    t = pb.StudentT(location=location, precision=precision, degrees_of_freedom=nu)
    peer, x = stats.t(nu, [1, -2], [0.5, 2]), np.array([[0, 1], [3, -2], [-9, 9]])
    assert t.log_pdf(x) == pytest.approx(peer.logpdf(x))
    assert t.cdf(pd.DataFrame(x[:, ::-1], columns=["b", "a"])) == pytest.approx(peer.cdf(x))
    assert t.pdf([[0], [1]]) == pytest.approx(peer.pdf([0, 1]))
    assert t.variance == pytest.approx(peer.var())
    assert np.array(t.interval(0.9)) == pytest.approx(np.array(peer.interval(0.9)))
    assert stats.kstest(peer.cdf(t.sample(2000, rng=0)).ravel(), "uniform").pvalue > 0.01
    assert {t} == {pb.StudentT(location=[1, -2], precision=[4, 0.25], degrees_of_freedom=nu)}
    with pytest.raises(ValueError, match="shapes that broadcast"):
        t.pdf([1, 2, 3])
    with pytest.raises(ValueError, match="precision is -1"):
        pb.StudentT(precision=[1, -1], degrees_of_freedom=nu)


def test_draws_from_very_heavy_tails_do_not_overflow_early():
    nu, sizes = 0.01, np.array([1e10, 1e100, 1e250])
    draws = np.abs(pb.StudentT(degrees_of_freedom=nu).sample(100_000, rng=0))
    beyond = 2 * stats.t(nu).sf(1e10) * (sizes / 1e10) ** -nu  # the tail is a power law
    assert (draws[:, None] > sizes).mean(axis=0) == approx(beyond, rel=0.15)


def test_a_peak_just_above_the_bound_is_found():
    x = [1, 2, 3, 4, 1000]  # the likelihood is unbounded below ν = 1/4
    fit = pb.fit_student_t(x)
    found = fit.degrees_of_freedom, fit.location, fit.precision**-0.5
    assert found == approx(stats.t.fit(x), rel=1e-3)
