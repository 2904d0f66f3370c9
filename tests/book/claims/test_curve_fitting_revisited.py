"""What the prose and figures of section 1.2.5 say."""

import numpy as np
import pytest
from pytest import approx

import prmlbook as pb

X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(degree=1)


def log_likelihood(w):
    return pb.Gaussian(mean=LINE(X) @ w, variance=1).log_pdf(T).sum()


@pytest.mark.parametrize(("w", "squares"), [([1, 1], 1), ([0, 2], 1), ([0, 1], 6)])
def test_three_lines_are_scored_by_their_squared_misses(w, squares):
    assert np.exp(log_likelihood(w)) == approx((2 * np.pi) ** -1.5 * np.exp(-squares / 2))


def test_the_three_point_fit(example):
    fit = example("curve_fitting_revisited/maximum_likelihood")
    assert fit.w == approx([5 / 6, 3 / 2])
    assert fit.curve(X) - T == approx([-1 / 6, 1 / 3, -1 / 6])
    assert fit.beta == approx(18)
    assert fit.log_p == approx(fit.curve.log_likelihood)
    assert 1 / fit.beta == approx(fit.curve.rms_error() ** 2)


def test_an_exact_fit_has_no_noise_estimate():
    curve = pb.fit_least_squares(*pb.datasets.sine(), basis=pb.PolynomialBasis(degree=9))
    with pytest.raises(ValueError):
        curve.predictive(0.5)


def test_the_flexible_model_predicts_worse_and_is_more_confident(example):
    run = example("curve_fitting_revisited/plug_in")
    cubic = pb.fit_least_squares(run.x, run.t, basis=pb.PolynomialBasis(degree=3))
    assert run.curve.rms_error(run.x_test, run.t_test) > cubic.rms_error(run.x_test, run.t_test)
    assert run.std[8] < run.std[3] < 0.3
    assert run.covered == approx({3: 0.53, 8: 0.19}, abs=0.0051)


@pytest.mark.parametrize("precision", [1, 10])
def test_only_the_ratio_of_the_precisions_moves_the_map_line(precision):
    posterior = pb.fit_bayesian(X, T, basis=LINE, alpha=precision, beta=precision)
    assert posterior.map_curve.weights == approx([4 / 5, 19 / 15])


def test_the_loose_prior_beats_the_firm_one_and_no_prior(example):
    figure = example("curve_fitting_revisited/prior_strength")
    unpenalised = pb.fit_least_squares(figure.x, figure.t, basis=figure.basis)
    truth = figure.grid, pb.datasets.sine_curve(figure.grid)
    loose = figure.curves[0.005].rms_error(*truth)
    assert 2 * loose < figure.curves[5].rms_error(*truth)
    assert 2 * loose < unpenalised.rms_error(*truth)


def test_the_wild_swings_lie_far_outside_the_loose_prior():
    unpenalised = pb.fit_least_squares(*pb.datasets.sine(), basis=pb.PolynomialBasis(degree=9))
    deviation = 0.005**-0.5
    assert round(deviation) == 14
    assert abs(unpenalised.weights).max() > 20_000 * deviation


def test_the_residuals_are_the_noise_outside_the_span_of_the_columns():
    x, M = np.linspace(0, 1, 10), 3
    basis = pb.PolynomialBasis(degree=M)
    noise = np.random.default_rng(0).standard_normal(len(x))
    t = basis(x) @ [1, -2, 3, 4] + noise
    axes = np.linalg.qr(basis(x), mode="complete").Q
    components = axes.T @ (t - pb.fit_least_squares(x, t, basis=basis)(x))
    assert components[: M + 1] == approx(0, abs=1e-10)
    assert components[M + 1 :] == approx((axes.T @ noise)[M + 1 :])


def test_numbers_in_the_slips():
    assert log_likelihood([1, 1]) == approx(-3.257, abs=5e-4)
    first_error_only = -((1 - T[0]) ** 2) / 2 - 1.5 * np.log(2 * np.pi)
    assert first_error_only == approx(-2.757, abs=5e-4)
    assert 2 * pb.fit_least_squares(X, T, basis=LINE).error / (3 - 1 - 1) == approx(1 / 6)
