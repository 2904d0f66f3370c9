"""Sections 3.5 and 3.5.1: the evidence approximation and the log evidence."""

from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Interval, Line, Space, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)
page.unchecked("or type {} maximum likelihood", "part of a name")

EVIDENCE = r"p(\mathbf{t} \mid \alpha, \beta)"
SQUARE = ["3.79", "3.81", "3.84"]
DENSITIES = [
    r"p(\mathbf{t} \mid \mathbf{w}, \beta)"
    r" = \mathcal{N}(\mathbf{t} \mid \boldsymbol{\Phi} \mathbf{w}, \beta^{-1} \mathbf{I})",
    r"p(\mathbf{w} \mid \alpha) = \mathcal{N}(\mathbf{w} \mid \mathbf{0}, \alpha^{-1} \mathbf{I})",
]


@st.composite
def models(draw, shapes=((3, 2), (2, 3), (4, 2))):
    """Small entries keep the exponentials far from underflow."""
    N, M = draw(st.sampled_from(shapes))
    entries = st.sampled_from([Fraction(k, 2) for k in (1, -1, 2, -2, 3)])
    column, row = (st.lists(entries, min_size=size, max_size=size) for size in (N, M))
    return {
        "N": N,
        "M": M,
        "bold_Phi": draw(st.lists(row, min_size=N, max_size=N)),
        "bold_t": draw(column),
        "bold_w": draw(row),
        "alpha": draw(st.sampled_from([Fraction(1, 2), 2, 3])),
        "beta": draw(st.sampled_from([Fraction(3, 2), Fraction(1, 3), 4])),
    }


def fitted(model):
    Phi, t = (np.array(model[name], dtype=float) for name in ("bold_Phi", "bold_t"))
    precisions = {name: float(model[name]) for name in ("alpha", "beta")}
    return pb.fit_bayesian(Phi, t, basis=lambda rows: rows.reshape(len(rows), -1), **precisions)


def constant_evidence(targets, alpha, beta):
    """For a constant curve, the mean and the deviations from it are independent Gaussians."""
    N, mean, scatter = len(targets), np.mean(targets), np.var(targets) * len(targets)
    variance = 1 / beta + N / alpha
    exponent = -beta * scatter / 2 - N * mean**2 / (2 * variance)
    return np.exp(exponent) * np.sqrt(beta ** (N - 1) / variance / (2 * np.pi) ** N)


def averaged_evidence(targets, alphas, betas):
    nodes, weights = np.polynomial.legendre.leggauss(40)
    a, b = (low + (high - low) * (nodes + 1) / 2 for low, high in (alphas, betas))
    area = np.ptp(alphas) * np.ptp(betas)
    return weights @ constant_evidence(targets, a[:, None], b) @ weights * area / 4


def bell(x, mean, precision):
    return np.sqrt(precision / (2 * np.pi)) * np.exp(-precision * (x - mean) ** 2 / 2)


def constant_model(targets):
    def noise(t, w, beta):
        return bell(float(t), np.asarray(w, dtype=float)[..., 0], beta)

    def posterior(w, _, alpha, beta):
        precision = alpha + beta * len(targets)
        return bell(np.asarray(w, dtype=float)[..., 0], beta * sum(targets) / precision, precision)

    return vectorised(noise), vectorised(posterior)


@numeric("evidence-of-one-target")
def test_the_area_for_one_target():
    holds("evidence-of-one-target", w=Line(1, 1))


@numeric("3.74")
def test_the_full_prediction_averages_over_the_precisions():
    targets, t, box = [1, 2, 4], 3, ((0.5, 1), (1, 1.5))
    total = averaged_evidence(targets, *box)
    noise, posterior = constant_model(targets)
    heads = {
        r"p(t \mid \mathbf{t})": averaged_evidence([*targets, t], *box) / total,
        r"p(t \mid \mathbf{w}, \beta)": noise,
        r"p(\mathbf{w} \mid \mathbf{t}, \alpha, \beta)": posterior,
        r"p(\alpha, \beta \mid \mathbf{t})": vectorised(
            lambda alpha, beta, _: constant_evidence(targets, alpha, beta) / total
        ),
    }
    ranges = {"alpha": Interval(*box[0]), "beta": Interval(*box[1])}
    holds("3.74", heads, t=t, bold_t=targets, bold_w=Space([2.1], [[0.2]], order=16), **ranges)


@numeric("3.75")
def test_many_points_make_one_pair_of_precisions_enough():
    targets, t, box = [1, 2, 4] * 10, 3, ((0.01, 1), (0.1, 2))
    best = pb.maximise_evidence([0] * 30, targets, basis=pb.PolynomialBasis(degree=0))
    noise, posterior = constant_model(targets)
    full = averaged_evidence([*targets, t], *box) / averaged_evidence(targets, *box)
    heads = {
        r"p(t \mid \mathbf{t})": full,
        r"p(t \mid \mathbf{t}, \widehat{\alpha}, \widehat{\beta})": best.predictive(0).pdf(t),
        r"p(t \mid \mathbf{w}, \widehat{\beta})": noise,
        r"p(\mathbf{w} \mid \mathbf{t}, \widehat{\alpha}, \widehat{\beta})": posterior,
    }
    weights = Space(best.weights.mean, best.weights.covariance, order=12)
    peak = {"hat_alpha": best.alpha, "hat_beta": best.beta}
    holds("3.75", heads, t=t, bold_t=targets, bold_w=weights, within=0.01, **peak)


@exact("3.76")
@settings(max_examples=8)
@given(p=some.joints("alpha beta bold_t"))
def test_bayes_theorem_for_the_precisions(p):
    holds("3.76", p, varying=["alpha", "beta"])


@numeric("3.77", "3.78", "3.85")
@settings(max_examples=6)
@given(model=models(shapes=((3, 2), (2, 1))))
def test_the_integral_over_the_weights(model):
    fit = fitted(model)
    heads = {EVIDENCE: np.exp(fit.log_evidence)}
    symbols = model | {"bold_w": Space(fit.weights.mean, 1.1 * fit.weights.covariance, order=10)}
    holds("3.77", heads, using=DENSITIES, **symbols)
    holds("3.78", heads, using=SQUARE, **symbols)
    holds("3.85", using=SQUARE, **symbols)


@exact("3.79", "3.80", "3.82", "3.83", "evidence-error-gradient", "evidence-square-by-algebra")
@exact("evidence-least-error", "evidence-quadratic-term", "evidence-covariance-determinant")
@settings(max_examples=8)
@given(model=models())
def test_the_error_is_a_completed_square(model):
    Phi, t = np.array(model["bold_Phi"]), np.array(model["bold_t"])
    errors = {"E_D": lambda w: sum((t - Phi @ w) ** 2) / 2, "E_W": lambda w: sum(w**2) / 2}

    def E(w):
        return model["beta"] * errors["E_D"](w) + model["alpha"] * errors["E_W"](w)

    holds("3.79", E=E, **errors, **model)
    symbols = {"using": ["3.81", "3.84", "evidence-target-covariance"], "E": E, **model}
    for name in ("3.80", "3.82", "evidence-square-by-algebra", "evidence-least-error"):
        holds(name, **symbols)
    holds("3.83", nabla="bold_w", **symbols)
    holds("evidence-error-gradient", nabla="bold_w", **symbols)
    holds("evidence-quadratic-term", **symbols)
    holds("evidence-covariance-determinant", **symbols)


@definition("3.81", "3.84", "evidence-target-covariance")
@settings(max_examples=8)
@given(model=models())
def test_the_parts_of_the_square_are_the_posteriors(model):
    fit, Phi = fitted(model), np.array(model["bold_Phi"], dtype=float)
    A = np.linalg.inv(fit.weights.covariance)
    holds("3.81", bold_A=A, **model)
    holds("3.84", bold_A=A, bold_m_N=fit.weights.mean, **model)
    prior = pb.Posterior.prior(basis=fit.basis, alpha=fit.alpha, beta=fit.beta)
    C = (prior.equivalent_kernel(Phi, Phi) + np.eye(len(Phi))) / fit.beta
    holds("evidence-target-covariance", bold_C=C, **model)


@numeric("3.86", "evidence-fit-and-penalty", "evidence-as-gaussian")
@numeric("evidence-logarithm-of-factors", "evidence-likelihood-times-prior")
@numeric("evidence-integrand-as-density")
@settings(max_examples=10)
@given(model=models())
def test_the_log_evidence(model):
    heads = {EVIDENCE: np.exp(fitted(model).log_evidence)}
    symbols = {"using": [*SQUARE, *DENSITIES, "evidence-target-covariance"], **model}
    holds("3.86", heads, **symbols)
    best_fit = DENSITIES[0].replace(r"\mathbf{w}", r"\mathbf{m}_N")
    holds("evidence-fit-and-penalty", heads, using=[*SQUARE, best_fit], **model)
    holds("evidence-as-gaussian", heads, **symbols)
    holds("evidence-logarithm-of-factors", heads, **symbols)
    holds("evidence-likelihood-times-prior", **symbols)
    holds("evidence-integrand-as-density", **symbols)


@numeric("three-point-log-evidence")
def test_the_three_points_add_up():
    holds("three-point-log-evidence")


# What the prose and the figures say.


@settings(max_examples=6)
@given(model=models())
def test_the_steps_in_the_prose(model):
    symbols = {"using": [*SQUARE, "evidence-target-covariance"], **model}
    page.holds("must agree too, so", **symbols)
    page.holds("The Woodbury identity gives", **symbols)
    page.holds("is zero at the minimum, so", **symbols)
    page.holds("and use \\det", **symbols)
    ratio = r"\frac{\det \mathbf{A}}{\det (\mathbf{A} / \alpha)}"
    page.holds("divides its determinant by {}", equals=ratio, **symbols)
    gradient = r"\nabla_{\mathbf{w}} E(\mathbf{w})"
    page.holds("The gradient of (3.80) is then {}", equals=gradient, **symbols)


def test_the_middle_prior_has_the_largest_area(program):
    target, alpha = page.reads(r"one target equal to {}, and \alpha = \beta = {}")
    page.says("a Gaussian density with variance {}, without", 1 / Fraction(2 * alpha))
    page.says("The evidence is about {}", stats.norm(0, (2 / alpha) ** 0.5).pdf(float(target)))
    run = program("three_priors")
    exactly = [stats.norm(0, (1 + 1 / a) ** 0.5).pdf(2) for a in run.priors.values()]
    assert run.areas == approx(exactly, abs=1e-4)
    assert np.argmax(run.areas) == 1


def test_the_three_points_by_hand(program):
    run = program("log_evidence")
    page.says(r"targets {*} at the inputs {*}, with \alpha = \beta = {}", run.t, run.x, run.alpha)
    page.says(r"Then \mathbf{A} = {}, with determinant {}", run.A, np.exp(run.ln_det))
    page.says(r"and \mathbf{m}_N = {}. The residuals", run.m)
    residuals = run.t - run.Phi @ run.m
    page.says("The residuals are {*}. Their", residuals)
    page.says("add up to {}, and ... weights to {}", residuals @ residuals, run.m @ run.m)
    page.says(r"total is E(\mathbf{m}_N) = {}", run.E)
    constant = pb.fit_bayesian(run.x, run.t, basis=pb.PolynomialBasis(degree=0), alpha=1, beta=1)
    ratio = round(np.exp(run.fit.log_evidence - constant.log_evidence))
    page.says("has log evidence {}, so ... about {} times", constant.log_evidence, ratio)


def test_the_orders_of_polynomial(program):
    run = program("evidence_by_order")
    page.says(r"sets \alpha = {}... noise, \beta = {}", run.alpha, run.beta)
    for order, value in zip(run.orders, run.log_evidence, strict=True):
        Phi = np.vander(run.x, order + 1)
        C = np.eye(len(Phi)) / run.beta + Phi @ Phi.T / run.alpha
        assert value == approx(stats.multivariate_normal(cov=C).logpdf(run.t))
    page.says("It gives {} for the cubic and {} for", *run.log_evidence[3:5])
    per_weight = (run.log_evidence - run.lowered) / (run.orders + 1)
    page.says("Subtracting {} for each weight", per_weight.mean())
    page.says("the two values are {} and {}", *run.lowered[3:5])
    assert list(np.sign(np.diff(run.log_evidence))) == [1, -1, 1, 1, -1, -1, -1, -1, -1]
    assert run.lowered.argmax() == 3


def test_the_problem_about_a_determinant(answers):
    x, alpha, beta = page.reads(r"fitted at the inputs {*}, with \alpha = {} and \beta = {}")
    Phi = np.array([[1, value] for value in x])
    A = alpha * np.eye(2, dtype=int) + beta * Phi.T @ Phi
    page.says(r"By (3.81), \mathbf{A} = {}", A)
    assert A[0, 0] * A[1, 1] - A[0, 1] ** 2 == answers.curvature_determinant()["answer"]


def test_the_problem_about_one_target(answers):
    t, alpha, beta = page.reads(r"to one target equal to {}, with \alpha = {} and \beta = {}")
    m = Fraction(beta * t) / (alpha + beta)
    E = (beta * (t - m) ** 2 + alpha * m**2) / 2
    page.says("curvature is {}, the best weight is {}, and ... error is {}", alpha + beta, m, E)
    expected = stats.norm(0, float(1 / alpha + 1 / beta) ** 0.5).logpdf(float(t))
    assert answers.one_target()["answer"] == approx(expected)
