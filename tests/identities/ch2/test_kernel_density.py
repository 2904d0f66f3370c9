"""Sections 2.5 and 2.5.1: histograms and kernel density estimators."""

import math
from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, signal, stats

import prmlbook as pb
from bookkit.checker import Density, Interval, Joint, Line, Space
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric
from tests.identities.section import section

page = section(__file__)

COUNTS = st.lists(st.integers(1, 6), min_size=3, max_size=3)
POSITIVES = st.lists(some.positives(), min_size=3, max_size=3)
SHARES = st.sampled_from([Fraction(1, 3), Fraction(1, 5), Fraction(3, 4)])
BINS = range(1, 4)


def count_of(N, P):
    """The distribution of K, from every way in which N points can fall inside or outside."""
    table = Counter()
    for inside in product([0, 1], repeat=N):
        table[sum(inside)] += math.prod(P if each else 1 - P for each in inside)
    return table


def box(u):
    return int(all(-0.5 <= each <= 0.5 for each in u))


def bell(u):
    return math.prod(math.exp(-(float(each) ** 2) / 2) / math.sqrt(2 * math.pi) for each in u)


def library(points, h, kernel="gaussian"):
    estimate = pb.KernelDensity(np.array(points, dtype=float), width=float(h), kernel=kernel)
    return lambda x: np.asarray(estimate.pdf(np.array(x, dtype=float))).item()


def observed(points):
    """The plain x is a point of its own, so the observations need another letter."""
    return {"using": r"\mathbf{x}_n = \mathbf{z}_n", "bold_z": points, "N": len(points)}


def histogram_heights(counts, widths):
    edges = np.cumsum([0, *map(float, widths)])
    return list(pb.Histogram(np.repeat((edges[:-1] + edges[1:]) / 2, counts), edges=edges).heights)


def peaks(values):
    return len(signal.find_peaks([0, *values, 0])[0])


@definition("2.241")
@numeric("histogram-area")
@settings(max_examples=10)
@given(n=COUNTS, Delta=POSITIVES)
def test_the_histogram_is_the_librarys_and_has_unit_area(n, Delta):
    symbols = {"p": histogram_heights(n, Delta), "n": n, "Delta": Delta, "N": sum(n), "i": BINS}
    holds("2.241", **symbols)
    holds("histogram-area", **symbols)


@definition("2.242")
@settings(max_examples=5)
@given(low=some.rationals(), V=some.positives())
def test_the_probability_of_a_region_is_scipys(low, V):
    P = stats.norm.cdf(float(low + V)) - stats.norm.cdf(float(low))
    p = Density(lambda x: bell([x]), bold_x=Line())
    holds("2.242", p, P=P, cal_R=Interval(low, low + V))


@exact("2.243")
@numeric("relative-error-of-a-count")
@settings(max_examples=8)
@given(N=st.integers(2, 5), P=SHARES)
def test_the_count_is_binomial(N, P):
    listed = {r"\operatorname{Bin}(K \mid N, P)": lambda K, N, P: count_of(int(N), P)[K]}
    holds("2.243", listed, K=range(N + 1), N=N, P=P)
    p = Joint("K", count_of(N, P))
    holds("relative-error-of-a-count", p, N=N, P=P)
    page.holds("the count has mean {}", p, N=N, P=P, equals=r"\mathbb{E}[K]")
    page.holds("the count has mean ... and variance", p, N=N, P=P, equals=r"\operatorname{var}[K]")


@numeric("2.244", "2.245", "2.246")
@settings(max_examples=5)
@given(x=st.sampled_from([0.02, 0.05, -0.03]), seed=st.integers(0, 100))
def test_a_count_in_a_small_region_gives_the_density(x, seed):
    true, N, V = stats.norm(0, 0.1), 10**6 * (2 + seed), 0.03
    P = true.cdf(x + V / 2) - true.cdf(x - V / 2)
    K = int(np.random.default_rng(seed).binomial(N, P))
    p = {r"p(\mathbf{x})": lambda x: true.pdf(float(x[0]))}
    holds("2.244", K=K, N=N, P=P, within=0.01)
    holds("2.245", p, bold_x=[x], P=P, V=V, within=0.001)
    holds("2.246", p, bold_x=[x], K=K, N=N, V=V, within=0.01)


@numeric("window-on-a-parabola")
@exact("window-mean-and-variance")
@settings(max_examples=6)
@given(N=st.integers(2, 4), V=SHARES)
def test_a_window_on_a_parabola(N, V):
    P = (Fraction(1, 2) + V / 2) ** 3 - (Fraction(1, 2) - V / 2) ** 3
    holds("window-on-a-parabola", P=P, V=V)
    holds("window-mean-and-variance", Joint("K", count_of(N, P)), N=N, P=P, V=V)
    page.holds("too high by {}", V=V, equals=P / V - page.reads("its value is {}"))


@definition("2.247", "2.249")
@exact("2.248")
@settings(max_examples=10)
@given(D=st.integers(1, 3), h=st.sampled_from([2, 3, 5]), rows=some.matrices(4, 3))
def test_the_parzen_window_counts_the_points_in_a_cube(D, h, rows):
    x, *points = [[round(each) for each in row[:D]] for row in rows[: D + 1]]
    points += [[each + share * h for each in x] for share in (Fraction(3, 4), Fraction(1, 2))]
    for point in points:
        u = [Fraction(a - b) / h for a, b in zip(x, point, strict=True)]
        holds("2.247", k=box, bold_u=u, i=range(1, D + 1))
    K = sum(all(2 * abs(a - b) <= h for a, b in zip(x, each, strict=True)) for each in points)
    symbols = {"bold_x": x, **observed(points), "h": h, "k": box}
    holds("2.248", K=K, **symbols)
    holds("2.249", {r"p(\mathbf{x})": library(points, h, "box")}, D=D, **symbols)


@definition("2.250")
@numeric("kernel-on-its-own-point")
@settings(max_examples=10)
@given(D=st.integers(1, 3), h=st.sampled_from([0.7, 2, 3]), rows=some.matrices(4, 3))
def test_the_gaussian_estimate_is_the_librarys(D, h, rows):
    x, *points = [row[:D] for row in rows[: 6 - D]]
    holds("2.250", {r"p(\mathbf{x})": library(points, h)}, bold_x=x, D=D, h=h, **observed(points))
    for kept in (points, points[:1]):
        p, N = {r"p(\mathbf{x})": library(kept, h)}, len(kept)
        holds("kernel-on-its-own-point", p, bold_x=kept, m=range(1, N + 1), N=N, D=D, h=h)


@numeric("2.251", "2.252", "scaled-kernel-has-unit-mass")
@settings(max_examples=4)
@given(centre=some.vectors(2), h=st.sampled_from([0.5, 3]))
def test_a_kernel_is_a_density_at_any_scale(centre, h):
    for k in (bell, box):
        holds("2.251", k=k, bold_u=[3, h])
    for D in (1, 2):
        u = Space([0] * D, np.eye(D), order=4)
        x = Space(centre[:D], h**2 * np.eye(D), order=4)
        holds("2.252", k=bell, bold_u=u)
        symbols = {"bold_x": x, "bold_x_n": centre[:D], "D": D, "h": h}
        holds("scaled-kernel-has-unit-mass", k=bell, bold_u=u, **symbols)


@definition("leave-one-out-bandwidth-score")
@settings(max_examples=6)
@given(x=some.sized(some.vectors).filter(lambda x: len(x) > 1), h=st.sampled_from([2, 3]))
def test_the_score_leaves_each_point_out(x, h):
    S = np.mean([math.log(library(np.delete(x, m), h)(x[m])) for m in range(len(x))])
    holds("leave-one-out-bandwidth-score", S=S, x=x, h=h, N=len(x), n=range(1, len(x) + 1))


@numeric("histogram-lagrangian", "histogram-lagrangian-slope")
@settings(max_examples=5)
@given(n=COUNTS, h=POSITIVES, Delta=POSITIVES, lambda_=some.rationals())
def test_the_lagrangian_and_its_slope(n, h, Delta, lambda_):
    symbols = {"n": n, "h": h, "Delta": Delta, "lambda_": lambda_, "i": BINS}
    log_likelihood = sum(map(math.log, np.repeat(h, n)))
    page.holds("the log likelihood is {}", equals=log_likelihood, **symbols)
    holds("histogram-lagrangian", L=log_likelihood + lambda_ * (np.dot(h, Delta) - 1), **symbols)
    holds("histogram-lagrangian-slope", using="histogram-lagrangian", **symbols)


@exact("histogram-multiplier", "histogram-best-heights")
@settings(max_examples=10)
@given(n=COUNTS, Delta=POSITIVES)
def test_the_best_heights_are_the_histograms(n, Delta):
    # A zero derivative makes each height proportional to the count over the volume.
    unscaled = np.array(n) / np.array(Delta)
    h = list(unscaled / np.dot(unscaled, Delta))
    lambda_ = -n[0] / (h[0] * Delta[0])
    symbols = {"n": n, "h": h, "Delta": Delta, "lambda_": lambda_, "N": sum(n), "i": BINS}
    holds("histogram-multiplier", **symbols)
    holds("histogram-best-heights", **symbols)
    for phrase in ("The constraint is", "which gives n_i", r"So \lambda ="):
        page.holds(phrase, **symbols)


# What the prose and the figures say.


def test_a_numerical_search_finds_the_histogram():
    n, Delta = np.array([3, 1, 4]), np.array([0.5, 2, 1])
    unit_area = {"type": "eq", "fun": lambda h: h @ Delta - 1}
    best = optimize.minimize(
        lambda h: -n @ np.log(h),
        [0.3] * 3,
        bounds=[(1e-6, 2)] * 3,
        constraints=unit_area,
        tol=1e-12,
    )
    assert best.x == approx(histogram_heights(n, Delta), abs=1e-5)


def test_the_small_cases():
    readings = page.reads("Take the readings {*}. Cut")
    edges = page.reads("with edges at {*}. The")
    first, second = pb.Histogram(readings, edges=edges).heights
    page.says("first bin holds {} of", Fraction(sum(x < edges[1] for x in readings), len(readings)))
    page.says("get the height {}. In ... gets the height {}", approx(first), approx(second))
    assert page.reads("For the readings {*}, take") == readings
    h, x = page.reads("take the side {} and the centre {}")
    page.says("runs from {} to {} and", x - h / 2, x + h / 2)
    page.says("the estimate there is {}", approx(library(readings, h, "box")(x)))


def test_a_large_count_has_a_small_relative_error():
    expected = page.reads("If we expect {} points")
    count = stats.binom(10**9, float(expected) / 10**9)
    page.says("at most {} of the count", count.std() / count.mean())


def test_the_table_of_errors():
    density = page.defines("p(x) = 3")
    page.holds("Take the density p(x) =", p=lambda x: 3 * x**2, x=range(3))
    x = page.reads("At the point x = {}")
    page.holds("its value is {}", using=density, x=x, equals="p(x)")
    N, rows = int(page.reads("has both for {} points")), []
    for V, *_ in page.table("Total error"):
        K = np.arange(N + 1)
        weights = stats.binom.pmf(K, N, float((x + V / 2) ** 3 - (x - V / 2) ** 3))
        error = K / (N * float(V)) - float(3 * x**2)
        bias = weights @ error
        rows.append([V, bias, (weights @ (error - bias) ** 2) ** 0.5, (weights @ error**2) ** 0.5])
    page.table("Total error", rows)
    assert [float(row[0]) for row in rows] == [0.02, 0.2, 0.6, 1]
    assert 0 < np.argmin([row[-1] for row in rows]) < len(rows) - 1


def test_the_histograms(program):
    run = program("histograms")
    page.says("Histograms of {} points", len(run.x))
    page.says(r"With \Delta = {} the bars ... \Delta = {} both ... \Delta = {} the", *run.widths)
    narrow, medium, wide = (each.heights for each in run.estimates)
    assert peaks(narrow) > peaks(medium) > peaks(wide) == 1


def test_the_kernel_figures(program):
    widths = program("three_kernels").widths
    page.says("boxes of side {}. Right: Gaussians of standard deviation {}", *widths.values())
    run = program("bandwidths")
    page.says("With h = {} we see ... h = {} the ... h = {} the", *(e.width for e in run.estimates))
    spiky, good, broad = (peaks(each.pdf(run.grid)) for each in run.estimates)
    assert spiky > 10 and (good, broad) == (2, 1)


def test_the_substitution():
    u, centre, h = np.array([3, -1]), np.array([1, 2]), 3
    page.holds(r"substitute \mathbf{u} =", bold_u=u, bold_x=centre + h * u, bold_x_n=centre, h=h)


def test_only_leaving_out_finds_a_useful_bandwidth(program):
    run = program("choose_bandwidth")
    assert max(run.training, key=run.training.get) == min(run.training)
    best, second, *_ = sorted(run.left_out, key=run.left_out.get, reverse=True)
    page.says("picks h = {} from this list, and changes little up to {}", best, second)
    assert run.left_out[best] - run.left_out[second] < 0.03


def test_the_standard_deviation_of_a_box():
    page.holds("the standard deviation is only {}", h=3, equals=stats.uniform(0, 3).std())


def test_the_misprints_are_not_normalised():
    N, P = page.reads("With {} points and probability {}")
    total = sum(math.comb(int(N), K) * P**K * (1 - P) ** (1 - K) for K in range(int(N) + 1))
    page.says("those terms add to {}", total)
    D, h = map(float, page.reads("In {} dimensions with bandwidth {}"))
    one_axis = integrate.quad(lambda x: math.exp(-(x**2) / (2 * h**2)), -10 * h, 10 * h)[0]
    exponent = page.reads("have the exponent {} in place")
    page.says("that function integrates to {}", one_axis**D / (2 * math.pi * h**2) ** exponent)


def test_the_problems(answers):
    N, count, width = page.reads("Of {} observations, {} fall in a bin of width {}")
    height = histogram_heights([int(count), int(N - count)], [width, 1])[0]
    assert answers.bar_height()["answer"] == approx(height)
    N, D, h, K = page.reads(
        "There are {} points in {} dimensions. A square of side {} ... holds {}"
    )
    points = np.repeat([[0] * int(D), [9] * int(D)], [int(K), int(N - K)], axis=0)
    assert answers.square_window()["answer"] == approx(library(points, h, "box")(points[0]))
    h, readings, x = page.reads("bandwidth {} on each of the readings {*}. What ... the point {}")
    estimate = stats.norm.pdf(float(x), np.array(readings, dtype=float), float(h)).mean()
    assert answers.gaussian_kernels()["answer"] == approx(estimate)
