"""The posterior, its predictions, and the evidence."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb
from tests.benchmarks.hard_cases import CASES, wave, years
from tests.benchmarks.reference import Reference, correct_digits

pytestmark = pytest.mark.filterwarnings("error")
X, T = pb.datasets.three_points()
LINE, CUBIC, NINE = (pb.PolynomialBasis(degree) for degree in (1, 3, 9))


def test_three_points():
    posterior = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=1)
    assert posterior.weights.mean.tolist() == [4 / 5, 19 / 15]
    assert posterior.weights.covariance.tolist() == [[2 / 5, -1 / 5], [-1 / 5, 4 / 15]]
    assert posterior.predictive([1, 3]).mean == approx([31 / 15, 23 / 5], rel=1e-14)
    assert posterior.predictive([1, 3]).variance == approx([19 / 15, 13 / 5], rel=1e-14)
    assert posterior.curve_variance(3) == approx(8 / 5, rel=1e-14)
    curve = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=2).map_curve
    assert (curve.weights.tolist(), curve.penalty) == ([34 / 41, 56 / 41], 0.5)


def test_evidence_is_the_density_of_the_targets_and_normalises_the_posterior():
    x, t = pb.datasets.sine()
    basis = pb.PolynomialBasis(3, domain=(-1, 2))
    posterior, Phi = pb.fit_bayesian(x, t, basis=basis, alpha=0.1, beta=9), basis(x)
    evidence = stats.multivariate_normal(cov=np.eye(10) / 9 + Phi @ Phi.T / 0.1).logpdf(t)
    assert posterior.log_evidence == approx(evidence, rel=1e-11)
    w = np.array([0.5, -1, 2, 0])
    joint = stats.norm(Phi @ w, 1 / 3).logpdf(t).sum() + stats.norm(0, 10**0.5).logpdf(w).sum()
    assert posterior.weights.log_pdf(w) == approx(joint - evidence, rel=1e-11)


@pytest.mark.parametrize("basis", [CUBIC, lambda x: np.vander(x, 4, increasing=True)])
def test_updating_point_by_point_equals_one_fit(basis):
    x, t = pb.datasets.sine()
    prior = posterior = pb.Posterior.prior(basis=basis, alpha=2, beta=9)
    log_probability = 0
    for x_n, t_n in zip(x, t, strict=True):
        log_probability += posterior.predictive(x_n).log_pdf(t_n)
        posterior = posterior.update(x_n, t_n)
    at_once = pb.fit_bayesian(x, t, basis=basis, alpha=2, beta=9)
    assert posterior.weights.mean.tolist() == at_once.weights.mean.tolist()
    assert log_probability == approx(at_once.log_evidence, rel=1e-12)
    assert prior.weights.covariance == approx(np.eye(4) / 2)
    assert prior.log_evidence == approx(0)
    with pytest.raises(ValueError, match="update"):
        _ = prior.map_curve


@pytest.mark.parametrize("basis", [CUBIC, pb.LegendreBasis(3, domain=(0, 1))])
def test_an_update_that_cancels_a_large_batch_keeps_its_digits(basis):
    x, t = pb.datasets.sine_test(1000)
    options, opposite = {"basis": basis, "alpha": 1, "beta": 1}, 1e-12 * x - t
    posterior = pb.fit_bayesian(x, t, **options).update(x, opposite)
    # Both batches have the same inputs, so only the sum of their targets matters.
    true = Reference(x, (t + opposite) / 2, basis, 1, 2, digits=40)
    assert correct_digits(posterior.weights.mean, true.weights) >= 10


def test_a_prior_takes_a_basis_of_several_inputs():
    def basis(x):
        return np.column_stack([np.ones(len(x)), x[:, 0], x[:, 1] * x[:, 2]])

    x, options = np.array([[1, 2, 3], [0, 1, 1]]), {"alpha": 2, "beta": 4}
    prior = pb.Posterior.prior(basis=basis, **options)
    assert prior.predictive(x).variance == approx([38 / 2 + 1 / 4, 2 / 2 + 1 / 4])
    at_once = pb.fit_bayesian(x, [1, 2], basis=basis, **options)
    assert prior.update(x, [1, 2]).weights.mean.tolist() == at_once.weights.mean.tolist()
    with pytest.raises(ValueError, match="pass inputs="):
        _ = prior.weights
    told = pb.Posterior.prior(basis=basis, inputs=3, **options)
    assert told.weights.covariance == approx(np.eye(3) / 2)
    assert pb.Posterior.prior(basis=pb.StandardisedBasis(x), **options).weights.mean.shape == (4,)


@pytest.mark.parametrize("case", [years(9), CASES["five years, ten weights"]])
def test_sampled_curves_have_the_posterior_mean_and_covariance(case):
    posterior = pb.fit_bayesian(case.x, case.t, basis=NINE, alpha=case.alpha, beta=case.beta)
    true, grid = case.reference(), [2000, 2001, 2020]
    phi = true.design(grid)
    covariance = (phi @ true.S @ phi.T).astype(float)
    std = np.sqrt(covariance.diagonal())
    z = (posterior.sample_curves(grid, 20_000, rng=0) - true.mean(grid).astype(float)) / std
    # Five standard errors.
    assert z.mean(axis=0) == approx(0, abs=0.035)
    assert np.cov(z.T) == approx(covariance / np.outer(std, std), abs=0.05)


def test_sampled_weights_have_the_posterior_covariance():
    weights = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=1).weights
    assert np.cov(weights.sample(20_000, rng=0).T) == approx(weights.covariance, abs=0.02)


def test_a_density_too_thin_for_float64_is_refused():
    x, t, *_ = years(9)
    weights = pb.fit_bayesian(x, t, basis=NINE, alpha=1e-30, beta=11.1).weights
    with pytest.raises(ValueError, match="too nearly singular"):
        weights.log_pdf(weights.sample(5, rng=0))


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.alpha])
def test_predictive_variance_is_never_below_the_noise(name):
    x, t, basis, alpha, beta, _ = CASES[name]
    posterior = pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta)
    assert (posterior.predictive(x).variance >= 1 / beta).all()


U = np.linspace(0, 1, 40)


@pytest.mark.parametrize("fixed", [{}, {"alpha": 0.01}, {"beta": 11.1}])
@pytest.mark.parametrize(
    ("x", "t", "basis"),
    [
        (U, wave(U), NINE),
        (1960 + 60 * U, 300 + wave(U), NINE),
        (U, 1 + U + 1e-9 * wave(U), CUBIC),
        (np.round(2 * U), 5 + wave(U), CUBIC),
        (U, wave(U), lambda x: np.column_stack([np.sin(6 * x), 2 * np.sin(6 * x), x])),
    ],
    ids=["sine", "years", "little noise", "three inputs", "dependent columns"],
)
def test_evidence_is_flat_at_its_maximum(x, t, basis, fixed):
    best = pb.maximise_evidence(x, t, basis=basis, **fixed)
    alpha, beta = Reference(x, t, basis, best.alpha, best.beta).evidence_fixed_point()
    assert correct_digits(best.alpha, fixed.get("alpha", alpha)) >= 10
    assert correct_digits(best.beta, fixed.get("beta", beta)) >= 10


def test_the_highest_of_several_peaks_is_found():
    x, t, basis, *_ = years(5)
    profile = np.array(
        [
            pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=1).log_evidence
            for alpha in np.logspace(-25, 35, 121)
        ]
    )
    assert np.sum((profile[1:-1] > profile[:-2]) & (profile[1:-1] > profile[2:])) > 1
    assert pb.maximise_evidence(x, t, basis=basis, beta=1).log_evidence >= profile.max()


@pytest.mark.parametrize(
    ("x", "t", "basis", "cause"),
    [
        ([0, 1, 2, 3], [1, -1, -1, 1], LINE, "as alpha grows"),
        (*pb.datasets.sine(), NINE, "as alpha grows"),
        (range(10), range(1, 21, 2), LINE, "as beta grows"),
        (U, 0.1 + 0.3 * U, CUBIC, "as beta grows"),
        (U, 0 * U, LINE, "is zero at all inputs"),
        ([1], [2], LINE, "cannot tell alpha from beta"),
        (1e100 * U, wave(U), NINE, "too far apart"),
    ],
)
def test_evidence_with_no_maximum_says_why(x, t, basis, cause):
    with pytest.raises(ValueError, match=cause):
        pb.maximise_evidence(x, t, basis=basis)


def test_no_further_data_change_nothing():
    posterior = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=1)
    assert posterior.update(X[:0], []).predictive(3) == posterior.predictive(3)
