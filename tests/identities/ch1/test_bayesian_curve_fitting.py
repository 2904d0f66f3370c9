"""The formulas of section 1.2.6, Bayesian curve fitting."""

import numpy as np
import pytest
from hypothesis import given, settings
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Space
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import CURVE, few, floats, problems

integrals = settings(max_examples=8)

POSTERIOR = [
    r"\mathbf{S}^{-1} = \alpha \mathbf{I} + \beta \boldsymbol{\Phi}^{\mathsf{T}} \boldsymbol{\Phi}",
    r"\mathbf{m} = \beta \mathbf{S} \boldsymbol{\Phi}^{\mathsf{T}} \mathbf{t}",
]
# The abbreviations that the page introduces in prose during the four steps.
STEPS = [
    *POSTERIOR,
    r"\mathbf{A} = \mathbf{S}^{-1} + \beta \boldsymbol{\phi} \boldsymbol{\phi}^{\mathsf{T}}",
    r"s^2 = \beta^{-1} + \boldsymbol{\phi}^{\mathsf{T}} \mathbf{S} \boldsymbol{\phi}",
    r"r = t - \boldsymbol{\phi}^{\mathsf{T}} \mathbf{m}",
]
# Minus twice the exponents of (1.60) and of the posterior, at w = m + u.
EXPONENT = (
    r"Q(\mathbf{u}) = \beta \{t - \boldsymbol{\phi}^{\mathsf{T}} (\mathbf{m} + \mathbf{u})\}^2"
    r" + \mathbf{u}^{\mathsf{T}} \mathbf{S}^{-1} \mathbf{u}"
)


class Model:
    """Coefficients, training targets and the new target as one Gaussian vector.

    Every conditional is a ratio of two of its marginals, so neither independence assumption
    and no completed square goes into them.
    """

    def __init__(self, problem):
        K, N = problem.M + 1, len(problem.inputs)
        design = np.vstack([np.eye(K), *(floats(problem.phi(x)) for x in problem.inputs)])
        design = np.vstack([design, floats(problem.phi(problem.x))])
        noise = np.diag([0] * K + [1] * (N + 1)) / float(problem.beta)
        self.covariance = design @ design.T / float(problem.alpha) + noise
        self.places = {"w": range(K), "targets": range(K, K + N), "t": [K + N]}

    def marginal(self, **values):
        places = [place for name in values for place in self.places[name]]
        point = np.hstack([floats(value) for value in values.values()])
        covariance = self.covariance[np.ix_(places, places)]
        exponent = -point @ np.linalg.solve(covariance, point) / 2
        return np.exp(exponent) / np.sqrt(np.linalg.det(2 * np.pi * covariance))

    def conditional(self, values, **given):
        return self.marginal(**values, **given) / self.marginal(**given)

    def heads(self):
        given = self.conditional
        return {
            r"p(t \mid x, \mathbf{x}, \mathbf{t})": lambda t, x, xs, ts: given(
                {"t": t}, targets=ts
            ),
            r"p(t, \mathbf{w} \mid x, \mathbf{x}, \mathbf{t})": lambda t, w, x, xs, ts: given(
                {"t": t, "w": w}, targets=ts
            ),
            r"p(t \mid \mathbf{w}, x, \mathbf{x}, \mathbf{t})": lambda t, w, x, xs, ts: given(
                {"t": t}, w=w, targets=ts
            ),
            r"p(\mathbf{w} \mid x, \mathbf{x}, \mathbf{t})": lambda w, x, xs, ts: given(
                {"w": w}, targets=ts
            ),
        }


def factors(problem):
    """The two factors of (1.68): scipy's noise density and the library's posterior."""
    posterior, deviation = problem.posterior().weights, float(problem.beta) ** -0.5

    def noise(t, x, w):
        return stats.norm.pdf(float(t), floats(problem.phi(x)) @ floats(w), deviation)

    return {
        r"p(t \mid x, \mathbf{w})": noise,
        r"p(\mathbf{w} \mid \mathbf{x}, \mathbf{t})": lambda w, xs, ts: posterior.pdf(floats(w)),
    }


def around(gaussian, shift=0):
    """All of weight space, with the nodes placed where this Gaussian lives."""
    return Space(gaussian.mean - shift, gaussian.covariance, order=6)


def at_new_point(problem):
    return problem.symbols | {"x": problem.x, "t": problem.t}


def during_the_steps(problem):
    """The symbols of the four steps, where phi is the vector at the new input."""
    return at_new_point(problem) | {"bold_phi": list(problem.phi(problem.x)), "bold_u": problem.w}


def after_new_point(problem):
    return problem.posterior().update(float(problem.x), float(problem.t)).weights


@exact("one-coefficient-square")
@given(w=some.rationals())
def test_one_coefficient_by_hand(w):
    using = r"J(w) = \frac{\beta}{2} (w - t)^2 + \frac{\alpha}{2} w^2"
    holds("one-coefficient-square", using=using, w=w, t=2, alpha=1, beta=1)


@numeric("predictive-from-two-rules", "1.68")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_prediction_averages_over_the_weights(problem):
    heads = Model(problem).heads() | factors(problem)
    symbols = at_new_point(problem) | {"bold_w": around(after_new_point(problem))}
    holds("predictive-from-two-rules", heads, **symbols)
    holds("1.68", heads, **symbols)


@numeric("predictive-assumptions")
@few
@given(problem=problems())
def test_the_model_meets_both_assumptions(problem):
    heads = Model(problem).heads() | factors(problem)
    holds("predictive-assumptions", heads, **at_new_point(problem))


@exact("map-objective-expanded", "gaussian-square-expanded", "posterior-square-completed")
@few
@given(problem=problems())
def test_completing_the_square_in_the_objective(problem):
    using = [CURVE, "1.67", *POSTERIOR]
    holds("map-objective-expanded", using=using, **problem.symbols)
    holds("gaussian-square-expanded", using=using, **problem.symbols)
    holds("posterior-square-completed", using=using, **problem.symbols)


@numeric("posterior-mean-and-covariance", "1.72")
@few
@given(problem=problems())
def test_posterior_moments_are_the_librarys(problem):
    weights = problem.posterior().weights
    moments = {"bold_m": weights.mean.tolist(), "bold_S": weights.covariance.tolist()}
    holds("posterior-mean-and-covariance", **moments, **problem.symbols)
    holds("1.72", **moments, **problem.symbols)


@numeric("gaussian-posterior")
@few
@given(problem=problems())
def test_posterior_is_gaussian(problem):
    model = Model(problem)
    head = {
        r"p(\mathbf{w} \mid \mathbf{x}, \mathbf{t})": lambda w, xs, ts: model.conditional(
            {"w": w}, targets=ts
        )
    }
    holds("gaussian-posterior", head, using=POSTERIOR, **problem.symbols)


@exact("predictive-exponent", "predictive-centre-direction", "predictive-centre")
@few
@given(problem=problems())
def test_the_exponent_and_its_centre(problem):
    centre = r"\mathbf{c} = \beta r \mathbf{A}^{-1} \boldsymbol{\phi}"
    using, symbols = [*STEPS, EXPONENT, centre], during_the_steps(problem)
    holds("predictive-exponent", using=using, **symbols)
    holds("predictive-centre-direction", using=using, **symbols)
    holds("predictive-centre", using=using, **symbols)


@exact("predictive-square-constant", "predictive-square-completed")
@few
@given(problem=problems())
def test_completing_the_square_in_the_exponent(problem):
    using, symbols = [*STEPS, EXPONENT, "predictive-centre"], during_the_steps(problem)
    holds("predictive-square-constant", using=using, **symbols)
    holds("predictive-square-completed", using=using, **symbols)


@numeric("predictive-integral-done")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_integrating_the_weights_out(problem):
    space = around(after_new_point(problem), shift=problem.posterior().weights.mean)
    symbols = during_the_steps(problem) | {"bold_u": space}
    holds("predictive-integral-done", using=[*STEPS, EXPONENT], **symbols)


@numeric("1.69")
@few
@given(problem=problems())
def test_prediction_is_gaussian(problem):
    using = ["1.70", "1.71", "1.72"]
    holds("1.69", Model(problem).heads(), using=using, **at_new_point(problem))


@numeric("1.70", "1.71")
@few
@given(problem=problems())
def test_predictive_moments_are_the_librarys(problem):
    predictive = problem.posterior().predictive
    symbols = at_new_point(problem)
    holds("1.70", using="1.72", m=lambda x: predictive(float(x)).mean, **symbols)
    holds("1.71", using="1.72", s_sq=lambda x: predictive(float(x)).variance, **symbols)


@definition("regression-evidence")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_evidence_is_the_librarys(problem):
    posterior = problem.posterior()
    head = {
        r"p(\mathbf{t} \mid \mathbf{x}, \alpha, \beta)": lambda *_: np.exp(posterior.log_evidence)
    }
    symbols = problem.symbols | {"bold_w": around(posterior.weights)}
    holds("regression-evidence", head, using=[CURVE, "1.61", "1.65"], **symbols)


@numeric("evidence-integral-done")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_the_integral_in_the_evidence(problem):
    symbols = problem.symbols | {"bold_w": around(problem.posterior().weights)}
    holds("evidence-integral-done", using=[CURVE, "1.67", *POSTERIOR], **symbols)


@numeric("log-evidence")
@few
@given(problem=problems())
def test_log_evidence_is_the_marginal_of_the_targets(problem):
    model = Model(problem)
    head = {
        r"p(\mathbf{t} \mid \mathbf{x}, \alpha, \beta)": lambda ts, *_: model.marginal(targets=ts)
    }
    holds("log-evidence", head, using=[CURVE, "1.67", *POSTERIOR], **problem.symbols)


# What the prose and the figures say.


GRID = np.linspace(0, 1, 101)


def test_one_coefficient_and_one_point():
    posterior = pb.fit_bayesian([0], [2], basis=pb.PolynomialBasis(degree=0), alpha=1, beta=1)
    assert posterior.weights.covariance[0, 0] == approx(1 / 2)
    assert (posterior.predictive(0).mean, posterior.predictive(0).variance) == approx((1, 3 / 2))


def test_the_three_point_posterior_and_prediction(program):
    run = program("three_points")
    assert np.allclose(15 * run.S, [[6, -3], [-3, 4]])
    assert (run.m, run.s2) == approx((23 / 5, 13 / 5))
    assert run.p.std == approx(1.61, abs=5e-3)
    x = np.arange(4)
    assert run.posterior.predictive(x).mean == approx(4 / 5 + 19 * x / 15)
    assert run.posterior.predictive(x).variance == approx(1 + (6 - 6 * x + 4 * x**2) / 15)


def test_the_misprinted_matrix_is_not_symmetric(program):
    run = program("three_points")
    misprint = np.eye(2) + sum(np.outer(row, run.phi) for row in run.Phi)
    assert misprint.tolist() == [[4, 9], [3, 10]]


def test_the_band_does_not_depend_on_the_targets(program):
    run = program("three_points")
    other = pb.fit_bayesian(run.x, [100, -50, 7], basis=run.basis, alpha=1, beta=1)
    assert other.predictive(3).variance == approx(13 / 5)


def test_the_band_holds_the_sine_and_widens_away_from_the_data(program):
    predictive = program("predictive_band").posterior.predictive
    band = predictive(GRID)
    assert np.all(abs(band.mean - pb.datasets.sine_curve(GRID)) < band.std)
    assert min(band.std[0], band.std[-1]) > band.std[50]
    assert np.all(np.diff(predictive([1, 1.1, 1.5, 5]).std) > 0)
    assert np.all(band.variance > 1 / 11.1)


def test_filling_the_gap_shrinks_only_the_uncertainty_in_the_curve(program):
    posteriors = program("two_sources").posteriors
    gap, full = posteriors["gap"], posteriors["all"]
    assert np.all(full.curve_variance(GRID) < gap.curve_variance(GRID))
    assert gap.curve_variance(0.55) > 5 * full.curve_variance(0.55)
    for posterior in (gap, full):
        noise = posterior.predictive(GRID).variance - posterior.curve_variance(GRID)
        assert noise == approx(1 / 11.1)


def test_the_curves_variance_is_the_top_of_a_quadratic(program):
    run = program("three_points")

    def quadratic(a):
        return 2 * run.phi @ a - a @ np.linalg.solve(run.S, a)

    top = run.S @ run.phi
    assert quadratic(top) == approx(run.posterior.curve_variance(3))
    steps = np.random.default_rng(0).normal(scale=0.1, size=(20, 2))
    assert all(quadratic(top + step) < quadratic(top) for step in steps)


def test_the_prior_changes_the_curve_and_averaging_changes_the_band(program):
    run = program("three_methods")
    ridge = pb.fit_least_squares(run.x, run.t, basis=run.basis, penalty=1 / 2220)
    assert run.bayes.predictive(GRID).mean == approx(ridge(GRID))
    assert run.rms == approx({"ML": 0.84, "MAP": 0.32, "Bayes": 0.32}, abs=0.0051)
    assert run.covered == approx({"ML": 0.36, "MAP": 0.64, "Bayes": 0.73}, abs=0.0051)


def test_past_the_data_only_the_bayesian_band_admits_its_error(program):
    methods = program("three_methods").methods
    truth = pb.datasets.sine_curve(1.15)
    off = {name: abs(p(1.15).mean - truth) / p(1.15).std for name, p in methods.items()}
    assert off["Bayes"] < 2 < min(off["MAP"], off["ML"])


def test_the_evidence_formula_agrees_with_the_library(program):
    run = program("evidence")
    assert run.log_evidence == approx(run.posterior.log_evidence)
    assert np.linalg.eigvalsh(run.alpha * run.S).max() <= 1


def test_the_evidence_peaks_at_the_quoted_values(program):
    run = program("choose_by_evidence")
    assert (round(run.best.alpha, 3), round(run.best.beta, 1)) == (0.009, 11.1)
    assert max(run.log_evidence) <= run.best.log_evidence
    assert 0 < np.argmax(run.log_evidence) < len(run.log_evidence) - 1


def test_ten_points_are_too_few_unless_the_noise_is_known():
    x, t = pb.datasets.sine()
    basis = pb.PolynomialBasis(degree=9)
    with pytest.raises(ValueError, match="alpha"):
        pb.maximise_evidence(x, t, basis=basis)
    assert pb.maximise_evidence(x, t, basis=basis, beta=11.1).alpha < 1
