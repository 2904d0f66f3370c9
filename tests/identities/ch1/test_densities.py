"""Section 1.2.1: densities, changes of variable and joint densities."""

import math
from fractions import Fraction

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import special, stats
from scipy.integrate import dblquad, quad
from scipy.optimize import brentq

from bookkit.checker import Density, Each, Interval, Line, vectorised
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

few = settings(max_examples=8)
signs = st.sampled_from([1, -1])


def bell(mean, std):
    return lambda x: math.exp(-((x - mean) ** 2) / (2 * std**2)) / (std * math.sqrt(math.tau))


def bell_cdf(mean, std):
    return lambda x: special.ndtr(float((x - mean) / std))


def sinh_map(sign, mean, std):
    """The map x = ±sinh y, and the density of y found without a Jacobian: from its CDF."""

    def cdf(y):
        return special.ndtr((np.sinh(y) - sign * float(mean)) / float(std))

    def density(y):
        # A complex step differentiates with no subtraction, so no digits are lost.
        return cdf(float(y) + 1e-30j).imag / 1e-30

    return (lambda y: sign * math.sinh(y)), density


@numeric("dart-ring")
@given(x=some.probabilities(), width=some.probabilities())
def test_a_ring_has_probability_nearly_proportional_to_its_width(x, width):
    holds("dart-ring", x=x, delta_x=width)


@definition("1.24", "1.28")
@few
@given(mean=some.rationals(-1, 1), std=some.positives(1), a=some.rationals(), gap=some.positives())
def test_areas_under_a_density_are_scipys_probabilities(mean, std, a, gap):
    p, cdf = some.normal("x", mean, std**2), bell_cdf(mean, std)
    holds("1.24", p, {r"p(x \in (a, b))": cdf(a + gap) - cdf(a)}, a=a, b=a + gap)
    holds("1.28", p, P=cdf, z=a)


@numeric("1.25", "1.26", "cdf-slope")
@few
@given(mean=some.rationals(), std=some.positives())
def test_a_density_is_a_normalised_slope(mean, std):
    p = some.normal("x", mean, std**2)
    holds("1.25", p)
    holds("1.25", Density(lambda x: max(2 * x, 0), x=Interval(-1, 1)))  # a density may be zero
    holds("1.26", p)
    holds("cdf-slope", p, P=bell_cdf(mean, std))


@numeric("change-increasing")
@few
@given(mean=some.rationals(), std=some.positives(1), y=some.positives())
def test_an_increasing_map_turns_a_gaussian_into_scipys_lognormal(mean, std, y):
    law = stats.lognorm(float(std), scale=math.exp(mean))
    new = {"p_y": vectorised(law.pdf), "P_y": vectorised(law.cdf)}
    holds("change-increasing", p_x=bell(mean, std), P_x=bell_cdf(mean, std), g=math.log, y=y, **new)


@numeric("1.27", "transformed-slope")
@given(s=signs, mean=some.rationals(-1, 1), std=some.positives(1), y=some.rationals(-2, 2))
def test_change_of_variables_in_either_direction(s, mean, std, y):
    g, p_y = sinh_map(s, mean, std)
    holds("1.27", p_x=bell(mean, std), p_y=p_y, g=g, y=y)
    holds("transformed-slope", p_x=bell(mean, std), p_y=p_y, g=g, y=y, s=s)


@numeric("slope-at-old-peak")
@given(s=signs, mean=some.rationals(), std=some.positives(1))
def test_the_new_density_still_slopes_at_the_old_peak(s, mean, std):
    g, p_y = sinh_map(s, mean, std)
    peaks = {"hat_x": mean, "hat_y": math.asinh(s * mean)}
    holds("slope-at-old-peak", p_x=bell(mean, std), p_y=p_y, g=g, s=s, **peaks)


@numeric("dart-area-uniform")
@given(y=some.probabilities())
def test_the_darts_area_is_uniform(y):
    holds("dart-area-uniform", using="1.27", p_x=lambda x: 2 * x, g=math.sqrt, y=y)


@numeric("lognormal-density", "lognormal-slope")
@given(y=some.positives())
def test_the_density_of_the_exponential_of_a_gaussian(y):
    holds("lognormal-density", using="1.27", p_x=bell(0, 1), g=math.log, y=y)
    holds("lognormal-slope", using="lognormal-density", y=y)


@exact("function-peak")
@given(f=some.polynomials(degree=3), g=some.polynomials("y"), y=some.rationals())
def test_a_function_transforms_by_substitution(f, g, y):
    holds("function-peak", using=page.defines(r"\widetilde{f}(y) ="), f=f, g=g, y=y)


@numeric("linear-change")
@given(s=signs, size=some.positives(), b=some.rationals(), y=some.rationals(-1, 1))
def test_a_linear_map_keeps_a_gaussian_gaussian(s, size, b, y):
    a, mean, std = s * size, Fraction(1, 2), 2
    holds("linear-change", p_x=bell(mean, std), p_y=bell((mean - b) / a, std / size), a=a, b=b, y=y)


@numeric("1.29", "1.30")
@few
@given(mean=some.vectors(3), covariance=some.sized(some.covariances, (2, 3)))
def test_a_joint_density_is_normalised(mean, covariance):
    p = some.normal("bold_x", mean[: len(covariance)], covariance)
    square = Density(lambda x: float(min(x) >= 0 and max(x) <= 1), bold_x=Each([0, 1], [0, 2]))
    holds("1.29", square)  # zero outside the unit square
    holds("1.29", p)
    holds("1.30", p)


@numeric("1.31", "1.32")
@few
@given(slope=some.rationals(-1, 1), std=some.positives(1, 2))
def test_sum_and_product_rules_on_a_correlated_gaussian(slope, std):
    a, s = float(slope), float(std)
    law = stats.multivariate_normal([0, 0], [[1, a], [a, a**2 + s**2]])
    heads = {
        "p(x, y)": vectorised(lambda x, y: law.pdf(np.stack(np.broadcast_arrays(x, y), axis=-1))),
        "p(x)": bell(0, 1),
        r"p(y \mid x)": lambda y, x: bell(a * x, s)(y),
    }
    holds("1.31", heads, x=Line(), y=Line(0, 2))
    holds("1.32", heads, x=Line(), y=Line(0, 2))


@numeric("slice-of-a-joint")
def test_marginal_and_conditional_of_a_tilted_square():
    holds("slice-of-a-joint", Density(lambda x, y: x + y, x=Interval(0, 1), y=Interval(0, 1)))


@numeric("bayes-mixed")
@few
@given(share=some.probabilities())
def test_bayes_theorem_with_a_discrete_cause(share):
    def joint(x, k):
        return share * 2 * (1 - x) if k else (1 - share) * 2 * x

    holds("bayes-mixed", Density(joint, x=Interval(0, 1), k=Each(0, 1)))


# What the prose and the figures say.

PLACES = (0.2, 0.7)  # distances at which to try the dart's formulas


def area(f, low=0, high=1):
    return quad(f, float(low), float(high))[0]


def test_the_darts_density_is_its_probability_per_unit_length(program):
    dart = program("dart_density").dart
    radius = page.reads("board of radius {}")
    page.says("the board's area, {}", math.pi * radius**2)
    page.says("has joint density {} on the board", 1 / (math.pi * radius**2))
    page.says("zero outside the range from {} to {}", dart.low, dart.high)
    assert dart.high == radius
    for x in PLACES:
        for phrase in ("by the width approaches {}", "distance has density {} on"):
            page.holds(phrase, x=x, equals=dart.pdf(x))
        page.holds("For the dart p(x)", {"p(x)": dart.pdf}, x=x)
    page.says("the line p(x) = {}x", dart.pdf(0.5) / 0.5)

    far, near = page.reads("an interval near {} receives ... short one near {}")
    page.says("receives {} times as many", dart.pdf(float(far)) / dart.pdf(float(near)))
    page.says("is exactly {}? ... the same is true of {}", far, near)
    page.says("land near {} more often than near {}", far, near)
    x = page.reads("The dart's density is ... at x = {}")
    page.says("The dart's density is {} at", dart.pdf(float(x)))
    for phrase in ("only if it integrates to {}", "never negative and integrates to {}"):
        page.says(phrase, area(dart.pdf))


def test_the_darts_follow_the_density_and_their_areas_are_uniform(program):
    run = program("dart_histogram")
    assert run.heights == approx(2 * (run.edges[:-1] + 0.05), abs=0.05)
    tenths = np.histogram(run.x**2, bins=10, range=(0, 1))[0] / len(run.x)
    for share in tenths:
        page.says("of its area gets {} of them", approx(share, abs=0.005))


def test_the_cdf_rises_by_about_height_times_width(program):
    run = program("density_and_cdf")
    p, a, b = run.p, run.a, run.b
    middle, strip = (a + b) / 2, area(p.pdf, a, b)
    assert strip == approx(p.pdf(middle) * (b - a), rel=0.02)
    page.holds("the interval (a, b) has probability {}", P=p.cdf, a=a, b=b, equals=strip)
    short = {"x": middle, "delta_x": b - a, "equals": strip, "tolerance": 0.02}  # "close to"
    for phrase in ("A short interval at x has probability close to {}", "has area close to {}"):
        page.holds(phrase, {"p(x)": p.pdf}, **short)
    page.holds("short ones and add up {}", {"p(x)": p.pdf}, **short)
    for phrase in ("The CDF rises from {} to {}", "which rises from {} to {}"):
        page.says(phrase, p.cdf(-20), p.cdf(20))
    heights = p.pdf(run.x)
    peaks = (heights[1:-1] > heights[:-2]) & (heights[1:-1] > heights[2:])
    page.says("A density with {} peaks", peaks.sum())


def test_the_darts_cdf_is_the_share_of_the_board(program):
    run = program("dart_density")
    page.says("with z between {} and {}", run.dart.low, run.dart.high)
    page.holds("P(z) =", P=lambda z: area(run.dart.pdf, 0, z), z=Each(*PLACES))
    page.holds("within distance z. Since", P=lambda z: area(run.dart.pdf, 0, z))
    outside, every = page.reads("{} darts in {} land more than halfway")
    assert run.area == approx(float(outside / every))


def test_substitution_alone_gives_no_density(program):
    dart = program("dart_density").dart
    for x in PLACES:
        throw = {"x": x, "y": dart.cdf(x)}
        page.holds("score a throw by", **throw)
        page.holds("first attempt is to put", **throw)
        page.holds("into {} and answer", equals=dart.pdf(x), **throw)
        page.holds("and answer {}", equals=dart.pdf(x), **throw)
        page.holds("For the dart, g(y)", g=lambda y, x=x: x, **throw)
        page.holds("whose slope is {}", equals=r"\frac{\mathrm{d}}{\mathrm{d}y} \sqrt{y}", **throw)
    ends = dart.cdf([dart.low, dart.high])
    wrong = area(lambda y: dart.pdf(math.sqrt(y)), *ends)
    page.says("But from {} to {} that has area {}", *ends, wrong)


@few
@given(s=signs, y=some.rationals(-1, 1))
def test_the_jacobian_factor_is_the_size_of_the_slope(s, y):
    g, p_y = sinh_map(s, 0.5, 2)
    factor = p_y(y) / bell(0.5, 2)(g(y))
    page.holds("The extra factor {} is", g=g, y=y, equals=factor)
    page.holds("matches one of width {}", g=g, y=y, delta_y=0.01, equals=factor * 0.01)
    page.holds(r"\lvert g'(y) \rvert = s", g=g, y=y, s=s)
    page.holds("x = g(y)", g=g, y=y, x=s * math.sinh(y))
    if s < 0:
        P_y = {"P_y": lambda y: area(p_y, -6, y), "P_x": bell_cdf(0.5, 2)}
        page.holds("is decreasing, ... Then", g=g, y=y, tolerance=1e-6, **P_y)
        page.holds("the same steps give {} in place", g=g, y=y, equals=factor)
    else:
        page.holds("in place of {}. Either", g=g, y=y, equals=factor)


def test_the_exponential_of_a_gaussian(program):
    run = program("moving_mode")
    for y in (0.5, 3):
        x = stats.norm.ppf(run.p_y.cdf(y))  # the matching point has as much probability below it
        match = {"x": x, "y": y, "tolerance": 1e-6}  # the library's CDF is a quadrature
        page.holds("bell-shaped density", p_x=lambda x: stats.norm.pdf(float(x)), x=x)
        for phrase in ("Let y = e", "The map y =", "compute y =", "the inverse of y ="):
            page.holds(phrase, **match)
        page.holds("It starts as", **match)
        page.holds(r"Here g(y) = \ln", g=lambda y, x=x: x, **match)
        page.holds("so the Jacobian factor is {}", equals=run.p_y.pdf(y) / run.p_x.pdf(x), **match)
        term = r"\frac{\mathrm{d}}{\mathrm{d}y} \ln g'(y)"
        page.holds("The slope's first term, {}", g=math.log, y=y, equals=term, tolerance=1e-4)
    page.says("y > {}, so the Jacobian", run.p_y.low)


def test_the_bands_keep_their_probability_and_the_tallest_is_off_centre(program):
    p_y = program("moving_mode").p_y
    cuts = np.exp(program("stretch").cuts[1:-1])
    page.says("cut into {} bands", len(cuts) + 1)
    for share in np.diff([0, *p_y.cdf(cuts), 1]):
        page.says("Each band holds probability {}", approx(share))
    assert np.searchsorted(cuts, p_y.mode) not in (3, 4)


def test_the_mode_moves_and_the_median_does_not(program):
    run = program("moving_mode")
    old, mode = run.p_x.mode, run.p_y.mode
    page.says("whose mode is {}", approx(old, abs=1e-6))
    page.says("Is the mode of y at {}", approx(math.exp(old)))
    page.says(r"positive until \ln y = {}", approx(math.log(mode)))
    page.says("The mode is at y = {}... far below {}", approx(mode), approx(math.exp(old)))
    assert program("mode_of_exponential").p_y.mode == approx(mode)
    page.says("with its mode at {}", approx(mode))
    share_x, x, share_y, y = page.reads("{} of the x values lie below {}, and {} of ... below {}")
    assert [run.p_x.cdf(float(x)), run.p_y.cdf(float(y))] == approx([share_x, share_y])


def test_the_samples_follow_only_the_curve_with_the_jacobian(program):
    run = program("moving_mode")
    centres = (run.edges[:-1] + run.edges[1:]) / 2
    assert abs(run.heights - run.p_y.pdf(centres)).max() < 0.03
    assert abs(run.heights - run.p_x.pdf(np.log(centres))).max() > 0.4
    peak = approx(run.y[run.substituted.argmax()], abs=0.02)
    for phrase in ("would have stayed at {}", "alone peaks at {}", "keeps the peak at {}"):
        page.says(phrase, peak)


def test_only_bending_the_map_moves_the_mode(program):
    explorer = program("live_change_of_variables").EXPLORER
    start = {control.name: control.start for control in explorer.controls}
    straight = {"bend": float(page.reads("Set Bend to {}")), "stretch": 2}
    first, stretched = explorer.compute(**start), explorer.compute(**straight)
    assert first["map"][1] == approx(np.log(first["map"][0]))
    page.says("the mode stays at {}", approx(stretched["mode"]))
    x, y = page.reads("always matches x = {} with y = {}")
    for frame in (first, stretched):
        assert np.interp(float(y), *frame["map"]) == approx(float(x))
        places, heights = frame["substituted"]
        page.says("which always peaks at {}", places[heights.argmax()])


def test_cells_and_columns_of_a_joint_density():
    x, y, dx, dy = 0.3, 0.6, 1e-4, 2e-4
    p = Density(lambda x, y: x + y, x=Interval(0, 1), y=Interval(0, 1))
    page.holds("For instance, take", p)
    cell = dblquad(lambda v, u: u + v, x, x + dx, y, y + dy)[0]
    column = dblquad(lambda v, u: u + v, x, x + dx, 0, 1)[0]
    small = {"x": x, "y": y, "delta_x": dx, "delta_y": dy}
    # The cells are small but finite, and the checker's scale for values near zero is 0.01.
    page.holds("A cell has probability {}", p, equals=cell, **small)
    page.holds("its column has {}", p, equals=column, tolerance=1e-5, **small)
    page.holds("share of its column is {}", p, equals=cell / column, tolerance=1e-5, **small)
    page.holds("the conditional density {}", p, equals=cell / column / dy, tolerance=1e-3, **small)
    page.holds("defined wherever", p)
    page.says("that slice rescaled to area {}", area(lambda y: (x + y) / area(lambda v: x + v)))
    box = {r"p(\mathbf{x})": lambda point: sum(point)}
    volume = {"bold_x": [x, y], "delta_bold_x": dx * dy, "equals": cell}
    page.holds(r"around \mathbf{x} has probability close to {}", box, **volume)


def test_the_better_player_threw_it(program):
    run = program("two_players")
    players = [int(k) for k in page.reads("beginner (k = {}) ... better player (k = {})")]
    for x in PLACES:
        assert run.dart[players[0]].pdf(x) == program("dart_density").dart.pdf(x)
        page.holds("distances have density {}", x=x, equals=run.dart[players[1]].pdf(x))
    priors = [run.player.pmf(k) for k in players]
    for prior in priors:
        page.says("Each throws {} the darts, so p(k) = {}", prior, prior)
    x = float(page.reads("A dart lands at x = {}"))
    assert run.x == x
    heights = np.array([run.dart[k].pdf(x) for k in players])
    numerators = heights * np.array(priors, dtype=float)
    page.says("the two densities are {*}", heights)
    page.says("numerators are then {} and {}... their sum, {}", *numerators, sum(numerators))
    posterior = run.player.update(lambda k: run.dart[k].pdf(x))
    page.says("the better player threw it with probability {}", posterior.pmf(players[1]))


def test_a_linear_map_needs_the_factor_too():
    (low, high), slope = page.reads(r"is uniform on {} ... leaving out \lvert g'(y) \rvert = {}")
    stretch = 1 / slope
    page.holds("needs the factor. If ... and", x=3, y=3 * stretch)
    total = area(lambda y: 1 / (high - low), low * stretch, high * stretch)
    page.says("gives a total probability of {}", total)


def test_a_map_with_two_branches():
    low, high = page.reads("uniform on {} and y = x^")
    uniform = stats.uniform(float(low), float(high - low))

    def p_y(y):
        """The slope of the probability that x² is below y."""
        below = [uniform.cdf(z**0.5) - uniform.cdf(-(z**0.5)) for z in (y - 1e-6, y + 1e-6)]
        return (below[1] - below[0]) / 2e-6

    for x in PLACES:
        page.holds("and y = x^", x=x, y=x**2)
        page.holds("comes from both {} and", y=x**2, equals=x)
        page.holds("comes from both ... and {}", y=x**2, equals=-x)
        page.holds("to one branch gives {}", y=x**2, equals=p_y(x**2) / 2, tolerance=1e-6)
        page.holds("add the results, to get {}", y=x**2, equals=p_y(x**2), tolerance=1e-6)
    page.says("which has area {}", uniform.sf(0))


@few
@given(s=signs, mean=some.positives(), a=some.positives(), b=some.rationals())
def test_the_steps_of_the_exercise_on_peaks(s, mean, a, b):
    g, _ = sinh_map(s, mean, 1)
    peak = {"p_x": bell(mean, 1), "hat_x": mean, "hat_y": math.asinh(s * mean)}
    page.holds("the matching point, so that", g=g, **peak)
    page.holds("first term is zero, because", **peak)
    page.holds("So whenever", g=g, **peak)
    page.holds("The height {} is positive", equals=stats.norm.pdf(0), **peak)
    turning = {"f": lambda x: (x - float(mean)) ** 2, "g": g, "y": peak["hat_y"]}
    page.holds("is zero exactly where {} is", equals=0, **turning)
    page.says("equal to {} or {}", *(np.sign(sinh_map(sign, 0, 1)[0](1)) for sign in (1, -1)))

    line = page.defines("If g(y) =")
    page.holds("so p_y peaks where", a=a, b=b, hat_x=mean, y=(mean - b) / a)
    page.holds("x = g(y)", using=line, a=s * a, b=b, y=(mean - b) / (s * a), x=mean)
    page.holds("If g(y) = ... with", a=s * a)


def test_only_the_linear_map_carries_the_mode(program):
    run = program("mode_under_maps")
    p_x, mode = run.p_x, run.p_x.mode
    page.says("on {}, with mode {}", (p_x.low, p_x.high), approx(mode))
    for x in PLACES:
        page.holds("The density {} on", x=x, equals=p_x.pdf(x))
        for phrase, p_y in {"They agree for": run.linear, ". For y =": run.curved}.items():
            y = brentq(lambda y, p_y=p_y, x=x: p_y.cdf(y) - p_x.cdf(x), p_y.low, p_y.high)
            page.holds(phrase, x=x, y=y, tolerance=1e-6)  # the CDFs are quadratures
    page.holds("They agree for", x=mode, y=run.linear.mode, tolerance=1e-6)
    page.says("the mode is {} and not {}", approx(run.curved.mode), approx(mode**2))


def test_the_problem_about_a_ring(answers, program):
    dart = program("dart_density").dart
    page.says("distance has density ... on {}", (dart.low, dart.high))
    ends = page.reads("it lies between {} and {}")
    assert area(dart.pdf, *ends) == approx(answers.middle_ring()["answer"])


def test_the_problem_about_a_larger_board(answers):
    y = page.reads("What is the density p_y(y) at y = {}")
    using = page.defines("Here g(y) = y")
    page.holds("For the same dart, let", using=[*using, "x = g(y)"], y=y)
    dart = {"p_x": lambda x: answers.DART.pdf(float(x)), "y": y, "using": [*using, "1.27"]}
    page.holds("What is the density {} at", equals=answers.larger_board()["answer"], **dart)
