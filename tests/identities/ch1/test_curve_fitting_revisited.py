"""The formulas of section 1.2.5, curve fitting by maximum likelihood and MAP."""

import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Each, Joint
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import CURVE, few, floats, numbers, problems


def inexact_fit(problem):
    """The least-squares curve, where it leaves some noise to estimate."""
    curve = problem.least_squares()
    assume(curve.error > 1e-3)
    return curve


@definition("1.60")
@few
@given(problem=problems())
def test_a_target_is_the_curve_plus_gaussian_noise(problem):
    def density(t, x, w, beta):
        noise = float(t) - np.polynomial.polynomial.polyval(float(x), floats(w))
        return stats.norm.pdf(noise, scale=float(beta) ** -0.5)

    head = {r"p(t \mid x, \mathbf{w}, \beta)": density}
    holds("1.60", head, using=CURVE, x=problem.x, t=problem.t, **problem.symbols)


@definition("1.61")
@few
@given(problem=problems())
def test_likelihood_is_a_joint_gaussian_with_no_correlation(problem):
    def joint(t, x, w, beta):
        mean = np.polynomial.polynomial.polyval(floats(x), floats(w))
        covariance = np.eye(len(t)) / float(beta)
        return pb.MultivariateGaussian(mean=mean, covariance=covariance).pdf(floats(t))

    head = {r"p(\mathbf{t} \mid \mathbf{x}, \mathbf{w}, \beta)": joint}
    holds("1.61", head, using=CURVE, **problem.symbols)


@numeric("one-target-log-likelihood", "1.62", "log-likelihood-as-error")
@few
@given(problem=problems())
def test_log_likelihood(problem):
    using, points = [CURVE, "1.2", "1.61"], range(1, len(problem.inputs) + 1)
    holds("one-target-log-likelihood", using=CURVE, n=points, **problem.symbols)
    holds("1.62", using=using, **problem.symbols)
    holds("log-likelihood-as-error", using=using, **problem.symbols)


@numeric("log-likelihood-gradient", "log-likelihood-slope-in-precision")
@few
@given(problem=problems())
def test_slopes_of_the_log_likelihood(problem):
    using = [CURVE, "1.2", "1.61"]
    holds("log-likelihood-gradient", using=using, **problem.symbols)
    holds("log-likelihood-slope-in-precision", using=using, **problem.symbols)


@numeric("maximum-likelihood-weights", "1.63")
@few
@given(problem=problems())
def test_estimates_are_the_librarys(problem):
    curve = inexact_fit(problem)
    estimates = {"bold_w_ML": list(curve.weights), "beta_ML": curve.beta}
    holds("maximum-likelihood-weights", **estimates, **problem.symbols)
    holds("1.63", using=CURVE, **estimates, **problem.symbols)


@definition("1.64")
@few
@given(problem=problems())
def test_plug_in_prediction_is_the_librarys(problem):
    curve = inexact_fit(problem)

    def density(t, x, w, beta):
        """The library's prediction at its own estimates, and no other w or β."""
        estimated = np.allclose([*floats(w), float(beta)], [*curve.weights, curve.beta])
        return curve.predictive(float(x)).pdf(float(t)) if estimated else -1

    head = {r"p(t \mid x, \mathbf{w}, \beta)": density}
    using = [CURVE, "maximum-likelihood-weights", "1.63"]
    holds("1.64", head, using=using, x=problem.x, t=problem.t, **problem.symbols)


@numeric("noise-variance-bias")
@settings(max_examples=8)
@given(problem=problems(orders=(1, 0)), size=numbers.filter(bool))
def test_noise_variance_is_underestimated(problem, size):
    # Only the noise's mean and variance matter, so two values stand in for the Gaussian.
    symbols = problem.symbols | {"beta": 1 / size**2}
    del symbols["bold_t"]
    noise = Joint("epsilon", {size: 1, -size: 1}).sample("bold_epsilon", symbols["N"])
    targets = r"\mathbf{t} = \boldsymbol{\Phi} \mathbf{w} + \boldsymbol{\epsilon}"
    using = [CURVE, targets, "maximum-likelihood-weights", "1.63"]
    holds("noise-variance-bias", noise, using=using, **symbols)


@definition("1.65")
@few
@given(problem=problems())
def test_prior_is_independent_gaussians(problem):
    def prior(w, alpha):
        return math.prod(pb.Gaussian(mean=0, variance=1 / float(alpha)).pdf(floats(w)))

    holds("1.65", {r"p(\mathbf{w} \mid \alpha)": prior}, **problem.symbols)


@numeric("1.66")
@few
@given(problem=problems(), data=st.data())
def test_the_librarys_posterior_is_likelihood_times_prior(problem, data):
    posterior = problem.posterior().weights
    head = {
        r"p(\mathbf{w} \mid \mathbf{x}, \mathbf{t}, \alpha, \beta)": lambda w, *_: posterior.pdf(
            floats(w)
        )
    }
    vectors = st.tuples(*[numbers] * (problem.M + 1))
    weights = data.draw(st.lists(vectors, min_size=3, max_size=3, unique=True))
    symbols = problem.symbols | {"bold_w": Each(*map(list, weights))}
    holds("1.66", head, using=[CURVE, "1.61", "1.65"], varying="bold_w", **symbols)


@numeric("negative-log-joint")
@few
@given(problem=problems())
def test_negative_logarithm_of_likelihood_times_prior(problem):
    holds("negative-log-joint", using=[CURVE, "1.2", "1.61", "1.65"], **problem.symbols)


@definition("1.67")
@few
@given(problem=problems())
def test_objective_is_the_fall_in_log_density_from_a_perfect_fit_at_zero(problem):
    def fall(values, precision):
        gaussian = pb.Gaussian(mean=0, variance=1 / float(precision))
        return np.sum(gaussian.log_pdf(0) - gaussian.log_pdf(values))

    def objective(w):
        fitted = np.polynomial.polynomial.polyval(floats(problem.inputs), floats(w))
        return fall(floats(problem.targets) - fitted, problem.beta) + fall(floats(w), problem.alpha)

    holds("1.67", using=CURVE, J=objective, **problem.symbols)


@exact("lambda-is-alpha-over-beta", "map-gradient")
@few
@given(problem=problems())
def test_objective_is_the_regularised_error(problem):
    # λ is whatever makes J / β the regularised error at one other point, v.
    found = r"\lambda = 2 \{J(\mathbf{v}) / \beta - E(\mathbf{v})\} / \lVert \mathbf{v} \rVert^2"
    using, v = [CURVE, "1.2", "1.67"], [3] * (problem.M + 1)
    holds("lambda-is-alpha-over-beta", using=[*using, found], bold_v=v, **problem.symbols)
    holds("map-gradient", using=[*using, "lambda-is-alpha-over-beta"], **problem.symbols)


@numeric("map-weights")
@few
@given(problem=problems())
def test_most_probable_weights_are_the_mode_of_the_librarys_posterior(problem):
    mode = list(problem.posterior().weights.mean)
    holds("map-weights", using="lambda-is-alpha-over-beta", bold_w_MAP=mode, **problem.symbols)


# What the prose and the figures say.


X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(degree=1)


def log_likelihood(w):
    return pb.Gaussian(mean=LINE(X) @ w, variance=1).log_pdf(T).sum()


@pytest.mark.parametrize(("w", "squares"), [([1, 1], 1), ([0, 2], 1), ([0, 1], 6)])
def test_three_lines_are_scored_by_their_squared_misses(w, squares):
    assert np.exp(log_likelihood(w)) == approx((2 * np.pi) ** -1.5 * np.exp(-squares / 2))


def test_the_three_point_fit(program):
    fit = program("maximum_likelihood")
    assert fit.w == approx([5 / 6, 3 / 2])
    assert fit.curve(X) - T == approx([-1 / 6, 1 / 3, -1 / 6])
    assert fit.beta == approx(18)
    assert fit.log_p == approx(fit.curve.log_likelihood)
    assert 1 / fit.beta == approx(fit.curve.rms_error() ** 2)


def test_an_exact_fit_has_no_noise_estimate():
    curve = pb.fit_least_squares(*pb.datasets.sine(), basis=pb.PolynomialBasis(degree=9))
    with pytest.raises(ValueError):
        curve.predictive(0.5)


def test_the_flexible_model_predicts_worse_and_is_more_confident(program):
    run = program("plug_in")
    cubic = pb.fit_least_squares(run.x, run.t, basis=pb.PolynomialBasis(degree=3))
    assert run.curve.rms_error(run.x_test, run.t_test) > cubic.rms_error(run.x_test, run.t_test)
    assert run.std[8] < run.std[3] < 0.3
    assert run.covered == approx({3: 0.53, 8: 0.19}, abs=0.0051)


@pytest.mark.parametrize("precision", [1, 10])
def test_only_the_ratio_of_the_precisions_moves_the_map_line(precision):
    posterior = pb.fit_bayesian(X, T, basis=LINE, alpha=precision, beta=precision)
    assert posterior.map_curve.weights == approx([4 / 5, 19 / 15])


def test_the_loose_prior_beats_the_firm_one_and_no_prior(program):
    figure = program("prior_strength")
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
