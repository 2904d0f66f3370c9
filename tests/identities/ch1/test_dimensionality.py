"""The formulas of section 1.4 and Exercises 1.14 to 1.20."""

import math
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import integrate, optimize, special, stats
from scipy.spatial import distance

import prmlbook as pb
from bookkit.checker import Joint, prepare, verify
from tests.identities import strategies as some
from tests.identities.book import definition, exact, find, holds, numeric
from tests.identities.section import section
from tests.identities.verbal import means

page = section(__file__)
few = settings(max_examples=12)
sizes = st.sampled_from([3, 4, 2, 5, 1])
dimensions = st.sampled_from([5, 3, 4, 7, 2, 1])


@cache
def ball(D, r=1):
    """The volume of a ball, as a stack of slices that are balls of one dimension fewer."""
    if D == 0:
        return 1.0
    return ball(D - 1) * integrate.quad(lambda z: (r * r - z * z) ** ((D - 1) / 2), -r, r)[0]


def sphere(D):
    """The area of the unit sphere, as a stack of circles of latitude."""
    if D == 1:
        return 2.0
    return sphere(D - 1) * integrate.quad(lambda a: math.sin(a) ** (D - 2), 0, math.pi)[0]


@cache
def distinct_products(D, M):
    return sum(1 for _ in combinations_with_replacement(range(D), M))


def products_up_to(D, M):
    """A further input that is always 1 pads each lower order up to M."""
    return distinct_products(D + 1, M)


def gaussian_coordinates(D, sigma):
    """Three Gauss-Hermite points share the Gaussian's moments up to the fifth."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(3)
    return Joint("x", dict(zip(float(sigma) * nodes, weights, strict=True))).sample("bold_x", D)


@exact("occupied-share")
@few
@given(B=st.sampled_from([3, 2]), D=st.sampled_from([2, 1]), N=st.sampled_from([3, 2, 1]))
def test_expected_share_of_occupied_cells(B, D, N):
    cells = list(product(range(B), repeat=D))
    shares = Counter(Fraction(len(set(hit)), len(cells)) for hit in product(cells, repeat=N))
    holds("occupied-share", Joint("u", shares), B=B, D=D, N=N)


@definition("1.74")
@few
@given(x=some.sized(some.vectors, (2, 3)), w=some.vectors(40))
def test_cubic_is_the_weights_times_all_products_of_inputs(x, w):
    lists = [indices for m in range(4) for indices in product(range(1, len(x) + 1), repeat=m)]
    w = w[: len(lists)]
    weights = dict(zip(lists, w, strict=True))
    features = np.concatenate([[1], x, np.kron(x, x), np.kron(x, np.kron(x, x))])
    heads = {r"y(\mathbf{x}, \mathbf{w})": lambda x, _: w @ features}
    table = {key if key[1:] else key[0]: value for key, value in weights.items() if key}
    holds("1.74", heads, bold_x=x, bold_w=w, w=table, w_0=w[0], D=len(x))


@numeric("1.75", "1.76")
@few
@given(D=dimensions, r=some.positives(), epsilon=some.probabilities())
def test_volume_scales_with_the_radius(D, r, epsilon):
    def V(D, r):
        return ball(D, float(r))

    # The slices are integrated to about eight digits.
    for formula in ("1.75", "1.76"):
        holds(formula, V=V, K_D=ball(D), D=D, r=r, epsilon=epsilon, tolerance=1e-7)


@numeric("squared-radius-moments")
@few
@given(D=st.sampled_from([3, 2, 1]), sigma=some.positives())
def test_mean_and_variance_of_the_squared_radius(D, sigma):
    p = gaussian_coordinates(D, sigma)
    holds("squared-radius-moments", p, using=page.defines("Let r ="), D=D, sigma=sigma)


@definition("1.131", "symmetric-split")
@few
@given(B=some.sized(some.matrices), C=some.matrices(4), x=some.vectors(4))
def test_quadratic_form_and_the_parts_of_its_matrix(B, C, x):
    D = len(B)
    holds("1.131", Q=lambda x: x @ B @ x, w=B, bold_x=x[:D], D=D)
    # The parts come first, and the page must find them again in their sum.
    S, A, every = B @ B.T, (C - C.T)[:D, :D], range(1, D + 1)
    holds("symmetric-split", w=S + A, w_S=S, w_A=A, i=every, j=every)


@exact("1.132", "antisymmetric-vanishes")
@few
@given(w=some.sized(some.matrices), x=some.vectors(4))
def test_only_the_symmetric_part_counts(w, x):
    symbols = {"bold_x": x[: len(w)], "D": len(w)}
    holds("1.132", using="symmetric-split", w=w, **symbols)
    holds("antisymmetric-vanishes", using="symmetric-split", w=w, **symbols)
    # Renaming the indices needs no antisymmetry, and sides that are zero would hide a slip.
    holds("antisymmetric-vanishes", steps=[1], w_A=w, **symbols)


@exact("sorted-cubic-terms")
@few
@given(w=some.vectors(27), x=some.sized(some.vectors, (3, 2)))
def test_cubic_terms_collect_under_sorted_indices(w, x):
    weights = dict(zip(product(range(1, len(x) + 1), repeat=3), w, strict=False))
    collected = Counter()
    for indices, weight in weights.items():
        collected[tuple(sorted(indices, reverse=True))] += weight
    holds("sorted-cubic-terms", w=weights, tilde_w=dict(collected), bold_x=x, D=len(x))


@exact("symmetric-count", "1.135", "1.136", "1.137", "term-count-step")
@given(D=sizes, M=sizes)
def test_counting_the_terms_of_one_order(D, M):
    for formula in ("symmetric-count", "1.135", "1.136", "1.137", "term-count-step"):
        holds(formula, n=distinct_products, D=D, M=M)


@exact("1.138", "1.139", "total-count-step", "total-count-product")
@given(D=sizes, M=sizes)
def test_counting_all_the_terms(D, M):
    for formula in ("1.138", "1.139", "total-count-step", "total-count-product"):
        holds(formula, n=distinct_products, N=products_up_to, D=D, M=M)


@numeric("total-count-growth")
@few
@given(D=sizes, M=sizes)
def test_stirling_estimate_of_the_count(D, M):
    holds("total-count-growth", D=D, M=M)


@definition("1.141")
@few
@given(x=some.positives(Fraction(1, 2), 5))
def test_gamma_function_is_scipys(x):
    holds("1.141", Gamma=lambda x: special.gamma(float(x)), x=x)


@numeric("gamma-recursion", "gamma-factorial")
@few
@given(x=some.positives(Fraction(1, 2), 4), n=sizes)
def test_gamma_function_extends_the_factorial(x, n):
    holds("gamma-recursion", x=x)
    holds("gamma-factorial", n=n)


@numeric("1.142", "1.143", "1.144", "surface-by-gamma", "volume-by-shells")
@given(D=dimensions)
def test_surface_and_volume_of_the_unit_ball(D):
    for formula in ("1.142", "1.143", "1.144", "surface-by-gamma", "volume-by-shells"):
        holds(formula, S_D=sphere(D), V_D=ball(D), D=D, tolerance=1e-6)  # both by quadrature


@numeric("circle-and-sphere")
def test_familiar_circles_and_spheres():
    holds("circle-and-sphere", S=sphere, V=ball)


@numeric("1.145", "corner-distance")
@few
@given(D=dimensions, a=some.positives())
def test_ball_in_a_cube(D, a):
    holds("1.145", V_D=ball(D), D=D, a=a, tolerance=1e-7)  # the volume is by quadrature
    holds("corner-distance", D=D, a=a)


@numeric("1.146")
@given(x=st.sampled_from([5, 10, 40, 100]))
def test_stirling_is_out_by_less_than_one_part_in_twelve_x(x):
    holds("1.146", x=x, within=1 / (12 * x))


@numeric("ball-share-limit")
@given(D=dimensions)
def test_share_of_the_cube_by_stirling(D):
    # Stirling at x = D/2 is out by about 1/(6D); `within` is absolute for values below 1.
    error = ball(D) / 2**D / (5 * D)
    holds("ball-share-limit", V_D=ball(D), D=D, within=error, tolerance=1e-7)


def radial(sigma, D):
    return lambda r: stats.chi.pdf(float(r), D, scale=float(sigma))


def isotropic(sigma):
    return lambda x: stats.norm.pdf(np.array(x, dtype=float), scale=float(sigma)).prod()


@definition("1.147")
@few
@given(
    x=st.lists(some.rationals(-1, 1), min_size=1, max_size=5),
    sigma=some.positives(Fraction(1, 2), 2),
)
def test_isotropic_gaussian_is_a_product_of_scipys(x, sigma):
    holds("1.147", p=isotropic(sigma), bold_x=x, sigma=sigma, D=len(x))


@numeric("1.148", "radial-slope")
@few
@given(D=dimensions, sigma=some.positives(1, 3), r=some.positives())
def test_radius_has_the_chi_distribution(D, sigma, r):
    for formula in ("1.148", "radial-slope"):
        holds(formula, p=radial(sigma, D), S_D=sphere(D), D=D, sigma=sigma, r=r)


def peak(sigma, D):
    """The radius at which a central difference of the log density changes sign."""

    def slope(r):
        return np.diff(stats.chi.logpdf([r - 1e-4, r + 1e-4], D))[0]

    return float(sigma) * optimize.brentq(slope, 0.5, D)


@numeric("radial-peak", "origin-against-shell")
@few
@given(D=st.sampled_from([5, 4, 7, 2]), sigma=some.positives())
def test_peak_of_the_radial_density(D, sigma):
    top = peak(sigma, D)
    symbols = {"hat_r": top, "D": D, "sigma": sigma, "tolerance": 1e-7}  # the peak is searched for
    holds("radial-peak", **symbols)
    x = np.full(D, top / math.sqrt(D))
    holds("origin-against-shell", p=isotropic(sigma), bold_x=x, bold_0=0 * x, **symbols)


@numeric("1.149", "radial-expansion")
@few
@given(sigma=some.positives(), steps=some.rationals(-1, 1))
def test_shell_is_gaussian_about_its_peak(sigma, steps):
    D = 10_001
    symbols = {"p": radial(sigma, D), "hat_r": 100 * sigma, "epsilon": steps * sigma}
    # The first neglected term is (epsilon / sigma)^3 / (3 sqrt(D - 1)), at most 1/300.
    for formula in ("1.149", "radial-expansion"):
        holds(formula, sigma=sigma, within=1 / 250, **symbols)


@numeric("radial-third-order")
@few
@given(sigma=some.positives(), steps=st.sampled_from([2, -3, 1, -1, 3]))
def test_the_third_order_term_of_the_shell(sigma, steps):
    symbols = {"p": radial(sigma, 10_001), "hat_r": 100 * sigma, "epsilon": steps * sigma}
    # The next term is steps^4 / (4 (D - 1)), and `within` is a share of steps^2.
    holds("radial-third-order", sigma=sigma, within=steps**2 / 35_000, **symbols)


# What the prose and the figures say.

page.unchecked(r"Show that for \lvert", "the range of an approximation")
page.unchecked("for n =", "a list with dots")

SIGMA = Fraction(3, 2)
COUNTS = {"n": distinct_products, "N": products_up_to}
by_quadrature = {"tolerance": 1e-7}


def written_terms(D, M):
    return sum(1 for m in range(M + 1) for _ in product(range(D), repeat=m))


def shell_share(D, epsilon):
    return 1 - ball(D, float(1 - epsilon)) / ball(D)


def test_twelve_inputs_need_ten_to_the_twelfth_points():
    points = len(pb.datasets.sine()[0])
    page.says("{} points were enough", points)
    D = page.reads("would we need with {} inputs")
    page.says("tempting to answer {}... closer to {}", points * D, points**D)
    page.says("Bishop's example has {} readings", D)
    page.says("{} bins on each of {} axes make the {} with", points, D, points**D)


def test_the_cell_of_the_cross_votes_for_c_and_some_cell_is_empty(program):
    shown, voted = program("three_classes"), program("cell_vote")
    assert np.array_equal(shown.x, voted.x)
    for phrase in ("one of {} classes", "and {} patterns of flow", "{} overlapping clusters"):
        page.says(phrase, len(set(shown.t)))
    page.says("begin with D = {}", shown.x.shape[1])
    *_, cross = (line.get_xydata() for line in shown.ax.lines)
    page.says("The {} labelled points and {} new input", len(shown.x), len(cross))
    page.says("under a {} by {} grid", *voted.votes.shape[:2])
    in_cell = np.all(np.floor(shown.x * voted.B) == np.floor(cross * voted.B), axis=1)
    (winner, most), (_, others) = Counter(shown.t[in_cell]).most_common()
    assert voted.votes[tuple((cross[0] * voted.B).astype(int))][winner] == most
    page.says(f"in a cell marked {'ABC'[winner]}")
    page.says(f"votes for {'ABC'[winner]} by {{}} to {{}}", most, others)
    assert not voted.votes.any(axis=2).all()


def test_each_axis_multiplies_the_cells(program):
    run = program("grids")
    cells = [len(list(product(range(run.B), repeat=D))) for D in range(1, len(run.axes) + 1)]
    page.says("A line cut into {} cells, a square cut into {} and a cube cut into {}", *cells)
    page.says("the same {} bins on each axis, every added dimension triples", run.B)
    page.holds("every existing cell into {} pieces", B=run.B, equals=cells[1] // cells[0])
    for phrase in ("D axes make {} cells", "the grid's {}", "The grid has {} cells"):
        for D, count in enumerate(cells, 1):
            page.holds(phrase, B=run.B, D=D, equals=count)


def test_the_chance_that_a_cell_is_empty():
    B, D, N = 3, 2, 4
    cells = list(product(range(B), repeat=D))
    missed = Fraction(sum(cells[0] not in hit for hit in product(cells, repeat=N)), len(cells) ** N)
    phrase = "misses a given cell with probability {}, so ... raised to the power {}"
    means(page, phrase, "#1^{#2} = q", q=missed, B=B, D=D, N=N)
    occupied, empty = page.reads("Score a cell {} if it is occupied and {} if not")
    assert occupied * (1 - missed) + empty * missed == 1 - missed


def test_a_thousand_points_reach_hardly_any_cells_in_twelve_dimensions(program):
    run = program("empty_cells")
    page.says("With {} bins on each axis, {} points", run.B, run.N)
    page.says("reach all {} cells of a square", len(np.unique(run.cells[:, :2], axis=0)))
    for share in (run.expected, run.occupied):
        page.says("In {} dimensions they reach {} of the cells", run.D, share)


def test_the_terms_of_a_cubic(program):
    run, x = program("count_terms"), [2, 7]
    page.says("a cubic needs a term for every product of up to {} of them", run.M)
    page.holds("Since {} and {} are the same number", bold_x=x)
    w = np.array([[2, 3], [11, 5]])
    page.holds("only the sum {} matters", w=w, equals=w.sum() - w.trace())
    D = page.reads("For D = {} the formula writes")
    page.says("the formula writes {}", written_terms(D, run.M))
    page.says("there are only {} different ones", products_up_to(D, run.M))
    terms = {
        name: [math.prod(factors) for factors in combinations_with_replacement(x, m)]
        for m, name in enumerate(["bold_a", "bold_b", "bold_c"], 1)
    }
    listed = r"#1 = \mathbf{a}, \qquad #2 = \mathbf{b}, \qquad #3 = \mathbf{c}"
    means(page, "the constant; {*}; {*}; and {*}", listed, bold_x=x, **terms)

    page.says("yet a cubic in {} inputs, ... already has {} coefficients", run.D, run.distinct)
    assert math.prod(page.reads("the pixels of a {} × {} image")) == run.D
    D = page.reads("For D = {}, equation")
    counts = written_terms(D, run.M), products_up_to(D, run.M)
    page.says("writes {} coefficients, of which {} are independent", *counts)
    page.says("Evaluate it for a cubic in {} inputs and in {}", D, run.D)


def test_the_count_grows_like_a_power():
    small, large = 3, 10**6
    count = float(math.comb(large + small, small))
    many_inputs = {"D": large, "M": small, "tolerance": 1e-4}
    high_order = {"D": small, "M": large, "tolerance": 1e-4}
    for phrase in ("has about {} terms for large D", "leaving {}. Equation"):
        page.holds(phrase, equals=count, **many_inputs)
    page.holds(r"for M \gg D the count grows like {}", equals=count, **high_order)
    power = count * math.factorial(small)
    page.holds("For a fixed order the count grows like {}", equals=power, **many_inputs)
    page.holds(r"grows like {} when D \gg M", equals=power, **many_inputs)
    page.holds(r"and like {} when M \gg D", equals=power, **high_order)
    many_inputs["D"] = float(large)
    page.holds("remember that {} tends to {}", **many_inputs)
    last_factor = (1 + small / large) ** (large + small)
    page.holds("the last factor tends to {}", equals=last_factor, **many_inputs)


def test_peeling_a_ball():
    page.says("remove the outer tenth")
    tenth = Fraction(1, 10)
    page.says("you remove {} of the length", shell_share(1, tenth))
    page.says("from a disc {} =", approx(shell_share(2, tenth)))
    D = page.reads("In {} dimensions the outer tenth")
    page.says("outer tenth of the radius holds {} of the volume", shell_share(D, tenth))
    for phrase in ("K_2 =", "K_3 ="):
        page.holds(phrase, K=ball, **by_quadrature)
    symbols = {"D": 5, "r": SIGMA, "epsilon": tenth, "V": lambda r: ball(5, float(r))}
    scaled = "#2 = V(#1) / V(1)"
    means(page, "by a factor {} stretches ... volume by {}", scaled, **symbols | by_quadrature)
    shell = {"q": shell_share(5, tenth)} | symbols | by_quadrature
    means(page, "between radius {} and radius {}", "V(#2) - V(#1) = q V(1)", **shell)
    means(page, "the shell, {} is less than {}", "V(#1) / V(#2) = 1 - q", **shell)


def test_the_curves_of_the_shell_steepen(program):
    *curves, mark = program("shell_fraction").ax.lines
    first, *others = sorted(int(line.get_label().strip("$D= ")) for line in curves)
    page.says("straight line for D = {} and rises ever more steeply for D = {*}", first, others)
    page.says(r"for {} values of D. ... marks \epsilon = {}", len(curves), mark.get_xdata()[0])
    for D, line in zip([*others[::-1], first], curves, strict=True):
        assert np.interp(0.1, *line.get_data()) == approx(shell_share(D, 0.1))


def test_the_live_shell_can_hold_half_at_both_thicknesses(program):
    run = program("live_thin_shell")
    dimension, thickness = run.EXPLORER.controls
    page.says(r"Keep \epsilon at {} and", thickness.start)
    radii, shares = run.compute(5, thickness.start)["inside"]
    page.holds("The curve is the share {} of", r=radii[20], D=5, equals=shares[20])
    target = page.reads("until the shell holds {} of the volume")
    page.says(r"Then halve \epsilon, ... get back to {} before", target)
    for epsilon in (thickness.start, thickness.start / 2):
        assert epsilon in thickness.values
        D = next(D for D in dimension.values if shell_share(D, epsilon) >= target)
        assert dimension.start < D
        assert run.compute(D, epsilon)["in_shell"] == approx(target, abs=0.03)


@pytest.mark.parametrize("D", [3, 1])
def test_the_fourth_moment_and_the_spread_of_the_squared_radius(D):
    symbols = {"D": D, "sigma": SIGMA, "i": range(1, D + 1), "using": page.defines("Let r =")}
    x = [Fraction(k, 3) for k in range(2, D + 2)]
    density = r"#1 = \exp(-x_i^2 / (2 \sigma^2)) / \sqrt{2 \pi \sigma^2}"
    means(page, "coordinates independently from {}", density, bold_x=x, **symbols)
    squares = r"#1 = \sum_{i=1}^{D} #2"
    means(page, "so that {} is the sum of the {}", squares, bold_x=x, **symbols)
    page.holds("that the radius", bold_x=x, r=math.hypot(*x))
    p = gaussian_coordinates(D, SIGMA)
    for phrase in (
        "The last line is",
        r"with \mathbb{E}",
        "moment, differentiate",
        "derivative is one. This gives",
    ):
        page.holds(phrase, p, **symbols)
    page.holds("with respect to {}. By", p, equals=r"\operatorname{var}[x_i]", **symbols)
    spread = r"\sqrt{\operatorname{var}[#1]} = #2 = #3 \mathbb{E}[#1]"
    means(page, "standard deviation of {} is {}, only {} times its mean", spread, p, **symbols)
    page.holds("the same distance, {}, from", p, equals=r"\sqrt{\mathbb{E}[r^2]}", **symbols)


def test_gaussian_samples_stay_in_a_shell_that_moves_out_and_hardly_widens(program):
    run = program("radial_density")
    dimensions = [int(line.get_label().strip("$D= ")) for line in run.ax.lines]
    peaks = []
    for D, line in zip(dimensions, run.ax.lines, strict=True):
        r, density = line.get_data()
        radius = stats.chi(D, scale=run.sigma)
        assert density[1:] == approx(radius.pdf(r[1:]))
        assert 0.3 < radius.std() < run.sigma / math.sqrt(2)
        peaks += [D, r[density.argmax()]]
    page.says("{} densities of the radius", len(dimensions))
    page.says("For D = {} the peak is at {}, for D = {} at {}, and for D = {} ... near {}", *peaks)
    page.says(r"With D = {} and \sigma = {} that is {}", D, run.sigma, peak(run.sigma, D))
    assert program("sample_radii").radii == approx(run.radii)
    closest = math.floor(10 * run.radii.min()) / 10
    page.says("not one of {} samples comes closer to the origin than {}", run.radii.size, closest)
    page.says(r"from the origin, for \sigma = {}", run.sigma)
    page.says("shows the samples for D = {}", round(np.mean(run.radii**2) / run.sigma**2))


def test_the_pictures_of_a_coin_have_three_dimensions():
    ways = sum(page.reads("only by {} coordinates of position and {} angle"))
    page.says("a curved {}-dimensional surface, ... intrinsic dimension is {}", ways, ways)


def test_neighbours_vanish_in_the_cube_but_not_on_the_sheet(program):
    run = program("neighbours")
    for count in page.reads("Compare {} points that fill a cube with {} that"):
        distances = distance.cdist(run.z[:-count], run.z[-count:])
        ratio = distances.min(axis=1).mean() / distances.mean()
        assert run.nearest_over_typical(run.z) == approx(ratio)
    page.says("a curved {}-dimensional sheet", run.z.shape[1])
    page.says("In the {}-dimensional cube, ... input is {} times", run.D, run.cube[-1])
    page.says("On the sheet the ratio is {}", run.sheet[-1])
    assert run.cube == sorted(run.cube)
    page.says(
        "climbs towards {} with D for points that fill a cube", approx(run.cube[-1], abs=0.15)
    )
    page.says("stays near {} for points on a sheet", approx(max(run.sheet), abs=0.1))


@few
@given(w=some.sized(some.matrices))
def test_the_two_parts_of_the_coefficients(w):
    D = len(w)
    symbols = {"w": w, "i": range(1, D + 1), "j": range(1, D + 1), "using": "symmetric-split"}
    page.holds("Split the coefficients as", **symbols)
    page.holds("and add up to {}", equals="w_{ij}", **symbols)
    for name, part in {"symmetric": (w + w.T) / 2, "antisymmetric": (w - w.T) / 2}.items():
        page.holds(f"the {name} part {{}}", equals="A_{ij}", A=part, **symbols)
    halves = r"w^{\mathrm{A}}_{ij} = (#1 - #2) / 2"
    means(page, "half the difference of {} and {}", halves, **symbols)
    page.holds("and that {} independent coefficients", D=D, equals=distinct_products(D, 2))
    entries = r"#1 + #3 = D^2, \qquad #1 + #2 \cdot #3 = n(D, 2)"
    means(page, "by its {} diagonal entries and {} of the other {}", entries, D=D, **COUNTS)


def test_sorting_the_indices():
    w = {indices: 2**k for k, indices in enumerate(product((1, 2), repeat=3))}
    collected = Counter()
    for indices, weight in w.items():
        collected[tuple(sorted(indices, reverse=True))] += weight
    page.holds("for example,", w=w, tilde_w=dict(collected))
    page.says("For M = {} it reads", len(indices))
    for first, second, _ in collected:
        page.holds("one rearrangement with", steps=[1], i_1=first, i_2=second)

    D, M, i = 5, 4, 3
    lists = [c[::-1] for c in combinations_with_replacement(range(1, D + 1), M) if max(c) == i]
    rests, symbols = [indices[1:] for indices in lists], {"D": D, "M": M, "i": i} | COUNTS
    page.holds("(b) If", i_1=lists[0][0], **symbols)
    page.holds("the other {} indices", equals=len(rests[0]), **symbols)
    page.says("entries from {} to", np.min(rests))
    page.holds("entries from ... to {}", equals=np.max(rests), **symbols)
    page.holds("There are {} of those", equals=len(rests), **symbols)


@pytest.mark.parametrize(("D", "M"), [(5, 3), (3, 4)])
def test_the_two_inductions(D, M):
    steps = {
        "polynomial of order M has {} = {} distinct": "#1 = #2 = N(D, M)",
        "with {} = {} for the constant": "#1 = #2 = N(D, 0)",
        r"Show that for M \ge {}": "n(D, #1 - 1) = N(D, 0)",
        "At D = {} both sides are {}": "n(#1, M) = #2",
        "add the term i = {}": "n(D, M) + n(#1, M - 1) = n(D + 1, M)",
        "right side of (1.136) at {}": "n(#1, M) = n(D, M) + n(D + 1, M - 1)",
        "At M = {} the formula gives {}": "n(D, #1) = #2",
        "holds at order {} for": r"\sum_{i=1}^{D} n(i, #1) = n(D, M)",
        "Then {} is the term": r"\sum_{i=1}^{D} #1 = n(D, M)",
        "At M = {} it gives {}": "n(D, #1) = #2",
        "The induction step adds {}": "N(D, M) + #1 = N(D, M + 1)",
        "then, taking {} from": "N(D, M) + #1 = N(D, M + 1)",
        "At M = {} there is only ... gives {}": "N(D, #1) = #2",
        "large factorials, {} and {}": "#1 / (#2 M!) = N(D, M)",
        "factors omitted from {} and {}": "#1 / (#2 M!) = N(D, M)",
        "Cancelling {} in ... from {} to {}": r"(D + M)! / #1 = \prod_{m=#2}^{#3} m",
        "leaves the {} factors from {} to {}": "#1 = #3 - #2 + 1",
    }
    for phrase, claim in steps.items():
        means(page, phrase, claim, D=D, M=M, **COUNTS)


def test_rough_stirling_is_right_in_the_logarithm_only():
    def omitted(n):
        return math.exp(math.lgamma(n + 1) - (n * math.log(n) - n))

    n = 10**6
    assert (n * math.log(n) - n) / math.lgamma(n + 1) == approx(1, abs=1e-6)
    page.holds("omits a factor of about {}", n=n, equals=omitted(n), tolerance=1e-6)
    page.says("have a ratio that tends to {}", approx(omitted(n + 3) / omitted(n), abs=1e-5))


def test_the_steps_of_the_gamma_function():
    pole = page.reads("x > {}")
    assert math.isinf(special.gamma(pole)) and math.isfinite(special.gamma(pole + 1))
    x = Fraction(5, 2)
    page.holds(r"Show that \Gamma", x=x)
    page.holds("and deduce that", n=range(5))
    parts = r"\frac{\mathrm{d}}{\mathrm{d}u} #1 = u^x e^{-u} - x u^{x - 1} e^{-u}"
    means(page, "the boundary term {}", parts, x=x, u=SIGMA)
    page.holds("the boundary term {}", x=x, u=page.reads("It vanishes at u = {}"), equals=0)
    means(page, "the recursion {} times", r"\Gamma(n + 1) = \prod_{k=1}^{#1} k", n=4)


@pytest.mark.parametrize("D", [5, 3])
def test_a_ball_is_a_stack_of_shells(D):
    # A ball is a cone over its surface, so its volume is r/D times the area.
    r = SIGMA
    area = D * ball(D, float(r)) / r
    symbols = {"D": D, "r": r, "S_D": sphere(D), "A": area} | by_quadrature
    means(page, "A surface has {} directions", "S_D r^{#1} = A", **symbols)
    means(page, "has area {} and volume {}", "#1 = #2 = A", per="r", **symbols)
    means(page, r"r + \mathrm{d}r has volume {}", "#1 = A", per="r", **symbols)
    for phrase in ("whose area grows like {}", "has the extra factor {}"):
        means(page, phrase, "S_D #1 = A", **symbols)
    page.holds(
        "The function {} is a product", bold_x=[r, 2], equals=math.exp(-r * r) * math.exp(-4)
    )
    variance = page.reads(r"with \sigma^2 = {}, each")
    factor = integrate.quad(lambda x: math.exp(-x * x / (2 * variance)), -np.inf, np.inf)[0]
    page.says("each factor on the left is {}", factor)
    page.holds("so the left side is {}", D=D, equals=factor**D)
    means(page, r"so that {} = {}:", "#1 = #2", using=page.defines("u = r"), per="r", r=r)


@pytest.mark.parametrize("D", [5, 3])
def test_the_powers_are_collected(D):
    page.holds("Then write D +", D=D, M=4)
    page.holds("The other factors became", using=page.defines("u = r"), D=D, r=SIGMA)
    page.holds("and 2^D =", D=D)
    x = D / 2
    stirling = math.sqrt(2 * math.pi * x) * math.exp(-x) * x**x
    page.holds("Stirling's approximation is {}, and", D=D, equals=stirling)


def test_the_slope_of_the_density_in_its_variance():
    variances = float(SIGMA) ** 2 + np.array([-1e-5, 1e-5])
    slope = np.diff(stats.norm.logpdf(2, scale=np.sqrt(variances)))[0] / 2e-5
    page.holds("inside the integral by {}", x_i=2, sigma=SIGMA, equals=slope, tolerance=1e-7)
    square = stats.norm.moment(2, scale=float(SIGMA))
    page.holds("squares, each with mean {}", sigma=SIGMA, equals=square)


def test_the_lowest_dimensions():
    D = page.reads("The unit ball in {} dimension has")
    page.says("has {} end points, so S_1 = {}", sphere(D), sphere(D))
    disc, solid = page.reads("familiar values for D = {} and D = {}")
    assert re.findall(r"S_(\d)", find("circle-and-sphere").tex) == [str(disc), str(solid)]


@pytest.mark.parametrize("D", [5, 3])
def test_the_corners_of_the_cube(D):
    a = SIGMA
    corners, symbols = list(product((-a, a), repeat=D)), {"D": D, "a": a}
    means(page, "A ball of radius {} sits in a cube of side {}", "2 #1 = #2 = 2 a", **symbols)
    page.holds("centre of a face is at distance {}. Every ... corner is {}", **symbols)
    page.holds("Every coordinate of a corner is {}", equals=corners[-1][0], **symbols)
    page.holds("a corner is {} times as far", equals=math.hypot(*corners[0]) / a, **symbols)
    page.holds("its {} distant corners", equals=len(corners), **symbols)
    page.holds("Use (", **symbols)
    volume = r"\pi^{#1} / \Gamma(#1 + 1) = V_D"
    for phrase in ("(1.146) at x = {}", "that is raised to the power {}"):
        means(page, phrase, volume, D=D, V_D=ball(D), **by_quadrature)


def test_the_ball_fills_a_quarter_per_cent_of_the_ten_dimensional_cube(program):
    run = program("ball_in_cube")
    page.says("in {} dimensions only about {} land", run.D, ball(run.D) / 2**run.D)
    assert run.inside.mean() == approx(run.share, rel=0.1)
    D, bound = page.reads("From D = {} on, the bracket is below {}")
    assert math.pi * math.e / (2 * D) < bound <= 1 < math.pi * math.e / (2 * (D - 1))


def test_the_peak_of_the_radius():
    r = np.linspace(0, 3, 31)
    page.says(r"For D \ge {}, find", next(D for D in range(1, 5) if stats.chi.pdf(r, D).argmax()))
    D = 7
    symbols = {"D": D, "sigma": SIGMA, "hat_r": peak(SIGMA, D), "p": radial(SIGMA, D)}
    page.holds("finds its peak at {}", equals=r"\widehat{r}", **symbols | by_quadrature)
    page.holds("we may replace {} with {}", **symbols | by_quadrature)
    means(
        page, "The exact peak has {}", r"\sigma \sqrt{#1} = \widehat{r}", **symbols | by_quadrature
    )
    slope = r"\frac{\mathrm{d}}{\mathrm{d}r} #1 = \frac{\mathrm{d}}{\mathrm{d}r} \ln p(r)"
    means(page, "Up to a constant it is {}", slope, r=2, **symbols)
    means(page, "probability of the shell, {}, which", "#1 = p(r)", per="r", r=2, **symbols)
    root_mean_square = math.sqrt(stats.chi.moment(2, D, scale=float(SIGMA)))
    for phrase in ("close to {}", "Its ratio to {}", "radius {} this", "{} is the approximation"):
        page.holds(phrase, equals=root_mean_square, **symbols)
    ratio = r"\exp(#1^2 / (2 \sigma^2)) = #2"
    means(page, "approximate radius {} this becomes {}", ratio, **symbols)
    D = 10_000
    page.says("Its ratio to ... tends to {}", approx(peak(1, D) / math.sqrt(D), abs=1e-3))
    width = stats.chi.std(D, scale=float(SIGMA))
    page.holds("Gaussian of standard deviation {}", sigma=SIGMA, equals=width, tolerance=1e-4)


def test_the_covariance_and_the_logarithm_in_the_shell():
    D = 3
    p = gaussian_coordinates(D, SIGMA)
    covariance = r"\boldsymbol{\Sigma} = \mathbb{E}[\mathbf{x} \mathbf{x}^{\mathsf{T}}]"
    symbols = {"using": covariance, "D": D, "sigma": SIGMA}
    page.holds("(1.52) with mean {}", p, equals=r"\mathbb{E}[x_1]")
    page.holds(r"and \boldsymbol{\Sigma} =", p, **symbols)
    page.holds("whose determinant is {}", p, equals=r"\det \boldsymbol{\Sigma}", **symbols)
    z = Fraction(1, 10)
    page.holds(r"and use \ln", z=z, within=z**3 / 3)


def test_the_corrected_exponent_is_the_one_that_fits(program):
    run = program("shell_width")
    page.says(r"For D = {}, \sigma = {} and \epsilon = {}", run.D, run.sigma, run.eps)
    density = radial(run.sigma, run.D)
    ratio = density(run.peak + run.eps) / density(run.peak)
    assert run.p[1] / run.p[0] == approx(ratio)
    page.says("the true ratio of densities is {}", ratio)
    # The second case has the same epsilon / sigma, and shows the powers of sigma.
    for scale in (1, 3):
        symbols = {"sigma": scale * run.sigma, "epsilon": scale * run.eps}
        rounded = r"\exp#1 \approx #2"
        means(page, "The expansion gives {}, ... the form above gives {}", rounded, **symbols)
        means(page, "PRML may have {} in ... and the other {}", rounded, **symbols)
    ours, theirs = page.reads("the form above gives {} and the other {}")
    assert abs(ours - ratio) < abs(theirs - ratio) / 10


def shell_error(sigma, top, epsilon):
    """The logarithm of the true density over the value of (1.149)."""
    radius = stats.chi((top / sigma) ** 2 + 1, scale=sigma)
    return radius.logpdf(top + epsilon) - radius.logpdf(top) + (epsilon / sigma) ** 2


@pytest.mark.parametrize("top", [1e3, 1e4, 1e5])
def test_the_stated_condition_sets_the_error_of_the_shell_in_any_dimension(top):
    sigma = 2.0
    small, large = page.defines("(c) Show that for")[0].split(r"\ll")
    epsilon = optimize.brentq(lambda e: shell_error(sigma, top, e) + 0.01, -top / 10, -0.1)
    symbols = {"sigma": sigma, "hat_r": top, "epsilon": epsilon}
    verify(rf"\frac{{{small}}}{{{large}}} \approx 0.03", prepare(**symbols))


def test_a_small_step_compared_with_the_radius_is_not_enough():
    sigma, top, epsilon = page.reads(r"With \sigma = {}, \widehat{r} = {} and \epsilon = {}")
    assert epsilon <= top / 10
    page.says("the new term is {}, and", Fraction(epsilon**3, 3 * sigma**2 * top))
    error = shell_error(float(sigma), float(top), float(epsilon))
    page.says("the true density is {} times", round(math.exp(error)))
    z = Fraction(1, 10)
    page.holds("The series continues as", z=z, within=z**4 / 4)
    symbols = {"hat_r": 6, "epsilon": 2, "sigma": SIGMA}
    page.holds("Here z =", z=Fraction(6 + 2, 6) - 1, **symbols)
    page.holds("by the large number {}", equals=(6 / SIGMA) ** 2, **symbols)


def test_the_problem_about_a_shell(answers):
    D, epsilon = page.reads("of a {}-dimensional ball's volume lies in the outer {}")
    expected = answers.outer_shell()
    assert shell_share(D, epsilon) == approx(expected["answer"])
    page.says("By (1.76) it is {}", expected["answer"])
    page.holds("{} is a good approximation", D=D, epsilon=epsilon, equals=expected["linear"])


def test_the_problem_about_a_quadratic(answers):
    M, D = page.reads("polynomial of order {} in {} inputs")
    counts = [distinct_products(D, m) for m in range(M + 1)]
    assert sum(counts) == answers.quadratic_terms()["answer"]
    page.says("{} constant, {} linear terms and {} =", *counts)
    page.says("of second order make {}, which is {}", sum(counts), sum(counts))
    page.holds("counted {} and {} separately", x_i=2, x_j=3)
    page.says("Those are the terms of order exactly {}", M)


def test_the_problem_about_the_radius(answers):
    D, mean, variance = page.reads("{} coordinates are drawn ... with mean {} and variance {}")
    expected, sigma = answers.likeliest_radius(), math.sqrt(variance)
    assert (peak(sigma, D), mean) == approx((expected["answer"], expected["origin"]))
    page.holds(r"\sigma\sqrt{D - 1} =", sigma=sigma, D=D)
    page.says("the standard deviation, which is {}", sigma)
