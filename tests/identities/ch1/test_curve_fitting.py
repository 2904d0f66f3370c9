"""Section 1.1: least squares and ridge regression for a polynomial."""

import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy.optimize import minimize_scalar

import prmlbook as pb
from bookkit.checker import Each, from_zero
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats, problems
from tests.identities.section import section

page = section(__file__)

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
SINE = pb.datasets.sine()
inline = settings(max_examples=8)


def fit(x, t, M, penalty=0):
    basis = pb.PolynomialBasis(int(M))
    return pb.fit_least_squares(floats(x), floats(t), basis=basis, penalty=float(penalty))


def design(x, M):
    return np.vander(floats(x), M + 1, increasing=True)


def distance_from_sine(curve):
    return np.abs(curve(GRID) - pb.datasets.sine_curve(GRID)).max()


def points(phrase):
    """The inputs and the targets of the points that the page lists."""
    return floats(page.reads(phrase)).T


def three_points():
    return points("Fit a line, ... to the points {*}")


def assert_draws(ax, curve):
    """The last line of a panel is the fit."""
    x, y = [line for line in ax.lines if line.get_linestyle() == "-"][-1].get_data()
    assert y == approx(curve(x))


def test_the_training_set_is_as_described():
    x, t = SINE
    page.says("Take {} evenly spaced inputs from {} to {}", len(x), x[0], x[-1])
    page.says("{} points scattered ... between x = {} and x = {}", len(x), x[0], x[-1])
    page.holds("evaluate {} at each", x=x[1], equals=pb.datasets.sine_curve(x[1]))
    noise = page.reads("(standard deviation) {}")
    assert pb.datasets.sine(noise=float(noise))[1] == approx(t)
    page.says("the noise level, {}. On", noise)
    for phrase in (
        "Here are {} measurements",
        "through all {}",
        "{} points and two curves",
        "the same {} points",
        "{} noisy points",
        "And {} points do not",
        "through the {} points",
        "the {} training points",
        "{} noise-free points",
        "{} noise values",
        "measured it only {} times",
        "when {} points are consistent",
    ):
        page.says(phrase, len(x))


def test_the_curve_that_misses_predicts_better(program):
    run = program("two_curves")
    assert run.overfitted(run.x) == approx(run.t)
    misses = np.sum(np.abs(run.smooth(run.x) - run.t) > 0.4)
    page.says("is far from {} of them", misses)
    page.says("The cubic misses {} points badly", misses)
    test = pb.datasets.sine_test()
    assert run.smooth.rms_error(*test) < run.overfitted.rms_error(*test) / 2


@inline
@given(problem=problems())
def test_the_pieces_of_the_polynomial_and_its_error(problem):
    M, Phi = problem.M, design(problem.inputs, problem.M)
    fitted = Phi @ floats(problem.w)
    residuals = fitted - floats(problem.targets)
    symbols = problem.symbols | {"using": ERROR, "x": problem.x, "n": 2, "i": M, "j": M}
    page.holds("There are {} of them", equals=Phi.shape[1], **symbols)
    page.holds("solve {} linear equations", equals=Phi.shape[1], **symbols)
    page.holds("write all {} derivatives", equals=Phi.shape[1], **symbols)
    page.holds("by the residual {}", equals=residuals[1], **symbols)
    page.holds("only the term {} contains", equals=problem.w[M] * problem.x**M, **symbols)
    page.holds("with {} in row n and column j", equals=Phi[1, M], **symbols | {"i": 0})
    page.holds(r"Row n times \mathbf{w} is {}", equals=fitted[1], **symbols)
    page.holds("so {} lists the residuals", equals=residuals, **symbols)


def test_the_half_in_the_error_and_the_two_that_undoes_it():
    curve = fit(*SINE, 1)
    share = curve.error / np.sum((curve(SINE[0]) - SINE[1]) ** 2)
    page.says("The {} is there only to cancel a {} when", share, 1 / share)
    page.says("is {} the sum of the squared lengths", share)
    page.says("the error is {} the squared length", share)
    page.says("The {} undoes the {}", 1 / share, share)
    page.says("contains {}, which the {} in", share, 1 / share)


def test_three_points_by_hand(program):
    x, t = three_points()
    line = fit(x, t, 1)
    w = from_zero(line.weights)
    page.holds("Fit a line,", y=line(3), x=3, bold_w=w)
    page.holds("from the second leaves", bold_w=w)
    page.says("so w_1 = {}, and then w_0 = {}", *line.weights[::-1])
    page.says(r"are {*}, which makes E(\mathbf{w}^{\star}) = {}", line(x) - t, line.error)

    run = program("normal_equations")
    page.says("in numpy for the points {*}, followed", zip(run.x, run.t, strict=True))
    for weights, error in [(run.w, run.E), (run.curve.weights, run.curve.error)]:
        page.says(r"Both find \mathbf{w}^{\star} = {} and E = {}", weights, error)


@inline
@given(w=some.vectors(2))
def test_the_slopes_of_the_last_term(w):
    x, t = (Fraction(values[-1]) for values in three_points())
    term = rf"(\frac{{1}}{{2}} (w_0 + {x} w_1 - {t})^2)"
    slope = rf"\frac{{\partial}}{{\partial w_0}} {term}"
    page.holds("the last term has slope {}", bold_w=from_zero(w), equals=slope)
    page.says("and {} that with respect to", x)


@inline
@given(a=some.vectors(3), b=some.vectors(3))
def test_squared_lengths(a, b):
    page.holds("squared length,", bold_a=a)
    page.holds(r"any vector \mathbf{v}, and use", bold_a=a, bold_b=b)


@pytest.mark.parametrize("M", [2, 3])
def test_the_fit_is_unique_with_more_distinct_inputs_than_the_order(M):
    ranks = {N: np.linalg.matrix_rank(design(range(1, N + 1), M)) for N in range(1, 6)}
    enough = min(N for N, rank in ranks.items() if rank == M + 1)
    page.holds("At least {}. A non-zero", M=M, equals=enough)
    page.holds("holds only with at least {} distinct", M=M, equals=enough)
    for phrase in ("At most {}. Multiply", "has at most {} roots", "has order at most {} and"):
        page.holds(phrase, M=M, equals=enough - 1)

    too_few = list(range(1, enough))
    page.holds("one factor {} for each", bold_x=too_few, n=2, x=too_few[1], equals=0)
    tie = {"bold_Phi": design(too_few, M), "bold_v": np.poly(too_few)[::-1]}
    page.holds(r"the error unchanged only if", **tie)
    page.holds("to zero: multiplying", **tie)
    page.holds(r"by \mathbf{v}^{\mathsf{T}} gives", **tie)
    Phi = design(range(enough), M)
    page.holds(
        r"by \mathbf{v}^{\mathsf{T}} gives ... and so",
        bold_v=np.linalg.solve(Phi.T @ Phi, np.zeros(M + 1)),
    )


def test_only_the_cubic_stays_near_the_sine_and_order_nine_leaves_the_frame(program):
    orders = page.reads("fit polynomials of order {*} to")
    flat, sloping, close, wild = curves = [fit(*SINE, M) for M in orders]
    for ax, curve in zip(program("four_orders").axes.flat, curves, strict=True):
        assert_draws(ax, curve)
    page.says("{} fits to the same", len(curves))
    page.says("Order {} is flat and order {} is ... Order {} follows ... Order {} passes", *orders)
    page.says("The polynomial of order {} passes through every point", orders[-1])
    assert distance_from_sine(close) < 0.3
    assert all(distance_from_sine(curve) > 0.7 for curve in (flat, sloping, wild))
    plunge = page.reads("near x = {} it goes below")
    assert wild(GRID[abs(GRID - float(plunge)) < 0.1]).min() < -2


def test_training_error_falls_to_zero_and_test_error_is_least_at_a_middling_order(program):
    run = program("error_by_order")
    page.says("test set of {} new points", len(run.x_test))
    page.says("on the {} test points", len(run.x_test))
    page.says("every order from {} to {}", 0, len(run.training) - 1)
    assert np.all(np.diff(run.training) <= 0)
    for M, errors in program("compare_orders").errors.items():
        assert errors == approx((run.training[M], run.test[M]))
    M = np.flatnonzero(np.array(run.training) < 1e-12)[0]
    page.says("reaches zero at M = {}", M)
    page.says("the fit of order {} failed", M)
    page.says("and rises at M = {}", np.argmax(run.test))
    assert np.argmin(run.test) in (3, 4, 5)
    assert 1 < min(run.test) / page.reads("the noise level, {}. On") < 1.1

    page.holds("cannot go up. And at", M=M, N=len(run.x))
    square = {"bold_Phi": design(run.x, M), "bold_w": fit(run.x, run.t, M).weights}
    page.holds("It is therefore invertible,", bold_t=run.t, **square)
    page.says("{} coefficients can match any {} targets", M + 1, len(run.t))
    page.holds("is also one of order {} whose", M=M, equals=len(np.append(square["bold_w"], 0)) - 1)


def test_the_damage_is_all_in_the_fit_to_the_noise(program):
    run = program("signal_and_noise")
    for phrase in (
        "polynomials of order {} include",
        "separately for M = {}",
        "an order {} polynomial",
        "parts of the M = {} fit",
        "Without noise, order {} follows",
    ):
        page.says(phrase, run.basis.degree)
    page.holds("Write the targets as", bold_t=run.t, bold_h=run.h, bold_epsilon=run.noise(run.x))
    bound = page.reads("follows the sine to within {}")
    assert bound / 10 < distance_from_sine(run.signal) < bound
    assert np.abs(run.noise(GRID)).max() > 3 * np.abs(run.t - run.h).max()
    assert run.signal(GRID) + run.noise(GRID) == approx(run.both(GRID))


def test_recovered_points_reproduce_table_1_1(program):
    run = program("coefficients")
    in_prml = [[0.19], [0.82, -1.27], [0.31, 7.99, -25.43, 17.37], run.printed]
    assert [w.round(2).tolist() for w in run.columns] == in_prml
    assert run.t == approx(pb.datasets.bishop()[1], abs=1e-8)
    *recovered, last = run.columns
    page.says("list his {} points, but it prints his M = {}", len(run.x), len(last) - 1)
    page.says("Bishop's {} points", len(run.x))
    page.says("inputs, from {} to {} in steps of {}", run.x[0], run.x[-1], run.x[1] - run.x[0])
    page.says("The first {} columns agree", len(recovered))
    page.says("read M = {}. It has {} coefficients", len(recovered[2]) - 1, len(recovered[2]))

    at = page.reads("At x = {} the polynomial is the sum")
    size = 10 ** int(np.log10(np.abs(last).max()))
    page.says("as large as {} cancel to leave {}", size, np.polyval(last[::-1], float(at)))


def test_fresh_points_help_and_copies_do_not(program):
    run, compared = program("more_data"), program("copies")
    M, *sizes = page.reads("Order {} fits to {} points and to {} points")
    curves = [fit(*pb.datasets.sine(int(N)), M) for N in sizes]
    for ax, curve in zip(run.axes, curves, strict=True):
        assert_draws(ax, curve)
    page.says("{} coefficients can follow ... cannot follow {}. Keep M = {}", M + 1, sizes[-1], M)
    page.says("The same order, M = {}, with more data. With {} points", M, sizes[-1])

    original = fit(*SINE, M)
    errors = [curve.rms_error(*pb.datasets.sine_test()) for curve in (original, *curves)]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] == approx(float(page.reads("the noise level, {}. On")), abs=0.02)
    for printed, curve in zip(compared.curves.values(), [original, *curves, original], strict=True):
        assert printed.weights == approx(curve.weights)

    N, times = page.reads("the original {} points {} times")
    assert (len(compared.x), compared.copies) == (N, times)
    repeated = fit(*np.tile(SINE, int(times)), 1)
    page.says("They multiply E by {}", repeated.error / fit(*SINE, 1).error)


@inline
@given(problem=problems(), penalty=some.positives())
def test_the_penalty_and_its_derivative(problem, penalty):
    w, i = problem.w, problem.M
    symbols = problem.symbols | {"using": [*ERROR, "1.4"], "lambda_": penalty, "i": i}
    extra = r"\widetilde{E}(\mathbf{w}) - E(\mathbf{w})"
    slope = rf"\frac{{\partial}}{{\partial w_i}} ({extra})"
    page.holds("Here {} is the sum of the squared", equals=sum(v**2 for v in w), **symbols)
    page.holds("with respect to w_i is {}", equals=slope, **symbols)
    page.holds("regularisation coefficient", lambda_=Each(0, penalty))
    page.holds("to the diagonal. For", lambda_=penalty)
    page.holds("distinct inputs, or with", lambda_=penalty)
    page.holds("otherwise, so that", j=range(len(w)), **symbols)
    alone = symbols | {"bold_w": from_zero([0] * i + [w[i]])}
    page.holds("only in the term {}", equals=extra, **alone)
    unit = symbols | {"bold_w": from_zero([0] * i + [1])}
    page.holds("The half in {} cancels", equals=extra, **unit)


def test_a_step_from_the_ridge_solution_adds_a_share_of_the_positive_quantity():
    x, t = three_points()
    Phi, best, v, penalty = design(x, 1), fit(x, t, 1, 2).weights, np.array([1, -3]), 2

    def tilde_E(w):
        return (np.sum((Phi @ w - t) ** 2) + penalty * w @ w) / 2

    share = (tilde_E(best + v) - tilde_E(best)) / (np.sum((Phi @ v) ** 2) + penalty * v @ v)
    page.says("the quadratic terms are {} the positive quantity", share)


def test_the_coefficients_are_counted_from_the_constant():
    line = fit(*three_points(), 1)
    w = from_zero(line.weights)
    for phrase in ("the count starts at {}", "do not penalise {}", "penalty applies to {} too"):
        page.holds(phrase, bold_w=w, equals=line(0))
    page.holds("the constant and {} the slope", bold_w=w, equals=line(1) - line(0))
    power = np.log2(line.basis(2)[0])
    page.says("the columns being counted from {}", power)
    page.says("for each i from {} to M", power)


def test_the_entries_of_the_identity_matrix():
    page.says("which is {} when i = j and {} otherwise", *np.eye(2)[0])
    page.says("be {} when i = j and {} otherwise", *np.eye(2)[0])


def test_three_points_with_a_penalty(program):
    run = program("ridge")
    page.says(r"On the points {*}, a penalty of \lambda = {}", np.c_[run.x, run.t], run.lam)
    plain = fit(run.x, run.t, run.M)
    for w, E in [(run.w, run.E), (run.curve.weights, run.curve.error)]:
        page.says("coefficients from {} to {}", plain.weights, w)
        page.says("E rises from {} to {}", plain.error, E)
    page.says(r"with \lambda = {}, E = {} but \widetilde{E} = {}", run.lam, run.E, run.E_tilde)


def test_a_tiny_penalty_calms_the_curve_and_a_heavy_one_flattens_it(program):
    M, *logs = page.reads(
        r"points and M = {}... tiny penalty, \ln\lambda = {}, and a large one, \ln\lambda = {}"
    )
    tiny, heavy = curves = [fit(*SINE, M, math.exp(ln)) for ln in logs]
    for ax, curve in zip(program("two_penalties").axes, curves, strict=True):
        assert_draws(ax, curve)
    page.says("order {} fits. With ln lambda = {} the ... With ln lambda = {} it", M, *logs)
    assert distance_from_sine(tiny) < 0.6
    assert np.abs(heavy(GRID)).max() < 0.5
    page.says(r"How can \lambda = {}, about {}", tiny.penalty, tiny.penalty)
    page.says("the square of ... is {}", page.reads("the square of {} is") ** 2)


def test_coefficients_of_table_1_2_shrink(program):
    run = program("penalised_coefficients")
    none, tiny, heavy = run.columns
    page.says("The M = {} coefficients for", run.basis.degree)
    page.holds("The first column,", lambda_=0)
    assert none == approx(fit(run.x, run.t, run.basis.degree).weights)
    assert np.abs(none).max() > 1e6 > 1e3 > np.abs(tiny).max() > 1 > np.abs(heavy).max()
    assert np.linalg.norm(none) > np.linalg.norm(tiny) > np.linalg.norm(heavy)
    page.holds("may grow, as {} does", bold_w=from_zero(heavy), equals=heavy[0])
    assert heavy[0] > tiny[0] + 0.1


def test_printed_table_1_2_belongs_to_other_penalties(program):
    run = program("which_penalty")
    best = {}
    for heading, column in run.printed.items():
        found = minimize_scalar(run.gap, bounds=(heading, heading + 4), args=(column,))
        assert found.fun < 0.02 and run.gap(heading, column) > 0.3
        best[heading] = found.x
    first, second = best.items()
    page.says(r"The column headed {} is the fit at \ln\lambda \approx {}", *first)
    page.says(r"the one headed {} is the fit at \ln\lambda \approx {}", *second)
    page.says(r"that is, \lambda \approx {}", math.exp(second[1]))
    page.says("matching {} coefficients", len(column))
    page.says("Scaling the penalty by N = {}", len(run.x))
    assert first[0] + math.log(len(run.x)) == approx(first[1], abs=0.5)


def test_test_error_has_a_broad_valley_in_the_penalty(program):
    run = program("error_by_penalty")
    low, high = run.ln_lam[[0, -1]]
    page.says(r"hold M = {} and vary \ln\lambda from {} to {}", run.basis.degree, low, high)
    page.says("rises again towards ln lambda = {}", high)
    assert np.all(np.diff(run.training) > 0)
    valley = run.ln_lam[np.array(run.test) < 0.37]
    assert np.ptp(valley) > 15
    assert min(run.test[0], run.test[-1]) > 0.55


def test_each_slider_alone_cures_the_overfitted_start(program):
    explorer = program("live_overfitting").EXPLORER
    start = {control.name: control.start for control in explorer.controls}
    page.says("have {} controls", len(start))
    page.says("order M = {}, N = {} points", start["M"], start["N"])
    page.holds("and no penalty (", lambda_=math.exp(start["ln_lambda"]))
    overfitted = explorer.compute(**start)["test"]
    for change in ({"M": 3}, {"N": 100}, {"ln_lambda": -9}):
        assert explorer.compute(**start | change)["test"] < overfitted / 2


def test_validation_finds_a_good_penalty(program):
    run = program("validation")
    M, size, test = run.bases[0].degree, len(run.x_valid), (run.x_test, run.t_test)
    page.says("set of {} further points chooses the penalty for M = {}", size, M)
    errors = [curve.rms_error(*test) for curve in (fit(run.x, run.t, M), run.choice.curve)]
    page.says("falls from {} without a penalty to {}", *errors)
    page.says("The validation error, {}, is below", run.choice.rms_error)
    assert run.choice.rms_error < page.reads("the noise level, {}. On")
    page.says("on only {} points, so", size)
    page.says("used {} points to choose one number, {} as many", size, size / len(run.x))
    assert not set(run.x_valid) & {*run.x, *run.x_test}


def test_two_lines_pass_through_a_single_point():
    x, y = page.reads("the single point {}")
    page.holds("the single point ... the lines", x=x, y=y)
    page.holds("the single point ... the lines ... and", x=x, y=y)


def test_taylor_polynomial_is_far_off_at_one():
    M, centre, x = page.reads("The one of order {} about x = {} gives ... at x = {}")
    page.says("makes order {} fit", M)
    derivatives = [math.tau**k * math.sin(math.tau * (centre + k / 4)) for k in range(int(M) + 1)]
    taylor = sum(d * (x - centre) ** k / math.factorial(k) for k, d in enumerate(derivatives))
    page.says("about x = ... gives {} at ... where the sine is {}", taylor, math.sin(math.tau * x))


def test_the_size_of_a_coefficient_depends_on_the_units():
    x, t = three_points()
    scaled = x / float(page.reads("three inputs by {}"))
    page.says("the slope {} becomes {}", fit(x, t, 1).weights[1], fit(scaled, t, 1).weights[1])


def test_the_exercises_on_the_three_points():
    x, t = three_points()
    Phi = design(x, 1)
    A = [[sum(x ** (i + j)) for j in range(2)] for i in range(2)]
    T = [sum(x**i * t) for i in range(2)]
    page.holds("are the entries of {} and", bold_Phi=Phi, equals=A)
    page.holds("those of {}, so", bold_Phi=Phi, bold_t=t, equals=T)
    for entry in ("A_{00}", "A_{01}", "A_{11}", "T_0", "T_1"):
        page.holds(f"{entry} =", A=from_zero(A), T=from_zero(T))

    w = fit(x, t, 1, page.reads(r"three points and \lambda = {}")).weights
    page.holds(r"three points and ... the equations are", bold_w=from_zero(w))
    page.holds(r"three points and ... the equations are ... and", bold_w=from_zero(w))
    page.says("with solution w_0 = {}, w_1 = {}", *w)


def test_the_problem_about_a_line(answers):
    line = fit(*points("Fit a line by least squares to {*}"), 1)
    assert line(float(page.reads("predict at x = {}"))) == approx(answers.prediction()["answer"])
    page.holds("The normal equations are", bold_w=from_zero(line.weights))
    page.holds("The normal equations are ... and", bold_w=from_zero(line.weights))
    page.says("so w_0 = {} and w_1 = {}", *line.weights)
    page.holds("{} is the constant and", bold_w=from_zero(line.weights), equals=line(0))


def test_the_problem_about_the_rms_error(answers):
    M, t = page.reads("(M = {}) is fitted by least squares to the targets {*}")
    constant = fit(range(len(t)), t, M)
    assert constant.rms_error() == approx(answers.rms_error()["answer"])
    page.says("on these {} points", len(t))
    page.holds("The normal equation is", bold_w=from_zero(constant.weights))
    page.says("is the mean, {}. The residuals are {}", constant(0), constant(0) - floats(t))
    page.says(r"so E = {} and E_{\mathrm{RMS}} = {}", constant.error, constant.rms_error())


def test_the_problem_about_a_shrunk_constant(answers):
    t, penalty = page.reads(r"A constant is fitted to the targets {*} by ... \lambda = {}")
    w = fit(range(len(t)), t, 0, penalty).weights
    assert w[0] == approx(answers.shrunk_constant()["answer"])
    page.says("a column of {} ones", len(t))
    page.holds("ones, so", bold_w=from_zero(w))
    page.holds("ones, so ... and", bold_w=from_zero(w))
