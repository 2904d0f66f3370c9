"""Section 3.1.4: ridge regression, the lasso, and limits on the weights."""

from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import prmlbook as pb
from bookkit.checker import Each, Joint, from_zero
from bookkit.checker.arithmetic import lift, power
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means, value_on

page = section(__file__)
few = settings(max_examples=8)
CONSTANT, LINE = pb.PolynomialBasis(degree=0), pb.PolynomialBasis(degree=1)
designs = st.sampled_from([(3, 2), (4, 3), (2, 3)]).flatmap(lambda shape: some.matrices(*shape))
# Square, invertible and not symmetric.
squares = some.sized(some.covariances, (2, 3)).map(np.triu)
four = some.vectors(4)


def symbols(Phi, t, w):
    N, M = Phi.shape
    rows = from_zero(Phi, axes=[1])
    return {
        "N": N,
        "M": M,
        "bold_Phi": rows,
        "bold_phi": rows,
        "bold_t": t[:N],
        "bold_w": from_zero(w[:M]),
    }


def fit(method, Phi, t, penalty):
    Phi, t = Phi.astype(float), t[: len(Phi)].astype(float)
    return method(Phi, t, basis=lambda rows: rows, penalty=float(penalty)).weights


def targets_with_minimum(Phi, w, penalty, q):
    """Targets at which the slopes of the error and of the penalty cancel."""
    rates = [penalty * q * abs(each) ** q / (2 * each) if each else penalty / 3 for each in w]
    rates = [rate * bool(each or q == 1) for rate, each in zip(rates, w, strict=True)]
    return Phi @ w + power(lift(Phi.T), -1) @ lift(rates)


@exact("constant-fit-error-and-slope")
@few
@given(w=some.rationals())
def test_the_error_of_a_constant(w):
    t = page.reads("to the readings {*}. The")
    holds("constant-fit-error-and-slope", E_D=lambda w: sum((n - w) ** 2 for n in t) / 2, w=w)


@definition("3.24", "3.25", "3.26", "3.29")
@few
@given(Phi=designs, t=four, w=four, penalty=some.positives(), q=st.sampled_from([3, 1, 2]))
def test_the_errors_are_squared_lengths(Phi, t, w, penalty, q):
    N = len(Phi)

    def error(w):
        return np.linalg.norm((t[:N] - Phi @ np.asarray(w)).astype(float)) ** 2 / 2

    def size(w, q=2):
        return np.linalg.norm(np.asarray(w, dtype=float), q) ** q / 2

    case = symbols(Phi, t, w) | {"lambda_": penalty, "E_D": error, "E_W": size}
    for formula in ("3.24", "3.25", "3.26"):
        holds(formula, tilde_E=lambda w: error(w) + penalty * size(w), **case)
    holds("3.29", tilde_E=lambda w: error(w) + penalty * size(w, q), q=q, **case)


@exact("3.27", "ridge-gradient-for-any-basis")
@few
@given(Phi=designs, t=four, w=four, penalty=some.positives())
def test_the_ridge_error_and_its_gradient(Phi, t, w, penalty):
    for formula in ("3.27", "ridge-gradient-for-any-basis"):
        holds(formula, using=["3.24", "3.25", "3.26"], lambda_=penalty, **symbols(Phi, t, w))


@definition("3.28")
@few
@given(Phi=designs, t=four, penalty=some.positives())
def test_the_ridge_weights_are_the_librarys(Phi, t, penalty):
    best = fit(pb.fit_least_squares, Phi, t, penalty)
    holds("3.28", bold_w_star=best, bold_Phi=Phi, bold_t=t[: len(Phi)], lambda_=penalty)


@numeric("ridge-shrinks-each-direction")
@few
@given(Phi=squares, t=four, penalty=some.positives())
def test_ridge_shrinks_along_eigenvectors(Phi, t, penalty):
    values, vectors = np.linalg.eigh((Phi.T @ Phi).astype(float))
    best, free = (fit(pb.fit_least_squares, Phi, t, each) for each in (penalty, 0))
    for a, u in zip(values, vectors.T, strict=True):
        case = {"a": a, "bold_u": u, "lambda_": penalty, "bold_w_star": best, "bold_w_ML": free}
        holds("ridge-shrinks-each-direction", bold_Phi=Phi, **case)
        assert u @ best == approx(value_on(page, "is multiplied by {}. So", **case) * u @ free)


@exact("lasso-rate-of-fall", "lasso-step-changes-error")
@few
@given(Phi=designs, t=four, w=four, v=four)
def test_how_a_step_changes_the_error(Phi, t, w, v):
    N, M = Phi.shape
    c = from_zero(Phi.T @ (t[:N] - Phi @ w[:M]))
    case = symbols(Phi, t, w) | {"using": "3.26", "bold_c": c}
    holds("lasso-rate-of-fall", j=range(M), **case)
    for step in (v[:M], c.values / 100, 0 * v[:M]):  # a short step leaves the bound nearly tight
        holds("lasso-step-changes-error", bold_v=from_zero(step), **case)


@exact("lasso-nonzero-weight", "lasso-zero-weight", "lasso-step-changes-penalty")
@few
@given(Phi=squares, w=four, v=four, penalty=some.positives())
def test_the_lasso_meets_both_conditions(Phi, w, v, penalty):
    M = len(Phi)
    w = np.array([0, w[0] or 2, *w[1 : M - 1]], dtype=object)
    t = targets_with_minimum(Phi, w, penalty, 1)
    assert fit(pb.fit_lasso, Phi, t, penalty) == approx(w.astype(float), abs=1e-9)
    c = Phi.T @ (t - Phi @ w)
    case = {"bold_c": from_zero(c), "bold_w": from_zero(w), "lambda_": penalty}
    holds("lasso-nonzero-weight", j=Each(*np.flatnonzero(w).tolist()), **case)
    holds("lasso-zero-weight", j=range(M), **case)
    for step in (v[:M], -v[:M], w):
        holds("lasso-step-changes-penalty", bold_v=from_zero(step), j=range(M), **case)
    page.holds("in size, and c_j w_j =", j=range(M), **case)


@exact("3.30", "lagrangian-of-weight-limit", "penalised-fit-solves-limit")
@few
@given(Phi=squares, best=four, penalty=some.positives(), q=st.sampled_from([3, 1, 2]))
def test_a_penalised_fit_is_best_within_its_limit(Phi, best, penalty, q):
    best = best[: len(Phi)]
    t, eta = targets_with_minimum(Phi, best, penalty, q), sum(abs(best) ** q)
    using = ["3.26", "3.29", *page.defines(r"R(\mathbf{w}) =")]
    lagrangian = r"L(\mathbf{w}) = \widetilde{E}(\mathbf{w}) - \lambda \eta / 2"
    for w in (best[::-1] / 2, -best, best):
        case = symbols(Phi, t, w) | {"q": q, "eta": eta, "lambda_": penalty}
        case |= {"using": [*using, lagrangian], "bold_w_star": from_zero(best)}
        for formula in ("3.30", "lagrangian-of-weight-limit", "penalised-fit-solves-limit"):
            holds(formula, **case)
        page.holds(r"Choose the limit \eta =", **case)


@exact("stronger-penalty-smaller-limit")
@few
@given(Phi=designs, t=four, penalty=some.positives(), extra=some.positives())
def test_a_stronger_penalty_has_a_smaller_limit(Phi, t, penalty, extra):
    N, M = Phi.shape
    using = ["3.26", *page.defines(r"R(\mathbf{w}) =")]
    kappas = (penalty + extra, penalty + extra / 100)
    for targets, kappa in product((t[:N], 20 * t[:N], 0 * t[:N]), kappas):
        best, v = (
            power(lift(each * np.eye(M, dtype=int) + Phi.T @ Phi), -1) @ Phi.T @ targets
            for each in (penalty, kappa)
        )
        case = symbols(Phi, targets, t) | {"using": using, "q": 2, "bold_v": from_zero(v)}
        case |= {"bold_w_star": from_zero(best), "lambda_": penalty, "kappa": kappa}
        holds("stronger-penalty-smaller-limit", **case)
        page.holds(r"So R(\mathbf{v}) \le", **case)


@numeric("root-penalty-skips-weights")
@few
@given(w=some.probabilities())
def test_a_root_penalty_skips_small_weights(w):
    using = page.defines("f(w) =")
    penalty = value_on(page, r"requires \lambda =", w=w)
    holds("root-penalty-skips-weights", using=using, lambda_=penalty, w=w)


@definition("3.105", "3.106")
@few
@given(X=designs, t=four, w=four)
def test_the_model_that_is_linear_in_its_input(X, t, w):
    N, D = X.shape
    w, t = w[: D + 1], t[:N]
    misses = np.insert(X, 0, 1, axis=1) @ w - t
    case = {"N": N, "D": D, "bold_w": from_zero(w)}
    holds("3.105", y=lambda x, w: np.dot([1, *x], w), bold_x=X[0], **case)
    holds("3.106", using="3.105", E_D=lambda w: misses @ misses / 2, bold_x=X, bold_t=t, **case)


@exact("input-noise-mean-square", "input-noise-is-weight-decay")
@settings(max_examples=3)
@given(inputs=some.matrices(3, 3), t=four, w=four, sigma=some.positives())
def test_input_noise_adds_a_penalty(inputs, t, w, sigma):
    using = ["3.105", "3.106", *page.defines("r_n =", "s_n =")]
    using += [
        r"F = \frac{1}{2} \sum_{n=1}^{N} "
        r"(y(\mathbf{x}_n + \boldsymbol{\epsilon}_n, \mathbf{w}) - t_n)^2"
    ]
    for N, D in [(2, 2), (3, 1)]:
        noise = Joint("bold_epsilon", dict.fromkeys(product((-sigma, sigma), repeat=D), 1))
        p = noise.sample("bold_epsilon", N)
        case = {
            "using": using,
            "N": N,
            "D": D,
            "sigma": sigma,
            "bold_x": inputs[:N, :D],
            "bold_t": t[:N],
        }
        case |= {"bold_w": from_zero(w[: D + 1])}
        holds("input-noise-mean-square", p, n=range(1, N + 1), **case)
        holds("input-noise-is-weight-decay", p, **case)
        # Expanding the square needs no zero mean, and a zero mean would hide a slip in it.
        shifted = Joint("bold_epsilon", {(sigma,) * D: 1, (-4,) * D: 2}).sample("bold_epsilon", N)
        holds("input-noise-is-weight-decay", shifted, steps=[1, 2], **case)
        page.holds(r"therefore \mathbb{E}[s_n] =", p, n=range(1, N + 1), **case)
        added = r"\mathbb{E}[F] - E_D(\mathbf{w}) = \frac{#1}{2} \sum_{i=1}^{D} w_i^2"
        means(page, "with the coefficient {}. Large", added, p, **case)


# What the prose and the figures say.


@pytest.mark.parametrize("penalty", [3, 10])
def test_the_constant_under_each_penalty(penalty):
    t = page.reads("to the readings {*}. The")
    page.says("zero at the mean, {}", Fraction(sum(t), len(t)))
    for method, phrase in [
        (pb.fit_least_squares, "The minimum moves to {}"),
        (pb.fit_lasso, "is then zero at {}, provided"),
    ]:
        (w,) = method([0, 1, 2], t, basis=CONSTANT, penalty=penalty).weights
        page.holds(phrase, equals=w, lambda_=penalty)
    slope = r"\frac{\mathrm{d}}{\mathrm{d}w} #1 = #2"
    means(page, "The penalty {} adds {} to the slope", slope, w=2.5, lambda_=penalty)
    limit = page.reads("reaches {}, the total")
    before, at = (pb.fit_lasso(t, t, basis=CONSTANT, penalty=p) for p in (limit - 0.01, limit))
    assert before.weights[0] > 0 == at.weights[0]


def test_the_ridge_example(program):
    run = program("ridge")
    page.says("code fits a line to the targets {*} at the inputs {*}. With", run.t, run.x)
    w = pb.fit_least_squares(run.x, run.t, basis=LINE, penalty=run.penalty).weights
    page.says(r"With \lambda = {} it finds the weights {}", run.penalty, w)
    page.says("it fits {} powers", run.M)
    assert run.w == approx(run.fit.weights)


@given(Phi=squares, t=four, penalty=some.positives())
@few
def test_the_rates_of_ridge_regression(Phi, t, penalty):
    w = fit(pb.fit_least_squares, Phi, t, penalty)
    c = (Phi.T @ (t[: len(w)] - Phi @ w)).astype(float)
    page.holds("says that c_j =", bold_c=c, bold_w=w, lambda_=penalty, j=range(1, len(w) + 1))


def test_the_lasso_on_three_points(program):
    run, paths = program("lasso"), program("paths")
    penalty = page.reads(r"three points, with \lambda = {} and")
    w = pb.fit_lasso(run.x, run.t, basis=LINE, penalty=penalty).weights
    residuals = run.t - run.Phi @ w
    page.says("and the weights {}. The residuals are {}", w, residuals)
    page.says("Adding them gives c_0 = {}, ... gives c_1 = {}", *(run.Phi.T @ residuals))
    first_zeros = paths.penalties[(paths.lasso == 0).argmax(axis=0)]
    page.says(r"removes w_0 at \lambda = {}, and w_1 at \lambda = {}", *first_zeros)
    assert (paths.ridge > 0).all()
    touching = program("touching")
    page.says("of the diamond, w_0 = {}", touching.lasso[0])
    assert touching.ridge.all()


def test_the_shaded_centres_lead_to_their_corner(program):
    live = program("live_diamond_and_disc")
    limit = page.reads(r"The limit is \eta = {} in")
    for corner in live.CORNERS:
        assert abs(corner).sum() == limit
        x, lower, upper = live.wedge(corner)
        for centre in np.array(list(product(np.linspace(-3.1, 3, 8), np.linspace(-2.1, 2, 8)))):
            low, high = (np.interp(centre[0], x, edge) for edge in (lower, upper))
            assert (low < centre[1] < high) == np.allclose(live.best_in_diamond(centre), corner)
        on_ray = corner + (live.ray(corner, corner) - corner) / 10
        assert live.best_in_disc(on_ray) == approx(corner, abs=1e-8)


def test_a_weight_returns(program):
    run = program("returning_weight")
    weak, value, strong = page.reads(r"is zero at \lambda = {}, but it is {} at \lambda = {}")
    second = [fit(pb.fit_lasso, run.Phi, np.array(run.t), p)[1] for p in (weak, strong)]
    assert second == [0, approx(float(value))]


def test_the_weights_that_no_root_penalty_gives():
    w = np.linspace(0, 1, 3001)
    best = [w[((1 - w) ** 2 + p * w**0.5).argmin()] for p in np.linspace(0, 1.2, 601)]
    page.says("positive weight below {} this", approx(min(filter(None, best)), abs=0.003))
    limit = page.reads(r"Yet the limit \eta = {}")
    page.says("gives the weight {}", w[w**0.5 <= limit + 1e-12].max())
    # The slope of the error is w - 1, and that of the penalty is lambda / (4 sqrt(w)).
    page.holds("zero slope, which requires", lambda_=0.7 * 4 * 0.3**0.5, w=0.3)


def test_the_problems_about_a_constant(answers):
    t, penalty = page.reads(r"constant to the targets {*} by ridge regression, with \lambda = {}")
    (w,) = pb.fit_least_squares(t, t, basis=CONSTANT, penalty=penalty).weights
    assert answers.ridge_constant()["answer"] == approx(w)
    penalty = page.reads(r"same targets by the lasso ... with \lambda = {}")
    (w,) = pb.fit_lasso(t, t, basis=CONSTANT, penalty=penalty).weights
    assert answers.lasso_constant()["answer"] == approx(w)


def test_the_problem_about_two_zeros(answers):
    t, x = page.reads("The lasso (3.29) fits a line to the targets {*} at the inputs {*}. What")
    page.says("so c_0 = {} and c_1 = {}", *(LINE(x).T @ t))
    limit = answers.all_zero()["answer"]
    before, at = (pb.fit_lasso(x, t, basis=LINE, penalty=p).weights for p in (limit - 0.01, limit))
    assert before.any() and not at.any()
