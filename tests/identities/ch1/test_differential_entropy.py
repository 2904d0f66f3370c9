"""The formulas of section 1.6 on the entropy of a continuous variable."""

import math
from fractions import Fraction
from functools import partial
from itertools import pairwise

import mpmath
import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import constants, integrate, optimize, signal, stats

import prmlbook as pb
from bookkit.checker import Each, Interval, Joint, Line, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, find, holds, numeric
from tests.identities.information import derivative, gaussian, linked_pair
from tests.identities.section import section
from tests.identities.verbal import evaluate, value_on

page = section(__file__)
few = settings(max_examples=8)
means, widths = st.fractions(-2, 2, max_denominator=4), st.fractions(0.5, 2, max_denominator=4)
LAMBDAS = ["lambda_1", "lambda_2", "lambda_3"]
multipliers = st.fixed_dictionaries(dict.fromkeys(LAMBDAS, means))
MAXIMUM_ENTROPY_FORM = ["1.108", "gaussian-multipliers"]


def ramp(slope):
    """A density on (0, 1) that is not symmetric, so that no x_i is a bin's middle."""
    return lambda x: (1 + slope * x * x) / (1 + slope / 3)


def mean_value_point(p, low, high):
    height = integrate.quad(p, low, high)[0] / (high - low)
    return optimize.brentq(lambda x: p(x) - height, low, high, xtol=1e-14)


@numeric("binned-uniform")
@given(bins=st.integers(1, 20), a=some.positives())
def test_entropy_of_a_binned_uniform_variable(bins, a):
    reading = pb.Discrete(dict.fromkeys(range(bins), 1))
    holds("binned-uniform", H_Delta=pb.entropy(reading), a=a, Delta=a / bins)


@numeric("1.101", "1.102")
@few
@given(slope=some.positives(), bins=st.integers(2, 5))
def test_bins_and_their_entropy(slope, bins):
    p, width = ramp(float(slope)), 1 / bins
    points = {i: mean_value_point(p, i * width, (i + 1) * width) for i in range(bins)}
    reading = pb.Discrete({i: integrate.quad(p, i * width, (i + 1) * width)[0] for i in points})
    holds("1.101", p=p, bold_x=points, i=range(bins), Delta=width)
    holds("1.102", p=p, bold_x=points, i=range(bins), Delta=width, H_Delta=pb.entropy(reading))


@definition("1.104")
@few
@given(mean=some.vectors(3), covariance=some.sized(some.covariances, (2, 3)))
def test_differential_entropy_is_scipys(mean, covariance):
    mean = mean[: len(covariance)]
    peer = stats.multivariate_normal(np.array(mean, float), np.array(covariance, float))
    entropy = {r"\mathrm{H}[\mathbf{x}]": peer.entropy()}
    holds("1.104", some.normal("bold_x", mean, covariance), entropy)


@numeric("1.105", "1.106", "1.107")
@few
@given(mu=means, sigma=widths)
def test_the_stationary_density_meets_the_constraints(mu, sigma):
    for constraint in ("1.105", "1.106", "1.107"):
        holds(constraint, using=MAXIMUM_ENTROPY_FORM, mu=mu, sigma=sigma, x=Line(mu, sigma))


@definition("entropy-functional")
@few
@given(mass=widths, m=means, s=widths, mu=means, sigma=widths, lambdas=multipliers)
def test_lagrangian_of_a_function_that_breaks_every_constraint(mass, m, s, mu, sigma, lambdas):
    shape = gaussian(m, s)
    breaches = [mass - 1, mass * m - mu, mass * (s**2 + (m - mu) ** 2) - sigma**2]
    value = mass * (pb.entropy(shape) - math.log(mass))
    value += sum(lambdas[f"lambda_{k}"] * breach for k, breach in enumerate(breaches, start=1))
    p = vectorised(lambda x: float(mass) * shape.pdf(x))
    holds("entropy-functional", tilde_H=value, p=p, x=Line(m, s), mu=mu, sigma=sigma, **lambdas)


def integrand_slope(height, x, mu, lambda_1, lambda_2, lambda_3):
    """How the Lagrangian's integrand changes with the height of the density at x."""
    weight = float(lambda_1 + lambda_2 * x + lambda_3 * (x - mu) ** 2)
    return mpmath.diff(lambda p: -p * mpmath.log(p) + weight * p, height, h=height * 1e-12)


@definition("entropy-functional-derivative")
@given(x=means, mu=means, lambdas=multipliers)
def test_functional_derivative_is_the_slope_of_the_integrand(x, mu, lambdas):
    def g(x):
        return float(integrand_slope(p(float(x)), x, mu, **lambdas))

    p = gaussian(1, 2).pdf
    holds("entropy-functional-derivative", G=g, p=p, x=x, mu=mu, **lambdas)


@numeric("entropy-first-variation")
@settings(max_examples=4)
@given(mu=means, sigma=widths, lambdas=multipliers)
def test_nudging_the_density_changes_the_lagrangian_at_the_stated_rate(mu, sigma, lambdas):
    nudged = [r"F(\epsilon) = \widetilde{\mathrm{H}}", r"p(x) = b(x) + \epsilon \eta(x)"]
    holds(
        "entropy-first-variation",
        using=[*nudged, "entropy-functional", "entropy-functional-derivative"],
        b=vectorised(gaussian(0, 1).pdf),
        eta=vectorised(lambda x: np.maximum(x * (1 - x), 0)),
        epsilon=0,
        x=Line(breaks=[0, 1]),
        mu=mu,
        sigma=sigma,
        **lambdas,
    )


@definition("1.108")
@given(x=means, mu=means, lambdas=multipliers)
def test_the_stationary_height_is_where_the_slope_vanishes(x, mu, lambdas):
    def p(x):
        def slope(log_height):
            return float(integrand_slope(math.exp(log_height), x, mu, **lambdas))

        return math.exp(optimize.brentq(slope, -45, 45, xtol=1e-14))

    holds("1.108", p=p, x=x, mu=mu, **lambdas)


@exact("multipliers-complete-square")
@given(x=some.rationals(), mu=some.rationals(), linear=some.rationals(), size=some.positives())
def test_completing_the_square(x, mu, linear, size):
    holds("multipliers-complete-square", x=x, mu=mu, lambda_2=linear, lambda_3=-size)


@numeric("gaussian-multipliers")
@given(mu=means, sigma=widths)
def test_multipliers_are_those_that_fit_the_librarys_gaussian(mu, sigma):
    x = np.array([-1.0, 0.0, 1.0])
    terms = np.column_stack([np.ones(3), x, (x - float(mu)) ** 2])
    fitted = np.linalg.solve(terms, gaussian(mu, sigma).log_pdf(x) + 1).round(12)
    holds("gaussian-multipliers", sigma=sigma, **dict(zip(LAMBDAS, fitted, strict=True)))


@numeric("1.109", "gaussian-surprise")
@given(x=means, mu=means, sigma=widths)
def test_the_multipliers_turn_the_stationary_form_into_the_gaussian(x, mu, sigma):
    holds("1.109", using=MAXIMUM_ENTROPY_FORM, x=x, mu=mu, sigma=sigma)
    holds("gaussian-surprise", using="1.109", x=x, mu=mu, sigma=sigma)


@numeric("1.110", "gaussian-entropy-steps")
@few
@given(mu=means, sigma=widths)
def test_entropy_of_a_gaussian(mu, sigma):
    p = some.normal("x", mu, sigma**2)
    holds("1.110", p, sigma=sigma)
    holds("gaussian-entropy-steps", p, mu=mu, sigma=sigma)


@numeric("gaussian-has-most-entropy")
@few
@given(mu=means, sigma=widths, peer=st.sampled_from([stats.norm, stats.uniform, stats.cosine]))
def test_no_density_of_the_same_variance_beats_the_gaussian(mu, sigma, peer):
    scale = float(sigma) / peer.std()
    rival = peer(loc=float(mu) - scale * peer.mean(), scale=scale)
    support = Line(mu, sigma) if peer is stats.norm else Interval(*rival.support())
    p = gaussian(mu, sigma)
    entropies = {r"\mathrm{H}[q]": rival.entropy(), r"\mathrm{H}[p]": pb.entropy(p)}
    densities = {"p": vectorised(p.pdf), "q": vectorised(rival.pdf)}
    holds("gaussian-has-most-entropy", entropies, x=support, **densities)


@definition("1.111")
@few
@given(slope=means, noise=widths)
def test_conditional_entropy_is_that_of_the_noise(slope, noise):
    entropy = {r"\mathrm{H}[y \mid x]": pb.entropy(gaussian(0, noise))}
    holds("1.111", linked_pair(slope, noise), entropy)


@numeric("1.112")
@given(p=some.joints("x y", zeros=True))
def test_chain_rule_for_discrete_variables(p):
    holds("1.112", p)


@numeric("1.112", "chain-rule-steps")
@settings(max_examples=3)
@given(slope=means, noise=widths)
def test_chain_rule_for_densities(slope, noise):
    holds("1.112", linked_pair(slope, noise))
    holds("chain-rule-steps", linked_pair(slope, noise))


@numeric("density-under-linear-map", "entropy-under-linear-map")
@few
@given(mean=some.vectors(2), covariance=some.covariances(2), A=some.matrices(2, 2))
@example(mean=[0, 1], covariance=[[2, 1], [1, 1]], A=[[0, 2], [3, 1]])
def test_a_linear_map_dilutes_the_density_and_adds_entropy(mean, covariance, A):
    m, S, matrix = (np.array(value, float) for value in (mean, covariance, A))
    assume(abs(np.linalg.det(matrix)) > 0.1)
    image = stats.multivariate_normal(matrix @ m, matrix @ S @ matrix.T)
    p = some.normal("bold_x", mean, covariance)
    symbols = {"q": vectorised(image.pdf), "bold_A": A}
    holds("density-under-linear-map", p, **symbols)
    holds("entropy-under-linear-map", p, {r"\mathrm{H}[\mathbf{y}]": image.entropy()}, **symbols)


# What the prose and the figures say.

page.unchecked("would give {} = {}", "false on purpose: it is what the misprint would give")

value = partial(value_on, page)


def uniform(width):
    return pb.Density(lambda _: 1 / float(width), 0, float(width))


def gain_from_scaling(factor):
    x, factor = pb.Density(lambda x: math.exp(-x), low=0), float(factor)
    support = {"low": 0} if factor > 0 else {"high": 0}
    y = x.change_variable(lambda y: y / factor, lambda _: 1 / factor, **support)
    return pb.entropy(y) - pb.entropy(x)


def test_two_pencils_differ_by_the_same_on_either_ruler():
    def readings(width, spacing):
        marks = np.arange(0, width + spacing, spacing).astype(float)
        return np.diff(uniform(width).cdf(marks))

    widths = page.reads("over a range of {} cm"), page.reads("range is only {} cm")
    rulers = page.reads("With marks {} cm apart ... With marks every {} centimetre")
    long, short = ([stats.entropy(readings(a, d), base=2) for d in rulers] for a in widths)
    coarse, fine = (len(readings(widths[0], spacing)) for spacing in rulers)
    page.says("there are {} equally likely readings, which is {} bits", coarse, long[0])
    page.says("centimetre there are {}, which is {} bits", fine, long[1])
    page.says("gives {} bit and {} bits", *short)
    for difference in np.subtract(long, short):
        page.says("difference stays at {} bits", difference)


def test_each_bar_meets_the_curve_and_has_the_area_of_its_bin(program):
    run = program("bins")
    edges = np.arange(9)
    areas = np.diff(0.6 * run.left.cdf(edges) + 0.4 * run.right.cdf(edges))
    assert run.heights == approx(areas, abs=2e-4)
    assert np.interp(run.x_i, run.x, run.p) == approx(areas, abs=2e-4)
    assert np.floor(run.x_i).tolist() == list(range(8))
    page.says("smooth {}-humped", len(signal.argrelmax(run.p)[0]))


def test_the_binned_entropy_grows_but_settles_without_the_rulers_term(program):
    run = program("finer_bins")
    page.says("probabilities, which sum to {}", approx(run.mass.sum()))
    gaps = []
    for delta, H in run.binned.items():
        rest = H - value("The ruler's term {} grows", Delta=delta)
        page.holds("It is {} that converges", H_Delta=H, Delta=delta, equals=rest)
        gaps.append(abs(rest - stats.norm.entropy()))
    assert run.limit == approx(stats.norm.entropy())
    assert all(a < b for a, b in pairwise(run.binned.values()))
    assert all(a > b for a, b in pairwise(gaps))
    assert gaps[-1] < 1e-5


def test_without_its_minus_sign_the_limit_has_the_wrong_sign():
    low, high = map(float, page.reads("the uniform density on {} would"))
    p, (x, delta) = stats.uniform(low, high - low), np.linspace(low, high, 50, False, True)
    page.says("would give {} = {}", np.sum(p.pdf(x) * delta * p.logpdf(x)), p.entropy())


@pytest.mark.parametrize("a", [0.5, 3])
def test_a_uniform_density_has_the_logarithm_of_its_width(a):
    H = pb.entropy(uniform(a))
    page.holds("has differential entropy {}, which", a=a, equals=H)
    page.holds("the height of the function {}", p=1 / a, equals=H / a)
    # The checker takes an upright superscript for a label.
    (width,) = page.defines("read {} as an effective width")
    assert evaluate(width.replace(r"\mathrm{H}", "H"), H=H) == approx(a)


def test_a_narrow_density_has_negative_entropy():
    unit = optimize.brentq(lambda a: stats.uniform(0, a).entropy(), 0.1, 10)
    page.says("negative for a < {}", unit)
    page.says("a range of {} unit", unit)
    low, high = page.reads("The uniform density on {} has")
    page.says("has differential entropy {}. As", pb.entropy(uniform(high - low)))
    assert value("its entropy goes to {}") < pb.entropy(uniform(1e-9)) < 0


def test_smaller_units_raise_the_entropy():
    page.says("width is multiplied by {}", 1 / constants.centi)
    page.says("rises by {}", approx(gain_from_scaling(1 / constants.centi)))


@few
@given(x=means, mu=means, lambdas=multipliers)
def test_what_a_nudge_does_to_each_integrand(x, mu, lambdas):
    p, eta = gaussian(1, 2).pdf, gaussian(0, 3).pdf
    x, epsilon = float(x), page.reads(r"At \epsilon = {}")
    symbols = {"p": p(x), "eta": eta(x), "x": x, "mu": mu, **lambdas}

    def nudged(epsilon):
        return value(r"to p_{\epsilon}(x) =", p=p, eta=eta, x=x, epsilon=epsilon)

    def of_nudged(phrase, epsilon):
        return value(phrase, p_epsilon=nudged(epsilon), **symbols)

    assert nudged(epsilon) == p(x)
    page.says(r"differentiate at \epsilon = {}", epsilon)
    page.holds("Replace p by {}", **symbols, epsilon=0.3, equals=nudged(0.3))
    for name in ("The derivative of", "rule, that of"):
        slope = derivative(partial(of_nudged, f"{name} {{}} is"), 0.3)
        assert of_nudged(f"{name} ... is {{}}", 0.3) == approx(slope, rel=1e-6)
    entropy = value("The entropy contributes {}", **symbols)
    assert entropy == approx(-of_nudged("rule, that of ... is {}", epsilon))
    places = ("and contribute {}", "and contribute ..., {} and", "and contribute ... and {}")
    total = entropy + sum(value(place, **symbols) for place in places)
    assert total == approx(float(integrand_slope(p(x), x, mu, **lambdas)) * eta(x), abs=1e-9)


def test_the_lagrangian_has_one_integral_for_each_constraint():
    tex = find("entropy-functional").tex
    page.says("each of the {} integrals", tex.count(r"\int"))
    page.says("There are {} constraints", tex.count(r"\lambda"))
    page.says("The {} constraints fix the {} multipliers", *[tex.count(r"\lambda")] * 2)


@few
@given(x=means, mu=means, sigma=widths)
def test_the_gaussian_is_the_stationary_density(x, mu, sigma):
    using = ["entropy-functional-derivative", *MAXIMUM_ENTROPY_FORM]
    symbols = {"using": using, "x": x, "mu": mu, "sigma": sigma}
    for phrase in (r"and variance \sigma^2 >", "So G(x) =", "never imposed", "integral we need"):
        page.holds(phrase, **symbols)
    G = evaluate("G(x)", **symbols)
    page.holds("only if G =", G=G)
    page.holds(r"so \lambda_2 =", **symbols)
    page.holds("in front, {}, must be the normalisation constant {}", **symbols)
    q = gaussian(mu, sigma)
    page.holds("Equality needs", q=lambda x: q.pdf(float(x)), **symbols)
    page.holds("the region where", q=lambda x: q.pdf(float(x)), x=x)
    page.says("integrates to {} over the region, and p to at most {}", *[q.cdf(np.inf)] * 2)
    square = 2 * sigma**2 * (q.log_pdf(float(mu)) - q.log_pdf(float(x)))
    page.holds("plus a multiple of {}", x=x, mu=mu, equals=square)


@few
@given(mu=means, linear=means, size=widths)
def test_the_moments_of_the_stationary_form(mu, linear, size):
    x = np.linspace(-20, 20, 401)
    weights = np.exp(float(linear) * x - float(size) * (x - float(mu)) ** 2)
    mean = np.average(x, weights=weights)
    variance = np.average((x - mean) ** 2, weights=weights)
    symbols = {"mu": mu, "lambda_2": linear, "lambda_3": -size}
    page.holds("Rewrite {} as {}, and", **symbols, x=3)
    page.holds("a Gaussian with mean {} and", **symbols, equals=mean)
    page.holds("a Gaussian with mean ... and variance {}", **symbols, equals=variance)


def test_how_the_gaussians_entropy_depends_on_its_width():
    def entropy(variance):
        return pb.entropy(pb.Gaussian(mean=3, variance=variance))

    page.says(r"it gains {} whenever \sigma doubles", entropy(6**2) - entropy(3**2))
    root = optimize.brentq(entropy, 1e-3, 1, xtol=1e-15)
    page.says(r"negative when \sigma^2 < {}", root)
    assert entropy(root / 2) < 0


def test_the_logarithm_lies_below_its_tangent():
    touch = page.reads("its tangent at u = {}")
    page.holds("We also need", u=Each(0.1, 0.9, touch, 1.1, 5))
    (inequality,) = page.defines("We also need")
    logarithm, tangent = (evaluate(side, u=touch) for side in inequality.split(r"\le"))
    assert logarithm == tangent


def test_the_gaussian_has_the_most_entropy_of_three_with_one_variance(program):
    run = program("same_variance")
    for p in run.densities.values():
        moments = approx(p.mean, abs=1e-8), approx(p.variance)
        page.says("{} densities with mean {} and variance {}", len(run.densities), *moments)
        page.says("all with variance {}", approx(p.variance))
    entropies = [pb.entropy(p) for p in run.densities.values()]
    page.says("Their entropies are {*}", entropies)
    peers = stats.norm(), stats.laplace(scale=run.b), stats.uniform(-run.a, 2 * run.a)
    assert entropies == approx([peer.entropy() for peer in peers])
    assert entropies == sorted(entropies, reverse=True)
    laplace = run.densities["Laplace"].pdf
    page.holds("falls off as {}", x=Each(-1.5, 1.5), b=run.b, equals=laplace(1.5) / laplace(0))


def test_the_gaussians_entropy_is_an_average_under_its_rival(program):
    run = program("against_the_gaussian")
    assert pb.entropy(run.q) == approx(stats.expon.entropy())
    assert pb.entropy(run.q) < run.under_q == approx(stats.norm(*stats.expon.stats()).entropy())


def test_the_sky_helps_on_average_but_not_on_a_cloudy_morning(program):
    run = program("chain_rule")
    days = "In {} days, {} are clear and dry, {} cloudy and dry, and {} cloudy and wet"
    page.says(days, sum(run.counts.values()), *run.counts.values())
    assert run.H_xy == run.H_y_given_x + run.H_x
    assert pb.entropy(run.days.conditional(0, "clear")) == 0
    assert pb.entropy(run.days.conditional(0, "cloudy"), base=2) == 1 > run.H_y
    page.says("so {} a bit remains", run.H_y_given_x)
    page.says("down from {} bits to {}", run.H_y, run.H_y_given_x)
    p = Joint("x y", run.counts)
    page.holds("In the weather example {} is {} bits", p, log_base=2)
    reverse = pb.conditional_entropy(run.days, given=1, base=2)
    page.holds("bits, but {} is", p, log_base=2, equals=reverse)
    page.says("bits, but ... is {}", reverse)


@few
@given(p=some.joints("x y"))
def test_the_chain_rule_in_either_order(p):
    page.holds(r"the product rule gives \ln", p)
    page.holds("Wherever p(x, y)", p)
    page.holds("two variables gives", p)
    joint = pb.Discrete(p.table)
    page.holds("The entropy of the pair, {}", p, equals=pb.entropy(joint))
    further = joint.expect(lambda xy: value("needed for y is {}", p, x=xy[0], y=xy[1]))
    assert further == approx(pb.conditional_entropy(joint, given=0))


@pytest.mark.parametrize("A", [[[0, 2], [3, 1]], [[2, 1], [1, 3]]])
def test_a_linear_map_multiplies_volumes(A):
    def image(x):
        return np.array(value(r"and \mathbf{y} =", bold_A=A, bold_x=x), float)

    columns = np.column_stack([image([1, 0]), image([0, 1])])
    assert columns.tolist() == A
    volume = np.prod(np.linalg.svd(columns, compute_uv=False))  # the stretch along each axis
    page.holds("every volume by {}", bold_A=A, equals=volume)
    page.holds("a region with {} times", bold_A=A, equals=volume)
    x, y = (stats.multivariate_normal(cov=cov) for cov in (np.eye(2), columns @ columns.T))
    page.holds("the map adds {}", bold_A=A, equals=y.entropy() - x.entropy())
    page.holds("is the average of {}", q=vectorised(y.pdf), bold_y=[1, 2], equals=-y.logpdf([1, 2]))


def test_a_negative_scale_adds_the_logarithm_of_its_size():
    factor = float(value("The map y =", x=3)) / 3
    page.says("doubles every length and adds {}", approx(gain_from_scaling(factor)))
    assert factor < 0 and page.defines("whereas {} is not a real") == [rf"\ln({factor:g})"]


def test_the_problem_about_a_gaussian(answers):
    p = stats.norm(*map(float, page.reads("has mean {} and standard deviation {}")))
    known = answers.gaussian_entropy()
    assert known["answer"] == approx(p.entropy())
    page.says(r"With \sigma^2 = {}", p.var())
    page.says("the variance, which is {}", p.var())
    page.says("adds another {}", p.entropy() + p.logpdf(p.mean()))


def test_the_problem_about_stretching(answers):
    before, factor = page.reads("differential entropy {} nat"), value("that of y =", x=3) / 3
    assert answers.stretched()["answer"] == approx(before + gain_from_scaling(factor))
    page.says("Lengths grow by a factor of {}", abs(factor))
    page.says("The sign of {} makes", factor)
    page.says("grows by a factor of {}, but lengths grow by only {}", factor**2, abs(factor))


def test_the_problem_about_a_coin(answers):
    heads, tails = page.reads("On heads, y is {*}. On tails, y is equally likely to be {*}")
    sides = {"heads": heads, "tails": tails}
    page.says("leaves {} bits and tails leaves {}", math.log2(len(heads)), math.log2(len(tails)))
    p = Joint("x y", {(x, y): Fraction(1, len(ys)) for x, ys in sides.items() for y in ys})
    places = {"answer": "What is {} in bits", "marginal": "That is {}, before"}
    for name, phrase in (places | {"reversed": "That is {}. The known"}).items():
        page.holds(phrase, p, log_base=2, equals=answers.remaining_entropy()[name])
