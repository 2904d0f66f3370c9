"""What the prose and figures of section 1.2.6 say."""

import numpy as np
import pytest
from pytest import approx

import prmlbook as pb

GRID = np.linspace(0, 1, 101)


def test_one_coefficient_and_one_point():
    posterior = pb.fit_bayesian([0], [2], basis=pb.PolynomialBasis(degree=0), alpha=1, beta=1)
    assert posterior.weights.covariance[0, 0] == approx(1 / 2)
    assert (posterior.predictive(0).mean, posterior.predictive(0).variance) == approx((1, 3 / 2))


def test_the_three_point_posterior_and_prediction(example):
    run = example("bayesian_curve_fitting/three_points")
    assert np.allclose(15 * run.S, [[6, -3], [-3, 4]])
    assert (run.m, run.s2) == approx((23 / 5, 13 / 5))
    assert run.p.std == approx(1.61, abs=5e-3)
    x = np.arange(4)
    assert run.posterior.predictive(x).mean == approx(4 / 5 + 19 * x / 15)
    assert run.posterior.predictive(x).variance == approx(1 + (6 - 6 * x + 4 * x**2) / 15)


def test_the_misprinted_matrix_is_not_symmetric(example):
    run = example("bayesian_curve_fitting/three_points")
    misprint = np.eye(2) + sum(np.outer(row, run.phi) for row in run.Phi)
    assert misprint.tolist() == [[4, 9], [3, 10]]


def test_the_band_does_not_depend_on_the_targets(example):
    run = example("bayesian_curve_fitting/three_points")
    other = pb.fit_bayesian(run.x, [100, -50, 7], basis=run.basis, alpha=1, beta=1)
    assert other.predictive(3).variance == approx(13 / 5)


def test_the_band_holds_the_sine_and_widens_away_from_the_data(example):
    predictive = example("bayesian_curve_fitting/predictive_band").posterior.predictive
    band = predictive(GRID)
    assert np.all(abs(band.mean - pb.datasets.sine_curve(GRID)) < band.std)
    assert min(band.std[0], band.std[-1]) > band.std[50]
    assert np.all(np.diff(predictive([1, 1.1, 1.5, 5]).std) > 0)
    assert np.all(band.variance > 1 / 11.1)


def test_filling_the_gap_shrinks_only_the_uncertainty_in_the_curve(example):
    posteriors = example("bayesian_curve_fitting/two_sources").posteriors
    gap, full = posteriors["gap"], posteriors["all"]
    assert np.all(full.curve_variance(GRID) < gap.curve_variance(GRID))
    assert gap.curve_variance(0.55) > 5 * full.curve_variance(0.55)
    for posterior in (gap, full):
        noise = posterior.predictive(GRID).variance - posterior.curve_variance(GRID)
        assert noise == approx(1 / 11.1)


def test_the_curves_variance_is_the_top_of_a_quadratic(example):
    run = example("bayesian_curve_fitting/three_points")

    def quadratic(a):
        return 2 * run.phi @ a - a @ np.linalg.solve(run.S, a)

    top = run.S @ run.phi
    assert quadratic(top) == approx(run.posterior.curve_variance(3))
    steps = np.random.default_rng(0).normal(scale=0.1, size=(20, 2))
    assert all(quadratic(top + step) < quadratic(top) for step in steps)


def test_the_prior_changes_the_curve_and_averaging_changes_the_band(example):
    run = example("bayesian_curve_fitting/three_methods")
    ridge = pb.fit_least_squares(run.x, run.t, basis=run.basis, penalty=1 / 2220)
    assert run.bayes.predictive(GRID).mean == approx(ridge(GRID))
    assert run.rms == approx({"ML": 0.84, "MAP": 0.32, "Bayes": 0.32}, abs=0.0051)
    assert run.covered == approx({"ML": 0.36, "MAP": 0.64, "Bayes": 0.73}, abs=0.0051)


def test_past_the_data_only_the_bayesian_band_admits_its_error(example):
    methods = example("bayesian_curve_fitting/three_methods").methods
    truth = pb.datasets.sine_curve(1.15)
    off = {name: abs(p(1.15).mean - truth) / p(1.15).std for name, p in methods.items()}
    assert off["Bayes"] < 2 < min(off["MAP"], off["ML"])


def test_the_evidence_formula_agrees_with_the_library(example):
    run = example("bayesian_curve_fitting/evidence")
    assert run.log_evidence == approx(run.posterior.log_evidence)
    assert np.linalg.eigvalsh(run.alpha * run.S).max() <= 1


def test_the_evidence_peaks_at_the_quoted_values(example):
    run = example("bayesian_curve_fitting/choose_by_evidence")
    assert (round(run.best.alpha, 3), round(run.best.beta, 1)) == (0.009, 11.1)
    assert max(run.log_evidence) <= run.best.log_evidence
    assert 0 < np.argmax(run.log_evidence) < len(run.log_evidence) - 1


def test_ten_points_are_too_few_unless_the_noise_is_known():
    x, t = pb.datasets.sine()
    basis = pb.PolynomialBasis(degree=9)
    with pytest.raises(ValueError, match="alpha"):
        pb.maximise_evidence(x, t, basis=basis)
    assert pb.maximise_evidence(x, t, basis=basis, beta=11.1).alpha < 1
