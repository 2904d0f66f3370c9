"""Sections 2.3.4 and 2.3.5: maximum likelihood for the Gaussian, in a batch and sequentially."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Density, Each, Joint, Line
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import evaluate, means, value_on

page = section(__file__)
few = settings(max_examples=3)
SIZES = ((4, 2), (5, 3))
ESTIMATES = ["2.121", "2.122"]
SPREAD = "spread-matrix-about-centre"
LIKELIHOOD = r"p(\mathbf{X} \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})"
PRODUCT = r"\prod_{n=1}^{N} \mathcal{N}(\mathbf{x}_n \mid \boldsymbol{\mu}, \boldsymbol{\Sigma})"
MODEL = r"p(x \mid \theta) = \mathcal{N}(x \mid \theta, \sigma^2)"


def floats(values):
    return np.array(values, dtype=float)


def fractions(values):
    return np.array(values, dtype=object) * Fraction(1)


def mean(X):
    return X.sum(axis=0) / len(X)


def spread(X, centre):
    return (X - centre).T @ (X - centre) / len(X)


def case(N, D):
    """Points, a mean and a covariance. The first N - 1 points fill the space."""
    points = some.matrices(N, D).map(lambda X: X / 2 + np.eye(N, D, dtype=int) * Fraction(17, 7))
    points = points.filter(lambda X: np.linalg.det(np.cov(floats(X[:-1]).T)) > 0.01)
    return st.tuples(points, some.vectors(D), some.covariances(D))


in_each_size = st.tuples(*(case(N, D) for N, D in SIZES))


def data(X):
    return {"bold_x": list(X), "N": len(X), "D": X.shape[1]}


def likelihood(X, mu, Sigma):
    return stats.multivariate_normal(floats(mu), floats(Sigma)).pdf(floats(X)).prod()


@definition("2.119", "2.121", "2.122", "2.125", "2.292", "spread-matrix-about-centre")
@few
@given(cases=in_each_size)
def test_the_estimates_are_the_librarys(cases):
    for X, mu, _ in cases:
        fit, symbols = pb.fit_gaussian(floats(X)), data(X)
        holds("2.119", bold_s=X.sum(axis=0), bold_R=X.T @ X, **symbols)
        holds("2.121", bold_mu_ML=fit.mean, bold_mu=mu, **symbols)
        holds("2.122", using="2.121", bold_Sigma_ML=fit.covariance, bold_mu=mu, **symbols)
        holds("2.125", using="2.121", tilde_bold_Sigma=np.cov(floats(X).T), bold_mu=mu, **symbols)
        holds(SPREAD, bold_C=spread(X, mu), bold_mu=mu, **symbols)
        x = X[:, 0]
        holds("2.292", sigma_ML_sq=spread(x, mu[0]), x=list(x), mu=mu[0], N=len(x))


@exact("three-points-covariance")
def test_three_points_by_hand():
    X = fractions(page.reads("Take the points {}, {} and {}"))
    holds("three-points-covariance", using=ESTIMATES, **data(X))
    page.says("Their mean is {}, so the deviations are {}, {} and {}", mean(X), *(X - mean(X)))
    page.says("and adding gives ... = {}.", (X - mean(X)).prod(axis=1).sum())


@numeric("2.118", "2.120", "gaussian-log-likelihood-trace")
@few
@given(cases=in_each_size)
def test_the_log_likelihood(cases):
    for X, mu, Sigma in cases:
        symbols = {"bold_X": X, "bold_mu": mu, "bold_Sigma": Sigma + np.eye(len(mu), dtype=int)}
        for formula in ("2.118", "2.120", "gaussian-log-likelihood-trace"):
            holds(formula, {LIKELIHOOD: likelihood}, using=SPREAD, **symbols, **data(X))


@exact("spread-matrix-from-sums", "spread-matrix-split")
@few
@given(cases=in_each_size)
def test_the_spread_about_any_centre(cases):
    for X, mu, Sigma in cases:
        using = [SPREAD, *ESTIMATES, *page.defines(r"\mathbf{e} =", r"\mathbf{u}_n =")]
        symbols = {"bold_s": X.sum(axis=0), "bold_R": X.T @ X, "bold_mu": mu, **data(X)}
        holds("spread-matrix-from-sums", using=using, **symbols)
        holds("spread-matrix-split", using=using, bold_Sigma=Sigma, **symbols)
        page.holds(r"give \boldsymbol{\Sigma}_{\mathrm{ML}} =", using=ESTIMATES, **symbols)
        page.holds("For any vector and matrix,", bold_z=mu, bold_A=X[: len(mu)])


@numeric("vector-gaussian-likelihood-gap")
@settings(max_examples=2)
@given(cases=in_each_size)
def test_no_gaussian_beats_the_estimates(cases):
    for X, *other in cases:
        best = mean(X), spread(X, mean(X))
        for mu, Sigma in (best, (other[0], other[1] + np.eye(X.shape[1], dtype=int))):
            holds(
                "vector-gaussian-likelihood-gap",
                {LIKELIHOOD: likelihood},
                using=page.defines(r"\mathbf{e} ="),
                q=some.normal("bold_x", *best, order=3),
                h=some.normal("bold_x", mu, Sigma),
                bold_X=X,
                bold_mu=mu,
                bold_Sigma=Sigma,
                bold_mu_ML=best[0],
                bold_Sigma_ML=best[1],
                N=len(X),
                D=len(mu),
            )


@exact("2.123", "2.124", "2.291", "two-points-second-moment")
@exact("sample-mean-outer-product", "covariance-bias-steps")
@settings(max_examples=2)
@given(p=some.joints("bold_x"))
def test_averages_over_data_sets(p):
    mu, Sigma = (
        evaluate(r"\mathbb{E}[\mathbf{x}]", p),
        evaluate(r"\operatorname{cov}[\mathbf{x}]", p),
    )
    for N in (2, 3):
        sets, indices = p.sample("bold_x", N), dict.fromkeys("nm", range(1, N + 1))
        using = [*ESTIMATES, *page.defines(r"\mathbf{z}_n =", r"\mathbf{e} =")]
        symbols = {"using": using, "N": N, "bold_mu": mu, "bold_Sigma": Sigma}
        for formula in ("2.123", "2.124", "sample-mean-outer-product", "covariance-bias-steps"):
            holds(formula, sets, **symbols)
        for formula in ("2.291", "two-points-second-moment"):
            holds(formula, sets, **symbols, **indices)
        missing = r"\mathbb{E}[\mathbf{e} \mathbf{e}^{\mathsf{T}}]"
        page.holds("which averages to {}", sets, equals=missing, **symbols)


@exact("2.126", "welford-covariance-update", "welford-update-steps")
@few
@given(cases=in_each_size)
def test_the_updates_give_the_batch_estimates(cases):
    for X, _, _ in cases:
        means = [mean(X[:n]) for n in range(1, len(X) + 1)]
        spreads = [spread(X[:n], m) for n, m in enumerate(means, 1)]
        symbols = {"bold_mu_ML_step": means, "using": page.defines(r"\mathbf{r} ="), **data(X)}
        holds("2.126", **symbols)
        holds("welford-covariance-update", bold_Sigma_ML_step=spreads, **symbols)
        holds("welford-update-steps", bold_S=spreads[-2], bold_V=spreads[-1], **symbols)


@numeric("2.127", "2.128")
@settings(max_examples=2)
@given(c=st.integers(1, 3))
def test_a_regression_function(c):
    density = r"\mathcal{N}(z \mid \theta^3 + c, 2) / 2"
    p = Density(density, z=Line(c, 2), theta=Each(Fraction(1, 2), Fraction(-3, 2)))
    for formula in ("2.127", "2.128"):
        holds(formula, p, using=r"f(\theta) = \theta^3 + c", c=c)


@numeric("2.129", "2.133", "2.135", "2.136")
@few
@given(x=some.vectors(4), theta=some.rationals(), sigma=some.positives())
def test_robbins_monro_gives_the_running_mean(x, theta, sigma):
    sigma += 1
    for N in (3, 4):
        means = [mean(x[:n]) for n in range(1, N + 1)]
        a = [sigma**2 / (n + 1) for n in range(1, N + 1)]
        symbols = {"x": list(x[:N]), "N": N, "sigma": sigma, "theta_step": means, "a": a}
        page.holds("Choose a_{N-1} =", a=a, sigma=sigma, N=N)
        holds("2.129", using=r"z(\theta) = (\theta - x_N) / \sigma^2", **symbols)
        holds("2.133", using=MODEL, theta_ML=means[-1], theta=theta, **symbols)
        holds("2.135", using=MODEL, theta=theta, **symbols)
    density = stats.norm(float(x[0]), float(sigma)).logpdf
    z = density(float(theta) - 0.5) - density(float(theta) + 0.5)  # exact for a parabola
    holds("2.136", z=z, x=x[0], theta=theta, sigma=sigma)


@numeric("2.134")
@settings(max_examples=2)
@given(theta=st.integers(5, 7))
def test_the_average_slope_is_near_its_expectation(theta):
    p = Joint("x", {1: 1, 3: 2})
    for x, within in (([1, 3, 3], 1e-6), ([1, 1, 3, 3, 3], 0.1)):
        heads = {r"p(x \mid \theta)": lambda x, theta: np.exp(-(float(x - theta) ** 2) / 2)}
        holds("2.134", p, heads, bold_x=x, N=len(x), theta=theta, within=within)


@numeric("log-determinant-direction", "inverse-trace-direction")
@numeric("likelihood-gradient-in-covariance")
@settings(max_examples=2)
@given(cases=in_each_size)
def test_derivatives_in_a_matrix(cases):
    for X, mu, Sigma in cases:
        symbols = {"bold_mu": mu, "bold_Sigma": Sigma + np.eye(len(mu), dtype=int), **data(X)}
        symbols |= {"bold_C": spread(X, mu), "bold_H": X[: len(mu)]}
        holds("log-determinant-direction", **symbols)
        holds("inverse-trace-direction", **symbols)
        holds(
            "likelihood-gradient-in-covariance",
            using=rf"L = \ln \left( {PRODUCT} \right)",
            **symbols,
        )


def slope_in_covariance(x, mu, Sigma):
    """By an imaginary step in each entry, which keeps the digits that a difference loses."""
    z, D, step = floats(x) - floats(mu), len(mu), 1e-20
    moved = floats(Sigma) + 1j * step * np.eye(D * D).reshape(D, D, D, D)
    log_density = -(np.log(np.linalg.det(moved)) + np.linalg.inv(moved) @ z @ z) / 2
    return log_density.imag / step


@numeric("known-mean-variance-update", "log-density-slope-in-variance", "variance-update-as-step")
@numeric("known-mean-covariance-update", "log-density-slope-in-covariance")
@numeric("covariance-update-as-step")
@settings(max_examples=2)
@given(cases=in_each_size)
def test_updates_about_a_known_mean(cases):
    for X, mu, _ in cases:
        old, new, N = spread(X[:-1], mu), spread(X, mu), len(X)
        g = r"g = \frac{\partial}{\partial v} \ln \mathcal{N}(x_N \mid \mu, v)"
        line = {"using": g, "v": old[0, 0], "w": new[0, 0], "x": list(X[:, 0]), "mu": mu[0], "N": N}
        holds("known-mean-variance-update", **line)
        holds("log-density-slope-in-variance", **line)
        holds("variance-update-as-step", **line)
        if step := line["w"] - line["v"]:
            needed = float(step) / slope_in_covariance(X[-1, :1], mu[:1], old[:1, :1]).item()
            page.holds("with a_{N-1} =", a={N - 1: needed}, **line)
        symbols = {"bold_Sigma": old, "bold_W": new, "bold_mu": mu, **data(X)}
        symbols |= {"bold_G": slope_in_covariance(X[-1], mu, old)}
        symbols["using"] = page.defines(r"\mathbf{z} =")
        for formula in ("known-mean-covariance-update", "covariance-update-as-step"):
            holds(formula, **symbols)
        holds("log-density-slope-in-covariance", **symbols)


# What the prose and the figures say.


def test_the_examples_use_the_three_points(program):
    batch, stream = program("three_points"), program("one_at_a_time")
    for run in (batch, stream):
        page.says("Take the points {}, {} and {}", *run.X)
    assert stream.covariance == approx(batch.covariance)
    with pytest.raises(ValueError, match="no spread"):
        pb.fit_gaussian(batch.X[:2])


def test_the_ellipses(program):
    run = program("growing_sample")
    distance = page.reads("drawn at Mahalanobis distance {}")
    assert run.fit.mahalanobis(run.ellipse) == approx(distance)


def test_the_running_mean_of_the_readings():
    x = fractions(page.reads("For the readings {*}, the estimate"))
    page.says("moves to ... = {}, and ends at ... = {}.", mean(x[:2]), mean(x))


def test_only_one_schedule_settles_at_the_root(program):
    constant, too_fast, right = (floats(path[-100:]) for path in program("step_sizes").paths)
    assert constant.std() > 0.3
    assert too_fast.min() > 2 and too_fast.std() < 0.01
    assert abs(right).max() < 0.15


def test_the_plotted_steps_have_the_index_of_the_update(program):
    run = program("step_sizes")
    N, theta = run.ax.lines[-1].get_data()
    z = theta + run.noise
    assert -np.diff(theta) == approx((z / (N + 1))[:-1])


def test_the_regression_function_of_a_gaussian_mean():
    z = r"\mathbb{E}[-(x - \theta) / \sigma^2]"
    page.holds(
        "the regression function is {}", some.normal("x", 2, 9), mu=2, sigma=3, theta=7, equals=z
    )


def test_adding_the_step_moves_away_from_the_root():
    theta, count = page.reads("and start from {}. After {} additions")
    for N in range(1, int(count) + 1):
        f = value_on(page, r"Take f(\theta) =", theta=theta)
        theta += value_on(page, "and steps a_N =", N=N) * f
    page.says("additions the estimate is {}", theta)


def test_the_printed_index_misses_the_mean():
    x = fractions(page.reads("as the start, the readings {*} end"))
    theta = x[0]
    for N, reading in enumerate(x[1:], 2):
        theta += value_on(page, "Bishop gives {} as", sigma=3, N=N - 1) * (reading - theta) / 9
    page.says("end at the estimate {}, and not at their mean {}", theta, mean(x))


def test_raw_sums_lose_the_variance(program):
    run = program("raw_sums")
    x = fractions([int(reading) for reading in run.readings]) - page.reads("Add {} to each")
    page.says("For the readings {*}, the estimate", x)
    page.says("a variance of {} in place of {}", run.from_sums, spread(x, mean(x)))
    assert run.variance == approx(float(spread(x, mean(x))))


def test_no_single_step_size_updates_a_matrix():
    Sigma = np.diag(fractions(page.reads("diagonal with variances {} and {}")))
    G, N = slope_in_covariance([0, 0], [0, 0], Sigma), 5
    first, second = floats(np.diag(-Sigma / N)) / np.diag(floats(G))
    assert value_on(page, "needs a step size of {}", N=N) == approx(first)
    assert value_on(page, "the second needs {}", N=N) == approx(second)


def test_the_problems(answers):
    X = fractions(page.reads("fitted to the points {}, {} and {}"))
    assert spread(X, mean(X))[0, 1] == answers.off_diagonal()["answer"]
    for component in mean(X):
        page.says("Both components have mean {}", component)
    count, old, x = page.reads("The mean of {} readings is {}. The next reading is {}")
    assert Fraction(count * old + x, count + 1) == answers.next_mean()["answer"]
    count, old, v, x = page.reads(
        "For {} readings, ... mean is {} and the variance is {}. ... is {}"
    )
    new, square = Fraction(count * old + x, count + 1), count * (v + old**2) + x**2
    assert Fraction(square, count + 1) - new**2 == answers.next_variance()["answer"]
    page.says("The error is {}", x - old)


@given(A=some.matrices(3), B=some.matrices(3))
def test_a_trace_allows_two_factors_to_swap(A, B):
    phrase = "a trace: both {} and {} add up all the products {}"
    claim = r"#1 = #2 = \sum_{i=1}^{3} \sum_{j=1}^{3} #3"
    means(page, phrase, claim, bold_A=A, bold_B=B)
