"""The formulas of section 1.4 and Exercises 1.14 to 1.20."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, optimize, special, stats

from tests.identities import strategies as some
from tests.identities.checker import Joint, definition, exact, holds, numeric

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
@given(x=some.vectors(2), w=some.vectors(15))
def test_cubic_is_the_weights_times_all_products_of_inputs(x, w):
    lists = [indices for m in range(4) for indices in product((1, 2), repeat=m)]
    weights = dict(zip(lists, w, strict=True))
    features = np.concatenate([[1], x, np.kron(x, x), np.kron(x, np.kron(x, x))])
    heads = {r"y(\mathbf{x}, \mathbf{w})": lambda x, _: w @ features}
    table = {key if key[1:] else key[0]: value for key, value in weights.items() if key}
    holds("1.74", heads, bold_x=x, bold_w=w, w=table, w_0=w[0], D=2)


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
@given(w=some.matrices(3), x=some.vectors(3))
def test_quadratic_form_and_the_parts_of_its_matrix(w, x):
    holds("1.131", Q=lambda x: x @ w @ x, w=w, bold_x=x, D=3)
    symmetric = (w + w.T) / 2
    holds("symmetric-split", w=w, w_S=symmetric, w_A=w - symmetric, i=range(1, 4), j=range(1, 4))


@exact("1.132", "antisymmetric-vanishes")
@few
@given(S=some.covariances(3), B=some.matrices(3), x=some.vectors(3))
def test_only_the_symmetric_part_counts(S, B, x):
    holds("1.132", w=S + B - B.T, w_S=S, bold_x=x, D=3)
    holds("antisymmetric-vanishes", w_A=B - B.T, bold_x=x, D=3)


@exact("sorted-cubic-terms")
@few
@given(w=some.vectors(27), x=some.vectors(3))
def test_cubic_terms_collect_under_sorted_indices(w, x):
    weights = dict(zip(product((1, 2, 3), repeat=3), w, strict=True))
    collected = Counter()
    for indices, weight in weights.items():
        collected[tuple(sorted(indices, reverse=True))] += weight
    holds("sorted-cubic-terms", w=weights, tilde_w=dict(collected), bold_x=x, D=3)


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
@given(x=some.vectors(3, some.rationals(-1, 1)), sigma=some.positives(Fraction(1, 2), 2))
def test_isotropic_gaussian_is_a_product_of_scipys(x, sigma):
    holds("1.147", p=isotropic(sigma), bold_x=x, sigma=sigma, D=3)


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
