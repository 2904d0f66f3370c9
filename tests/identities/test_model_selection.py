"""Section 1.3: cross-validation and the information criteria."""

import itertools
import math

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.checker import Joint, definition, exact, holds, numeric
from tests.identities.regression import floats, problems

LIKELIHOOD = r"p(\mathcal{D} \mid \mathbf{w}_{\mathrm{ML}})"
HAT = (
    r"\mathbf{H} = \boldsymbol{\Phi} (\boldsymbol{\Phi}^{\mathsf{T}} \boldsymbol{\Phi})^{-1}"
    r" \boldsymbol{\Phi}^{\mathsf{T}}"
)
few = settings(max_examples=15)


def left_out_predictions(problem, penalty):
    """Each point's prediction from a fit that really was made without it."""
    x, t, basis = floats(problem.inputs), floats(problem.targets), pb.PolynomialBasis(problem.M)
    fits = (
        pb.fit_least_squares(np.delete(x, n), np.delete(t, n), basis=basis, penalty=float(penalty))
        for n in range(len(x))
    )
    return [fit(x_n) for fit, x_n in zip(fits, x, strict=True)]


def noisy_fit(problem):
    """The least-squares curve, and its likelihood as a product of densities."""
    curve = problem.least_squares()
    assume(curve.error > 1e-6)
    densities = curve.predictive(floats(problem.inputs)).pdf(floats(problem.targets))
    return curve, {LIKELIHOOD: math.prod(densities)}


@definition("cross-validation-error")
@few
@given(problem=problems(), penalty=some.positives())
def test_cross_validation_error_is_the_librarys(problem, penalty):
    scores = pb.cross_validate(
        floats(problem.inputs),
        floats(problem.targets),
        bases=[pb.PolynomialBasis(problem.M)],
        penalties=[float(penalty)],
        folds=len(problem.inputs),
    )
    hat_t = left_out_predictions(problem, penalty)
    holds("cross-validation-error", E_CV=scores.rms_error, hat_t=hat_t, **problem.symbols)


def fitted_values_and_hat_matrix(problem, penalty):
    """Column m of the hat matrix is the fit to a target of 1 at point m and 0 elsewhere."""
    x, basis = floats(problem.inputs), pb.PolynomialBasis(problem.M)
    columns = [
        pb.fit_least_squares(x, unit, basis=basis, penalty=float(penalty))(x)
        for unit in np.eye(len(x))
    ]
    return {"bold_y": problem.least_squares(penalty)(x), "bold_H": np.transpose(columns)}


@numeric("hat-matrix", "one-target-moved", "leave-one-out-shortcut")
@few
@given(problem=problems(), penalty=some.positives() | st.just(0))
def test_one_fit_gives_every_left_out_prediction(problem, penalty):
    symbols = problem.symbols | fitted_values_and_hat_matrix(problem, penalty)
    holds("hat-matrix", lambda_=penalty, **symbols)
    symbols |= {"hat_t": left_out_predictions(problem, penalty), "n": range(1, symbols["N"] + 1)}
    holds("one-target-moved", **symbols)
    holds("leave-one-out-shortcut", **symbols)


@exact("optimism")
@settings(max_examples=10)
@given(H=some.matrices(2), truth=some.vectors(2), size=some.positives())
def test_training_error_is_optimistic_by_twice_the_leverages(H, truth, size):
    # Lopsided noise with mean 0 and variance 2 size^2: nothing here needs a Gaussian,
    # nor anything of H but that it is fixed.
    noise = {-size: 2, 2 * size: 1}
    targets = {
        tuple(truth + draws): math.prod(noise[draw] for draw in draws)
        for draws in itertools.product(noise, repeat=len(truth))
    }
    holds(
        "optimism",
        Joint("bold_t", targets) * Joint("bold_u", targets),
        using=[
            r"\mathbf{y} = \mathbf{H} \mathbf{t}",
            r"G = \sum_{n=1}^{N} \mathbb{E}[(y_n - u_n)^2 - (y_n - t_n)^2]",
        ],
        bold_H=H,
        N=len(truth),
        sigma_sq=2 * size**2,
    )


@exact("leverages-count-parameters")
@few
@given(problem=problems())
def test_leverages_add_up_to_the_number_of_coefficients(problem):
    holds("leverages-count-parameters", using=HAT, k=problem.M + 1, **problem.symbols)


@definition("1.73", "bic")
@few
@given(problem=problems())
def test_criteria_are_the_librarys(problem):
    curve, likelihood = noisy_fit(problem)
    holds("1.73", likelihood, AIC=curve.aic, k=problem.M + 2)
    holds("bic", likelihood, BIC=curve.bic, k=problem.M + 2, N=len(problem.inputs))


@numeric("best-log-likelihood")
@few
@given(problem=problems())
def test_best_log_likelihood_depends_only_on_the_rms_error(problem):
    curve, likelihood = noisy_fit(problem)
    N = len(problem.inputs)
    holds("best-log-likelihood", likelihood, beta_ML=curve.beta, E_RMS=curve.rms_error(), N=N)
