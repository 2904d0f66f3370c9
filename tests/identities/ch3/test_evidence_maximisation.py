"""Sections 3.5.2 and 3.5.3: re-estimation and the effective number of parameters."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats
from sklearn.linear_model import BayesianRidge

import prmlbook as pb
from tests.identities import strategies as some
from tests.identities.book import definition, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import value_on

page = section(__file__)

MODEL = [
    "3.79",
    "3.81",
    "3.84",
    r"\lambda_i = \beta \nu_i",
    r"p(\mathbf{t} \mid \alpha, \beta) = \mathcal{N}(\mathbf{t} \mid \mathbf{0},"
    r" \beta^{-1} \mathbf{I} + \alpha^{-1} \boldsymbol{\Phi} \boldsymbol{\Phi}^{\mathsf{T}})",
]
DATA = st.sampled_from(
    [
        ([0, 1, 2, 3], [1, 2, 4, 4], 1),
        ([-1, 0, 1, 2, 3], [4, 1, 2, 5, 14], 2),
        ([-2, 0, 1, 3, 4], [5, 2, 2, -3, -3], 1),
    ]
)
PRECISIONS = st.sampled_from([(0.5, 3.0), (2.0, 1.5), (3.0, 0.75)])


def symbols_of(x, t, fit):
    Phi = fit.basis(x)
    nu, U = np.linalg.eigh(Phi.T @ Phi)
    return {
        "N": len(x),
        "M": len(nu),
        "i": range(1, len(nu) + 1),
        "bold_Phi": Phi,
        "bold_phi": list(Phi),
        "bold_t": list(t),
        "bold_u": list(U.T),
        "nu": list(nu),
        "alpha": fit.alpha,
        "beta": fit.beta,
        "gamma": fit.effective_parameters,
        "bold_w_ML": np.linalg.lstsq(Phi, t, rcond=None)[0],
    }


def anywhere(data, precisions):
    (x, t, degree), (alpha, beta) = data, precisions
    basis = pb.PolynomialBasis(degree=degree)
    return symbols_of(x, t, pb.fit_bayesian(x, t, basis=basis, alpha=alpha, beta=beta))


def at_the_peak(x, t, degree):
    return symbols_of(x, t, pb.maximise_evidence(x, t, basis=pb.PolynomialBasis(degree=degree)))


@definition("3.87", "3.91")
@settings(max_examples=5)
@given(data=DATA, precisions=PRECISIONS)
def test_gamma_is_the_librarys(data, precisions):
    symbols = anywhere(data, precisions)
    holds("3.87", using=MODEL, **symbols)
    holds("3.91", using=MODEL, **symbols)


@numeric("3.88", "3.93", "least-error-slope-in-alpha", "least-error-slope-in-beta")
@numeric("evidence-slope-in-alpha", "evidence-slope-in-beta", "least-error-slope-directly")
@numeric("shrinkage-by-direction", "gamma-from-a-trace")
@settings(max_examples=4)
@given(data=DATA, precisions=PRECISIONS)
def test_the_slopes_at_any_precisions(data, precisions):
    symbols = {"using": MODEL, **anywhere(data, precisions)}
    for name in ("3.88", "3.93", "shrinkage-by-direction", "gamma-from-a-trace"):
        holds(name, **symbols)
    for precision in ("alpha", "beta"):
        holds(f"least-error-slope-in-{precision}", **symbols)
        holds(f"evidence-slope-in-{precision}", **symbols)
    holds("least-error-slope-directly", **symbols | {"using": MODEL + page.defines("c_i =")})


@numeric("3.89", "3.90", "3.92", "3.94", "3.95", "error-at-evidence-peak")
@settings(max_examples=3)
@given(data=DATA)
def test_the_conditions_at_a_peak(data):
    symbols = at_the_peak(*data)
    for name in ("3.89", "3.90", "3.92", "3.94", "3.95", "error-at-evidence-peak"):
        holds(name, using=MODEL, **symbols)
    page.holds("satisfies 2 E", using=MODEL, **symbols)


@definition("3.96", "3.97")
@settings(max_examples=8)
@given(x=st.lists(some.rationals(), min_size=2, max_size=5, unique=True))
def test_the_two_variances_are_numpys(x):
    readings = np.array(x, dtype=float)
    symbols = {"using": "1.55", "bold_x": x, "N": len(x)}
    holds("3.96", sigma_ML_sq=readings.var(), **symbols)
    holds("3.97", tilde_sigma_sq=readings.var(ddof=1), **symbols)


@numeric("3.98", "3.99")
def test_many_points_make_the_updates_simple():
    x = np.linspace(-1, 1, 300)
    t = 0.3 + 0.5 * x + np.random.default_rng(0).normal(0, 0.2, len(x))
    fit = pb.maximise_evidence(x, t, basis=pb.PolynomialBasis(degree=1))
    symbols = {"alpha": fit.alpha, "beta": fit.beta, "bold_m_N": fit.weights.mean, "within": 0.01}
    holds("3.98", E_W=lambda w: w @ w / 2, M=2, **symbols)
    holds("3.99", E_D=lambda w: sum((t - fit.basis(x) @ w) ** 2) / 2, N=len(x), **symbols)


@numeric("3.117", "slope-of-an-eigenvalue", "log-determinant-by-eigenvalues")
@settings(max_examples=3)
@given(alpha=st.sampled_from([0.4, 1.3, 2.1]))
def test_the_slope_of_any_log_determinant(alpha):
    turning = [
        r"a_i = i + \alpha^{i + 1}",
        r"\mathbf{u}_i = (\cos(\alpha + i \pi / 2), \sin(\alpha + i \pi / 2))^{\mathsf{T}}",
        r"\mathbf{A} = \sum_{j=1}^{2} a_j \mathbf{u}_j \mathbf{u}_j^{\mathsf{T}}",
    ]
    symbols = {"using": turning, "alpha": alpha, "i": range(1, 3)}
    for name in ("3.117", "slope-of-an-eigenvalue", "log-determinant-by-eigenvalues"):
        holds(name, **symbols)
    page.holds("Differentiate a_i =", **symbols)


# What the prose and the figures say.


@settings(max_examples=3)
@given(data=DATA, precisions=PRECISIONS)
def test_the_steps_in_the_prose(data, precisions):
    symbols = {"using": MODEL, **anywhere(data, precisions)}
    page.holds("The normal equations give", **symbols)
    page.holds("so (3.84) becomes", **symbols)
    page.holds("By (3.81) and (3.87),", **symbols)
    page.holds(
        "so its derivative is {}", equals=r"\frac{\partial \lambda_i}{\partial \beta}", **symbols
    )


def test_the_rounds_on_the_three_points(program):
    run = program("re_estimate")
    start = page.reads(r"three points at \alpha = \beta = {}")
    first = pb.fit_bayesian(run.x, run.t, basis=run.line, alpha=start, beta=start)
    values, m, second = run.eigenvalues, first.weights.mean, first.re_estimate()
    page.says("in (3.87) is {}, with eigenvalues {*}. The", run.Phi.T @ run.Phi, values)
    page.says(r"shares are {*}, so \gamma = {}", values / (1 + values), first.effective_parameters)
    residuals = run.t - run.Phi @ m
    page.says("weights add up to {} and the squared residuals to {}", m @ m, residuals @ residuals)
    page.says(r"therefore \alpha = {} and \beta = {}", second.alpha, second.beta)
    peak = run.peak
    assert (run.alpha, run.beta) == approx((peak.alpha, peak.beta), abs=1e-3)
    page.says(r"settle at \alpha = {} and \beta = {}", peak.alpha, peak.beta)
    page.says("the data determine {} of the two", peak.effective_parameters)
    page.says("risen from {} to {}", first.log_evidence, peak.log_evidence)


def test_forgetting_beta_settles_elsewhere(program):
    run = program("re_estimate")
    alpha = beta = 1
    for _ in range(100):
        m = np.linalg.solve(alpha / beta * np.eye(run.M) + run.Phi.T @ run.Phi, run.Phi.T @ run.t)
        gamma = sum(run.eigenvalues / (alpha + run.eigenvalues))
        alpha, beta = gamma / (m @ m), (run.N - gamma) / sum((run.t - run.Phi @ m) ** 2)
    page.says(r"they stop at \alpha = {} and \beta = {}", alpha, beta)


def test_the_two_directions(program):
    shares = program("two_directions").shares
    page.says("so {} of the weight remains... and {} remains", *shares)
    assert shares.sum() == approx(1)


def test_ten_weights(program):
    run = program("crossing")
    best = run.best
    page.says(
        "Take {} points ... basis of {} Gaussians of width {}", len(run.x), 9, run.basis.width
    )
    page.says(r"true value, \beta = {}", best.beta)
    page.says("error on {} new points", len(run.x_test))
    page.says(r"is at \alpha = {}, with \gamma = {}", best.alpha, best.effective_parameters)
    assert np.interp(np.log(best.alpha), run.ln_alpha, run.errors) < 1.01 * run.errors.min()


def test_the_weights_grow_together_but_not_one_by_one(program):
    weights = program("weight_paths").weights
    assert (np.diff(np.linalg.norm(weights, axis=1)) > 0).all()
    assert (weights.min(axis=0) * weights.max(axis=0) < 0).any()


def test_the_local_peak_is_below_the_limit(program):
    run = program("two_starts")
    x, t, peak = run.x, run.t, run.peak
    found = peak.alpha, peak.beta, peak.log_evidence
    page.says(r"local peak at \alpha = {} and \beta = {}, with log evidence {}", *found)
    limit = stats.norm(0, np.sqrt(np.mean(t**2))).logpdf(t).sum()
    page.says("that explanation is {}", limit)
    heights = np.array(program("local_peak").heights)
    (top,) = np.flatnonzero(np.diff(np.sign(np.diff(heights))) < 0) + 1
    assert (heights[top], heights[-1]) == approx((peak.log_evidence, limit), abs=0.01)
    with pytest.raises(ValueError, match="alpha to infinity"):
        pb.maximise_evidence(x, t, basis=run.cubic, start=(run.alpha, 11.1))
    for order in range(page.reads("every order up to {}") + 1):
        with pytest.raises(ValueError, match="rising as alpha grows"):
            pb.maximise_evidence(x, t, basis=pb.PolynomialBasis(degree=order))
    assert pb.maximise_evidence(x, t, basis=run.cubic, beta=11.1).effective_parameters > 3
    local = pb.maximise_evidence(x, t, basis=program("crossing").basis)
    page.says("at a finite peak, {}", local.log_evidence)
    assert local.log_evidence > limit > peak.log_evidence


def test_the_names_in_scikit_learn(program):
    run = program("re_estimate")
    peer = BayesianRidge(fit_intercept=False, tol=1e-9).fit(run.Phi, run.t)
    ours = {"alpha": run.peak.alpha, "beta": run.peak.beta}
    # The peer's default hyperpriors are nearly flat, and move the peak a little.
    assert value_on(page, "its alpha_ is our {},", **ours) == approx(peer.alpha_, rel=1e-4)
    assert value_on(page, "its lambda_ is our {}.", **ours) == approx(peer.lambda_, rel=1e-4)


def test_the_problem_about_a_count(answers):
    values, alpha, beta = page.reads(r"has eigenvalues {*}. With \alpha = {} and \beta = {}")
    Phi = np.diag(np.sqrt(np.array(values, dtype=float)))
    fit = pb.fit_bayesian(Phi, [1, 1, 1], basis=lambda rows: rows, alpha=alpha, beta=beta)
    assert fit.effective_parameters == approx(answers.count_directions()["answer"])


def test_the_problem_about_the_noise(answers):
    M, N, gamma, squares = page.reads(r"of {} weights to {} points has \gamma = {}, ... up to {}")
    found = answers.next_noise_precision()
    assert found["answer"] == Fraction(N - gamma, squares)
    assert found["all_weights"] == Fraction(N - M, squares)
