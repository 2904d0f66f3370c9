"""Any Gaussian as the prior, with the noise precision known or unknown."""

import mpmath
import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb
from prmlbook._regression import problem
from tests.benchmarks.hard_cases import years
from tests.benchmarks.reference import Reference, correct_digits

pytestmark = pytest.mark.filterwarnings("error")
X, T = pb.datasets.three_points()
LINE, NOISE = pb.PolynomialBasis(1), pb.Gamma(shape=1.5, rate=0.25)
UNIT = pb.MultivariateGaussian(mean=[0, 0], covariance=np.eye(2))
BUMPS = pb.GaussianBasis(centres=np.linspace(0, 1, 7), width=0.6)


def some_prior(M, scale=1.0):
    random = np.random.default_rng(M)
    A = random.standard_normal((M, M + 2)) * np.reshape(scale, (-1, 1))
    return pb.MultivariateGaussian(mean=random.standard_normal(M), covariance=A @ A.T)


@pytest.mark.parametrize("limit", [0, np.inf], ids=["accelerator", "definition"])
@pytest.mark.parametrize("scale", [1, 1e4, 1e-45, [1e-45, *[1] * 7]], ids=str)
@pytest.mark.parametrize(
    ("x", "t", "basis"),
    [(*years(7)[:2], pb.PolynomialBasis(7)), (*pb.datasets.sine(30), BUMPS), (X, T, BUMPS)],
    ids=["years", "wide bumps", "more functions than points"],
)
def test_the_posterior_against_mpmath(x, t, basis, scale, limit, monkeypatch):
    monkeypatch.setattr(problem, "SMALL_WORK", limit)
    prior, true = some_prior(8, scale), Reference(x, t, basis, alpha=1)
    mp = true.mp
    Phi, t_, m_0, S_0 = (
        mp.matrix(part.tolist()) for part in (true.Phi, true.t, prior.mean, prior.covariance)
    )
    S = (S_0**-1 + 9 * Phi.T * Phi) ** -1  # (3.51)
    m = S * (S_0**-1 * m_0 + 9 * Phi.T * t_)  # (3.50)
    misfit = 9 * mp.norm(t_ - Phi * m) ** 2 + ((m - m_0).T * S_0**-1 * (m - m_0))[0]
    evidence = (len(t) * mp.log(9 / (2 * mp.pi)) - misfit + mp.log(mp.det(S * S_0**-1))) / 2
    kernel = np.array((9 * Phi * S * Phi.T).tolist())
    posterior = pb.fit_bayesian(x, t, basis=basis, prior=prior, beta=9)
    assert correct_digits(posterior.weights.mean, m.tolist()) >= 10
    assert correct_digits(posterior.weights.covariance, S.tolist()) >= 10
    assert correct_digits(posterior.predictive(x).mean, (Phi * m).tolist()) >= 10
    assert correct_digits(posterior.equivalent_kernel(x, x), kernel) >= 10
    assert correct_digits(posterior.effective_parameters, kernel.trace()) >= 10
    assert correct_digits(posterior.log_evidence, evidence) >= 10


@pytest.mark.parametrize("M", [3, 60])
def test_a_posterior_serves_as_the_next_prior(M):
    x, t = pb.datasets.sine(20)
    options = {"basis": pb.GaussianBasis(centres=np.linspace(0, 1, M), width=0.2), "beta": 9}
    first, whole = (pb.fit_bayesian(x[:n], t[:n], alpha=2, **options) for n in (8, 20))
    prior = pb.Posterior.prior(prior=first.weights, **options)
    assert prior.predictive(x).variance == approx(first.predictive(x).variance, rel=1e-11)
    assert prior.weights.mean == approx(first.weights.mean, rel=1e-12)
    second = prior.update(x[8:], t[8:])
    assert second.weights.mean == approx(whole.weights.mean, abs=1e-11)
    assert first.log_evidence + second.log_evidence == approx(whole.log_evidence, rel=1e-11)


@pytest.mark.parametrize("N", [3, 6000])
@pytest.mark.parametrize("basis", [LINE, lambda x: LINE(x)])
@pytest.mark.parametrize("mean", [[0, 0], [1, 2]])
def test_targets_that_the_prior_mean_fits_exactly(mean, basis, N):
    x, prior = np.arange(N), pb.MultivariateGaussian(mean=mean, covariance=np.eye(2) + 1)
    fit = pb.fit_unknown_noise(x, LINE(x) @ mean, basis=basis, prior=prior, noise_prior=NOISE)
    assert fit.weights.mean == approx(mean, abs=1e-15)
    assert fit.noise_precision == pb.Gamma(shape=1.5 + N / 2, rate=0.25)


def test_labels_on_a_prior_are_kept_or_refused():
    x = pd.DataFrame({"a": [0, 1, 2], "b": [1, 0, 5]})

    def fit(labels):
        prior = pb.MultivariateGaussian(mean=pd.Series([0, 1, 2], labels), covariance=np.eye(3))
        return pb.fit_bayesian(x, T, basis=pb.StandardisedBasis(x), prior=prior, beta=1).weights

    weights = fit(["constant", "a", "b"])
    assert weights.marginal("b").mean == weights.mean[2]
    with pytest.raises(ValueError, match="label it in that order"):
        fit(["constant", "b", "a"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "either alpha or prior"),
        ({"alpha": 1, "prior": UNIT}, "not both"),
        ({"prior": pb.Gaussian()}, "pass MultivariateGaussian"),
        ({"prior": some_prior(3)}, "3 components, but basis has 2"),
    ],
)
def test_a_bad_prior_is_named(options, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        pb.fit_bayesian(X, T, basis=LINE, beta=1, **options)
    with pytest.raises((TypeError, ValueError), match=cause):
        pb.Posterior.prior(basis=LINE, beta=1, **options).update(X, T)


def test_a_general_prior_has_no_alpha():
    posterior = pb.fit_bayesian(X, T, basis=LINE, prior=UNIT, beta=1)
    assert posterior.map_curve(3) == approx(4.6)
    for use in posterior.re_estimate, lambda: posterior.alpha, lambda: posterior.map_curve.penalty:
        with pytest.raises(ValueError, match="prior="):
            use()


def test_unknown_noise_on_three_points():
    fit = pb.fit_unknown_noise(X, T, basis=LINE, prior=UNIT, noise_prior=pb.Gamma(shape=1, rate=1))
    assert (fit.noise_precision.shape, fit.noise_precision.rate) == approx((5 / 2, 71 / 30))
    assert fit.log_evidence == approx(-5.979864, abs=1e-6)
    at_3 = fit.predictive(3)
    assert (at_3.location, at_3.precision, at_3.degrees_of_freedom) == approx((4.6, 375 / 923, 5))
    assert fit.weights.precision == approx(np.array([[4, 3], [3, 6]]) * 75 / 71)
    assert fit.weights.covariance == approx(np.linalg.inv(fit.weights.precision) * 5 / 3)
    with pytest.raises(TypeError, match="pass Gamma"):
        pb.fit_unknown_noise(X, T, basis=LINE, prior=UNIT, noise_prior=(1, 1))


@pytest.mark.parametrize(("N", "M"), [(4, 9), (30, 4), (20, 70)])
def test_unknown_noise_against_the_joint_student_t_of_the_targets(N, M):
    x, t = pb.datasets.sine_test(N + 1)
    r = np.append(1 + x[:N], 1)
    basis = pb.GaussianBasis(centres=np.linspace(0, 9, M), width=0.2)
    prior, Phi = some_prior(M + 1), basis(x)
    shape = (np.diag(1 / r) + Phi @ prior.covariance @ Phi.T) * NOISE.rate / NOISE.shape
    seen, joint = (
        stats.multivariate_t(Phi[:n] @ prior.mean, shape[:n, :n], df=3).logpdf(t[:n])
        for n in (N, N + 1)
    )
    options = {"basis": basis, "prior": prior, "noise_prior": NOISE}
    fit = pb.fit_unknown_noise(x[:N], t[:N], sample_weight=r[:N], **options)
    assert fit.log_evidence == approx(seen, rel=1e-10)
    assert fit.update(x[N], t[N]).log_evidence == approx(joint, rel=1e-10)
    x, t = pd.Series(x), pd.Series(t)
    assert fit.predictive(x).log_pdf(t[::-1])[N] == approx(joint - seen, abs=1e-9)


def test_a_sure_noise_prior_gives_the_evidence_for_a_known_noise():
    sure = pb.Gamma(shape=1e90, rate=1e90)
    fit = pb.fit_unknown_noise(X, T, basis=LINE, prior=UNIT, noise_prior=sure)
    true = -mpmath.mpf(41) / 30 - mpmath.log(15 * (2 * mpmath.pi) ** 3) / 2
    assert correct_digits(fit.log_evidence, true) >= 14


def test_a_prior_must_follow_the_columns_with_a_basis_of_ones_own():
    x = pd.DataFrame({"a": [0, 1, 2], "b": [1, 0, 5]})

    def fit(mean):
        prior = pb.MultivariateGaussian(mean=pd.Series(mean), covariance=1e-12 * np.eye(2))
        return pb.fit_bayesian(x, T, basis=np.asarray, prior=prior, beta=1)

    assert fit({"a": 5, "b": 0}).predictive(x).mean == approx([0, 5, 10], abs=1e-6)
    with pytest.raises(ValueError, match="label it in that order"):
        fit({"b": 0, "a": 5})
