"""The refresher: the calculus and linear algebra that chapter 1 uses."""

import math
from fractions import Fraction

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx

from tests.identities import strategies as some
from tests.identities.book import exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

# The display that gives these is checked against them.
A, B, V = np.array([[5, 2], [2, 2]]), np.array([[1, 3], [0, 2]]), np.array([1, 2])
OURS = {"bold_A": A, "bold_B": B, "bold_v": V}


def symmetric(size):
    return some.matrices(size).map(lambda a: a + a.T)


def of_one_size(**strategies):
    return some.sized(
        lambda size: st.fixed_dictionaries({name: each(size) for name, each in strategies.items()})
    )


@exact(
    "matrix-product-entry",
    "inner-and-outer-products",
    "transpose-of-a-product",
    "quadratic-form-entries",
)
@settings(max_examples=10)
@given(drawn=of_one_size(A=some.matrices, B=some.matrices, x=some.vectors, y=some.vectors))
def test_products_entry_by_entry(drawn):
    A, B, x, y = (drawn[name] for name in "ABxy")
    symbols = {"bold_A": A, "bold_B": B, "bold_x": x, "bold_y": y, "D": len(x)}
    entries = range(1, len(x) + 1)
    holds("matrix-product-entry", i=entries, j=entries, **symbols)
    holds("inner-and-outer-products", i=entries, j=entries, **symbols)
    holds("transpose-of-a-product", **symbols)
    holds("quadratic-form-entries", **symbols)


@exact(
    "refresher-matrices",
    "refresher-two-orders",
    "refresher-inner-and-outer",
    "refresher-eigenvectors",
)
def test_the_case_by_hand():
    holds("refresher-matrices", **OURS)
    holds("refresher-two-orders", **OURS)
    holds("refresher-inner-and-outer", **OURS)
    holds("refresher-eigenvectors", **OURS)


@exact("two-by-two-inverse", "two-by-two-determinant")
@given(entries=some.vectors(4))
def test_two_rows_and_two_columns(entries):
    a, b, c, d = entries
    assume(a * d != b * c)
    holds("two-by-two-inverse", a=a, b=b, c=c, d=d)
    holds("two-by-two-determinant", a=a, b=b, c=c, d=d)


@exact("quadratic-form-of-a-difference", "two-gradients", "quadratic-gradient-entry")
@settings(max_examples=10)
@given(drawn=of_one_size(A=symmetric, x=some.vectors, b=some.vectors))
def test_a_symmetric_form_and_its_gradient(drawn):
    A, x, b = (drawn[name] for name in "Axb")
    holds("quadratic-form-of-a-difference", bold_A=A, bold_x=x, bold_m=b)
    holds("two-gradients", bold_A=A, bold_x=x, bold_b=b)
    holds("quadratic-gradient-entry", bold_A=A, bold_x=x, D=len(x), k=range(1, len(x) + 1))


@exact("squared-length-multiplied-out")
@given(B=some.matrices(3, 2), x=some.vectors(2), y=some.vectors(3))
def test_a_squared_length_multiplied_out(B, x, y):
    holds("squared-length-multiplied-out", bold_B=B, bold_x=x, bold_y=y)


@exact("refresher-partial-derivatives")
@given(x=some.vectors(2))
def test_the_partial_derivatives_by_hand(x):
    holds("refresher-partial-derivatives", bold_A=A, bold_x=x)


@numeric("taylor-second-order")
@given(x=some.rationals(-1, 1), epsilon=st.sampled_from([0.1, -0.05]))
def test_taylors_formula_errs_in_the_third_order(x, epsilon):
    holds(
        "taylor-second-order",
        f=lambda x: math.exp(x),
        x=x,
        epsilon=epsilon,
        within=abs(epsilon) ** 3,
    )


@exact("positive-quadratic-form", "gram-plus-identity")
@given(A=some.covariances(2), B=some.matrices(3, 2), x=some.vectors(2), weight=some.positives())
def test_positive_definite_forms(A, B, x, weight):
    assume(any(x))
    holds("positive-quadratic-form", bold_A=A, bold_x=x)
    holds("gram-plus-identity", bold_B=B, bold_x=x, lambda_=weight)


@numeric("spectral-theorem", "form-along-eigenvectors")
@settings(max_examples=10)
@given(drawn=of_one_size(A=symmetric, x=some.vectors))
def test_the_spectral_theorem(drawn):
    A, x = (drawn[name] for name in "Ax")
    values, U = np.linalg.eigh(A.astype(float))
    symbols = {"bold_A": A, "lambda_": values, "bold_u": list(U.T), "D": len(x)}
    holds("spectral-theorem", **symbols)
    holds("form-along-eigenvectors", bold_x=x, **symbols)


@numeric("determinant-rules")
@settings(max_examples=10)
@given(drawn=of_one_size(A=some.covariances, B=some.matrices), c=some.rationals())
def test_the_rules_of_determinants(drawn, c):
    A, B = (drawn[name] for name in "AB")
    values = np.linalg.eigvalsh(A.astype(float))
    holds("determinant-rules", bold_A=A, bold_B=B, c=c, D=len(A), lambda_=values)


@numeric("polar-jacobian-determinant")
@given(r=some.positives(), theta=some.rationals())
def test_the_jacobian_of_polar_coordinates(r, theta):
    polar = page.defines("so that x_1 =", "so that x_1 = ... and x_2 =")
    holds("polar-jacobian-determinant", using=polar, r=r, theta=theta)


@exact("square-completed-in-one-variable")
@given(a=some.positives(), b=some.rationals(), x=some.rationals())
def test_completing_the_square_in_one_variable(a, b, x):
    holds("square-completed-in-one-variable", using=page.defines("with m ="), a=a, b=b, x=x)


@exact("square-completed-for-vectors")
@settings(max_examples=10)
@given(drawn=of_one_size(A=some.covariances, b=some.vectors, x=some.vectors))
def test_completing_the_square_for_vectors(drawn):
    A, b, x = (drawn[name] for name in "Abx")
    symbols = {"bold_A": A, "bold_b": b, "bold_x": x, "using": page.defines(r"With \mathbf{m} =")}
    holds("square-completed-for-vectors", **symbols)
    page.holds("the linear term is", **symbols)


def f(bold_x):
    return bold_x[0] * bold_x[1]


def g(bold_x):
    return bold_x[0] + 2 * bold_x[1] - 4


LINE = [np.array([4 - 2 * x_2, x_2]) for x_2 in (Fraction(k, 10) for k in range(-30, 31))]
BEST = max(LINE, key=f)
MULTIPLIER = -BEST[1]  # the slopes of f and g in the first component are x_2 and 1


@exact("lagrange-conditions")
def test_the_lagrange_conditions_hold_at_the_maximum():
    holds("lagrange-conditions", f=f, g=g, bold_x=BEST, lambda_=MULTIPLIER)


@exact("refresher-lagrangian-slopes")
@given(x=some.vectors(2), multiplier=some.rationals())
def test_the_slopes_of_the_lagrangian(x, multiplier):
    using = page.defines("The sum L =")
    holds("refresher-lagrangian-slopes", using=using, f=f, g=g, bold_x=x, lambda_=multiplier)


# What the prose, the tables and the figures say.

FUNCTIONS = {
    "f": lambda x: x**3 + 2 * x + 1,
    "f_prime": lambda x: 3 * x**2 + 2,
    "g": lambda x: x**2 - 3 * x + 2,
    "g_prime": lambda x: 2 * x - 3,
}


@settings(max_examples=5)
@given(a=some.positives(), b=some.positives(), numbers=some.vectors(3))
def test_the_rules_of_logarithms(a, b, numbers):
    c, x, y = numbers
    kinds = ["a product", "a ratio", "a power", "an exponential"]
    for row in [*(f"Log of {kind}" for kind in kinds), "Adding exponents", "Change of base"]:
        page.holds(f"{row} |", a=a, b=b, c=c, x=x, y=y)


@settings(max_examples=5)
@given(x=some.positives(), c=some.rationals())
def test_the_rules_of_derivatives(x, c):
    functions = ["Power", "Exponential", "Logarithm", "Sine", "Cosine"]
    for row in [*functions, "Product of functions", "Chain rule"]:
        page.holds(f"{row} |", x=x, c=c, n=range(2, 5), **FUNCTIONS)
    page.holds("Quotient |", x=x + 3, **FUNCTIONS)  # away from the zeros of g
    page.holds(r"For example, \frac{\mathrm{d}}", x=x)
    page.holds("the exponent has slope {}", x=x, equals=r"\frac{\mathrm{d}}{\mathrm{d}x} (-x^2/2)")


@settings(max_examples=5)
@given(a=some.rationals(-2, 0), b=some.positives())
def test_the_rules_of_integrals(a, b):
    for row in ["Of a derivative", r"n \ge 0", "c > 0", "By parts", "Substitution"]:
        page.holds(f"{row} |", a=a, b=b, c=b, n=range(4), **FUNCTIONS)
    page.holds("The brackets {} stand for {}", a=a, b=b, **FUNCTIONS)


def test_the_programs_use_the_matrices_of_the_page(program):
    for name in ["products", "eigenvectors", "gradient_arrows", "stretched_circle", "areas"]:
        assert (program(name).A == A).all()
    run = program("products")
    assert (run.B == B).all() and (run.v == V).all()
    page.holds("Our matrix gives", **OURS)
    page.says(r"entry of \mathbf{A}\mathbf{B} is ... = {}", (A @ B)[0, 1])


@settings(max_examples=5)
@given(A=some.covariances(3), B=some.covariances(3), x=some.vectors(3))
def test_lengths_and_inverses(A, B, x):
    page.holds("is its squared length,", bold_x=x)
    page.holds("is the matrix with", bold_A=A)
    page.holds("linear equations: if", bold_A=A, bold_x=x, bold_b=A @ x)
    page.holds(r", then \mathbf{x} =", bold_A=A, bold_x=x, bold_b=A @ x)
    page.holds("both factors are invertible:", bold_A=A, bold_B=B)


@settings(max_examples=5)
@given(x=some.vectors(2), b=some.vectors(2), t=some.rationals(), h=some.polynomials())
def test_forms_and_gradients_in_the_prose(x, b, t, h):
    page.holds("The quadratic form of our matrix is", bold_A=A, bold_x=x)
    page.holds("on our form, {}", bold_x=x, equals=x @ A @ x)
    page.holds("Ours is 5 x_1^2", bold_x=x)
    page.holds("is an outer product:", bold_b=b, bold_x=x)
    page.holds("first, it reads", h=h, f=f, bold_x=x)
    page.holds(r"For example, \nabla_{\mathbf{x}}", bold_b=b, bold_x=x, t=t)
    page.holds("again gives", bold_A=A, bold_x=x, j=range(1, 3), k=range(1, 3))


def test_the_three_forms_are_of_three_kinds(program):
    matrices = program("three_forms").matrices.values()
    signs = [np.sign(np.linalg.eigvalsh(matrix).round(9)).tolist() for matrix in matrices]
    assert signs == [[1, 1], [0, 1], [-1, 1]]


def test_the_eigenvectors_of_our_matrix(program):
    run, drawn = program("eigenvectors"), program("stretched_circle")
    small, large = run.eigenvalues
    page.says("has eigenvalues {} and {}", approx(large), approx(small))
    page.says("by its length, {}", approx(2 / drawn.u1[0]))
    for value, u in [(large, drawn.u1), (small, drawn.u2)]:
        page.holds("by a number, so that", bold_A=A, bold_u=u, lambda_=value)
    page.holds("becomes", bold_A=A, bold_L=run.L)
    assert run.total == approx(A)
    inverse = np.linalg.eigvalsh(np.linalg.inv(A))
    page.holds("with eigenvalues {}", lambda_=[large], i=1, equals=inverse[0])


@given(value=some.rationals())
def test_the_determinant_of_our_matrix(value):
    page.holds(r"Ours is \det", bold_A=A)
    page.holds(r"For our matrix, \det", bold_A=A, lambda_=value)


def test_the_areas_in_the_picture(program):
    def area(x, y):  # by the shoelace formula, with no determinant
        return abs(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2

    run = program("areas")
    page.says("square of area {} to ... area {}", area(*run.square), area(*run.parallelogram))


def test_the_jacobian_in_one_variable():
    page.holds("A change of variables x =", g=lambda y: y**2, y=3, x=9)


@given(x=some.rationals())
def test_the_squares_completed_by_hand(x):
    page.holds("For example, 2x^2", x=x)
    value, place = min((2 * k**2 - 12 * k, k) for k in range(-9, 10))
    page.says("minimum is at x = {}, where the value is {}", place, value)
    b = np.array(page.reads(r"our matrix and \mathbf{b} = {}"), dtype=float).ravel()
    m = np.linalg.solve(A, b)
    page.says(r"at \mathbf{m} = {} and its value is {}", m.round(9), approx(m @ A @ m / 2 - m @ b))


def test_the_constrained_maximum(program):
    for x in LINE[::7]:
        page.holds("maximise", f=f, bold_x=x)
        page.holds("under the constraint", g=g, bold_x=x)
        page.holds("On our line,", bold_x=x)
    page.holds("satisfy a constraint,", g=g, bold_x=BEST)
    page.holds("are zero when", bold_x=BEST, lambda_=MULTIPLIER)
    page.holds("are zero when ... and x_1 =", bold_x=BEST, lambda_=MULTIPLIER)
    page.says(r"gives \lambda = {}. So the point is {}, ... is {}", MULTIPLIER, BEST, f(BEST))
    points = program("constrained_maximum").points
    assert g(points.T) == approx(0) and (points[1] == BEST).all()


def test_positive_entries_do_not_make_a_positive_form():
    *rows, x = map(np.array, page.reads("matrix with rows {} and {} has only ... point {}"))
    assert (np.array(rows) > 0).all()
    page.says("its quadratic form is {}", x @ np.array(rows) @ x)


def test_the_problems(answers):
    *rows, x = map(np.array, page.reads("has rows {} and {}. What ... the point {}"))
    assert x @ np.array(rows) @ x == answers.form_value()["answer"]

    N, D, determinant, c = page.reads("with {} rows and {} columns has determinant {}... by {}")
    matrix = np.diag([float(determinant), *[1] * (int(D) - 1)])
    assert N == D
    assert np.linalg.det(float(c) * matrix) == approx(answers.scaled_determinant()["answer"])

    a, b = page.reads("a = {} and b = {}")
    shape = r"\exp(-\frac{a}{2} x^2 + b x)"
    page.holds("A density is proportional to {}. What", a=a, b=b, x=range(3), equals=shape)
    assert b / a == answers.gaussian_mean()["answer"]
