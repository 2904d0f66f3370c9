"""Section 3.1: weighted sums of fixed basis functions."""

from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import special

import prmlbook as pb
from bookkit.checker import Each, from_zero
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)

X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(degree=1)
WIDTHS = st.sampled_from([3, Fraction(5, 2)])
few = settings(max_examples=6)


def floats(values):
    return np.array(values, dtype=float)


def refitted(basis, w, inputs):
    """The library's curve through exact values of the model with these weights."""
    return pb.fit_least_squares(inputs, basis(inputs) @ floats(w), basis=basis)


def corner(x):
    return np.column_stack([np.ones_like(x), x, np.maximum(0, x - 1)])


@definition("3.1", "3.2", "3.3")
@few
@given(x=some.vectors(3), w=some.vectors(4))
def test_the_model_is_the_librarys(x, w):
    def plain(rows):
        return np.insert(rows, 0, 1, axis=-1)

    def powers(rows):
        return plain(floats(rows) ** np.arange(2, 2 + np.shape(rows)[-1]))

    def model(basis, D):
        inputs = np.random.default_rng(0).normal(size=(8, D))
        return lambda x, w: refitted(basis, w, inputs)(floats([x]))[0]

    for D in (2, 3):
        case = {"bold_x": x[:D], "bold_w": from_zero(w[: D + 1])}
        holds("3.1", y=model(plain, D), D=D, **case)
        for formula in ("3.2", "3.3"):
            holds(formula, y=model(powers, D), bold_phi=from_zero(powers), M=D + 1, **case)
    page.holds("constant basis function", bold_phi=from_zero(LINE), bold_x=float(x[0]))


@exact("linear-in-the-weights", "model-gradient-is-the-basis")
@few
@given(x=some.vectors(2), u=some.vectors(3), v=some.vectors(3), a=some.rationals(), b=WIDTHS)
def test_linear_in_the_weights(x, u, v, a, b):
    model = {
        "y": lambda x, w: w[0] + w[1] * x[0] * x[1] + w[2] * x[0] ** 2,
        "bold_phi": lambda x: [1, x[0] * x[1], x[0] ** 2],
        "bold_x": x,
    }
    holds("linear-in-the-weights", bold_u=u, bold_v=v, a=a, b=b, **model)
    holds("model-gradient-is-the-basis", bold_w=u, **model)


@definition("3.4", "3.5", "3.6")
@few
@given(x=some.rationals(), mu=some.vectors(2), s=WIDTHS)
def test_the_bases_are_the_librarys(x, mu, s):
    def library(kind):
        return lambda j, x: kind(centres=floats(mu), width=float(s))(float(x))[j]

    case = {"x": x, "bold_mu": mu, "s": s, "j": range(1, 3)}
    holds("3.4", phi=library(pb.GaussianBasis), **case)
    holds("3.5", phi=library(pb.SigmoidBasis), **case)
    holds("3.6", sigma=lambda a: special.expit(float(a)), a=x)


@numeric("3.100", "tanh-from-sigmoid-derived", "sigmoid-from-tanh")
@few
@given(a=some.rationals())
def test_tanh_is_a_sigmoid(a):
    for formula in ("3.100", "tanh-from-sigmoid-derived", "sigmoid-from-tanh"):
        holds(formula, a=a)
    page.holds("The hyperbolic tangent is", a=a)
    page.holds(r"for {}. It should be {}", a=a)


@definition("3.101")
@numeric("3.102", "sigmoid-sum-rewritten", "tanh-weights-from-sigmoid-weights")
@few
@given(x=some.rationals(), w=some.vectors(4), s=WIDTHS)
def test_sigmoids_as_tanh_functions(x, w, s):
    for mu in ([-3, 2], [-3, 2, 6]):
        M, grid = len(mu) + 1, np.linspace(-12, 12, 9)
        basis = pb.SigmoidBasis(centres=mu, width=float(s))
        steps = np.insert(np.tanh((grid[:, None] - mu) / float(2 * s)), 0, 1, axis=1)
        u = np.linalg.lstsq(steps, basis(grid) @ floats(w[:M]), rcond=None)[0]
        weights = {"bold_w": from_zero(w[:M]), "bold_u": from_zero(u.tolist()), "M": M}
        curve = {"y": lambda x, w, basis=basis: basis(float(x)) @ floats(w)}
        for formula in ("3.101", "3.102", "sigmoid-sum-rewritten"):
            holds(formula, x=x, bold_mu=mu, s=s, **curve, **weights)
        holds("tanh-weights-from-sigmoid-weights", j=range(1, M), **weights)


@definition("line-with-a-corner", "triangle-from-corners")
@numeric("line-after-the-corner")
@few
@given(w=some.vectors(3))
def test_a_line_with_a_corner(w):
    def joined(x, w):
        heights = [w[0] - 9 * w[1], w[0] + w[1], w[0] + 9 * w[1] + 8 * w[2]]
        return np.interp(float(x), [-9, 1, 9], floats(heights))

    anywhere = Each(-2, Fraction(1, 3), Fraction(3, 2), 4)
    holds("line-with-a-corner", y=joined, x=anywhere, bold_w=from_zero(w))
    holds("line-after-the-corner", y=joined, x=Each(2, 5), bold_w=from_zero(w))
    holds("triangle-from-corners", phi=lambda x: np.interp(float(x), X, [0, 1, 0]), x=anywhere)
    page.holds("leaves the line {}", x=-2, bold_w=from_zero(w), equals=joined(-2, w))
    page.holds("both pieces have height {}", bold_w=from_zero(w), equals=joined(1, w))
    page.holds("the terms cancel:", x=anywhere)


@numeric("corner-through-three-points")
def test_the_corner_fits_the_three_points():
    curve = pb.fit_least_squares(X, T, basis=corner)
    w = from_zero(curve.weights.tolist())
    holds("corner-through-three-points", bold_w=w)
    page.holds("Solving from the top gives", bold_w=w)
    at = float(page.reads("predict the target at x = {}"))
    page.says("Solving from ... The prediction is ... = {}", curve(at))


# What the prose and the figures say.


def test_three_points_by_hand(program):
    run = program("straightened")
    page.says("Take the targets {*} at the inputs {*}.", T, X)
    line = pb.fit_least_squares(X, T, basis=LINE)
    page.says("has w_0 = {} and w_1 = {}, and it misses", *map(approx, line.weights))
    page.table("New function", np.column_stack([X, run.basis(X)[:, 1], T]))
    page.says("the answer is w_0 = {} and w_1 = {}", *map(approx, run.curve.weights))
    at = float(page.reads("At x = {} the line"))
    page.says(
        "the line predicts {}, and the new model predicts {}", approx(line(at)), run.curve(at)
    )
    page.holds("The model is now {}", w_0=0, w_1=1, x=at, equals=run.curve(at))


def test_m_counts_the_weights():
    cubic = pb.PolynomialBasis(degree=3)
    page.says("now has M = {}, and a cubic has M = {}", len(LINE(0)), len(cubic(0)))
    centres = range(int(page.reads("A model with {} Gaussians")))
    page.says("parameter has M = {}", len(pb.GaussianBasis(centres=centres, width=1)(0)))


def test_a_weight_inside_a_sine_stays_in_the_derivative():
    claim = r"\frac{\partial}{\partial w_1} #1 = #2"
    means(page, "test. The model {} fails, because its derivative {}", claim, w_1=2, x=3)


def test_the_three_families(program):
    run = program("three_families")
    page.says("have s = {} and the sigmoids have s = {}", run.bumps.width, run.steps.width)
    bump = pb.GaussianBasis(centres=[0], width=2, constant=False)
    page.says("fallen to {}, and three widths away to {}", *bump([2, 6]).ravel())


def test_the_printed_forms_are_wrong():
    a = page.reads("At a = {} the printed")
    printed = value_on(page, "early printings give {} for", a=a)
    page.says("printed form gives {}, and the true value is {}", printed, np.tanh(float(a)))
    x = page.reads("At x = {} this is")
    steeper = value_on(page, "we would need {}", x=x)
    page.says("this is {}, but the sigmoid is {}", steeper, special.expit(float(x)))


def test_wide_bumps_need_large_weights(program):
    run = program("fit_bumps")
    page.says("fits {} bumps and a constant to {} noisy", len(run.centres), len(run.x))
    narrow, wide = (
        pb.fit_least_squares(
            run.x, run.t, basis=pb.GaussianBasis(centres=run.centres, width=float(s))
        )
        for s in page.reads("With s = {} the largest ... With s = {} it")
    )
    assert wide.basis == run.basis
    assert run.w == approx(wide.weights)
    page.says("largest weight has size {}", abs(narrow.weights).max())
    page.says("it is about {}", round(abs(wide.weights).max(), -3))


def test_the_slopes_of_the_triangle():
    low, high = page.reads("outside the interval from {} to {}")
    peak, heights = page.reads("height 1 at x = {} and is zero"), [0, 1, 0]
    assert [low, peak, high] == list(X)
    page.says("rises with slope {}, then falls with slope {}", *np.diff(heights) / np.diff(X))


def test_the_problem_about_counting(answers):
    D = int(page.reads("An input has {} components"))
    products = list(combinations_with_replacement(range(D + 1), 2))
    assert len(products) == answers.count_weights()["answer"]


def test_the_problem_about_a_bump(answers):
    w_0, w_1, centre, s, x = floats(
        page.reads("weight {}, and one Gaussian ... weight {}, centre {} and width {}. ... x = {}")
    )
    phi = pb.GaussianBasis(centres=[centre], width=s)(x)
    assert phi @ [w_0, w_1] == approx(answers.bump_height()["answer"])


def test_the_problem_about_the_far_right(answers):
    w = floats(page.reads("weight {}, and two sigmoidal basis functions with weights {} and {}."))
    left, right = pb.SigmoidBasis(centres=[0, 1], width=1)([-50, 50]) @ w
    assert (left, right) == approx((answers.far_right()["left"], answers.far_right()["answer"]))
