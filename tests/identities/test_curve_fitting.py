"""Section 1.1: least squares and ridge regression for a polynomial."""

from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.checker import definition, exact, from_zero, holds, numeric
from tests.identities.regression import floats, problems

THREE_POINTS = {"bold_x": [0, 1, 2], "bold_t": [1, 2, 4], "N": 3, "M": 1}
ERROR = ["1.1", "1.2"]
few = settings(max_examples=15)


@definition("1.1")
@given(problem=problems())
def test_polynomial_is_the_librarys_basis_times_the_weights(problem):
    def y(x, w):
        return pb.PolynomialBasis(problem.M)(float(x)) @ floats(w)

    holds("1.1", y=y, x=problem.x, M=problem.M, bold_w=from_zero(problem.w))


@definition("1.2")
@given(problem=problems(), penalty=some.positives())
def test_error_is_the_librarys(problem, penalty):
    curve = problem.least_squares(penalty)
    symbols = problem.symbols | {"bold_w": from_zero(curve.weights)}
    holds("1.2", using="1.1", E=lambda w: curve.error, **symbols)


@definition("1.3")
@given(problem=problems(), penalty=some.positives())
def test_rms_error_is_the_librarys(problem, penalty):
    curve = problem.least_squares(penalty)
    best = from_zero(curve.weights)
    holds("1.3", using=ERROR, E_RMS=curve.rms_error(), bold_w_star=best, **problem.symbols)


@definition("1.4")
@given(problem=problems(), penalty=some.positives())
def test_regularised_error_is_the_error_with_a_made_up_point_for_each_weight(problem, penalty):
    def tilde_E(w):
        rows = pb.PolynomialBasis(problem.M)(floats(problem.inputs))
        rows = np.vstack([rows, float(penalty) ** 0.5 * np.eye(len(w))])
        targets = np.pad(floats(problem.targets), (0, len(w)))
        return np.sum((rows @ floats(w) - targets) ** 2) / 2

    holds("1.4", using="1.1", tilde_E=tilde_E, lambda_=penalty, **problem.symbols)


@exact("three-point-error", "three-point-slopes")
@few
@given(w=some.vectors(2))
def test_error_of_a_line_through_three_points(w):
    holds("three-point-error", using=ERROR, bold_w=from_zero(w), **THREE_POINTS)
    holds("three-point-slopes", using=ERROR, bold_w=from_zero(w), **THREE_POINTS)


@definition("three-point-design")
def test_design_matrix_is_the_librarys():
    x, t = pb.datasets.three_points()
    holds("three-point-design", bold_Phi=pb.PolynomialBasis(1)(x), bold_t=t)


@exact("error-derivative", "error-in-matrices")
@few
@given(problem=problems())
def test_gradient_of_the_error(problem):
    holds("error-derivative", using=ERROR, i=range(problem.M + 1), **problem.symbols)
    holds("error-in-matrices", using=ERROR, **problem.symbols)


@numeric("normal-equations", "least-squares-weights")
@given(problem=problems())
def test_the_librarys_fit_solves_the_normal_equations(problem):
    best = problem.least_squares().weights
    holds("normal-equations", bold_w_star=best, **problem.symbols)
    holds("least-squares-weights", bold_w_star=best, **problem.symbols)


@exact("least-squares-minimum")
@few
@given(problem=problems())
def test_a_step_from_the_solution_adds_a_square(problem):
    error = (
        r"E(\mathbf{w}) = \frac{1}{2} \sum_{n=1}^{N}"
        r" (\mathbf{w}^{\mathsf{T}} \boldsymbol{\phi}(x_n) - t_n)^2"
    )
    symbols = problem.symbols | {"bold_v": problem.w}
    holds("least-squares-minimum", using=[error, "least-squares-weights"], **symbols)
    # The cross term is zero at the solution, so check the expansion away from it too.
    anywhere = [w + 1 for w in problem.w]
    holds("least-squares-minimum", using=error, steps=[1, 2], bold_w_star=anywhere, **symbols)


@numeric("signal-plus-noise")
@given(problem=problems(), data=st.data())
def test_a_fit_is_the_fit_to_the_signal_plus_the_fit_to_the_noise(problem, data):
    noise = data.draw(some.vectors(len(problem.inputs)))
    holds(
        "signal-plus-noise",
        bold_w_star=problem.least_squares().weights,
        bold_h=problem.targets - noise,
        bold_epsilon=noise,
        **problem.symbols,
    )


@exact("ridge-gradient")
@few
@given(problem=problems(), penalty=some.positives())
def test_gradient_of_the_regularised_error(problem, penalty):
    holds("ridge-gradient", using=["1.1", "1.4"], lambda_=penalty, **problem.symbols)


@numeric("ridge-equations")
@given(problem=problems(), penalty=some.positives())
def test_the_librarys_ridge_fit_solves_the_ridge_equations(problem, penalty):
    best = problem.least_squares(penalty).weights
    holds("ridge-equations", bold_w_star=best, lambda_=penalty, **problem.symbols)


@exact("ridge-invertible")
@given(
    Phi=some.matrices(2, 3),
    v=some.vectors(3).filter(any),
    penalty=some.positives(),
    scale=st.sampled_from([1, Fraction(1, 100)]),
)
def test_ridge_matrix_is_positive_definite_even_with_too_few_points(Phi, v, penalty, scale):
    holds("ridge-invertible", bold_Phi=Phi, bold_v=scale * v, lambda_=penalty)


@definition("1.123")
@given(problem=problems())
def test_sums_are_the_entries_of_the_normal_equations(problem):
    Phi, powers = pb.PolynomialBasis(problem.M)(floats(problem.inputs)), range(problem.M + 1)
    A, T = from_zero(Phi.T @ Phi), from_zero(Phi.T @ floats(problem.targets))
    holds("1.123", A=A, T=T, i=powers, j=powers, **problem.symbols)


@numeric("1.122", "ridge-equations-in-sums")
@few
@given(problem=problems(), penalty=some.positives())
def test_the_librarys_fits_solve_the_equations_in_sums(problem, penalty):
    for formula, lambda_ in [("1.122", 0), ("ridge-equations-in-sums", penalty)]:
        symbols = problem.symbols | {"bold_w": from_zero(problem.least_squares(lambda_).weights)}
        holds(formula, using="1.123", i=range(problem.M + 1), lambda_=lambda_, **symbols)


@exact("error-derivative-in-sums", "ridge-derivative-in-sums")
@few
@given(problem=problems(), penalty=some.positives())
def test_derivatives_in_sums(problem, penalty):
    symbols = problem.symbols | {"i": range(problem.M + 1), "lambda_": penalty}
    holds("error-derivative-in-sums", using=[*ERROR, "1.123"], **symbols)
    holds("ridge-derivative-in-sums", using=[*ERROR, "1.4", "1.123"], **symbols)
