"""The formulas of section 1.2.5, curve fitting by maximum likelihood and MAP."""

import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import prmlbook as pb
from bookkit.checker import Each, Joint, from_zero, prepare, verify
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.regression import CURVE, few, floats, numbers, precisions, problems
from tests.identities.section import section

page = section(__file__)


def inexact_fit(problem):
    """The least-squares curve, where it leaves some noise to estimate."""
    curve = problem.least_squares()
    assume(curve.error > 1e-3)
    return curve


@definition("1.60")
@few
@given(problem=problems())
def test_a_target_is_the_curve_plus_gaussian_noise(problem):
    def density(t, x, w, beta):
        noise = float(t) - np.polynomial.polynomial.polyval(float(x), floats(w))
        return stats.norm.pdf(noise, scale=float(beta) ** -0.5)

    head = {r"p(t \mid x, \mathbf{w}, \beta)": density}
    holds("1.60", head, using=CURVE, x=problem.x, t=problem.t, **problem.symbols)


@definition("1.61")
@few
@given(problem=problems())
def test_likelihood_is_a_joint_gaussian_with_no_correlation(problem):
    def joint(t, x, w, beta):
        mean = np.polynomial.polynomial.polyval(floats(x), floats(w))
        covariance = np.eye(len(t)) / float(beta)
        return pb.MultivariateGaussian(mean=mean, covariance=covariance).pdf(floats(t))

    head = {r"p(\mathbf{t} \mid \mathbf{x}, \mathbf{w}, \beta)": joint}
    holds("1.61", head, using=CURVE, **problem.symbols)


@numeric("one-target-log-likelihood", "1.62", "log-likelihood-as-error")
@few
@given(problem=problems())
def test_log_likelihood(problem):
    using, points = [CURVE, "1.2", "1.61"], range(1, len(problem.inputs) + 1)
    holds("one-target-log-likelihood", using=CURVE, n=points, **problem.symbols)
    holds("1.62", using=using, **problem.symbols)
    holds("log-likelihood-as-error", using=using, **problem.symbols)


@numeric("log-likelihood-gradient", "log-likelihood-slope-in-precision")
@few
@given(problem=problems())
def test_slopes_of_the_log_likelihood(problem):
    using = [CURVE, "1.2", "1.61"]
    holds("log-likelihood-gradient", using=using, **problem.symbols)
    holds("log-likelihood-slope-in-precision", using=using, **problem.symbols)


@numeric("maximum-likelihood-weights", "1.63")
@few
@given(problem=problems())
def test_estimates_are_the_librarys(problem):
    curve = inexact_fit(problem)
    estimates = {"bold_w_ML": list(curve.weights), "beta_ML": curve.beta}
    holds("maximum-likelihood-weights", **estimates, **problem.symbols)
    holds("1.63", using=CURVE, **estimates, **problem.symbols)


@definition("1.64")
@few
@given(problem=problems())
def test_plug_in_prediction_is_the_librarys(problem):
    curve = inexact_fit(problem)

    def density(t, x, w, beta):
        """The library's prediction at its own estimates, and no other w or β."""
        estimated = np.allclose([*floats(w), float(beta)], [*curve.weights, curve.beta])
        return curve.predictive(float(x)).pdf(float(t)) if estimated else -1

    head = {r"p(t \mid x, \mathbf{w}, \beta)": density}
    using = [CURVE, "maximum-likelihood-weights", "1.63"]
    holds("1.64", head, using=using, x=problem.x, t=problem.t, **problem.symbols)


@numeric("noise-variance-bias")
@settings(max_examples=8)
@given(problem=problems(orders=(1, 0)), size=numbers.filter(bool))
def test_noise_variance_is_underestimated(problem, size):
    # Only the noise's mean and variance matter, so two values stand in for the Gaussian.
    symbols = problem.symbols | {"beta": 1 / size**2}
    del symbols["bold_t"]
    noise = Joint("epsilon", {size: 1, -size: 1}).sample("bold_epsilon", symbols["N"])
    using = [CURVE, *page.defines(r"\mathbf{t} ="), "maximum-likelihood-weights", "1.63"]
    holds("noise-variance-bias", noise, using=using, **symbols)


@definition("1.65")
@few
@given(problem=problems())
def test_prior_is_independent_gaussians(problem):
    def prior(w, alpha):
        return math.prod(pb.Gaussian(mean=0, variance=1 / float(alpha)).pdf(floats(w)))

    holds("1.65", {r"p(\mathbf{w} \mid \alpha)": prior}, **problem.symbols)


@numeric("1.66")
@few
@given(problem=problems(), data=st.data())
def test_the_librarys_posterior_is_likelihood_times_prior(problem, data):
    posterior = problem.posterior().weights
    head = {
        r"p(\mathbf{w} \mid \mathbf{x}, \mathbf{t}, \alpha, \beta)": lambda w, *_: posterior.pdf(
            floats(w)
        )
    }
    vectors = st.tuples(*[numbers] * (problem.M + 1))
    weights = data.draw(st.lists(vectors, min_size=3, max_size=3, unique=True))
    symbols = problem.symbols | {"bold_w": Each(*map(list, weights))}
    holds("1.66", head, using=[CURVE, "1.61", "1.65"], varying="bold_w", **symbols)


@numeric("negative-log-joint")
@few
@given(problem=problems())
def test_negative_logarithm_of_likelihood_times_prior(problem):
    holds("negative-log-joint", using=[CURVE, "1.2", "1.61", "1.65"], **problem.symbols)


@definition("1.67")
@few
@given(problem=problems())
def test_objective_is_the_fall_in_log_density_from_a_perfect_fit_at_zero(problem):
    def fall(values, precision):
        gaussian = pb.Gaussian(mean=0, variance=1 / float(precision))
        return np.sum(gaussian.log_pdf(0) - gaussian.log_pdf(values))

    def objective(w):
        fitted = np.polynomial.polynomial.polyval(floats(problem.inputs), floats(w))
        return fall(floats(problem.targets) - fitted, problem.beta) + fall(floats(w), problem.alpha)

    holds("1.67", using=CURVE, J=objective, **problem.symbols)


@exact("lambda-is-alpha-over-beta", "map-gradient")
@few
@given(problem=problems())
def test_objective_is_the_regularised_error(problem):
    # λ is whatever makes J / β the regularised error at one other point, v.
    found = r"\lambda = 2 \{J(\mathbf{v}) / \beta - E(\mathbf{v})\} / \lVert \mathbf{v} \rVert^2"
    using, v = [CURVE, "1.2", "1.67"], [3] * (problem.M + 1)
    holds("lambda-is-alpha-over-beta", using=[*using, found], bold_v=v, **problem.symbols)
    holds("map-gradient", using=[*using, "lambda-is-alpha-over-beta"], **problem.symbols)


@numeric("map-weights")
@few
@given(problem=problems())
def test_most_probable_weights_are_the_mode_of_the_librarys_posterior(problem):
    mode = list(problem.posterior().weights.mean)
    holds("map-weights", using="lambda-is-alpha-over-beta", bold_w_MAP=mode, **problem.symbols)


def one_target_posterior():
    t, precision = floats(page.reads(r"single target t_1 = {}, where \alpha = \beta = {}"))
    constant = pb.PolynomialBasis(degree=0)
    w = pb.fit_bayesian([0], [t], basis=constant, alpha=precision, beta=precision).weights
    return t, precision, stats.norm(w.mean[0], w.std[0])


@numeric("map-in-another-parameter")
@few
@given(v=some.positives(1, 5))
def test_the_posterior_peaks_elsewhere_in_another_parameter(v):
    *_, w = one_target_posterior()
    densities = {
        "p_w": lambda w_: w.pdf(float(w_)),
        "p_v": lambda v: stats.lognorm.pdf(float(v), w.std(), scale=np.exp(w.mean())),
    }
    holds("map-in-another-parameter", v=v, **densities)


@numeric("weighted-log-likelihood", "weighted-gradient")
@few
@given(problem=problems(), drawn=st.lists(precisions, min_size=5, max_size=5, unique=True))
def test_unequal_precisions_weight_the_squares(problem, drawn):
    beta = drawn[: len(problem.inputs)]

    def likelihood(t, x, w):
        mean = np.polynomial.polynomial.polyval(floats(x), floats(w))
        return stats.norm.pdf(floats(t), mean, floats(beta) ** -0.5).prod()

    head = {r"p(\mathbf{t} \mid \mathbf{x}, \mathbf{w})": likelihood}
    symbols = problem.symbols | {"beta": beta, "bold_B": np.diag(beta), "using": CURVE}
    holds("weighted-log-likelihood", head, **symbols)
    holds("weighted-gradient", head, **symbols)


# What the prose and the figures say.

page.unchecked(r"in a column \boldsymbol{\phi}(x) =", "a definition with dots")

inline = settings(max_examples=8)


def fit(x, t, M, penalty=0):
    basis = pb.PolynomialBasis(degree=int(M))
    return pb.fit_least_squares(floats(x), floats(t), basis=basis, penalty=float(penalty))


def points(phrase):
    """The inputs and the targets of the points that the page lists."""
    return floats(page.reads(phrase)).T


def three_points():
    return points("Take the three points {*}")


def test_the_opening_question_puts_two_error_bars_on_one_prediction():
    centre, narrow, wide = page.reads("the curve predicts {}, ... that as {} or as {}")
    assert narrow[0] == wide[0] == centre
    assert 10 * narrow[1] < wide[1]


@inline
@given(problem=problems())
def test_precision_and_standard_deviation(problem):
    curve = inexact_fit(problem)
    noise = curve.predictive(float(problem.x))
    symbols = {"beta": curve.beta, "sigma": noise.std}
    page.holds("has the same precision", **symbols)
    page.holds(r"with \sigma^2 =", **symbols)
    page.holds("its standard deviation is {}", equals=noise.std, **symbols)
    page.holds("The plug-in band, {}", beta_ML=curve.beta, equals=noise.std)
    page.holds("The precision is {}, not", equals=curve.beta, **symbols)
    page.holds("The variance {} is measured", equals=noise.variance, **symbols)
    centre = {"using": "1.1", "M": problem.M, "bold_w": from_zero(curve.weights)}
    page.holds("Its mean is {} and its", x_0=problem.x, equals=noise.mean, **centre)


def test_the_arrow_spans_the_bell(program):
    run = program("noise_model")
    (_, low), (_, high) = run.ends
    page.says("its width of {} standard deviations", (high - low) / run.noise.std)


@pytest.mark.parametrize(
    ("line", "misses", "score"),
    [
        ("Take the ... The line", "misses them by {*}, so", "the same product, {}"),
        ("Take the ... where ... The line", "misses by {*} and has the", "the same product, {}"),
        ("the same product ... The line", "product ... misses by {*} and", "has only {}"),
    ],
    ids=["first", "second", "third"],
)
def test_three_lines_are_scored_by_their_squared_misses(line, misses, score):
    x, t = three_points()
    beta = page.reads(r"Take the three points ... with \beta = {}")
    fitted = t - floats(page.reads(misses))
    for point in zip(x, fitted, strict=True):
        page.holds(line, x=point[0], y=point[1])
    heights = stats.norm.pdf(t, fitted, float(beta) ** -0.5)
    using = page.defines("where c =")
    page.holds(score, using=using, equals=heights.prod())
    if "them" in misses:
        for phrase, height in zip(("{},", "c, {} and", "c, c and {}"), heights, strict=True):
            page.holds(f"densities are {phrase}", using=using, equals=height)


def test_laplace_noise_gives_absolute_residuals():
    relative = stats.laplace.pdf(3, loc=1) / stats.laplace.pdf(0)
    for y, t in [(1, 3), (3, 1)]:
        page.holds("a density proportional to {}", y=y, t=t, equals=relative)


@inline
@given(problem=problems())
def test_the_model_in_matrices(problem):
    M, Phi = problem.M, np.vander(floats(problem.inputs), problem.M + 1, increasing=True)
    fitted = Phi @ floats(problem.w)
    symbols = problem.symbols | {"using": "1.1", "x": problem.x, "n": 2}
    page.holds(r"y(x, \mathbf{w}) =", **symbols)
    page.holds("be the {} design matrix", equals=Phi.size, **symbols)
    page.holds("row is {}", bold_r=Phi[1], equals=r"\mathbf{r}^{\mathsf{T}}", **symbols)
    page.holds("Then {} lists the", equals=fitted, **symbols)
    page.holds("The residual is {}", equals=fitted[1] - float(problem.targets[1]), **symbols)
    page.holds("appears because", j=range(M + 1), **symbols)
    page.holds("With at least {} distinct", M=M, equals=Phi.shape[1])
    page.holds("Assume that the {} coefficients", M=M, equals=Phi.shape[1])


@inline
@given(problem=problems())
def test_the_estimates_solve_their_equations(problem):
    curve = inexact_fit(problem)
    best = problem.symbols | {"bold_w": from_zero(curve.weights), "beta": curve.beta}
    page.holds("gives the normal equations", **best)
    page.holds("is the maximum. There", using=[CURVE, "1.2"], **best)
    page.holds("Compare ...:", beta_ML=curve.beta, E_RMS=curve.rms_error())


def test_an_exact_fit_has_no_noise_estimate():
    x, t = pb.datasets.sine()
    curve = fit(x, t, len(x) - 1)
    page.says("through every point, then E = {}", curve.error)
    with pytest.raises(ValueError):
        curve.predictive(0.5)


def test_the_three_point_fit(program):
    run = program("maximum_likelihood")
    page.says("For the points {*}, the normal", np.c_[run.x, run.t])
    page.holds("equations of a line are", bold_w=from_zero(run.w))
    page.holds("equations of a line are ... and", bold_w=from_zero(run.w))
    page.holds("so the best line is", y=lambda x: run.curve(float(x)), x=range(3))
    residuals = run.curve(run.x) - run.t
    page.says("Its residuals are {*}. Their mean square is {}", residuals, np.mean(residuals**2))
    page.says(r"and so \beta_{\mathrm{ML}} = {}", run.beta)
    assert run.log_p == approx(run.curve.log_likelihood)


def test_the_flexible_model_predicts_worse_and_is_more_confident(program):
    run, drawn = program("band_coverage"), program("plug_in")
    assert [ax.get_title() for ax in drawn.axes] == [f"$M = {M}$" for M in run.orders]
    assert drawn.t == approx(run.t)
    width = float(page.reads("A band of {} standard deviation on"))
    page.says("should hold about {} of", stats.norm.cdf(width) - stats.norm.cdf(-width))
    N, sigma = page.reads(r"Fit the {} sine points, whose true noise has \sigma = {}")
    assert pb.datasets.sine(int(N), noise=float(sigma))[1] == approx(run.t)
    page.says("how many of {} new points", len(run.x_test))
    stiff, flexible = run.covered
    page.says("{} fits to {} points... The order {} curve", len(run.covered), N, flexible)
    page.says("The bands hold only {*}", run.covered.values())
    errors = [fit(run.x, run.t, M).rms_error(run.x_test, run.t_test) for M in (stiff, flexible)]
    assert errors[0] < errors[1]
    assert run.std[flexible] < run.std[stiff] < sigma


@pytest.mark.parametrize(("N", "M"), [(10, 3), (7, 1)])
def test_the_residuals_are_the_noise_outside_the_span_of_the_columns(N, M):
    x, beta = np.linspace(0, 1, N), 3
    Phi = pb.PolynomialBasis(degree=M)(x)
    noise = np.random.default_rng(0).standard_normal(N)
    w = np.arange(1, M + 2)
    t = np.polyval(w[::-1], x) + noise
    page.holds(r"\mathbf{t} =", bold_t=t, bold_Phi=Phi, bold_w=w, bold_epsilon=noise)
    axes = np.linalg.qr(Phi, mode="complete").Q
    components = axes.T @ (t - fit(x, t, M)(x))
    matched = np.sum(abs(components) < 1e-10)
    assert components[matched:] == approx((axes.T @ noise)[matched:])

    sizes = {"N": N, "M": M, "beta": beta}
    page.holds("Choose {} perpendicular", equals=len(axes), **sizes)
    page.holds("the first {} span", equals=matched, **sizes)
    page.holds("matches the first {} components", equals=matched, **sizes)
    page.holds("The other {} are pure noise", equals=N - matched, **sizes)
    page.holds("Fitting {} coefficients moves", equals=matched, **sizes)
    page.holds("Only {} of the residuals", equals=N - matched, **sizes)
    page.holds("therefore averages {} over", equals=(N - matched) / beta, **sizes)
    along = {"bold_a": axes[:, -1], "bold_epsilon": noise, "n": range(1, N + 1), "beta": beta}
    page.holds(r"a unit vector \mathbf{a} is {}", equals=components[-1], **along)
    page.holds("so its square averages", **along)


def test_how_much_of_the_noise_variance_the_fit_reports():
    def reported(M, N):
        """The average of 1 / β_ML for unit noise, which is linear in the noise's covariance."""
        x = np.linspace(0, 1, int(N))
        return sum(fit(x, noise, M).rms_error() ** 2 for noise in np.eye(int(N)))

    M = page.reads("For M = {} this is")
    assert reported(M, 5) == approx(sum(pb.fit_gaussian(noise).variance for noise in np.eye(5)))
    M, N = page.reads("For M = {} and N = {}")
    page.says("reports on average {} of the true", reported(M, N))


@inline
@given(problem=problems())
def test_the_prior_is_a_multivariate_gaussian(problem):
    size = len(problem.w)
    one = pb.Gaussian(mean=0, variance=1 / float(problem.alpha))
    Sigma = one.variance * np.eye(size)
    symbols = problem.symbols | {"bold_I": np.eye(size)}
    page.holds("with D =", D=size, **symbols)
    page.holds(r"\boldsymbol{\Sigma} =", bold_Sigma=Sigma, **symbols)
    page.holds("whose inverse is {}", equals=np.linalg.inv(Sigma), **symbols)
    page.holds("whose determinant is {}", equals=np.linalg.det(Sigma), **symbols)
    page.holds("the prior variance of a coefficient, {}", equals=one.variance, **symbols)


@inline
@given(problem=problems())
def test_the_penalty_is_the_ratio_of_the_precisions(problem):
    penalty = problem.posterior().map_curve.penalty
    symbols = problem.symbols | {"lambda_": penalty}
    page.holds("the variance of the noise, {}", equals=r"\lambda / \alpha", **symbols)
    page.holds("Only the ratio {} matters", equals=penalty, **symbols)
    page.holds("The penalty is {}, not", equals=penalty, **symbols)
    page.holds(r"\lambda is {} divided by \beta", equals=problem.alpha, **symbols)

    using = [CURVE, "1.2", "1.61", "1.67"]
    of_E, of_J = (rf"\nabla_{{\mathbf{{w}}}} {f}(\mathbf{{w}})" for f in "EJ")
    page.holds("the penalty adds {}", using=using, equals=rf"{of_J} / \beta - {of_E}", **symbols)
    ln_p = r"\ln p(\mathbf{t} \mid \mathbf{x}, \mathbf{w}, \beta)"
    factor = rf"({ln_p} - \frac{{N}}{{2}} \ln \frac{{\beta}}{{2\pi}}) / E(\mathbf{{w}})"
    off_the_data = symbols | {"bold_w": from_zero([3] + [0] * problem.M), "using": using}
    page.holds("The gradient of E is ... divided by {}", equals=factor, **off_the_data)


@inline
@given(Phi=some.matrices(1, 3), a=some.vectors(3).filter(any), penalty=some.positives())
def test_the_penalised_matrix_is_positive_definite(Phi, a, penalty):
    symbols = {"bold_Phi": Phi, "bold_a": a, "lambda_": penalty}
    page.holds("however few points there are. For any", **symbols)
    page.holds("on the right gives", **symbols | {"bold_a": a / 1000})
    # Being positive is too easy a test of the left side, so compare it with the product too.
    quadratic = a @ (Phi.T @ Phi + penalty * np.eye(3, dtype=int)) @ a
    left, _ = page.defines("on the right gives")[0].split(">")
    verify(left, prepare(equals=quadratic, **symbols))


def test_only_the_ratio_of_the_precisions_moves_the_map_line():
    x, t = points("On the three points {*}, with")
    precision = float(page.reads(r"with \alpha = \beta = {}"))
    for scale in (1, 10):
        both = dict.fromkeys(("alpha", "beta"), scale * precision)
        w = pb.fit_bayesian(x, t, basis=pb.PolynomialBasis(degree=1), **both).map_curve.weights
        page.holds("the equations become", bold_w=from_zero(w))
        page.holds("the equations become ... and", bold_w=from_zero(w))
        page.says("The line moves from {} to {}", fit(x, t, 1).weights, w)


def test_the_loose_prior_beats_the_firm_one_and_no_prior(program):
    run = program("prior_strength")
    M, (firm, loose) = run.basis.degree, run.curves
    page.says("{} panels. With alpha {}, ... With alpha {}, curves", run.axes.size, firm, loose)
    page.says("{} priors for M = {}. Above, {} curves", len(run.curves), M, run.z.shape[1])
    page.says(r"(solid) for \beta = {}", run.beta)
    unpenalised = fit(run.x, run.t, M)
    truth = run.grid, pb.datasets.sine_curve(run.grid)
    assert 2 * run.curves[loose].rms_error(*truth) < run.curves[firm].rms_error(*truth)
    assert 2 * run.curves[loose].rms_error(*truth) < unpenalised.rms_error(*truth)

    page.says("the M = {} curve there has coefficients tens of thousands of times", M)
    page.holds("the prior's standard deviation,", alpha=loose)
    assert 20_000 < abs(unpenalised.weights).max() * loose**0.5 < 100_000


def test_numbers_in_the_slips():
    x, t = three_points()
    w, beta = page.reads(r"three points with \mathbf{w} = {} and \beta = {}")
    residuals = np.polyval(floats(w)[::-1], x) - t
    noise = stats.norm(scale=float(beta) ** -0.5)
    page.says("the log likelihood is {}", noise.logpdf(residuals).sum())
    page.says("first point's residual gives {}", noise.logpdf([residuals[0], 0, 0]).sum())

    line = fit(x, t, 1)
    page.says(r"1/\beta_{\mathrm{ML}} = {}, while ... have variance {}", 1 / line.beta, t.var())
    page.says("the variance from {} to {}", 1 / line.beta, 2 * line.error / (len(x) - 2))


def test_the_map_height_moves_and_the_most_likely_height_does_not(program):
    run, (t, precision, w) = program("map_moves"), one_target_posterior()
    assert (run.t, run.alpha, run.beta) == (t, precision, precision)
    J = r"J(w) = \frac{\beta}{2} (w - t)^2 + \frac{\alpha}{2} w^2"
    page.holds("Then (1.67) is", using=J, w=range(4), t=t, alpha=precision, beta=precision)
    v = np.linspace(1, 3, 200_001)
    moved = np.log(v[stats.lognorm.pdf(v, w.std(), scale=np.exp(w.mean())).argmax()])
    found = run.w[run.p_w.argmax()], run.w[run.p_v.argmax()]
    assert found == approx((w.mean(), moved), abs=1e-4)
    page.says("The MAP height is w = {}", w.mean())
    page.says(r"to negative at \ln v = {}", found[1])
    page.says("height is now {} instead of {}", found[1], found[0])
    page.says("gives the height {} with either", fit([0], [t], 0)(0))
    using = page.defines("the same curves by v =")
    page.holds("so that the height is {}", using=using, w=3, equals=3)
    page.holds("the Jacobian factor {}", v=3, equals=r"\frac{\mathrm{d}}{\mathrm{d}v} \ln v")
    peak_to_three = np.diff(w.logpdf([w.mean(), 3]))[0]
    page.holds("of p_w is {} plus a constant", J=(3 - w.mean()) ** 2, equals=peak_to_three)


def test_a_line_through_the_origin():
    x, t = points("measurements of (x, t) are {*}")
    load, alpha = floats(page.reads("for the load x = {}")), page.reads(r"precision \alpha = {}.")

    def basis(x):
        return np.reshape(x, (-1, 1))

    line = pb.fit_least_squares(x, t, basis=basis)
    page.says("squared loads, {}, and ... times stretch, {}", x @ x, x @ t)
    page.says(r"So w_{\mathrm{ML}} = {}", line.weights[0])
    page.says("The residuals are {*}. By", line(x) - t)
    page.says("their mean square, {}, so the precision is {}", 1 / line.beta, line.beta)
    new = line.predictive(load)
    page.says("is Gaussian, with mean {} and standard deviation {}", new.mean, new.std)
    ridge = pb.fit_bayesian(x, t, basis=basis, alpha=float(alpha), beta=line.beta).map_curve
    page.says(r"coefficient is \lambda = {}", ridge.penalty)
    page.says(r"so w_{\mathrm{MAP}} = {}", ridge.weights[0])
    page.says("The prior has standard deviation {}", alpha**-0.5)
    page.says("is about {} of these", round(line.weights[0] * alpha**0.5))


@inline
@given(problem=problems())
def test_the_weighted_normal_equations_are_numpys(problem):
    beta = np.arange(1.0, len(problem.inputs) + 1)
    x, t = floats(problem.inputs), floats(problem.targets)
    w = np.polynomial.polynomial.polyfit(x, t, problem.M, w=np.sqrt(beta))
    symbols = problem.symbols | {"bold_w": from_zero(w), "bold_B": np.diag(beta), "n": 2}
    page.holds("the best coefficients satisfy", **symbols)
    page.holds("Each target t_n is y(", using="1.1", **symbols)


def test_two_thermometers():
    readings, deviations = floats(page.reads("thermometers read {*} degrees ... deviations {*}."))
    page.says("The precisions are {*}, so", deviations**-2)
    page.says("so the estimate is {}", np.polyfit([0, 0], readings, 0, w=1 / deviations)[0])


def test_the_problem_about_the_noise_precision(answers):
    x, t = points("The least-squares line for {*} is")
    line = fit(x, t, 1)
    assert line.beta == approx(answers.noise_precision()["answer"])
    page.holds("line for ... is", y=lambda x: line(float(x)), x=range(3))
    for residual in line(x) - t:
        page.says("Every residual is {}, so their mean square is {}", abs(residual), residual**2)
    page.says(r"square is ... and \beta_{\mathrm{ML}} = {}", line.beta)


def test_the_problem_about_the_penalty(answers):
    sigma, alpha = page.reads(r"has standard deviation {} and the prior has \alpha = {}")
    symbols = {"alpha": alpha, "beta": sigma**-2, "lambda_": answers.penalty()["answer"]}
    page.holds(r"\beta = 1/0", **symbols)
    page.holds(r"so \lambda =", **symbols)


def test_the_problem_about_a_constant(answers):
    M, t, alpha, beta = page.reads(r"(M = {}) to the targets {*} with \alpha = {} and \beta = {}")
    w = fit(range(len(t)), t, M, alpha / beta).weights[0]
    assert w == approx(answers.map_constant()["answer"])
    page.says(r"a column of {} ones and \lambda = {}, so w_0 = {}", len(t), alpha / beta, w)
    prior_mean = approx(fit(range(len(t)), t, M, 1e12)(0), abs=1e-9)  # where a firm prior ends up
    page.says("The prior pulls it towards {}", prior_mean)
    page.says("each with mean {} and", prior_mean)
