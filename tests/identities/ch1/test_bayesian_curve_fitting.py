"""The formulas of section 1.2.6, Bayesian curve fitting."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Joint, Space
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import CURVE, few, floats, problems
from tests.identities.section import section
from tests.identities.verbal import means

page = section(__file__)
integrals = settings(max_examples=8)

POSTERIOR = "posterior-mean-and-covariance"
# The pages' short forms, in which phi is the vector at the new input.
HEIGHT = r"y(x, \mathbf{w}) = \boldsymbol{\phi}^{\mathsf{T}} \mathbf{w}"
MEAN = r"m(x) = \boldsymbol{\phi}^{\mathsf{T}} \mathbf{m}"
VARIANCE = r"s^2(x) = \beta^{-1} + \boldsymbol{\phi}^{\mathsf{T}} \mathbf{S} \boldsymbol{\phi}"
# The posterior mean with the new point among the data.
CENTRE = (
    r"\mathbf{c} = \beta (\mathbf{S}^{-1} + \beta \boldsymbol{\phi} \boldsymbol{\phi}^{\mathsf{T}})"
    r"^{-1} (\boldsymbol{\Phi}^{\mathsf{T}} \mathbf{t} + t \boldsymbol{\phi})"
)
STEPS = [POSTERIOR, MEAN, VARIANCE, CENTRE, "predictive-exponent"]

TEX = {"w": r"\mathbf{w}", "t": "t", "x": "x", "inputs": r"\mathbf{x}", "targets": r"\mathbf{t}"}


class Model:
    """Coefficients, training targets and the new target as one Gaussian vector.

    Every conditional is a ratio of two of its marginals, so neither independence assumption
    and no completed square goes into them.
    """

    def __init__(self, problem):
        K, N = problem.M + 1, len(problem.inputs)
        design = np.vstack([np.eye(K), *(floats(problem.phi(x)) for x in problem.inputs)])
        design = np.vstack([design, floats(problem.phi(problem.x))])
        noise = np.diag([0] * K + [1] * (N + 1)) / float(problem.beta)
        self.covariance = design @ design.T / float(problem.alpha) + noise
        self.places = {"w": range(K), "targets": range(K, K + N), "t": [K + N]}

    def marginal(self, **values):
        places = [place for name in values for place in self.places[name]]
        point = np.hstack([floats(value) for value in values.values()])
        covariance = self.covariance[np.ix_(places, places)]
        exponent = -point @ np.linalg.solve(covariance, point) / 2
        return np.exp(exponent) / np.sqrt(np.linalg.det(2 * np.pi * covariance))

    def conditional(self, values, **given):
        return self.marginal(**values, **given) / self.marginal(**given)

    def heads(self):
        given = self.conditional
        return {
            r"p(t \mid x, \mathbf{x}, \mathbf{t})": lambda t, x, xs, ts: given(
                {"t": t}, targets=ts
            ),
            r"p(t, \mathbf{w} \mid x, \mathbf{x}, \mathbf{t})": lambda t, w, x, xs, ts: given(
                {"t": t, "w": w}, targets=ts
            ),
            r"p(t \mid \mathbf{w}, x, \mathbf{x}, \mathbf{t})": lambda t, w, x, xs, ts: given(
                {"t": t}, w=w, targets=ts
            ),
            r"p(\mathbf{w} \mid x, \mathbf{x}, \mathbf{t})": lambda w, x, xs, ts: given(
                {"w": w}, targets=ts
            ),
        }


class AnyModel(Model):
    """All five quantities as one Gaussian vector, in which nothing is independent of anything."""

    def __init__(self, size, rng):
        sizes = {"w": size, "t": 1, "x": 1, "inputs": 2, "targets": 2}
        ends = np.cumsum(list(sizes.values()))
        self.places = {n: range(end - sizes[n], end) for n, end in zip(sizes, ends, strict=True)}
        mixing = rng.normal(size=(ends[-1], ends[-1]))
        self.covariance = mixing @ mixing.T + np.eye(ends[-1])

    def heads(self):
        """Every density of t, w or both, so that one with a condition missing has a value too."""

        def density(wanted, given):
            def at(*values):
                named = dict(zip(wanted + given, values, strict=True))
                return self.conditional({name: named.pop(name) for name in wanted}, **named)

            return at

        return {
            rf"p({', '.join(map(TEX.get, wanted))} \mid {', '.join(map(TEX.get, given))})": density(
                wanted, given
            )
            for wanted in [("t",), ("w",), ("t", "w")]
            for count in range(1, 5)
            for given in combinations([name for name in TEX if name not in wanted], count)
        }

    def weight_space(self, others):
        """The nodes go where w lives, given the values of all the rest."""
        precision, size = np.linalg.inv(self.covariance), len(self.places["w"])
        covariance = np.linalg.inv(precision[:size, :size])
        return Space(-covariance @ precision[:size, size:] @ floats(others), covariance, order=3)


def factors(problem):
    """The two factors of (1.68): scipy's noise density and the library's posterior."""
    posterior, deviation = problem.posterior().weights, float(problem.beta) ** -0.5

    def noise(t, x, w):
        return stats.norm.pdf(float(t), floats(problem.phi(x)) @ floats(w), deviation)

    return {
        r"p(t \mid x, \mathbf{w})": noise,
        r"p(\mathbf{w} \mid \mathbf{x}, \mathbf{t})": lambda w, xs, ts: posterior.pdf(floats(w)),
    }


def around(gaussian):
    """All of weight space, with the nodes placed where this Gaussian lives."""
    return Space(gaussian.mean, gaussian.covariance, order=6)


def at_new_point(problem):
    return problem.symbols | {"x": problem.x, "t": problem.t}


def during_the_steps(problem):
    """The symbols of the four steps, where phi is the vector at the new input."""
    return at_new_point(problem) | {"bold_phi": list(problem.phi(problem.x))}


def after_new_point(problem):
    return problem.posterior().update(float(problem.x), float(problem.t)).weights


@exact("one-coefficient-square")
@given(w=some.rationals())
def test_one_coefficient_by_hand(w):
    using = r"J(w) = \frac{\beta}{2} (w - t)^2 + \frac{\alpha}{2} w^2"
    holds("one-coefficient-square", using=using, w=w, t=2, alpha=1, beta=1)


@numeric("predictive-from-two-rules", "1.68")
@integrals
@given(problem=problems(orders=(1, 0)), seen=some.vectors(6))
def test_prediction_averages_over_the_weights(problem, seen):
    # The two rules hold for any model, so theirs meets neither assumption.
    model = AnyModel(problem.M + 1, np.random.default_rng(0))
    values = {"t": seen[0], "x": seen[1], "bold_x": seen[2:4], "bold_t": seen[4:]}
    holds("predictive-from-two-rules", model.heads(), bold_w=model.weight_space(seen), **values)

    heads = Model(problem).heads() | factors(problem)
    symbols = at_new_point(problem) | {"bold_w": around(after_new_point(problem))}
    holds("1.68", heads, **symbols)


@numeric("predictive-assumptions")
@few
@given(problem=problems())
def test_the_model_meets_both_assumptions(problem):
    heads = Model(problem).heads() | factors(problem)
    holds("predictive-assumptions", heads, **at_new_point(problem))


@exact("squared-residuals-expanded")
@exact("map-objective-expanded", "gaussian-square-expanded", "posterior-square-completed")
@few
@given(problem=problems())
def test_completing_the_square_in_the_objective(problem):
    using = [CURVE, "1.67", POSTERIOR]
    holds("squared-residuals-expanded", **problem.symbols)
    holds("map-objective-expanded", using=using, **problem.symbols)
    holds("gaussian-square-expanded", using=using, **problem.symbols)
    holds("posterior-square-completed", using=using, **problem.symbols)


@numeric("posterior-mean-and-covariance", "1.72")
@few
@given(problem=problems())
def test_posterior_moments_are_the_librarys(problem):
    weights = problem.posterior().weights
    moments = {"bold_m": weights.mean.tolist(), "bold_S": weights.covariance.tolist()}
    holds("posterior-mean-and-covariance", **moments, **problem.symbols)
    holds("1.72", **moments, **problem.symbols)


@numeric("gaussian-posterior")
@few
@given(problem=problems())
def test_posterior_is_gaussian(problem):
    model = Model(problem)
    head = {
        r"p(\mathbf{w} \mid \mathbf{x}, \mathbf{t})": lambda w, xs, ts: model.conditional(
            {"w": w}, targets=ts
        )
    }
    holds("gaussian-posterior", head, using=POSTERIOR, **problem.symbols)


@numeric("noise-plus-curve")
@few
@given(problem=problems())
def test_the_variance_is_the_noise_plus_that_of_the_curve(problem):
    # Only means and covariances matter, so a few values stand in for each Gaussian.
    posterior, deviation = problem.posterior(), float(problem.beta) ** -0.5
    m, S = posterior.weights.mean, posterior.weights.covariance
    offsets = np.linalg.cholesky(len(m) * S).T
    weights = Joint("bold_w", {tuple(m + sign * u): 1 for u in offsets for sign in (1, -1)})
    noise = Joint("epsilon", {deviation: 1, -deviation: 1})
    symbols = during_the_steps(problem) | {"using": [POSTERIOR, HEIGHT]}
    del symbols["bold_w"]

    def s_sq(x):
        return posterior.predictive(float(x)).variance

    holds("noise-plus-curve", weights * noise, s_sq=s_sq, **symbols)


@numeric("curve-variance")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_the_variance_of_the_curve(problem):
    posterior = problem.posterior()
    variance = posterior.curve_variance(float(problem.x))
    heads = factors(problem) | {r"\operatorname{var}[y(x, \mathbf{w})]": variance}
    symbols = during_the_steps(problem) | {"bold_w": around(posterior.weights)}
    holds("curve-variance", heads, using=POSTERIOR, **symbols)


@definition("predictive-exponent")
@few
@given(problem=problems())
def test_the_exponent_is_that_of_the_two_densities(problem):
    weights, noise = problem.posterior().weights, stats.norm(scale=float(problem.beta) ** -0.5)

    def Q(w):
        residual = float(problem.t) - floats(problem.phi(problem.x)) @ floats(w)
        peaks = noise.logpdf(0) + weights.log_pdf(weights.mean)
        return 2 * (peaks - noise.logpdf(residual) - weights.log_pdf(floats(w)))

    holds("predictive-exponent", using=POSTERIOR, Q=Q, **during_the_steps(problem))


@exact(
    "predictive-gradient",
    "predictive-centre-direction",
    "predictive-distance-split",
    "predictive-centre",
)
@few
@given(problem=problems())
def test_the_exponent_and_its_centre(problem):
    symbols = during_the_steps(problem) | {"using": STEPS}
    holds("predictive-gradient", **symbols)
    holds("predictive-centre-direction", **symbols)
    holds("predictive-distance-split", **symbols)
    holds("predictive-centre", **symbols)


@exact("predictive-square-constant", "predictive-square-completed")
@few
@given(problem=problems())
def test_completing_the_square_in_the_exponent(problem):
    holds("predictive-square-constant", using=STEPS, **during_the_steps(problem))
    holds("predictive-square-completed", using=STEPS, **during_the_steps(problem))


@numeric("predictive-integral-done")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_integrating_the_weights_out(problem):
    symbols = during_the_steps(problem) | {"bold_w": around(after_new_point(problem))}
    holds("predictive-integral-done", using=STEPS, **symbols)


@numeric("1.69")
@few
@given(problem=problems())
def test_prediction_is_gaussian(problem):
    using = ["1.70", "1.71", "1.72"]
    holds("1.69", Model(problem).heads(), using=using, **at_new_point(problem))


@numeric("1.70", "1.71")
@few
@given(problem=problems())
def test_predictive_moments_are_the_librarys(problem):
    predictive = problem.posterior().predictive
    symbols = at_new_point(problem)
    holds("1.70", using="1.72", m=lambda x: predictive(float(x)).mean, **symbols)
    holds("1.71", using="1.72", s_sq=lambda x: predictive(float(x)).variance, **symbols)


@definition("regression-evidence")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_evidence_is_the_librarys(problem):
    posterior = problem.posterior()
    head = {
        r"p(\mathbf{t} \mid \mathbf{x}, \alpha, \beta)": lambda *_: np.exp(posterior.log_evidence)
    }
    symbols = problem.symbols | {"bold_w": around(posterior.weights)}
    holds("regression-evidence", head, using=[CURVE, "1.61", "1.65"], **symbols)


@numeric("evidence-integral-done")
@integrals
@given(problem=problems(orders=(1, 0)))
def test_the_integral_in_the_evidence(problem):
    symbols = problem.symbols | {"bold_w": around(problem.posterior().weights)}
    holds("evidence-integral-done", using=[CURVE, "1.67", POSTERIOR], **symbols)


@numeric("log-evidence")
@few
@given(problem=problems())
def test_log_evidence_is_the_marginal_of_the_targets(problem):
    model = Model(problem)
    head = {
        r"p(\mathbf{t} \mid \mathbf{x}, \alpha, \beta)": lambda ts, *_: model.marginal(targets=ts)
    }
    holds("log-evidence", head, using=[CURVE, "1.67", POSTERIOR], **problem.symbols)


@numeric("evidence-integrand")
@few
@given(problem=problems())
def test_likelihood_times_prior(problem):
    holds("evidence-integrand", using=[CURVE, "1.61", "1.65", "1.67"], **problem.symbols)


def with_one_more_point(problem):
    """The symbols of Exercise 1.X6, where the new covariance is inverted from the start."""
    inverted = (
        r"\mathbf{S}' = (\alpha \mathbf{I} + \beta \mathbf{P}^{\mathsf{T}} \mathbf{P})^{-1}",
        r"s^2(z) = \beta^{-1} + \mathbf{a}^{\mathsf{T}} \mathbf{S} \mathbf{a}",
    )
    return problem.symbols | {
        "using": [POSTERIOR, *inverted, *page.defines("Write v =")],
        "z": problem.x,
        "bold_a": list(problem.phi(problem.x)),
        "bold_phi": problem.w,
        "bold_P": [list(problem.phi(x)) for x in [*problem.inputs, problem.x]],
    }


@exact(
    "covariance-after-one-point",
    "covariance-update-checked",
    "curve-variance-falls",
    "variance-at-an-observed-input",
)
@few
@given(problem=problems())
def test_one_more_point_never_raises_the_variance(problem):
    symbols = with_one_more_point(problem)
    holds("covariance-after-one-point", **symbols)
    holds("covariance-update-checked", **symbols)
    holds("curve-variance-falls", **symbols)
    holds("variance-at-an-observed-input", **symbols)
    # Far from the data, with little noise, the bound is almost reached.
    far = replace(problem, x=9, beta=5 * problem.beta)
    holds("variance-at-an-observed-input", **with_one_more_point(far))


# What the prose and the figures say.

page.unchecked(r"As before, \boldsymbol{\phi}(x) =", "a definition with dots")

GRID = np.linspace(0, 1, 101)


def fit(x, t, M, alpha, beta):
    basis = pb.PolynomialBasis(degree=M)
    return pb.fit_bayesian(floats(x), floats(t), basis=basis, alpha=float(alpha), beta=float(beta))


def line():
    """The line fitted to three points, from the data and the precisions that the page gives."""
    *points, precision = page.reads(r"line fitted to ... {}, {} and {}... with \alpha = \beta = {}")
    return fit(*zip(*points, strict=True), 1, precision, precision)


def test_one_coefficient_and_one_point():
    t, precision = page.reads(r"target t_1 = {}, and \alpha = \beta = {}")
    posterior = fit([0], [t], 0, precision, precision)
    w, new = posterior.weights, posterior.predictive(0)
    page.says("Gaussian with mean {} and variance {}. Two", w.mean, w.covariance)
    exponent = np.diff(stats.norm(2, 3).logpdf([2, 7]))[0]
    page.holds("which is {} for the variable", w=7, mu=2, sigma=3, equals=exponent)
    page.says("the prediction has mean {} and variance {}", new.mean, new.variance)
    page.says("the noise alone, {}", 1 / posterior.beta)


@few
@given(problem=problems())
def test_the_posterior_mean_is_the_map_solution(problem):
    ridge = problem.least_squares(penalty=problem.alpha / problem.beta)
    symbols = problem.symbols | {"using": POSTERIOR, "bold_w_MAP": ridge.weights, "x": problem.x}
    page.holds(r"\mathbf{S}^{-1}\mathbf{m} =", **symbols)
    page.holds(r"Because \mathbf{m} =", **symbols)
    page.holds("mean {} is the number {}", m=lambda x: ridge(float(x)), **symbols)
    page.holds(r"\alpha^{M + 1} \det", **symbols)


@few
@given(problem=problems())
def test_the_algebra_of_the_posterior(problem):
    symbols = problem.symbols | {"using": POSTERIOR}
    page.holds("order of the factors, so", **symbols)
    page.holds("In the last step, {} is a single number, ... transpose, {}", **symbols)
    page.holds("Writing it with", **symbols)
    page.holds("The quadratic terms agree if", **symbols)
    powers = range(problem.M + 1)
    Phi = [list(problem.phi(x)) for x in problem.inputs]
    for i, j in product(powers, powers):
        entry = (np.transpose(Phi) @ Phi)[i, j]
        points = {"bold_x": problem.inputs, "n": range(1, len(Phi) + 1)}
        page.holds("counted from 0, is {}", equals=entry, i=i, j=j, **points)
    ratio = r"\det \mathbf{S} / \det(#1) = \det(\alpha \mathbf{S})"
    means(page, "The prior's covariance is {}", ratio, **symbols, bold_I=np.eye(len(powers)))
    page.holds(r"s^2(x) \ge", using=["1.71", "1.72"], **at_new_point(problem))


@few
@given(problem=problems())
def test_the_algebra_between_the_four_steps(problem):
    symbols = during_the_steps(problem) | {"using": STEPS}
    page.holds("For the first, write", **symbols)
    page.holds("In the second we use", **symbols)
    page.holds(r"These are ... and \beta", **symbols)
    page.holds("The height of the curve is y(", **symbols | {"using": "1.1"})
    height = problem.posterior().predictive(float(problem.x)).mean
    page.holds("from the mean m(x) =", m=lambda x: height, **symbols | {"using": POSTERIOR})
    page.holds("so the height has mean {}", equals=height, **symbols)
    from_mean = float(problem.phi(problem.x) @ problem.w) - height
    page.holds("its mean by the number {}", equals=from_mean, **symbols)
    page.holds("so its square is {}", equals=from_mean**2, **symbols)
    means(
        page, "Set this to zero ... divide by {}", r"#1 = \frac{\mathrm{d}}{\mathrm{d}z} z^2", z=1
    )
    moved = r"\mathbf{c} = \mathbf{m} + #2 #1"
    means(
        page, "in the direction {}. They move by this vector times the number {}", moved, **symbols
    )


def test_the_three_point_posterior(program):
    S, m = line().weights.covariance, line().weights.mean
    page.says(r"get \mathbf{S}^{-1} = {}, hence \mathbf{S} = {}", np.linalg.inv(S), S)
    page.says(r"and \mathbf{m} = {}", m)
    data = {"bold_Phi": program("three_points").Phi, "bold_t": program("three_points").t}
    page.says(r"The rows of \boldsymbol{\Phi} are {*}. The", data["bold_Phi"])
    page.holds("The matrix products are", **data)
    page.holds("The matrix products are ... and", **data)
    page.says("with {} draws from the posterior", program("weight_space").w.shape[1])
    assert approx(S) == program("three_points").S


def test_the_three_point_prediction():
    at = line().predictive
    page.holds(r"With \boldsymbol{\phi} =", bold_phi=line().basis([3])[0], x=3)
    page.holds("give m(x) =", m=lambda x: at(x).mean, x=range(4))
    page.holds("and s^2(x) =", s_sq=lambda x: at(x).variance, x=range(4))
    among, beyond = map(at, page.reads("Among the data, at x = {}... Beyond them, at x = {}"))
    page.says(", the variance is {}. Beyond", among.variance)
    page.says("the mean is {} and the variance has grown to {}", beyond.mean, beyond.variance)


def test_the_misprinted_matrix_is_not_symmetric(program):
    x = page.reads("three points and x = {}")
    misprint = np.eye(2) + sum(np.outer(row, [1, x]) for row in program("three_points").Phi)
    page.says("the misprint gives {}", misprint)


def test_the_common_slips():
    inputs, x = page.reads(r"In our example \mathbf{x} = {} and x = {}")
    posterior = line()
    for targets in page.reads("The targets {*} both"):
        other = fit(inputs, targets, 1, posterior.alpha, posterior.beta).predictive
        page.holds("both give", s_sq=lambda x, other=other: other(x).variance)
    new = posterior.predictive(x)
    page.says("At x = {}, plugging", x)
    page.says("gives variance {} and integrating gives {}", 1 / posterior.beta, new.variance)
    page.says("Where s^2 = {}, that is {}, not {}", new.variance, new.std, new.variance)


def test_the_band_holds_the_sine_and_widens_away_from_the_data(program):
    run = program("predictive_band")
    posterior, M = run.posterior, run.basis.degree
    page.says("The {} sine points end at x = {}", len(run.x), run.x.max())
    page.says(r"order M = {} that ... We take \beta = {}", M, posterior.beta)
    page.says(r"a wide prior with \alpha = {}", posterior.alpha)
    page.says(r"for M = {}, \alpha = {} and \beta = {}", M, posterior.alpha, posterior.beta)
    band = posterior.predictive(GRID)
    assert np.all(abs(band.mean - pb.datasets.sine_curve(GRID)) < band.std)
    assert min(band.std[0], band.std[-1]) > band.std[50]
    near, far = floats(page.reads("error bar at x = {} and at x = {}"))
    assert run.x.min() < near < run.x.max() < far
    printed = program("error_bars")
    assert printed.posterior.weights.covariance == approx(posterior.weights.covariance)
    assert np.all(np.diff(posterior.predictive([near, 1, 1.1, 1.5, far]).std) > 0)


def test_filling_the_gap_shrinks_only_the_uncertainty_in_the_curve(program):
    run = program("two_sources")
    gap, full = run.posteriors["gap"], run.posteriors["all"]
    kept, every = map(len, run.kept.values())
    page.says("Above, {} curves ... for {} points ... all {}", len(run.curves), kept, every)
    page.says("With the middle {} points removed", every - kept)
    assert np.all(full.curve_variance(GRID) < gap.curve_variance(GRID))
    assert gap.curve_variance(0.55) > 5 * full.curve_variance(0.55)
    for posterior in (gap, full):
        noise = posterior.predictive(GRID).variance - posterior.curve_variance(GRID)
        assert noise == approx(1 / run.beta)


def test_the_prior_changes_the_curve_and_averaging_changes_the_band(program):
    run = program("three_methods")
    penalty = run.alpha / run.beta
    ridge = pb.fit_least_squares(run.x, run.t, basis=run.basis, penalty=penalty)
    assert run.bayes.predictive(GRID).mean == approx(ridge(GRID))
    page.holds(r"\lambda =", lambda_=penalty, alpha=run.alpha, beta=run.beta)
    page.says("since at M = {}", run.basis.degree)
    page.says("On {} new points", len(run.x_test))
    page.says("RMS error from {} to {}", run.rms["ML"], run.rms["MAP"])
    page.says("the noise level of {}", run.beta**-0.5)
    page.says("would hold about {}", stats.norm.cdf(1) - stats.norm.cdf(-1))
    page.says("likelihood holds {}, MAP ... {}, and Bayes ... {}", *run.covered.values())


def test_the_variance_of_each_method(program):
    run = program("three_methods")
    x, bayes = 0.5, run.bayes.predictive(0.5)
    for method in ("MAP", "Bayes"):
        symbols = {"beta": run.beta, "s_sq": lambda x: bayes.variance, "x": x}
        variance = run.methods[method](x).variance
        page.holds(f"{method} | yes | ... | {{}}", equals=variance, **symbols)
    ml = run.methods["ML"](x).variance
    page.holds("ML | no | ... | {}", beta=1 / ml, equals=ml)


def test_past_the_data_only_the_bayesian_band_admits_its_error(program):
    run = program("three_methods")
    end = run.span[1]
    page.says("continued to x = {}", end)
    truth = pb.datasets.sine_curve(end)
    off = {name: abs(p(end).mean - truth) / p(end).std for name, p in run.methods.items()}
    assert off["Bayes"] < 2 < min(off["MAP"], off["ML"])


def test_the_evidence_formula_agrees_with_the_library(program):
    run = program("evidence")
    page.says(r"the three points, with \alpha = \beta = {}", run.alpha)
    assert run.log_evidence == approx(run.posterior.log_evidence)
    assert np.linalg.eigvalsh(run.alpha * run.S).max() <= 1


def test_the_evidence_peaks_at_the_quoted_values(program):
    run = program("choose_by_evidence")
    printed = program("best_precisions")
    page.says("given {} noisy points", printed.N)
    assert printed.best.log_evidence == approx(run.best.log_evidence)
    page.says("evidence of {} points for M = {}", len(run.x), run.basis.degree)
    page.says(r"picks \alpha = {} and \beta = {}", run.best.alpha, run.best.beta)
    assert max(run.log_evidence) <= run.best.log_evidence
    assert 0 < np.argmax(run.log_evidence) < len(run.log_evidence) - 1


def test_ten_points_are_too_few_unless_the_noise_is_known(program):
    run = program("predictive_band")
    with pytest.raises(ValueError, match="alpha"):
        pb.maximise_evidence(run.x, run.t, basis=run.basis)
    assert pb.maximise_evidence(run.x, run.t, basis=run.basis, beta=run.posterior.beta).alpha < 1


def test_where_to_measure_next():
    points, beta, alpha = page.reads(
        r"to the points {*}. The noise ... \beta = {}, and ... \alpha = {}"
    )
    x, t = floats(points).T
    posterior = fit(x, t, 1, alpha, beta)
    Phi, S = np.vander(x, 2, increasing=True), posterior.weights.covariance
    page.holds("The data give", bold_Phi=Phi)
    page.holds("The data give ... and", bold_Phi=Phi, bold_t=t)
    page.says(r"the precision is \mathbf{S}^{-1} = {}", np.linalg.inv(S))
    page.says(r"gives \mathbf{S} = {}, and then \mathbf{m} = {}", S, posterior.weights.mean)
    page.holds("the mean is m(x) =", m=lambda x: posterior.predictive(x).mean, x=range(3))
    at = posterior.predictive
    page.holds("the variance is s^2(x) =", s_sq=lambda x: at(x).variance, x=range(3))

    wanted, *choices = floats(page.reads("precise prediction at x = {}, ... x = {} or at x = {}"))
    page.says("the curve is now {}", posterior.curve_variance(wanted))
    for z in choices:
        after = posterior.update(z, 0)
        added = np.linalg.inv(after.weights.covariance) - np.linalg.inv(S)
        symbols = {"beta": beta, "x": z, "bold_phi": lambda x: [1, x]}
        page.holds("measuring at x adds {} to", equals=added.round(9), **symbols)
        page.says(
            f"A measurement at x = {z:g} changes the precision to {{}}... the variance to {{}}",
            np.linalg.inv(after.weights.covariance),
            after.curve_variance(wanted),
        )
    page.says("whose inverse is {}", after.weights.covariance)


@few
@given(problem=problems())
def test_the_steps_of_the_covariance_update(problem):
    symbols = with_one_more_point(problem)
    page.holds(r"Write \mathbf{a} =", **symbols | {"bold_phi": problem.phi})
    means(page, "the new precision matrix is {}", r"#1 \mathbf{S}' = \mathbf{I}", **symbols)
    page.holds(r"By (1.71), 1 +", **symbols)
    page.holds(r"so that (\mathbf{S}", **symbols)
    page.holds("the numbers {} and {} are equal", **symbols)


def test_the_problems_about_the_line(answers):
    posterior = line()
    x = page.reads("what is the predictive ... at x = {}")
    assert posterior.predictive(x).mean == approx(answers.mean_at_two()["answer"])
    assert posterior.predictive(x).variance == approx(answers.variance_at_two()["answer"])
    page.holds(r"Here \boldsymbol{\phi}(", bold_phi=lambda x: [1, x])
    page.holds("so m(", m=lambda x: posterior.predictive(x).mean)
    S = posterior.weights.covariance
    page.holds(r"Here \boldsymbol{\phi}^", bold_phi=[1, x], bold_S=S)
    page.says("Adding the noise variance {}", 1 / posterior.beta)


def test_the_problem_about_a_constant(answers):
    M, N, precision = page.reads(r"(M = {}) is fitted to {} points with \alpha = \beta = {}")
    posterior = fit(range(N), range(N), M, precision, precision)
    variance = posterior.predictive(0).variance
    assert variance == approx(answers.constant_variance()["answer"])
    page.says(r"Here \boldsymbol{\phi} = {}", posterior.basis([0]))
    page.says("so S^{-1} = {}... and s^2 = {}", 1 / posterior.weights.covariance, variance)
