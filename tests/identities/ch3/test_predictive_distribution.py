"""Section 3.3.2: the predictive distribution."""

from fractions import Fraction
from math import inf

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Each, Interval, Joint, Space
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats, numbers, precisions
from tests.identities.section import section
from tests.identities.verbal import evaluate

page = section(__file__)
few = settings(max_examples=5)

LINE = pb.PolynomialBasis(degree=1)
X, T = pb.datasets.three_points()
THREE = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=1)


def phi(x):
    return np.array([1, x])


def four_weights(mean, covariance):
    """Four equally likely vectors with this mean and covariance."""
    steps = np.sqrt(2) * np.linalg.cholesky(floats(covariance)).T
    return {tuple((floats(mean) + step).tolist()): 1 for step in [*steps, *-steps]}


@numeric("line-height-variance")
@few
@given(x=numbers)
def test_the_variance_of_the_line(x):
    p = Joint("w_0 w_1", four_weights(THREE.weights.mean, THREE.weights.covariance))
    holds("line-height-variance", p, x=x)


@numeric("3.57", "3.58", "3.59")
@few
@given(targets=some.vectors(3, numbers), x=numbers, t=numbers, alpha=precisions, beta=precisions)
def test_the_average_of_the_predictions(targets, x, t, alpha, beta):
    fit = pb.fit_bayesian(X, floats(targets), basis=LINE, alpha=float(alpha), beta=float(beta))
    w, new = fit.weights, fit.predictive(float(x))
    heads = {r"p(t \mid x, \mathbf{t}, \alpha, \beta)": lambda t, *_: new.pdf(float(t))}
    symbols = {"x": x, "t": t, "alpha": alpha, "beta": beta, "bold_t": targets, "bold_phi": phi}
    symbols |= {"bold_m_N": w.mean, "bold_S_N": w.covariance}
    factors = [
        r"p(t \mid x, \mathbf{w}, \beta)"
        r" = \mathcal{N}(t \mid \mathbf{w}^{\mathsf{T}} \boldsymbol{\phi}(x), 1 / \beta)",
        r"p(\mathbf{w} \mid \mathbf{t}, \alpha, \beta)"
        r" = \mathcal{N}(\mathbf{w} \mid \mathbf{m}_N, \mathbf{S}_N)",
    ]
    peak = fit.update([float(x)], [float(t)]).weights  # where the integrand lives
    holds(
        "3.57", heads, using=factors, bold_w=Space(peak.mean, peak.covariance, order=4), **symbols
    )
    symbols["sigma_N_sq"] = lambda x: fit.predictive(float(x)).variance
    holds("3.58", heads, **symbols)
    holds("3.59", **symbols)


@numeric("height-variance-from-weights")
@few
@given(m=some.vectors(2), S=some.covariances(2), f=some.vectors(2))
def test_the_variance_of_a_height(m, S, f):
    p = Joint("bold_w", four_weights(m, S))
    symbols = {"bold_m_N": m, "bold_S_N": S, "bold_phi": f}
    holds("height-variance-from-weights", p, using=page.defines(r"where \mathbf{u} ="), **symbols)
    mean = r"\mathbb{E}[\mathbf{w}^{\mathsf{T}} \boldsymbol{\phi}]"
    page.holds("by linearity the mean is {}", p, equals=mean, **symbols)


@numeric("variance-far-from-centres")
@few
@given(beta=precisions)
def test_far_from_the_centres(beta):
    bump = pb.GaussianBasis(centres=[0], width=1)
    fit = pb.fit_bayesian(X, T, basis=bump, alpha=1, beta=float(beta))
    p = Joint("w_0 w_1", four_weights(fit.weights.mean, fit.weights.covariance))
    symbols = {"sigma_N_sq": lambda x: fit.predictive(float(x)).variance, "x": 4, "beta": beta}
    holds("variance-far-from-centres", p, within=1e-3, **symbols)


@exact("prediction-by-matching")
@few
@given(m=some.vectors(2), S=some.covariances(2), x=numbers, beta=precisions)
def test_matching_the_linear_gaussian_model(m, S, x, beta):
    table = [
        *page.defines("mean of the unknown | {} | {}", "its precision | {} | {}"),
        *page.defines("matrix | {} | {}", "noise precision | {} | {}"),
    ]
    symbols = {"bold_m_N": m, "bold_S_N": S, "bold_phi": phi(x), "beta": beta}
    holds("prediction-by-matching", using=table, **symbols)


@exact("3.110")
@few
@given(M=some.covariances(3), v=some.vectors(3))
def test_the_inverse_after_an_outer_product(M, v):
    holds("3.110", bold_M=M, bold_v=v)


@exact("3.111", "weight-covariance-downdate", "predictive-variance-drop", "height-precision-grows")
@few
@given(S=some.covariances(2), x=numbers, z=numbers, beta=precisions, N=st.integers(2, 9))
def test_one_more_point(S, x, z, beta, N):
    update = r"(\mathbf{S}^{-1} + \beta \mathbf{u} \mathbf{u}^{\mathsf{T}})^{-1}"
    covariances = {N: S, N + 1: evaluate(update, bold_S=S, bold_u=phi(z), beta=beta)}

    def variance(N, x):
        return 1 / beta + phi(x) @ covariances[N] @ phi(x)

    symbols = {"bold_S": covariances, "sigma_N_sq": lambda x: variance(N, x), "bold_phi": phi}
    after = {r"\sigma_{N+1}^2(x)": lambda x: variance(N + 1, x)}
    symbols |= {"N": N, "z": z, "beta": beta}
    holds("weight-covariance-downdate", **symbols)
    holds("predictive-variance-drop", after, x=x, **symbols)
    holds("height-precision-grows", using=page.defines("Write h ="), **symbols)
    intercept, slope = S @ phi(z)
    uncorrelated = [-intercept / slope] if slope else []
    holds("3.111", after, x=Each(x, z, *uncorrelated), **symbols)
    choice = page.defines(r"Take \mathbf{M} =", r"and \mathbf{v} =")
    new = evaluate(
        r"(\mathbf{M} + \mathbf{v} \mathbf{v}^{\mathsf{T}})^{-1}", using=choice, **symbols
    )
    assert floats(new) == approx(floats(covariances[N + 1]))


# Unknown noise.


@st.composite
def models(draw, x=(0, 1, 2), M=2):
    return {
        "N": len(x),
        "M": M,
        "bold_Phi": np.vander(x, M, increasing=True).astype(object),
        "bold_t": draw(some.vectors(len(x), numbers)),
        "bold_m_0": draw(some.vectors(M, numbers)),
        "bold_S_0": draw(some.covariances(M)),
        "a_0": draw(precisions),
        "b_0": draw(precisions),
    }


def arrays(model):
    names = ("bold_Phi", "bold_t", "bold_m_0", "bold_S_0", "a_0", "b_0")
    return (floats(model[name]) for name in names)


def prior_density(model, w, beta):
    _, _, m, S, a, b = arrays(model)
    gaussian = stats.multivariate_normal.pdf(floats(w), m, S / float(beta))
    return gaussian * stats.gamma.pdf(float(beta), a, scale=1 / b)


def evidence(model):
    Phi, t, m, S, a, b = arrays(model)
    return stats.multivariate_t.pdf(t, Phi @ m, (np.eye(len(t)) + Phi @ S @ Phi.T) * b / a, 2 * a)


def parameters(model):
    """By conditioning the joint distribution of weights and targets. No square is completed."""
    Phi, t, m, S, a, b = arrays(model)
    inverse, error = np.linalg.inv(np.eye(len(t)) + Phi @ S @ Phi.T), t - Phi @ m
    gain = S @ Phi.T @ inverse
    return {
        "bold_m_N": m + gain @ error,
        "bold_S_N": S - gain @ Phi @ S,
        "a_N": float(a + len(t) / 2),
        "b_N": float(b + error @ inverse @ error / 2),
    }


def library_fit(model):
    Phi, t, m, S, a, b = arrays(model)
    prior = pb.MultivariateGaussian(mean=m, covariance=S)
    gamma = pb.Gamma(shape=float(a), rate=float(b))
    return pb.fit_unknown_noise(Phi[:, 1], t, basis=LINE, prior=prior, noise_prior=gamma)


@definition("3.112")
@few
@given(model=models(), w=some.vectors(2, numbers), beta=precisions)
def test_the_normal_gamma_prior(model, w, beta):
    head = {r"p(\mathbf{w}, \beta)": lambda w, beta: prior_density(model, w, beta)}
    holds("3.112", head, bold_w=w, beta=beta, **model)


@numeric("3.113", "unknown-noise-log-posterior", "unknown-noise-split")
@few
@given(model=models() | models((-1, 2), M=3), w=some.vectors(3, numbers))
def test_the_normal_gamma_posterior(model, w):
    w = w[: model["M"]]

    def posterior(w, beta, t):
        fitted = floats(model["bold_Phi"] @ w)
        likelihood = stats.norm.pdf(floats(t), fitted, float(beta) ** -0.5).prod()
        return likelihood * prior_density(model, w, beta) / evidence(model)

    head = {r"p(\mathbf{w}, \beta \mid \mathbf{t})": posterior}
    using = ["unknown-noise-squares", *page.defines("Write R =")]
    symbols = model | parameters(model) | {"bold_w": w}
    symbols["beta"] = Each(Fraction(1, 3), Fraction(3, 4), Fraction(3, 2))
    holds("3.113", head, **symbols)
    holds("unknown-noise-log-posterior", head, using=using, varying="beta", **symbols)
    holds("unknown-noise-split", head, using=using, varying="beta", **symbols)


@definition("unknown-noise-squares")
@numeric("unknown-noise-weights", "unknown-noise-completed", "unknown-noise-gamma")
@few
@given(model=models() | models((-1, 0, 1, 3)), w=some.vectors(2, numbers))
def test_the_parameters_with_unknown_noise(model, w):
    Phi, t, m, S, *_ = arrays(model)
    Q = ((t - Phi @ floats(w)) ** 2).sum() + (floats(w) - m) @ np.linalg.solve(S, floats(w) - m)
    symbols = model | parameters(model) | {"bold_w": w, "Q": Q}
    holds("unknown-noise-squares", **symbols)
    holds("unknown-noise-weights", **symbols)
    holds("unknown-noise-completed", using=page.defines("Write R ="), **symbols)
    holds("unknown-noise-gamma", using=page.defines("Write R ="), **symbols)


@numeric("3.114", "unknown-noise-integral", "unknown-noise-student-form")
@numeric("unknown-noise-student-parameters")
@few
@given(model=models(), x=numbers, t=numbers)
def test_the_prediction_is_students_t(model, x, t):
    def density(t, x, targets):
        more = {"bold_Phi": [*model["bold_Phi"], phi(x)], "bold_t": [*targets, t]}
        return evidence(model | more) / evidence(model)

    head = {r"p(t \mid x, \mathbf{t})": density}
    new = library_fit(model).predictive(float(x))
    symbols = parameters(model) | {"bold_t": model["bold_t"], "x": x, "t": t, "bold_phi": phi}
    symbols |= {"mu": new.location, "lambda_": new.precision, "nu": new.degrees_of_freedom}
    using = page.defines("where c =", "the rate to r =", "are C =")
    holds("3.114", head, **symbols)
    holds("unknown-noise-integral", head, using=using, beta=Interval(0, inf), **symbols)
    holds("unknown-noise-student-form", head, using=using, **symbols)
    holds("unknown-noise-student-parameters", **symbols)
    page.holds(r"Gaussian with mean \mu =", **symbols)
    page.holds("the bracket gives", using=using, **symbols)


# What the prose and the figures say.


def test_the_case_by_hand(program):
    w = THREE.weights
    page.says("to the points {*}, with", np.column_stack([X, T]))
    page.says(r"with \alpha = \beta = {}", THREE.alpha)
    page.says("the posterior mean {} and the covariance {}", w.mean, w.covariance)
    x = float(page.reads("At the input {}, the height has mean"))
    new, height = THREE.predictive(x), THREE.curve_variance(x)
    page.says("the height has mean {} and variance {}", new.mean, height)
    page.says("of variance {}, so its variance is {}", 1 / THREE.beta, new.variance)
    near = float(page.reads("At the input {}, among"))
    page.says("has variance only {}", THREE.curve_variance(near))
    page.says("For our line at the input {}", x)
    assert page.reads("the standard deviation is {}") == approx(new.std)
    diagonal = w.variance @ phi(x) ** 2
    page.says("at the input {} would get the variance {} in place of {}", x, diagonal, height)
    run = program("predict_three_points")
    assert run.variance == approx(run.library)


def test_the_figures_of_the_sine_data(program):
    bands, curves, far = map(program, ["growing_data", "sampled_curves", "far_away"])
    basis, last = bands.basis, bands.posterior
    page.says("a constant and {} Gaussian", len(basis.centres))
    page.says(
        r"their width is {}. We take \alpha = {} and \beta = {}", basis.width, last.alpha, last.beta
    )
    page.says("after {*} points", bands.sizes)
    page.says("{} curves drawn from each", len(curves.curves))
    for same in (curves.posterior, far.posteriors[0]):
        assert same.weights.mean == approx(last.weights.mean)
    stds = [each.predictive(far.span[1]).std for each in far.posteriors]
    page.says("the standard deviations are {*}. The", stds)
    for each in far.posteriors:
        new = each.predictive(1.75)
        assert abs(pb.datasets.sine_curve(1.75) - new.mean) > new.std


def test_points_at_zero_leave_the_slope_unknown():
    fit = pb.fit_bayesian(np.zeros(500), np.ones(500), basis=LINE, alpha=2, beta=3)
    assert fit.weights.variance[1] == approx(1 / 2)


def test_only_unknown_noise_lets_the_targets_widen_the_band(program):
    run = program("unknown_noise")
    page.says("The code predicts at the input {}", run.new)
    (known, unknown), (known_poor, unknown_poor) = run.variances
    assert known_poor == approx(known) and unknown_poor > 5 * unknown


def test_the_three_points_with_unknown_noise():
    a, b = page.reads("Let a_0 = {} and b_0 = {}")
    model = {"bold_Phi": LINE(X), "bold_t": T, "bold_m_0": [0, 0], "bold_S_0": np.eye(2)}
    fit = library_fit(model | {"a_0": a, "b_0": b})
    shape, rate = fit.noise_precision.shape, fit.noise_precision.rate
    page.says("we get R = {}, a_N = {} and b_N = {}", 2 * (rate - float(b)), shape, rate)
    new = fit.predictive(float(page.reads("three points, at the input {}, these")))
    values = new.location, new.precision, new.degrees_of_freedom
    page.says(r"these are \mu = {}, \lambda = {} and \nu = {}", *values)


def test_the_problem_about_a_new_target(answers):
    S, beta, x = page.reads(
        "has the posterior covariance {}, and the noise precision is {}... at the input {}?"
    )
    prior = pb.MultivariateGaussian(mean=[0, 0], covariance=floats(S))
    new = pb.Posterior.prior(basis=LINE, prior=prior, beta=float(beta)).predictive(float(x))
    assert new.variance == approx(float(answers.variance_of_a_target()["answer"]))


def test_the_problem_about_repeats(answers):
    h, beta, n = page.reads("curve has variance {}, and the noise precision is {}... there {} more")
    zeros, constant = np.zeros(int(n)), pb.PolynomialBasis(degree=0)
    fit = pb.fit_bayesian(zeros, zeros, basis=constant, alpha=float(1 / h), beta=float(beta))
    assert fit.predictive(0).variance == approx(float(answers.after_repeats()["answer"]))


def test_the_problem_about_a_far_input(answers):
    alpha, beta = page.reads("The prior precision is {} and the noise precision is {}")
    bumps = pb.GaussianBasis(centres=X, width=1, constant=False)
    far = pb.fit_bayesian(X, T, basis=bumps, alpha=float(alpha), beta=float(beta)).predictive(50)
    slips = answers.far_from_the_bumps()
    assert far.variance == approx(float(slips["answer"]))
    assert slips["prior_added"] - slips["answer"] == 1 / Fraction(alpha)
