"""Sections 3.1.1 to 3.1.3: least squares for any basis, as a projection, and point by point."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import linalg, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Line, from_zero, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)

X, T = pb.datasets.three_points()
LINE = pb.PolynomialBasis(degree=1)
PHI, FIT = LINE(X), pb.fit_least_squares(X, T, basis=LINE)
BETAS = st.sampled_from([Fraction(1, 3), Fraction(2, 5)])
few = settings(max_examples=3)
fits = given(t=some.vectors(5), w=some.vectors(3))


def floats(values):
    return np.array(values, dtype=float)


def models(t, w):
    """A line on four points and a parabola on five, each with the symbols that describe it."""
    for N, M in [(4, 2), (5, 3)]:
        x = [-1, Fraction(1, 2), 2, 1, Fraction(-3, 2)][:N]
        rows = [[Fraction(each) ** j for j in range(M)] for each in x]
        case = {
            "N": N,
            "M": M,
            "bold_t": t[:N],
            "bold_w": w[:M],
            "bold_Phi": rows,
            "bold_phi": rows,
        }
        yield x, pb.PolynomialBasis(degree=M - 1), case


def by_function(x, case):
    """The same symbols, for formulas that apply basis function j to an input."""
    return {
        "N": case["N"],
        "M": case["M"],
        "bold_t": case["bold_t"],
        "bold_x": [[each] for each in x],
        "phi": lambda j, x: x[0] ** j,
    }


def lms_passes(eta, count):
    """The weights after each step on the three points, from zero."""
    path = [np.zeros(2)]
    for n in [0, 1, 2] * count:
        path.append(path[-1] - eta * np.outer(PHI[n], PHI[n]) @ path[-1] + eta * T[n] * PHI[n])
    return np.array(path)


@definition("3.7")
def test_a_target_is_the_curve_plus_noise():
    x, t = pb.datasets.sine(rng=0)
    noise = np.random.default_rng(0).normal(0, 0.3, len(x))
    case = {"t": t[3], "bold_x": [x[3]], "bold_w": [1, 2 * np.pi], "epsilon": noise[3]}
    holds("3.7", y=lambda x, w: w[0] * np.sin(w[1] * x[0]), **case)


@definition("3.8")
@numeric("3.9")
@few
@given(w=some.vectors(2), beta=BETAS)
def test_the_noise_model(w, beta):
    def density(t, x, w, beta):
        return stats.norm.pdf(
            floats(t), float(w[0]) + float(w[1]) * floats(x[0]), float(beta) ** -0.5
        )

    case = {"y": lambda x, w: w[0] + w[1] * x[0], "bold_w": w, "bold_x": [2]}
    near = Line(w[0] + 2 * w[1], 2)
    holds("3.8", {r"p(t \mid \mathbf{x}, \mathbf{w}, \beta)": density}, t=near, beta=beta, **case)
    joint = vectorised(lambda t, bold_x: density(t, floats(bold_x).T, w, beta) / 2)
    holds("3.9", Density(joint, t=near, bold_x=Each([2], [1])), **case)


@definition("3.10")
@numeric("3.11", "3.13")
@few
@given(t=some.vectors(5), w=some.vectors(3), beta=BETAS)
def test_the_likelihood(t, w, beta):
    # Small residuals keep the product of densities well above zero.
    for x, basis, case in models([each / 4 for each in t], [each / 8 for each in w]):

        def likelihood(t, X, w, beta, basis=basis):
            mean = basis(floats(X)[:, 0]) @ floats(w)
            return stats.multivariate_normal.pdf(floats(t), mean, 1 / float(beta))

        inputs = [[each] for each in x]
        full = {r"p(\mathbf{t} \mid \mathbf{X}, \mathbf{w}, \beta)": likelihood}
        holds("3.10", full, bold_X=inputs, beta=beta, **case)
        short = {
            r"p(\mathbf{t} \mid \mathbf{w}, \beta)": lambda t, w, beta, X=inputs, f=likelihood: f(
                t, X, w, beta
            )
        }
        holds("3.11", short, using="3.12", beta=beta, **case)
        holds("3.13", short, beta=beta, **case)
        slope = r"\frac{\partial}{\partial \beta} \ln p(\mathbf{t} \mid \mathbf{w}, \beta)"
        page.holds(r"in \beta is {}", short, using="3.12", equals=slope, beta=beta, **case)


@definition("3.12", "3.16", "3.18", "3.20")
@few
@fits
def test_the_error_and_the_design_matrix(t, w):
    for x, basis, case in models(t, w):
        Phi, targets = basis(floats(x)), floats(case["bold_t"])

        def error(w, Phi=Phi, targets=targets):
            return linalg.norm(Phi @ floats(w) - targets) ** 2 / 2

        holds("3.12", E_D=error, **case)
        named, columns = by_function(x, case), range(case["M"])
        holds("3.18", E_D=error, bold_w=from_zero(case["bold_w"]), **named)
        matrix = from_zero(Phi.tolist(), axes=[1])
        holds("3.16", bold_Phi=matrix, n=range(1, len(x) + 1), j=columns, **named)
        mean_features = from_zero(Phi.mean(axis=0).tolist())
        holds("3.20", bar_t=targets.mean(), bar_phi=mean_features, j=columns, **named)


@exact("weights-moved-to-the-right", "feature-sums-as-products", "fitted-values-from-columns")
@few
@fits
def test_sums_as_matrix_products(t, w):
    for x, _, case in models(t, w):
        holds("weights-moved-to-the-right", n=range(1, len(x) + 1), **case)
        holds("feature-sums-as-products", **case)
        weights, Phi = case["bold_w"], np.array(case["bold_Phi"])
        heights = [np.polyval(weights[::-1], each) for each in x]
        columns = {"bold_w": from_zero(weights), "bold_c": from_zero(Phi.T.tolist(), axes=[0])}
        holds("fitted-values-from-columns", bold_y=heights, **case | columns)
        page.holds(
            "of each side is {}",
            i=2,
            j=case["M"],
            n=range(1, len(x) + 1),
            equals=(Phi.T @ Phi)[1, -1],
            **case,
        )
        means(page, "The gradient of {} is {}.", r"\nabla_{\mathbf{w}} (#1) = #2", n=3, **case)


@numeric("3.14", "3.15", "3.19", "3.21")
@numeric("residual-perpendicular-to-columns", "least-squares-pythagoras")
@few
@fits
def test_the_best_weights(t, w):
    # The added fraction keeps the fit from being exact, which would leave no precision.
    for x, basis, case in models([t[0] + Fraction(1, 97), *t[1:]], w):
        curve = pb.fit_least_squares(floats(x), floats(case["bold_t"]), basis=basis)
        best = curve.weights.tolist()
        for formula in ("3.14", "3.15", "3.21"):
            holds(formula, bold_w_ML=best, beta_ML=curve.beta, **case)
        mean_features = from_zero(basis(floats(x)).mean(axis=0).tolist())
        mean_target = floats(case["bold_t"]).mean()
        holds("3.19", bold_w=from_zero(best), bar_t=mean_target, bar_phi=mean_features, M=case["M"])
        fitted = {"hat_bold_y": curve(floats(x)).tolist(), "bold_w_ML": best}
        page.holds("So (3.14) becomes", bold_w_ML=best, **case)
        page.holds("Call the fitted vector", **fitted, **case)
        holds("residual-perpendicular-to-columns", **fitted, **case)
        other = (basis(floats(x)) @ floats(case["bold_w"])).tolist()
        holds("least-squares-pythagoras", bold_y=other, **fitted, **case)
        # Expanding the square needs no right angle, and only then is the cross term tested.
        anywhere = {"hat_bold_y": x, "bold_y": case["bold_t"][::-1]}
        holds("least-squares-pythagoras", steps=[1, 2], **anywhere, **case)


@definition("3.17", "3.103")
@exact("projection-leaves-a-perpendicular")
@few
@fits
def test_the_projection(t, w):
    for x, basis, case in models(t, w):
        Phi = basis(floats(x))
        axes, v = linalg.orth(Phi), case["bold_t"][::-1]
        found = {
            "bold_Phi_dagger": np.linalg.pinv(Phi).tolist(),
            "bold_P": (axes @ axes.T).tolist(),
        }
        holds("3.17", **found, **case)
        holds("3.103", **found, **case)
        holds("projection-leaves-a-perpendicular", using="3.103", bold_v=v, **case)
        for phrase in ("from the left, since", r"\mathbf{P} \mathbf{v} =", "changes nothing, so"):
            page.holds(phrase, bold_v=v, **found, **case)
        page.holds(r"\boldsymbol{\Phi} \mathbf{w}_{\mathrm{ML}} =", using="3.15", **found, **case)


@numeric("three-point-pseudo-inverse", "three-point-projection")
def test_the_matrices_of_the_three_points():
    holds("three-point-pseudo-inverse", bold_Phi_dagger=np.linalg.pinv(PHI).tolist())
    holds("three-point-projection", bold_P=(PHI @ np.linalg.pinv(PHI)).tolist())


@exact("3.22", "3.23", "lms-residual-after-a-step")
@few
@given(t=some.vectors(5), w=some.vectors(3), eta=BETAS)
def test_one_step_of_lms(t, w, eta):
    for _, _, case in models(t, w):
        old, n = np.array(case.pop("bold_w")), case["M"]

        def error(n, w, case=case):
            return (np.dot(case["bold_phi"][n - 1], w) - case["bold_t"][n - 1]) ** 2 / 2

        slopes = [(error(n, old + h) - error(n, old - h)) / 2 for h in np.eye(len(old), dtype=int)]
        steps = {4: list(old), 5: list(old - eta * np.array(slopes))}
        for formula in ("3.22", "3.23", "lms-residual-after-a-step"):
            holds(formula, E=error, bold_w_step=steps, tau=4, eta=eta, n=n, **case)
        page.holds("one term for each point,", E=error, bold_w=list(old), n=n, **case)
        rate = value_on(page, "The rate {} removes", n=n, **case)
        assert error(n, old - rate * np.array(slopes)) == 0


@definition("3.104")
@numeric("weighted-squares-gradient", "weighted-squares-solution", "log-density-with-a-factor")
@few
@given(t=some.vectors(5), w=some.vectors(3), beta=BETAS)
def test_weighted_least_squares(t, w, beta):
    for x, basis, case in models([each / 4 for each in t], [each / 8 for each in w]):
        r = [2, 1, 3, 4, 2][: len(x)]
        inputs, targets = np.repeat(floats(x), r), np.repeat(floats(case["bold_t"]), r)
        Phi = basis(inputs)

        def error(w, Phi=Phi, targets=targets):
            return linalg.norm(Phi @ floats(w) - targets) ** 2 / 2

        best = pb.fit_least_squares(inputs, targets, basis=basis).weights.tolist()
        case |= {"bold_r": r, "bold_R": np.diag(r).tolist()}
        holds("3.104", E_D=error, **case)
        holds("weighted-squares-gradient", E_D=error, **case)
        holds("weighted-squares-solution", bold_w_star=best, **case)
        holds("log-density-with-a-factor", beta=beta, n=range(1, len(x) + 1), **case)


# What the prose and the figures say.


def test_three_points_by_hand(program):
    run = program("fit_three_points")
    page.says("Take the targets {*} at the inputs {*}.", T, X)
    page.holds("has the weights {}", equals=FIT.weights.tolist())
    page.table("Fitted value", np.column_stack([X, T, FIT(X), run.residuals]))
    page.says("gives the slope, ... = {}", FIT.weights[1])
    page.says("For the three points it is ... = {}", FIT.weights[0])
    page.says("For the three points this is {}", run.variance)
    assert run.variance == approx(1 / FIT.beta)
    page.holds("in three dimensions,", bold_t=T.tolist())
    for phrase in (r"\mathbf{c}_0 =", r"\mathbf{c}_1 ="):
        page.holds(phrase, bold_c=from_zero(PHI.T.tolist(), axes=[0]))


def test_the_gradient_needs_the_precision():
    beta = float(page.reads(r"zero weights and \beta = {}"))
    above, below = (stats.norm.logpdf(T, w_0, beta**-0.5).sum() for w_0 in (1, -1))
    page.says("in w_0 is {}, and not {}", (above - below) / 2, T.sum())


def test_nearly_dependent_columns():
    column = [float(value_on(page, "basis function x by {}", x=int(each))) for each in X]
    curve = pb.fit_least_squares(column, T, basis=LINE)
    page.says("w_1 must become {}", curve.weights[1])
    assert curve(column) == approx(FIT(X))
    assert -curve.weights[0] == approx(curve.weights[1], rel=1e-3)


def test_dependent_columns():
    cubic = pb.PolynomialBasis(degree=3)
    with pytest.raises(ValueError, match="penalty"):
        pb.fit_least_squares(X, T, basis=cubic)
    w = np.linalg.lstsq(cubic(X), T, rcond=None)[0]
    assert w @ linalg.null_space(cubic(X)) == approx([0], abs=1e-9)


def test_one_pass_of_lms():
    path = lms_passes(float(page.reads(r"zero weights with \eta = {}")), 1)
    page.table("Prediction", np.column_stack([X, T, (PHI * path[:-1]).sum(axis=1), path[1:]]))


def test_the_learning_rate(program):
    longest = (PHI**2).sum(axis=1).max()
    page.says("has squared length {}, so rates up to {}", longest, 2 / longest)
    path = lms_passes(float(page.reads(r"With \eta = {}, the slope")), 15)
    assert path[-1, 1] == approx(2 * path[-4, 1], rel=0.01)
    (small, first), (large, second) = sorted(program("lms_paths").paths.items())
    assert first == approx(lms_passes(small, 40))
    assert second == approx(lms_passes(large, 40))
    assert np.ptp(second[-3:], axis=0).min() > np.ptp(first[-3:], axis=0).max() > 0.01
    assert program("lms").w == approx(FIT.weights, abs=0.002)
    assert lms_passes(small, 500)[-1] != approx(FIT.weights, abs=0.02)


def test_the_last_point_counted_twice():
    curve = pb.fit_least_squares(X, T, basis=LINE, sample_weight=[1, 1, 2])
    page.holds("The weights become {}", equals=curve.weights.tolist())
    page.says("falls from {} to {}", T[-1] - FIT(X[-1]), T[-1] - curve(X[-1]))


def test_the_problem_about_a_missing_residual(answers):
    x, first = page.reads("least squares at the inputs {*}. The residual at the first input is {}")
    (direction,) = linalg.null_space(LINE(floats(x)).T).T
    _, middle, last = direction * float(first) / direction[0]
    found = answers.missing_residual()
    assert (middle, last) == approx((found["middle"], found["answer"]))
    page.says("the middle residual {} times", middle / last)


def test_the_problem_about_the_intercept(answers):
    slope, x, t = floats(
        page.reads("has slope {}. The inputs have mean {}, and the targets have mean {}")
    )
    line = pb.fit_least_squares([x - 1, x + 1], [t - slope, t + slope], basis=LINE)
    assert line.weights[0] == approx(answers.best_intercept()["answer"])


def test_the_problem_about_one_step(answers):
    w_0, w_1, eta, x, t = page.reads(
        r"has w_0 = {} and w_1 = {}. ... \eta = {} ... input {} and target {}"
    )
    above, below = ((w_0 + slope * x - t) ** 2 / 2 for slope in (w_1 + 1, w_1 - 1))
    assert w_1 - eta * (above - below) / 2 == approx(answers.one_step()["answer"])
