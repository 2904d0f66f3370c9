"""Section 1.3: cross-validation and the information criteria."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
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
@settings(max_examples=6)
@given(H=some.matrices(2), truth=some.vectors(2), size=some.positives())
@example(H=[[2, 1, 0], [3, -1, 2], [1, 4, 5]], truth=np.array([1, 2, 4], dtype=object), size=2)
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


# What the prose and the figures say.


def test_the_best_of_many_coins_only_looks_good(program):
    e = program("lucky_winner")
    at_most = np.cumsum([math.comb(10, k) for k in range(10)]) / 2**10
    expected = [np.sum(1 - at_most**K) / 10 for K in e.tried]
    assert e.claimed == approx(expected, abs=0.005)
    assert round(e.claimed[e.tried.index(20)], 2) == 0.79
    assert e.real == approx([0.5] * len(e.tried), abs=0.005)


@pytest.mark.parametrize(
    ("M", "predictions", "mean_square"), [(0, [3, 5 / 2, 3 / 2], 7 / 2), (1, [0, 5 / 2, 3], 3 / 4)]
)
def test_leave_one_out_by_hand(M, predictions, mean_square):
    (x, t), basis = pb.datasets.three_points(), pb.PolynomialBasis(M)
    fits = [pb.fit_least_squares(np.delete(x, n), np.delete(t, n), basis=basis) for n in range(3)]
    assert [fit(x_n) for fit, x_n in zip(fits, x, strict=True)] == approx(predictions)
    assert pb.leave_one_out(x, t, bases=[basis]).rms_error ** 2 == approx(mean_square)


def test_one_fit_gives_the_same_misses(program):
    e = program("one_fit")
    assert e.misses == approx([-1, 1 / 2, -1])
    assert e.scores.curve.rms_error() ** 2 == approx(1 / 18)


def test_leave_one_out_has_no_answer_for_an_interpolating_fit():
    with pytest.raises(ValueError, match="distinct"):
        pb.leave_one_out(*pb.datasets.sine(), bases=[pb.PolynomialBasis(9)])


def test_plain_numpy_agrees_with_the_library(program):
    e = program("cross_validation")
    assert e.E_cv == approx(e.scores.rms_error)
    e = program("criteria")
    assert [e.aic, e.bic] == approx([e.curve.aic, e.curve.bic])
    assert [round(e.aic, 1), round(-2 * e.aic, 1)] == [-10.9, 21.8]


def test_bic_is_the_stricter_from_eight_points():
    line = pb.PolynomialBasis(1)
    seven, eight = (pb.fit_least_squares(*pb.datasets.sine(N), basis=line) for N in (7, 8))
    assert seven.bic > seven.aic
    assert eight.bic < eight.aic


def test_choices_on_the_same_thirty_points(program):
    e = program("comparison")
    assert [errors.argmin() for errors in e.errors.values()] == [9, 3, 4, 4]
    assert [scores.argmax() for scores in e.scores.values()] == [4, 4]
    assert e.test[:3].min() > 0.5
    assert e.test[3] < e.test[4] < e.test[9] < 1.06 * e.test[3]


def test_the_end_points_dominate_leave_one_out_at_order_nine():
    (x, t), basis = pb.datasets.sine(30), pb.PolynomialBasis(9)
    fits = [pb.fit_least_squares(np.delete(x, n), np.delete(t, n), basis=basis) for n in range(30)]
    squares = np.array([fit(x_n) - t_n for fit, x_n, t_n in zip(fits, x, t, strict=True)]) ** 2
    assert squares[[0, -1]].sum() > 0.6 * squares.sum()


def test_criteria_fail_on_small_samples_and_bic_is_simpler_on_large_ones(program):
    counts = program("many_samples").counts
    assert counts[12, "AIC"].argmax() == counts[12, "BIC"].argmax() == 9
    assert counts[12, "LOO"][3] > 25
    assert counts[100, "LOO"].argmax() == counts[100, "AIC"].argmax() == 5
    assert np.abs(counts[100, "LOO"] - counts[100, "AIC"]).max() <= 2
    assert counts[100, "BIC"] @ range(10) < counts[100, "AIC"] @ range(10)


def test_worked_answers(answers):
    assert answers.leave_one_out()["answer"] == approx(13.5)
    assert answers.aic()["answer"] == approx(0.079 - 3, abs=5e-4)
