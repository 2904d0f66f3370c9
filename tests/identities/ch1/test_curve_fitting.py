"""Section 1.1: least squares and ridge regression for a polynomial."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from bookkit.checker import from_zero
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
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


# What the prose and the figures say.


GRID = np.linspace(0, 1, 1001)


def fit(x, t, M, penalty=0):
    return pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(M), penalty=penalty)


def distance_from_sine(curve):
    return np.abs(curve(GRID) - pb.datasets.sine_curve(GRID)).max()


def test_the_curve_that_misses_predicts_better(program):
    e = program("two_curves")
    assert e.wild(e.x) == approx(e.t)
    assert np.sum(np.abs(e.calm(e.x) - e.t) > 0.4) == 2
    test = pb.datasets.sine_test()
    assert e.calm.rms_error(*test) < e.wild.rms_error(*test) / 2


def test_three_points_by_hand(program):
    e = program("normal_equations")
    assert e.w == approx([5 / 6, 3 / 2])
    assert e.curve.weights == approx(e.w)
    assert e.curve(e.x) - e.t == approx([-1 / 6, 1 / 3, -1 / 6])
    assert [e.E, e.curve.error] == approx([1 / 12, 1 / 12])
    assert (e.Phi.T @ e.Phi).tolist() == [[3, 3], [3, 5]]
    assert (e.Phi.T @ e.t).tolist() == [7, 10]
    assert fit(e.x / 1000, e.t, 1).weights == approx([5 / 6, 1500])


def test_three_points_with_a_penalty(program):
    e = program("ridge")
    assert e.w == approx([4 / 5, 19 / 15])
    assert e.curve.weights == approx(e.w)
    assert [e.E, e.curve.error, e.E_tilde] == approx([11 / 45, 11 / 45, 41 / 30])


def test_only_the_cubic_stays_near_the_sine_and_order_nine_leaves_the_frame():
    curves = {M: fit(*pb.datasets.sine(), M) for M in (0, 1, 3, 9)}
    assert distance_from_sine(curves[3]) < 0.3
    assert all(distance_from_sine(curves[M]) > 0.7 for M in (0, 1, 9))
    assert curves[9](GRID[GRID < 0.1]).min() < -2


def test_training_error_falls_to_zero_and_test_error_is_least_at_a_middling_order(program):
    e = program("error_by_order")
    assert np.all(np.diff(e.training) <= 0)
    assert e.training[9] == approx(0, abs=1e-12)
    assert np.argmin(e.test) in (3, 4, 5)
    assert np.argmax(e.test) == 9
    assert 0.3 < min(e.test) < 0.33
    assert round(e.test[9], 3) == 0.854


def test_the_damage_is_all_in_the_fit_to_the_noise(program):
    e = program("signal_and_noise")
    assert distance_from_sine(e.signal) < 0.0001
    assert np.abs(e.noise(GRID)).max() > 3 * np.abs(e.t - e.h).max()
    assert e.signal(GRID) + e.noise(GRID) == approx(e.both(GRID))


def test_recovered_points_reproduce_table_1_1(program):
    e = program("coefficients")
    printed = [[0.19], [0.82, -1.27], [0.31, 7.99, -25.43, 17.37], e.printed]
    assert [w.round(2).tolist() for w in e.columns] == printed
    assert round(e.columns[3].sum(), 2) == 0.26
    assert e.t == approx(pb.datasets.bishop()[1], abs=1e-8)


def test_fresh_points_help_and_copies_do_not(program):
    e = program("more_data")
    ten, fifteen, hundred = (fit(*pb.datasets.sine(N), 9) for N in (10, 15, 100))
    errors = [curve.rms_error(e.x_test, e.t_test) for curve in (ten, fifteen, hundred)]
    assert errors == sorted(errors, reverse=True)
    assert errors[2] == approx(0.3, abs=0.02)
    assert e.copies.weights == approx(ten.weights)


def test_a_tiny_penalty_calms_the_curve_and_a_heavy_one_flattens_it():
    tiny, heavy = (fit(*pb.datasets.sine(), 9, math.exp(ln)) for ln in (-18, 0))
    assert distance_from_sine(tiny) < 0.6
    assert np.abs(heavy(GRID)).max() < 0.5
    assert tiny.penalty == approx(1.5e-8, rel=0.02)


def test_coefficients_of_table_1_2_shrink(program):
    none, tiny, heavy = program("penalised_coefficients").columns
    assert np.abs(none).max() > 1e6 > 1e3 > np.abs(tiny).max() > 1 > np.abs(heavy).max()
    assert np.linalg.norm(none) > np.linalg.norm(tiny) > np.linalg.norm(heavy)
    assert heavy[0] > tiny[0] + 0.1


@pytest.mark.parametrize(("heading", "ln_lambda"), [(-18, -16.0813), (0, math.log(10))])
def test_printed_table_1_2_belongs_to_other_penalties(program, heading, ln_lambda):
    e = program("which_penalty")
    assert e.gap(heading, e.printed[heading]) > 0.3
    assert e.gap(ln_lambda, e.printed[heading]) < 0.02


def test_test_error_has_a_broad_valley_in_the_penalty(program):
    e = program("error_by_penalty")
    assert np.all(np.diff(e.training) > 0)
    valley = e.ln_lam[np.array(e.test) < 0.37]
    assert np.ptp(valley) > 15
    assert min(e.test[0], e.test[-1]) > 0.55


def test_validation_finds_a_good_penalty(program):
    e = program("validation")
    assert round(e.choice.curve.rms_error(e.x_test, e.t_test), 3) == 0.311
    assert round(e.choice.rms_error, 3) == 0.270
    assert not set(e.x_valid) & {*e.x, *e.x_test}


def test_taylor_polynomial_is_far_off_at_one():
    terms = [(-1) ** k * math.tau ** (2 * k + 1) / math.factorial(2 * k + 1) for k in range(5)]
    assert round(sum(terms), 2) == 11.90


def test_worked_answers(answers):
    assert answers.prediction()["answer"] == approx(7)
    assert answers.rms_error()["answer"] == approx(1.581, abs=5e-4)
    assert answers.shrunk_constant()["answer"] == approx(7 / 5)
