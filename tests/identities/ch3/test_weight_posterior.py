"""Section 3.3: the posterior over the weights."""

from fractions import Fraction
from math import inf

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, stats

import prmlbook as pb
from bookkit.checker import Each, Interval, Line, from_zero
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import floats, numbers, precisions
from tests.identities.section import section
from tests.identities.verbal import evaluate

page = section(__file__)
few = settings(max_examples=6)

LINE = pb.PolynomialBasis(degree=1)
X, T = pb.datasets.three_points()


@st.composite
def models(draw, shapes=((3, 2), (2, 3), (4, 2))):
    """Any design matrix and any Gaussian prior, sometimes with more weights than points."""
    N, M = draw(st.sampled_from(shapes))
    Phi = draw(some.matrices(N, M, some.rationals(-2, 2)))
    return {
        "N": N,
        "bold_Phi": Phi,
        "bold_phi": list(Phi),
        "bold_t": draw(some.vectors(N)),
        "bold_w": draw(some.vectors(M, numbers)),
        "bold_m_0": draw(some.vectors(M, some.rationals(-2, 2))),
        "bold_S_0": draw(some.covariances(M)),
        "beta": draw(precisions),
    }


def centred(model, alpha):
    M = len(model["bold_w"])
    return model | {"bold_m_0": np.zeros(M), "bold_S_0": np.eye(M) / float(alpha), "alpha": alpha}


def arrays(model):
    return (floats(model[name]) for name in ("bold_Phi", "bold_t", "bold_m_0", "bold_S_0", "beta"))


def conditioned(model):
    """Condition the joint Gaussian of weights and targets. No precisions are added."""
    Phi, t, m, S, beta = arrays(model)
    gain = S @ Phi.T @ np.linalg.inv(Phi @ S @ Phi.T + np.eye(len(t)) / beta)
    return m + gain @ (t - Phi @ m), S - gain @ Phi @ S


def by_bayes(model):
    """The prior, the likelihood, and their product over the evidence, all from scipy."""
    Phi, targets, m, S, beta = arrays(model)
    prior = stats.multivariate_normal(m, S)
    evidence = stats.multivariate_normal(Phi @ m, Phi @ S @ Phi.T + np.eye(len(targets)) / beta)

    def likelihood(t, w):
        return stats.norm.pdf(floats(t), Phi @ floats(w), beta**-0.5).prod()

    def posterior(w, t):
        return likelihood(t, w) * prior.pdf(floats(w)) / evidence.pdf(floats(t))

    return {
        r"p(\mathbf{w})": lambda w: prior.pdf(floats(w)),
        r"p(\mathbf{w} \mid \alpha)": lambda w, alpha: prior.pdf(floats(w)),
        r"p(\mathbf{t} \mid \mathbf{w})": likelihood,
        r"p(\mathbf{w} \mid \mathbf{t})": posterior,
    }


def with_mean(model):
    """As a definition, (3.50) would serve for any subscript of m. A value serves only for N."""
    return model | {"bold_m_N": evaluate(r"\mathbf{m}_N", using=["3.50", "3.51"], **model)}


def line_after(N, alpha=1, beta=1):
    prior = pb.Posterior.prior(basis=LINE, alpha=alpha, beta=beta)
    return (prior.update(X[:N], T[:N]) if N else prior).weights


@numeric("line-after-one-point")
def test_the_line_after_one_point():
    head = {r"p(\mathbf{w} \mid t_1)": lambda w, t: line_after(1).pdf(floats(w))}
    weights = from_zero(Each([2, 3], [-1, 2], [3, -2], [0, 1]))
    holds("line-after-one-point", head, bold_w=weights, t_1=1, varying="bold_w")


@definition("3.48", "3.52")
@few
@given(model=models(), alpha=precisions)
def test_the_priors_are_scipys(model, alpha):
    holds("3.48", by_bayes(model), **model)
    holds("3.52", by_bayes(centred(model, alpha)), **centred(model, alpha))


@numeric("3.49", "targets-as-one-gaussian")
@few
@given(model=models())
def test_prior_times_likelihood_is_the_gaussian(model):
    holds("targets-as-one-gaussian", by_bayes(model), **model)
    holds("3.49", by_bayes(model), using="3.51", **with_mean(model))


@numeric("3.50", "3.51", "weight-posterior-by-matching")
@few
@given(model=models())
def test_the_posterior_is_the_conditional_of_the_joint(model):
    m, S = conditioned(model)
    symbols = model | {"bold_m_N": m, "bold_S_N": S}
    holds("3.50", **symbols)
    holds("3.51", **symbols)
    table = [
        *page.defines("prior mean | {} | {}", "prior precision | {} | {}"),
        *page.defines("measurement | {} | {}", "noise precision | {} | {}"),
    ]
    offset = {"bold_A": model["bold_Phi"], "bold_b": [0] * model["N"]}
    holds("weight-posterior-by-matching", using=table, **offset, **symbols)


@numeric("posterior-weights-as-average")
@few
@given(model=models())
def test_the_mean_averages_the_prior_and_least_squares(model):
    Phi, t, *_ = arrays(model)
    m, S = conditioned(model)
    symbols = model | {"bold_w_ML": np.linalg.lstsq(Phi, t, rcond=None)[0]}
    holds("posterior-weights-as-average", bold_m_N=m, bold_S_N=S, **symbols)
    page.holds("They satisfy", **symbols)


@numeric("3.53", "3.54", "3.55")
@few
@given(model=models(), alpha=precisions)
def test_the_posterior_under_a_prior_centred_at_zero(model, alpha):
    model = centred(model, alpha)
    m, S = conditioned(model)
    holds("3.53", bold_m_N=m, bold_S_N=S, **model)
    holds("3.54", bold_S_N=S, **model)
    w = model["bold_w"]
    weights = Each(w, w + 1, w / 2 - Fraction(1, 3))
    holds("3.55", by_bayes(model), varying="bold_w", **model | {"bold_w": weights})


@numeric("weight-posterior-update", "one-more-point-by-matching")
@few
@given(model=models())
def test_one_update_gives_the_posterior_of_all_the_points(model):
    Phi, t = model["bold_Phi"], model["bold_t"]
    m, S = conditioned(model | {"bold_Phi": Phi[:-1], "bold_t": t[:-1]})
    new_m, new_S = conditioned(model)
    N = len(t) - 1
    symbols = {"bold_m": {N: m, N + 1: new_m}, "bold_S": {N: S, N + 1: new_S}, "N": N}
    symbols |= {"bold_phi": Phi[-1], "t": t[-1], "beta": model["beta"]}
    holds("weight-posterior-update", **symbols)
    holds("one-more-point-by-matching", **symbols)


@definition("3.56")
@few
@given(w=some.sized(some.vectors), alpha=precisions, q=st.sampled_from([3, 1, 2, Fraction(1, 2)]))
def test_the_general_prior_is_scipys(w, alpha, q):
    density = stats.gennorm(float(q), scale=float(2 / alpha) ** float(1 / q))
    head = {r"p(\mathbf{w} \mid \alpha)": lambda w, alpha: density.pdf(floats(w)).prod()}
    holds("3.56", head, bold_w=from_zero(w), M=len(w), alpha=alpha, q=q)


@numeric("power-prior-constant")
@settings(max_examples=5)
@given(alpha=precisions, q=st.sampled_from([3, 1, 2, Fraction(3, 2)]))
def test_the_constant_of_the_general_prior(alpha, q):
    ranges = {"w": Line(0, 2, breaks=[0]), "u": Interval(0, inf)}
    holds("power-prior-constant", alpha=alpha, q=q, **ranges)


@exact("weight-exponent-sorted", "weight-exponent-completed")
@few
@given(model=models())
def test_completing_the_square_in_the_weights(model):
    m, residual = model["bold_w"] - model["bold_m_0"], model["bold_t"] - fitted(model)
    Q = model["beta"] * residual @ residual + quadratic(m, model["bold_S_0"])
    using = ["3.51", *page.defines("Write c =")]
    holds("weight-exponent-sorted", using=using, Q=Q, **with_mean(model))
    holds("weight-exponent-completed", using=using, Q=Q, **with_mean(model))


@exact("one-more-point-exponent", "update-equals-batch")
@few
@given(model=models(), new=some.vectors(4))
def test_completing_the_square_for_one_more_point(model, new):
    w, beta, t = model["bold_w"], model["beta"], new[-1]
    phi, m, S = new[: len(w)], model["bold_m_0"], model["bold_S_0"]
    Q = beta * (t - w @ phi) ** 2 + quadratic(w - m, S)
    symbols = {"bold_w": w, "bold_phi": phi, "t": t, "beta": beta, "bold_m_N": m, "bold_S_N": S}
    holds("one-more-point-exponent", using=page.defines("and let c ="), Q=Q, **symbols)
    page.holds("as a quadratic form:", **symbols)
    rows = r"\boldsymbol{\phi}_n = \mathbf{r}_n"
    symbols = with_mean(model) | {"bold_phi": phi, "t": t, "bold_r": list(model["bold_Phi"])}
    holds("update-equals-batch", using=["3.51", rows], **symbols)


def fitted(model):
    return model["bold_Phi"] @ model["bold_w"]


def quadratic(v, covariance):
    return evaluate(
        r"\mathbf{v}^{\mathsf{T}} \mathbf{S}^{-1} \mathbf{v}", bold_v=v, bold_S=covariance
    )


# What the prose and the figures say.


def test_the_case_by_hand():
    beta = 1 / page.reads("The noise has variance {} too")
    before, after = line_after(0), line_after(1, beta=float(beta))
    for mean, variance in zip(before.mean, before.variance, strict=True):
        page.says("Gaussians with mean {} and variance {}", mean, variance)
    page.says("the target t_1 = {} at the input {}", T[0], X[0])
    page.says("now has mean {} and variance {}", after.mean[0], after.variance[0])
    page.says("still has mean {} and variance {}", after.mean[1], after.variance[1])


@pytest.mark.parametrize("N", [2, 3])
def test_the_covariance_of_the_noise(N):
    beta = Fraction(3, 2)
    covariance = np.eye(N) / float(beta)
    page.holds("It has determinant {}", equals=np.linalg.det(covariance), beta=beta, N=N)


def test_the_three_points(program):
    run, w = program("three_points"), line_after(3)
    precision = np.linalg.inv(w.covariance)
    page.says("Our three points are {*}. For", np.column_stack([X, T]))
    page.says(r"with \alpha = \beta = {}, the precision is {} and", run.alpha, precision)
    page.holds(", the precision is ... and", bold_Phi=LINE(X), bold_t=T)
    page.says("the covariance is {}, and the mean is {}", w.covariance, w.mean)
    page.says("least-squares weights are {}", np.polyfit(X, T, 1)[::-1])
    page.says("slope has variance {}, not {}", w.variance[1], 1 / precision[1, 1])
    assert w.conditional({0: 1}).variance[0] == approx(1 / precision[1, 1])
    assert run.m == approx(w.mean) and approx(w.covariance) == run.S
    assert program("one_at_a_time").m == approx(w.mean)


def test_the_table_of_updates():
    rows = []
    for N in range(4):
        w = line_after(N)
        precision = np.linalg.inv(w.covariance).round(9)
        rows.append([N, precision, (precision @ w.mean).round(9), w.mean])
    page.table(r"N | \mathbf{S}_N^{-1}", rows)


@few
@given(alpha=precisions, beta=precisions)
def test_the_mean_is_the_regularised_fit(alpha, beta):
    penalty = alpha / beta
    page.holds(r"with \lambda =", lambda_=penalty, alpha=alpha, beta=beta)
    ridge = pb.fit_least_squares(X, T, basis=LINE, penalty=float(penalty))
    w, doubled = (line_after(3, float(k * alpha), float(k * beta)) for k in (1, 2))
    assert w.mean == approx(ridge.weights) and doubled.mean == approx(w.mean)
    assert doubled.covariance == approx(w.covariance / 2)


@few
@given(model=models(shapes=[(2, 3)]), alpha=precisions)
def test_a_direction_that_the_data_miss_keeps_its_prior_variance(model, alpha):
    model = centred(model, alpha)
    S = conditioned(model)[1]
    page.holds(", we have", bold_v=model["bold_w"], bold_S_N=S, **model)
    v = np.linalg.svd(floats(model["bold_Phi"]))[2][-1]
    page.holds("stays at {}", equals=v @ S @ v, alpha=alpha)


def test_a_second_pass_doubles_the_noise_precision():
    twice = pb.fit_bayesian(X, T, basis=LINE, alpha=1, beta=1).update(X, T).weights
    assert twice.mean == approx(line_after(3, beta=2).mean)
    assert twice.covariance == approx(line_after(3, beta=2).covariance)


def test_the_figure_of_arriving_points(program):
    run = program("points_arrive")
    page.says("with intercept {} and slope {}", *run.truth)
    page.says("uniform on {}, and the noise has standard deviation {}", run.ends, run.noise)
    page.says("So the noise precision is {}, and ... precision {}", run.prior.beta, run.alpha)
    page.says("The rows have seen {*} points", run.sizes)
    page.says("Right: {} lines", len(run.lines))
    w = run.posterior.weights
    assert (abs(w.mean - run.truth) < 2 * np.sqrt(w.variance)).all()


@few
@given(w=some.positives(), alpha=precisions, q=st.sampled_from([3, 1, 2]))
def test_the_substitution(w, alpha, q):
    page.holds("so that w =", using=page.defines("Substitute u ="), w=w, alpha=alpha, q=q)
    slope = r"\frac{\mathrm{d}}{\mathrm{d}u} (2u / \alpha)^{1/q}"
    page.holds("the derivative of w in u, which is {}", equals=slope, u=w, alpha=alpha, q=q)


def test_the_printed_sum_leaves_the_density_flat_in_the_first_weight():
    first = page.reads("book sum from {} to")
    printed = rf"\exp(-\sum_{{j={first}}}^{{1}} \lvert w_j \rvert)"
    assert len({evaluate(printed, bold_w=from_zero([w, 2])) for w in (0, 10, 1000)}) == 1


def test_the_laplace_posterior_has_its_mean_away_from_its_peak(program):
    run = program("other_priors")
    page.says(r"once as {}, with \alpha = {} and \beta = {}", run.t, run.alpha, run.beta)

    def moment(k):
        def f(w):
            return w**k * stats.laplace.pdf(w, scale=2 / run.alpha) * stats.norm.pdf(run.t, w)

        return integrate.quad(f, -9, 9, points=[0])[0]

    assert run.mean == approx(moment(1) / moment(0), abs=1e-4)
    page.says("at exactly {}, but its mean is {}", run.w[run.posteriors[1].argmax()], run.mean)


def test_the_problem_about_a_constant(answers):
    m, S, beta, t = page.reads(
        "with prior mean {} and prior variance {}... precision is {}... targets are {*}. What"
    )
    model = {"bold_Phi": [[1]] * len(t), "bold_t": t, "bold_m_0": [m], "bold_S_0": [[S]]}
    mean = conditioned(model | {"beta": beta})[0][0]
    assert mean == approx(float(answers.constant_with_prior_mean()["answer"]))


def test_the_problem_about_a_fourth_point(answers):
    page.says("the posterior precision is {}. A", np.linalg.inv(line_after(3).covariance))
    x, beta = page.reads("arrives at the input {}, with noise precision {}")
    w = pb.fit_bayesian([*X, x], [*T, 0], basis=LINE, alpha=1, beta=float(beta)).weights
    precision = np.linalg.inv(w.covariance)
    page.says("new precision is {}, with determinant {}", precision, np.linalg.det(precision))
    assert w.variance[1] == approx(float(answers.slope_after_a_fourth_point()["answer"]))


def test_the_problem_about_a_penalty(answers):
    prior, noise = page.reads("with standard deviation {}, and the noise has standard deviation {}")
    alpha, beta = Fraction(prior) ** -2, Fraction(noise) ** -2
    page.says("The prior precision is {} and the noise precision is {}", alpha, beta)
    assert alpha / beta == answers.matching_penalty()["answer"]
