"""The formulas of section 1.4 and Exercises 1.14 to 1.20."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, special, stats

from bookkit.checker import Joint
from tests.identities import strategies as some
from tests.identities.book import definition, exact, holds, numeric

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
    # Three Gauss-Hermite points share the Gaussian's moments up to the fifth.
    nodes, weights = np.polynomial.hermite_e.hermegauss(3)
    p = Joint("x", dict(zip(float(sigma) * nodes, weights, strict=True))).sample("bold_x", D)
    holds("squared-radius-moments", p, using=r"r = \lVert \mathbf{x} \rVert", D=D, sigma=sigma)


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


# What the prose and the figures say.


def test_the_cell_of_the_cross_votes_for_c_and_some_cell_is_empty(program):
    shown, voted = program("three_classes"), program("cell_vote")
    assert shown.x.shape == (99, 2)
    assert np.array_equal(shown.x, voted.x)
    assert voted.votes[2, 1].tolist() == [0, 1, 7]
    assert not voted.votes.any(axis=2).all()


def test_a_thousand_points_reach_hardly_any_cells_in_twelve_dimensions(program):
    run = program("empty_cells")
    assert (run.D, f"{run.expected:.3%}", f"{run.occupied:.3%}") == (12, "0.006%", "0.006%")


def test_a_cubic_in_a_hundred_inputs(program):
    run = program("count_terms")
    assert (run.D, run.distinct) == (100, 176_851)


def test_the_outer_tenth_in_twenty_dimensions(program):
    thickness, share = program("shell_fraction").ax.lines[0].get_data()
    assert np.interp(0.1, thickness, share) == pytest.approx(0.878, abs=5e-4)


def test_gaussian_samples_stay_in_a_shell_that_moves_out_and_hardly_widens(program):
    run = program("radial_density")
    assert run.radii.size == 10_000
    assert run.radii.min() > 0.9
    for line, D, peak in zip(run.ax.lines, [1, 2, 20], [0, 0.5, 2.18], strict=True):
        r, density = line.get_data()
        radius = stats.chi(D, scale=run.sigma)
        assert density[1:] == pytest.approx(radius.pdf(r[1:]))
        assert r[density.argmax()] == pytest.approx(peak)
        assert 0.3 < radius.std() < run.sigma / math.sqrt(2)


def test_neighbours_vanish_in_the_cube_but_not_on_the_sheet(program):
    run = program("neighbours")
    assert run.cube == sorted(run.cube)
    assert (round(run.cube[-1], 2), round(run.sheet[-1], 2)) == (0.88, 0.04)
    assert max(run.sheet) < 0.1


def test_the_ball_fills_a_quarter_per_cent_of_the_ten_dimensional_cube(program):
    run = program("ball_in_cube")
    assert round(run.share, 4) == 0.0025
    assert run.inside.mean() == pytest.approx(run.share, rel=0.1)
    assert math.pi * math.e / (2 * 5) < 1 < math.pi * math.e / (2 * 4)


def test_the_corrected_exponent_is_the_one_that_fits(program):
    run = program("shell_width")
    z = (run.eps / run.sigma) ** 2
    ratios = [run.p[1] / run.p[0], math.exp(-z), math.exp(-1.5 * z)]
    assert np.round(ratios, 3).tolist() == [0.782, 0.779, 0.687]


def test_rough_stirling_is_right_in_the_logarithm_only():
    n = 10**6
    exact, rough = math.lgamma(n + 1), n * math.log(n) - n
    assert rough / exact == pytest.approx(1, abs=1e-6)
    assert math.exp(exact - rough) == pytest.approx(math.sqrt(math.tau * n))


def test_the_fourth_moment_and_the_spread_of_the_squared_radius():
    sigma, D = 1.5, 7
    assert stats.norm(scale=sigma).moment(4) / (2 * sigma**4) - 1 / 2 == pytest.approx(1)
    assert stats.chi2(D, scale=sigma**2).std() == pytest.approx(sigma**2 * math.sqrt(2 * D))
