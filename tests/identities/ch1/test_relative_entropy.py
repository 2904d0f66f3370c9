"""The formulas of section 1.6.1, on divergence, convexity and mutual information."""

import math
from fractions import Fraction
from functools import partial
from itertools import product

import numpy as np
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import special, stats

import prmlbook as pb
from bookkit.checker import Density, Each, Interval, Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.information import derivative, gaussian, linked_pair
from tests.identities.section import section
from tests.identities.verbal import evaluate, value_on

page = section(__file__)
few = settings(max_examples=8)
means, widths = st.fractions(-2, 2, max_denominator=4), st.fractions(1, 2, max_denominator=4)
counts = st.lists(st.integers(1, 6), min_size=3, max_size=3)
shares = st.fractions(Fraction(1, 10), Fraction(9, 10), max_denominator=10)


def table_1_3():
    rows = page.table("p(x, y) |")
    assert np.sum(rows) == 1
    return Joint("x y", {(x, y): p for x, row in enumerate(rows) for y, p in enumerate(row)})


def bowl(level, slope, square, fourth):
    return lambda x: level + slope * x + square * x**2 + fourth * x**4


# Straight lines make each inequality an equality, which leaves a slip nowhere to hide.
lines = st.builds(bowl, some.rationals(), some.rationals(), st.just(0), st.just(0))
strictly_convex = st.builds(
    bowl, some.rationals(), some.rationals(), some.positives() | st.just(0), some.positives()
)
convex = lines | strictly_convex
three_points = st.lists(some.rationals(), min_size=3, max_size=3, unique=True).map(sorted)


def gaussians(mu, sigma, m, s):
    return some.normal("x", mu, sigma**2), some.normal("x", m, s**2)


@definition("1.113")
@few
@given(mu=means, sigma=widths, m=means, s=widths)
def test_divergence_is_the_librarys(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    value = pb.kl_divergence(gaussian(mu, sigma), gaussian(m, s))
    holds("1.113", p, {r"\mathrm{KL}(p \,\|\, q)": value}, q=q)


@exact("1.114")
@given(f=convex, a=some.rationals(), b=some.rationals(), share=shares)
def test_a_convex_function_lies_below_its_chords(f, a, b, share):
    holds("1.114", f=f, a=a, b=b, lambda_=share)


@exact("1.115", "jensen-induction")
@given(f=convex, weights=some.sized(some.simplex, (4, 3)), x=some.vectors(4))
def test_jensens_inequality_and_its_induction_step(f, weights, x):
    holds("1.115", f=f, lambda_=weights, x=x, M=len(weights))
    parts = [*page.defines("Let s ="), r"z = \sum_{i=1}^{M} \frac{\lambda_i}{s} x_i"]
    holds("jensen-induction", using=parts, f=f, lambda_=weights, x=x, M=len(weights) - 1)


@exact("1.116", "jensen-by-tangent")
@given(p=some.joints("x"), f=convex)
def test_jensens_inequality_for_an_expectation(p, f):
    holds("1.116", p, f=f)
    holds("jensen-by-tangent", p, using=[*page.defines(r"Let \mu ="), r"c = f'(\mu)"], f=f)


def with_corner(f, mu, kink):
    """Still convex, with supporting slopes from f'(mu) - kink to f'(mu) + kink."""
    return lambda x: f(x) + kink * abs(x - mu)


@exact("above-the-tangent")
@given(f=convex, x=some.rationals(), mu=some.rationals(), kink=some.positives())
def test_a_convex_function_lies_above_its_tangents(f, x, mu, kink):
    slope = evaluate(r"f'(\mu)", f=f, mu=mu)
    holds("above-the-tangent", f=f, x=x, mu=mu, c=slope)
    for c in (slope - kink, slope + kink):
        holds("above-the-tangent", f=with_corner(f, mu, kink), x=x, mu=mu, c=c)


@exact("chord-about-the-mean", "left-and-right-slopes")
@given(f=convex, points=three_points, kink=some.positives() | st.just(0))
@example(f=bowl(-9, 2, 0, 0), points=[Fraction(n) for n in (-5, -3, -2)], kink=0)
@example(f=bowl(9, 1, 0, 0), points=[Fraction(n) for n in (-5, -3, -2)], kink=0)
def test_slopes_on_the_left_are_at_most_those_on_the_right(f, points, kink):
    a, mu, b = points
    for formula in ("chord-about-the-mean", "left-and-right-slopes"):
        holds(formula, f=with_corner(f, mu, kink), a=a, mu=mu, b=b)


@exact("shrinking-chord")
@given(f=strictly_convex, points=three_points, share=shares)
def test_a_strictly_convex_function_meets_its_supporting_line_once(f, points, share):
    left, mu, right = points
    for x in (left, right):
        holds("shrinking-chord", using=r"c = f'(\mu)", f=f, x=x, mu=mu, lambda_=share)


@numeric("1.117")
@settings(max_examples=15)
@given(mu=means, sigma=widths, f=convex)
def test_jensens_inequality_for_a_density(mu, sigma, f):
    holds("1.117", some.normal("x", mu, sigma**2), f=f)


@numeric("1.118")
@few
@given(mu=means, sigma=widths, m=means, s=widths)
@example(mu=1, sigma=2, m=1, s=2)
def test_divergence_is_never_negative(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    holds("1.118", p, q=q)


@numeric("1.118")
@few
@given(width=widths)
def test_a_model_that_wastes_probability_elsewhere(width):
    p = Density(lambda x: 1.0, x=Interval(0, 1))
    holds("1.118", p, q=Density(lambda x: 1 / float(width), x=Interval(0, width)))


@numeric("coding-bound")
@given(p=some.simplex(4), lengths=st.permutations([1, 2, 3, 3]), padding=st.integers(0, 1))
@example(p=[Fraction(1, n) for n in (2, 4, 8, 8)], lengths=[1, 2, 3, 3], padding=0)
@example(p=[Fraction(1, n) for n in (2, 4, 8, 8)], lengths=[1, 2, 3, 3], padding=1)
@example(p=[Fraction(1, 5)] * 5, lengths=[2, 2, 2, 3, 3], padding=0)
def test_no_prefix_code_beats_the_entropy(p, lengths, padding):
    entropy = {r"\mathrm{H}[x]": pb.entropy(pb.Discrete(dict(enumerate(p))), base=2)}
    holds("coding-bound", entropy, p=p, ell=[n + padding for n in lengths], M=len(p))


@numeric("1.119")
@given(truth=counts, theta=some.simplex(3))
def test_the_estimate_is_exact_for_a_sample_in_the_true_proportions(truth, theta):
    p, q = pb.Discrete(dict(enumerate(truth))), pb.Discrete(dict(enumerate(theta)))
    data = [x for x, n in enumerate(truth) for _ in range(n)]
    heads = {
        r"\mathrm{KL}(p \,\|\, q)": pb.kl_divergence(p, q),
        r"q(x \mid \boldsymbol{\theta})": lambda x, theta: theta[int(x)],
    }
    holds("1.119", heads, p=p.pmf, bold_x=data, bold_theta=theta, N=len(data), within=1e-9)
    # One more point upsets the proportions, and then the estimate is only close.
    error = 2 * max(abs(math.log(p.pmf(x) / theta[x])) for x in range(3)) / len(data)
    symbols = {"bold_x": [*data, 0], "bold_theta": theta, "N": len(data) + 1}
    holds("1.119", heads, p=p.pmf, within=error + 1e-9, **symbols)


@definition("1.120")
@settings(max_examples=4)
@given(slope=st.fractions(-1, 1, max_denominator=4), noise=widths)
def test_mutual_information_of_a_gaussian_pair_follows_from_its_correlation(slope, noise):
    value = -math.log(1 - slope**2 / (slope**2 + noise**2)) / 2
    holds("1.120", linked_pair(slope, noise), {r"\mathrm{I}[x, y]": value})


@numeric("1.121", "1.152", "subadditivity-steps")
@given(p=some.joints("x y", zeros=True) | some.joints("x y", independent=True))
def test_mutual_information_is_a_fall_in_entropy(p):
    information = {r"\mathrm{I}[x, y]": pb.mutual_information(pb.Discrete(p.table))}
    for formula in ("1.121", "1.152", "subadditivity-steps"):
        holds(formula, p, information)


@numeric("1.121", "mutual-information-steps", "1.152", "subadditivity-steps")
@settings(max_examples=3)
@given(slope=st.fractions(-1, 1, max_denominator=4), noise=widths)
def test_the_same_for_densities(slope, noise):
    p = linked_pair(slope, noise)
    for formula in ("1.121", "mutual-information-steps", "1.152", "subadditivity-steps"):
        holds(formula, p)


@numeric("gaussian-log-ratio", "gaussian-divergence")
@few
@given(mu=means, sigma=widths, m=means, s=widths)
def test_divergence_between_two_gaussians(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    for formula in ("gaussian-log-ratio", "gaussian-divergence"):
        holds(formula, p, q=q, mu=mu, sigma=sigma, m=m, s=s)


@exact("square-about-other-mean")
@given(p=some.joints("x"), mu=some.rationals(), m=some.rationals())
def test_the_square_expands_about_any_point_and_simplifies_about_the_mean(p, mu, m):
    holds("square-about-other-mean", p, steps=[1], mu=mu, m=m)
    moments = [r"\mu = \mathbb{E}[x]", r"\sigma^2 = \operatorname{var}[x]"]
    holds("square-about-other-mean", p, using=moments, m=m)


@definition("chord-slopes")
@given(x=three_points)
def test_average_slopes_of_a_parabola_are_its_slopes_at_the_midpoints(x):
    a, c, b = x
    holds("chord-slopes", f=lambda x: x**2 / 2, a=a, b=b, c=c, s_1=(a + c) / 2, s_2=(c + b) / 2)


@exact("chord-gap", "second-difference")
@given(f=strictly_convex, a=some.rationals(), length=some.positives(), share=shares)
@example(f=bowl(-9, 0, 0, 1), a=0, length=Fraction(1, 2), share=Fraction(1, 2))
@example(f=bowl(9, 0, 0, 1), a=0, length=Fraction(1, 2), share=Fraction(1, 2))
def test_a_strictly_convex_function_lies_strictly_below_its_chords(f, a, length, share):
    parts = ["chord-slopes", *page.defines(r"c = \lambda")]
    holds("chord-gap", using=parts, f=f, a=a, b=a + length, lambda_=share)
    holds("second-difference", f=f, x=a, h=length)


@numeric("table-marginal-entropies", "table-other-entropies")
def test_entropies_of_the_binary_table():
    holds("table-marginal-entropies", table_1_3())
    holds("table-other-entropies", table_1_3())


@numeric("arithmetic-geometric-mean")
@given(x=st.lists(some.positives(), min_size=1, max_size=5))
def test_arithmetic_mean_is_at_least_the_geometric_mean(x):
    holds("arithmetic-geometric-mean", x=x, M=len(x))


# What the prose and the figures say.

value = partial(value_on, page)


def function(phrase):
    """The function of x that the page writes there."""
    return lambda x: value(phrase, x=x)


def second_difference(f, x, h):
    return (f(x + h) - 2 * f(x) + f(x - h)) / h**2


def test_the_waste_of_each_wrong_code_is_a_divergence(program):
    run, code = program("wrong_code"), program("ch1/entropy/prefix_code")
    lengths, M = [len(word) for word in code.words], len(code.words)
    assert run.p.tolist() == code.p
    needed, even = stats.entropy(run.p, base=2), math.log2(M)
    page.says("whose {} conditions have an entropy of {} bits", M, needed)
    page.says("spends {} digits on each, and wastes {} bit", even, even - needed)
    page.says("with lengths {*} to a place where all {}", lengths, M)
    spent = Fraction(sum(lengths), M)
    page.says(
        "It averages {} ... where {} are enough, and wastes {} bits", spent, even, spent - even
    )
    assert [run.by_hand, pb.kl_divergence(run.uneven, run.even, base=2)] == [
        approx(even - needed)
    ] * 2
    assert pb.kl_divergence(run.even, run.uneven, base=2) == approx(spent - even)
    page.says("Outcomes with p(x) = {}", run.trick.pmf("T"))
    assert pb.kl_divergence(run.trick, run.fair) < pb.kl_divergence(run.fair, run.trick) == math.inf


@few
@given(truth=some.simplex(3), model=some.simplex(3))
def test_the_divergence_as_an_average(truth, model):
    p, q = (Joint("x", dict(enumerate(shares))) for shares in (truth, model))
    a, b = np.array(truth, float), np.array(model, float)
    forward, reverse = stats.entropy(a, b), stats.entropy(b, a)
    spent = [value("q spends {} nats", p, q=q, x=x) for x in range(3)]
    assert a @ spent - stats.entropy(a) == approx(forward, abs=1e-12)
    ratios = [value("random quantity u =", p, q=q, x=x) for x in range(3)]
    for phrase in ("the convex function {} and", "Since {} is strictly convex"):
        assert a @ [value(phrase, u=u) for u in ratios] == approx(forward, abs=1e-12)
    page.holds("makes the ratio {} a", p, q=q, x=1, equals=ratios[1])
    page.says("and the second makes it {}", truth @ ratios)
    page.holds("the region where p(x)", p)
    page.holds("may assume that q(x)", p, q=q)
    for x in np.flatnonzero(special.rel_entr(a, b) < 0):
        page.holds("Wherever q(x)", p, q=q, x=int(x))
    for phrase in ("In {} the average is under p", "Make {} as small", "Find {} for"):
        page.holds(phrase, p, q=q, equals=forward)
    for phrase in ("In {} the average is under q", "the same for {}"):
        page.holds(phrase, p, q=q, equals=reverse)


def test_a_length_is_the_information_of_its_share():
    page.holds(r"and write \ell_i =", ell_i=range(1, 5))


def test_the_chord_is_above_the_curve(program):
    run = program("chord")
    assert run.on_chord > run.f(run.middle)
    ends = np.array([run.a, run.b])
    assert run.on_chord == approx(np.interp(run.middle, ends, run.f(ends)))
    symbols = {"a": run.a, "b": run.b, "f": run.f}
    point = partial(value, r"the point x_{\lambda} =", **symbols)
    assert point(lambda_=run.lam) == approx(run.middle)
    start, end = page.reads(r"As \lambda goes from {} to {}")
    page.holds("moves from {} to", **symbols, equals=point(lambda_=start))
    page.holds("moves from ... to {}", **symbols, equals=point(lambda_=end))
    page.holds("proportion from {} to", **symbols, equals=run.f(run.a))
    page.holds("proportion from ... to {}", **symbols, equals=run.f(run.b))
    page.says(r"{} \le \lambda \le {}", end, start)
    for phrase in ("whenever a", "Take a <"):
        page.holds(phrase, **symbols)
    for phrase in (r"a \ne b and 0", "a < b, 0", r"divide by \lambda"):
        page.holds(phrase, lambda_=Each(0.01, 0.99))
    page.says(r"{} < \lambda < {}", end, start)


@few
@given(f=convex, x=some.positives())
def test_second_derivatives_of_the_convex_examples(f, x):
    curved = function("So {} is strictly convex")
    for phrase in ("convexity is the same as", "converse yields only", "we learn only that"):
        page.holds(phrase, f=f, x=x)
        page.holds(phrase, f=bowl(1, 2, 0, 0), x=x)
    for phrase in ("and f''(x)", "Show that if"):
        page.holds(phrase, f=lambda x: curved(x) / 100, x=Each(x, 0, -x))
    page.holds("and for x", x=x / 100)
    pairs = {
        "so are {} and": "derivatives are {}",
        "so are ... and {}": "derivatives are ... and {}",
    }
    for written, stated in pairs.items():
        assert 0 < value(stated, x=x) == approx(derivative(function(written), x, 2), rel=1e-5)


@few
@given(x=some.rationals(), h=some.positives())
def test_the_fourth_power_is_strictly_convex_though_flat_at_zero(x, h):
    f = function("For f(x) =")
    for phrase in ("The function {} is strictly convex", "Yet {} is strictly convex"):
        page.holds(phrase, x=x, equals=f(x))
    assert second_difference(f, x, h) > 0
    flat = page.reads("at x = {} the left side")
    page.holds("the left side is {}, and", h=h, equals=second_difference(f, flat, h))
    page.says("its limit is indeed {}", approx(derivative(f, flat, 2), abs=1e-6))
    page.says("second derivative is {} at the origin", approx(derivative(f, 0, 2), abs=1e-6))
    assert value("its slope {} strictly", x=x) == approx(derivative(f, x), abs=1e-6)
    corner = function("and {} is convex with no derivative")
    assert second_difference(corner, x, h) >= 0
    assert derivative(corner, 0.01) > derivative(corner, -0.01) + 1


@few
@given(p=some.joints("x"))
def test_jensens_gap_for_the_square_is_the_variance(p):
    x = pb.Discrete(p.table)
    for f in map(function, ("With f(x) =", "Test it on {}")):
        assert x.expect(f) - f(x.mean) == x.variance
    page.holds(r"and weights \lambda_i", lambda_i=Each(0, *p.table.values()))
    page.says("that sum to {}", sum(p.table.values()))


@few
@given(f=strictly_convex, points=three_points)
def test_the_steps_to_a_supporting_line(f, points):
    a, mu, b = points
    symbols = {"f": f, "a": a, "mu": mu, "b": b}
    for phrase in ("any points with a", "The second line uses"):
        page.holds(phrase, **symbols)
    weight = value(r"The weight \lambda =", **symbols)
    assert weight * a + (1 - weight) * b == mu
    page.holds("the positive number {}", x=b, mu=mu, equals=weight * (b - a))
    page.holds("as we like, so c =", **symbols, c=derivative(f, mu), tolerance=1e-5)  # of the slope


@few
@given(f=strictly_convex, p=some.joints("x"))
def test_the_gap_averages_to_the_difference_in_jensens_inequality(f, p):
    x = pb.Discrete(p.table)
    c = evaluate(r"f'(\mu)", f=f, mu=x.mean)

    def gap(at):
        return value("So the gap {} is", f=f, x=at, mu=x.mean, c=c)

    assert derivative(gap, x.mean) == approx(0, abs=1e-5)
    assert x.expect(gap) == x.expect(f) - f(x.mean) > 0
    page.says(r"is {} at \mu and positive", gap(x.mean))
    page.holds("Subtract {} from these", f=f, mu=x.mean, equals=f(x.mean))
    for phrase in ("constant with", "zero with", r"equals \mu with"):
        page.says(phrase + " probability {}", x.probability(lambda _: True))
    page.says("last integral is at most {}", sum(p.table.values()))


def test_the_drawn_lines_touch_the_curves_from_below(program):
    run = program("supporting_line")
    for f, slopes in run.cases:
        assert np.diff(f, 2).min() > 0
        for c in slopes:
            assert (f - c * (run.x - run.mu)).min() == approx(0, abs=1e-12)


def test_one_direction_covers_both_peaks_and_the_other_picks_one(program):
    live = program("live_kl_directions")
    centres, width = live.PEAKS.mean.ravel(), float(np.ravel(live.PEAKS.std)[0])
    page.says("has {} peaks", len(centres))
    page.says("with {} peaks", len(centres))
    page.says("no probability to {} of the data", Fraction(1, len(centres)))

    def log_normal(x, mean, std):
        return -(((x - mean) / std) ** 2) / 2 - math.log(std * math.sqrt(math.tau))

    def log_p(x):
        peaks = [log_normal(x, centre, width) for centre in centres]
        return np.logaddexp.reduce(peaks) - math.log(len(peaks))

    # Gauss-Hermite nodes under each Gaussian, where the figure sums over one fixed grid.
    nodes, weights = special.roots_hermitenorm(2000)
    average = partial(np.average, weights=weights)
    from_p = centres[:, None] + width * nodes
    entropy = -average(log_p(from_p).mean(axis=0))
    forward, reverse = {}, {}
    for at in product(*(control.values for control in live.EXPLORER.controls)):
        from_q = at[0] + at[1] * nodes
        forward[at] = -average(log_normal(from_p, *at).mean(axis=0)) - entropy
        reverse[at] = average(log_normal(from_q, *at) - log_p(from_q))
        frame = live.compute(*at)
        assert [frame["forward"], frame["reverse"]] == approx([forward[at], reverse[at]], abs=2e-3)
        assert np.allclose(frame["q"][-1], np.exp(log_normal(frame["q"][0], *at)))
    assert np.allclose(frame["p"][-1], np.exp(log_p(frame["p"][0])))
    moments = centres.mean(), math.hypot(centres.std(), width)
    assert min(forward, key=forward.get) == approx(moments, abs=0.1)
    assert min(reverse, key=reverse.get) in [(centre, width) for centre in centres]


def test_the_bare_sum_is_too_large_by_the_number_of_draws():
    p, q = (np.array(shares, float) for shares in page.reads("For p = {} and q = {}"))
    assert p.sum() == q.sum() == 1
    N, divergence = int(page.reads("the sum over {} draws")), stats.entropy(p, q)
    samples = np.array(list(product(range(len(p)), repeat=N)))
    bare = p[samples].prod(axis=1) @ np.log(p / q)[samples].sum(axis=1)
    page.says("the divergence is {}, but ... draws averages {}", divergence, bare)
    page.holds("lacks the factor {}", N=N, equals=divergence / bare)


def test_the_estimate_is_lowest_and_negative_at_maximum_likelihood(program):
    run = program("likelihood")
    page.says("probability of heads is {} {} times", run.p.pmf(1), len(run.data))
    page.says("The estimate from {} tosses", len(run.data))
    lowest = approx(min(run.exact), abs=1e-12), run.thetas[np.argmin(run.exact)]
    page.says("touches {} at {}", *lowest)
    assert run.best == approx(np.mean(run.data))
    assert min(run.estimate) < -0.01


@few
@given(p=some.joints("x y"), apart=some.joints("x y", independent=True))
def test_the_product_rule_and_independence(p, apart):
    page.holds("are independent when", apart)
    page.holds("Write p(x, y) =", p)
    page.holds("Where p(x, y)", p)
    joint = pb.Discrete(p.table)
    page.holds("the same steps give {}. Each", p, equals=pb.mutual_information(joint))
    x, y = joint.outcomes[0]
    independent = joint.marginal(0).pmf(x) * joint.marginal(1).pmf(y)
    page.holds("the divergence of {} from", p, x=x, y=y, equals=independent)
    page.holds("the product rule cancels {}", p, x=x, y=y, equals=joint.marginal(1).pmf(y))


def test_mutual_information_sees_what_covariance_misses(program):
    run = program("dependence")
    page.says("Let x be {*} with equal", run.x.outcomes)
    p = Joint("x y", dict(run.squared.items()))
    for x, y in run.squared.outcomes:
        page.holds("and let y =", x=x, y=y)
    page.holds("and xy =", using=page.defines("and let y ="), x=range(-2, 4))
    page.says("The covariance is {}, because", run.squared.covariance())
    for mean in (run.x.mean, run.squared.expect(math.prod)):
        page.says("both average to {}", mean)
    page.holds("fixes y, so", p)
    assert pb.mutual_information(run.squared) == approx(pb.entropy(run.squared.marginal(1)))
    page.says("draws of x, the mutual information is {}", pb.mutual_information(run.copies))


def test_the_divergence_survives_a_change_of_variables_and_binning(program):
    run = program("two_gaussians")
    p, q = (pb.Density(g.pdf).change_variable(np.sinh, np.cosh, -4, 4) for g in (run.p, run.q))
    assert p.expect(lambda y: math.log(p.pdf(y) / q.pdf(y))) == approx(run.formula)
    edges = np.linspace(-20, 20, 2001)
    bins = (pb.Discrete.from_counts(np.diff(g.cdf(edges))) for g in (run.p, run.q))
    assert pb.kl_divergence(*bins) == approx(run.formula, abs=1e-4)


def test_three_roads_to_the_gaussian_divergence_agree(program):
    run = program("two_gaussians")
    assert [run.integral, pb.kl_divergence(run.p, run.q)] == approx([run.formula] * 2)


@settings(max_examples=4)
@given(mu=means, sigma=widths, m=means, s=widths)
def test_the_steps_towards_the_gaussian_divergence(mu, sigma, m, s):
    p, q = gaussians(mu, sigma, m, s)
    symbols = {"q": q, "mu": mu, "sigma": sigma, "m": m, "s": s}
    for phrase in ("for p(x) =", "and q(x) =", "write x - m ="):
        page.holds(phrase, p, **symbols)
    truth = gaussian(mu, sigma)
    page.says("The factors of {} cancel", 1 / (sigma * truth.pdf(truth.mean)))
    (square,) = page.defines("the last square {}")
    page.holds("averages to {}, so", p, **symbols, equals=rf"\mathbb{{E}}[{square}]")
    page.says("its term gives {}", -pb.entropy(truth) - truth.log_pdf(truth.mean))
    for phrase in ("To average {} under", "expand {} around"):
        page.holds(
            phrase, **symbols, x=3, equals=2 * s**2 * np.ptp(gaussian(m, s).log_pdf([float(m), 3]))
        )
    same = gaussian(value("when m =", mu=mu), value("and s =", sigma=sigma))
    page.says("It is {} when m", pb.kl_divergence(truth, same))


@few
@given(f=strictly_convex, a=some.rationals(), length=some.positives(), share=shares)
def test_the_slopes_on_either_side_of_a_point(f, a, length, share):
    using = ["chord-slopes", *page.defines(r"c = \lambda")]
    for phrase in ("so s_2", "Now c - a =", "and b - c ="):
        page.holds(phrase, using=using, f=f, a=a, b=a + length, lambda_=share)


@few
@given(f=some.polynomials(), x=some.rationals(), h=some.positives())
def test_a_short_chord_measures_the_second_derivative(f, x, h):
    # A quadratic leaves no remainder.
    symbols = {"f": f, "x": x, "h": h}
    a, b = (
        value(f"convexity to the chord from {end}", **symbols) for end in ("{} to", "... to {}")
    )
    share = page.reads(r"with \lambda = {}")
    assert (share * a + (1 - share) * b, b - a) == (x, 2 * h)
    (taylor,) = page.defines("theorem, {} is {} plus")
    for sign in "+-":
        left, right = (evaluate(s, **symbols) for s in taylor.replace(r"\pm", sign).split(" = "))
        assert left == right
    page.holds("So the left side tends to {}", **symbols, equals=second_difference(f, x, h))


@few
@given(weights=some.sized(some.simplex, (4, 3)))
def test_the_first_weights_are_rescaled_to_sum_to_one(weights):
    symbols = {"using": page.defines("Let s ="), "lambda_": weights, "M": len(weights) - 1}
    rescaled = [value("Otherwise the weights {}", i=i, **symbols) for i in range(1, len(weights))]
    page.says("non-negative and sum to {}", sum(rescaled))
    for phrase in ("An average of {} points is", "and take {} weights", "holds for {} points"):
        page.holds(phrase, **symbols, equals=len(weights))
    only_last = {"lambda_": [0, 0, 1], "M": 2}
    page.says("If s = {} only", value("Let s =", **only_last))


def test_the_binary_table_and_its_bars(program):
    run, p = program("binary_table"), table_1_3()
    assert {outcome: run.p.pmf(outcome) for outcome in p.table} == p.table
    x, y = run.p.marginal(0), run.p.marginal(1)
    page.says("| y = {} | y = {}", *y.outcomes)
    for outcome in x.outcomes:
        page.says(f"x = {outcome} | {{*}}", [run.p.pmf((outcome, k)) for k in y.outcomes])
    sums = [[share for _, share in marginal.items()] for marginal in (x, y)]
    page.says("The rows sum to {} and the columns to {}", *sums)
    page.says("has {} equally likely values", math.exp(pb.entropy(run.p)))
    fair, certain = page.reads("As a check, x = {} ... while x = {}")
    page.says("occurs with probability {}", x.pmf(fair))
    assert [pb.entropy(run.p.conditional(0, k), base=2) for k in (fair, certain)] == [1, 0]
    page.says("That is {} again", run.values["H[y|x]"])
    page.says("the same {} values", len(run.values))
    page.says("The {} quantities to scale", len(run.values))
    for name, found in run.values.items():
        tex = rf"\mathrm{{{name[0]}}}{name[1:]}".replace("|", r" \mid ")
        assert found == approx(evaluate(tex, p))
    bars = program("entropy_bars").bars
    page.says("{} rows of bars", len({row for row, *_ in bars}))
    joint, x, y, _, shared, only_y = (start + length for _, start, length, *_ in bars)
    assert [y, only_y, shared] == approx([joint, joint, x])


def test_the_arithmetic_and_geometric_means():
    x = [2, 3, 7]
    weight, f = value("with all weights {}", M=len(x)), function("to {} with all weights")
    assert weight * sum(map(f, x)) == approx(-math.log(stats.gmean(x)))
    x = page.reads("the claim is false: {*} have")
    mean, root = Fraction(sum(x), len(x)), math.sqrt(math.prod(x))
    page.says("arithmetic mean {}, but the square root of their product is {}", mean, root)
    assert mean < root


def test_the_problem_about_a_coin(answers):
    heads, known = page.reads("lands heads with probability {}"), answers.coin_divergence()
    p, q = Joint("x", {0: heads, 1: 1 - heads}), Joint("x", {0: 1, 1: 1})
    assert known["answer"] == approx(stats.entropy([float(heads), float(1 - heads)], [1, 1]))
    page.holds("That is {}. Average", p, q=q, equals=known["reversed"])


def test_the_problem_about_gaussians(answers):
    mu, first, m, second = page.reads(
        "with mean {} and variance {}, and ... mean {} and variance {}"
    )
    p, q = some.normal("x", mu, first), some.normal("x", m, second)
    known = answers.gaussian_divergence()
    page.holds("What is {} in nats", p, q=q, equals=known["answer"])
    page.holds("That is {}. The variance", p, q=q, equals=known["reversed"])
    page.says("The variance is {}, so s = {}", second, math.sqrt(second))


def test_the_problem_about_a_wire(answers):
    flips, bits = page.reads("flips it {} time in {}")
    p = Joint("x y", {(x, y): flips if x != y else bits - flips for x in (0, 1) for y in (0, 1)})
    known = answers.noisy_wire()
    page.holds("What is {} in bits", p, log_base=2, equals=known["answer"])
    page.holds(r"\mathrm{H}[y] =", p, log_base=2)
    flip = stats.entropy([float(flips), float(bits - flips)], base=2)
    page.says("which is {} bits", flip)
    assert known["conditional"] == approx(flip)
    page.holds("Subtract it from {}", p, log_base=2, equals=known["answer"] + flip)
    page.says("{} bits in {} arrive", bits - flips, bits)
    page.says("Divide by {}", known["in_nats"] / known["answer"])
