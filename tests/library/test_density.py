"""Densities against scipy's closed forms, and the integrals that must be refused."""

import math
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, special, stats

import prmlbook as pb


def standard(x):
    return np.exp(-(x**2) / 2) / math.sqrt(math.tau)


def bell(mean, std):
    return lambda x: standard((x - mean) / std) / std


NORMAL = pb.Density(standard)
CAUCHY = pb.Density(lambda x: 1 / (math.pi * (1 + x**2)))
UNIFORM = pb.Density(lambda x: 1, 0, 1)


@pytest.mark.parametrize(
    ("pdf", "law", "mode"),
    [
        (bell(1000, 1), stats.norm(1000, 1), 1000),
        (bell(0, 1e-6), stats.norm(0, 1e-6), 0),
        (bell(5e8, 1e9), stats.norm(5e8, 1e9), 5e8),
        (lambda x: np.exp(-abs(x - 0.3)) / 2, stats.laplace(0.3), 0.3),
        (lambda x: np.exp(-x) / (1 + np.exp(-x)) ** 2, stats.logistic(), 0),
        (lambda x: math.exp(-x), stats.expon(), 0),
        (lambda x: math.exp(x), stats.weibull_max(1), 0),
        (lambda x: np.exp(-x) / np.sqrt(math.pi * x), stats.gamma(0.5), 0),
        (lambda x: 12 * x**2 * (1 - x), stats.beta(3, 2), 2 / 3),
        (lambda x: 3 / x**4, stats.pareto(3), 1),
    ],
)
def test_summaries_match_closed_forms(pdf, law, mode):
    p = pb.Density(pdf, *law.support())
    levels = [0.01, 0.3, 0.5, 0.99]
    assert p.cdf(law.ppf(levels)) == pytest.approx(levels, rel=1e-8)
    assert p.mean == pytest.approx(law.mean(), abs=1e-8 * law.std())
    assert p.variance == pytest.approx(law.var(), rel=1e-8, abs=0)
    assert p.mode == pytest.approx(mode, abs=1e-6 * law.std())


@settings(max_examples=10)
@given(st.floats(0.2, 3), st.floats(0, 2), st.sampled_from([1, -1]))
def test_a_transformed_density_integrates_to_one(slope, bend, sign):
    p_y = NORMAL.change_variable(
        lambda y: sign * (slope * y + bend * y**3), lambda y: sign * (slope + 3 * bend * y**2)
    )
    assert integrate.quad(p_y.pdf, -np.inf, np.inf)[0] == pytest.approx(1)
    assert p_y.cdf(0.7) == pytest.approx(stats.norm.cdf(slope * 0.7 + bend * 0.7**3))


def test_the_exponential_of_a_gaussian_is_lognormal():
    p_y = NORMAL.change_variable(np.log, lambda y: 1 / y, low=0)
    y = np.array([-1, 0, 0.5, 2])
    assert p_y.pdf(y) == pytest.approx(stats.lognorm(1).pdf(y))
    assert p_y.mode == pytest.approx(1 / math.e)


@given(st.floats(0.001, 0.999))
def test_a_jump_is_found_wherever_it_lies(step):
    assert UNIFORM.expect(lambda x: x < step) == pytest.approx(step, abs=1e-9)


@pytest.mark.parametrize("z", [-9, -30])
def test_a_far_tail_keeps_its_relative_precision(z):
    assert NORMAL.cdf(z) == pytest.approx(stats.norm.cdf(z), rel=1e-8, abs=0)


def test_intervals_are_clipped_to_the_range():
    assert UNIFORM.probability(-5, 0.25) == pytest.approx(0.25)
    assert UNIFORM.probability(2, math.inf) == UNIFORM.probability(0.5, 0.5) == 0
    assert NORMAL.probability(-1e300, 1e300) == pytest.approx(1)
    assert NORMAL.cdf(10**100) == NORMAL.probability(-(10**100), 10**100) == pytest.approx(1)
    assert NORMAL.cdf(math.inf) == pytest.approx(1)
    assert CAUCHY.probability(-1, 1) == pytest.approx(0.5)


def test_poles_at_both_ends():
    arcsine = pb.Density(lambda x: 1 / (math.pi * math.sqrt(x * (1 - x))), 0, 1)
    assert arcsine.variance == pytest.approx(1 / 8, rel=1e-6)


@pytest.mark.parametrize(("a", "b"), [(0.3, 0.3), (0.05, 0.1), (2, 0.2), (0.5, 0.5), (0.02, 3)])
def test_a_beta_density_with_poles(a, b):
    law, scale = stats.beta(a, b), special.beta(a, b)
    p = pb.Density(lambda x: x ** (a - 1) * (1 - x) ** (b - 1) / scale, 0, 1)
    assert (p.mean, p.variance) == pytest.approx((law.mean(), law.var()), rel=1e-8)
    z = [1e-30, 0.4, 1 - 1e-9, 1]
    assert p.cdf(z) == pytest.approx(law.cdf(z), rel=1e-8, abs=0)
    assert pb.entropy(p) == pytest.approx(law.entropy(), rel=1e-6)
    assert max(p.pdf([0, 1])) == math.inf


def test_a_pole_at_a_breakpoint_of_the_density_or_of_f():
    p = pb.Density(lambda x: 0.1 * abs(x - 7) ** -0.8, 6, 8, breakpoints=[7])
    assert p.variance == pytest.approx(1 / 11, rel=1e-9)
    pole = UNIFORM.expect(lambda x: abs(x - 0.5) ** -0.75, breakpoints=[0.5])
    assert pole == pytest.approx(8 * 0.5**0.25, rel=1e-9)


@pytest.mark.parametrize(("a", "b"), [(2.2, 2.25), (0.5, 0.501), (-3.31, -3.3), (20, 21)])
def test_a_narrow_or_distant_window_in_f_is_found(a, b):
    expected = abs(stats.norm.sf(abs(a)) - stats.norm.sf(abs(b)))
    assert NORMAL.expect(lambda x: a < x < b) == pytest.approx(expected, rel=1e-8, abs=0)


def test_a_narrow_feature_on_a_smooth_f_is_found():
    spike = NORMAL.expect(lambda x: x**2 + bell(1.3, 1e-3)(x))
    assert spike == pytest.approx(1 + stats.norm.pdf(1.3, scale=math.hypot(1, 1e-3)), rel=1e-9)


def test_breakpoints_show_a_window_that_is_too_narrow_to_find():
    a, b = 0.3, 0.3 + 1e-7
    assert UNIFORM.expect(lambda x: a < x < b, breakpoints=[a, b]) == pytest.approx(b - a)


@pytest.mark.parametrize(
    ("place", "width", "share"), [(5000, 0.5, 0.5), (1.37, 1e-4, 0.1), (-2.9, 1e-3, 1e-7)]
)
def test_a_narrow_or_distant_peak_is_found(place, width, share):
    p = pb.Density(lambda x: (1 - share) * standard(x) + share * bell(place, width)(x))
    assert p.mean == pytest.approx(share * place, rel=1e-7, abs=1e-11)


@pytest.mark.parametrize("call", [NORMAL.cdf, NORMAL.pdf, lambda x: NORMAL.probability(0, x)])
def test_text_is_not_a_number(call):
    with pytest.raises(TypeError, match="contains text"):
        call("0.5")


def test_a_peak_that_the_search_misses_is_refused_until_its_place_is_given():
    def mixture(x):
        return standard(x) / 2 + bell(5000, 1e-4)(x) / 2

    with pytest.raises(ValueError, match=r"integrates to 0\.5, not 1.*breakpoints"):
        pb.Density(mixture)
    p = pb.Density(mixture, breakpoints=[0, 5000])
    assert (p.mean, p.mode) == pytest.approx((2500, 5000))


def test_the_higher_of_two_nearly_equal_peaks_is_the_mode():
    p = pb.Density(lambda x: 0.49999 * standard(x + 8) + 0.50001 * standard(x - 7.3))
    assert p.mode == pytest.approx(7.3)


def test_a_density_is_immutable_and_picklable():
    assert pickle.loads(pickle.dumps(pb.Density(stats.norm.pdf, -9, 9))).pdf(1) == NORMAL.pdf(1)
    assert repr(UNIFORM) == "Density(on 0 < x < 1)"
    with pytest.raises(AttributeError):
        UNIFORM.low = -1


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: pb.Density(lambda x: 2, 0, 1), "integrates to 2, not 1"),
        (lambda: pb.Density(lambda x: 0), "integrates to 0, not 1"),
        (lambda: pb.Density(lambda x: 1), "does not converge"),
        (lambda: pb.Density(lambda x: 1 / x, 0, 1), "does not converge"),
        (lambda: pb.Density(lambda x: 4 * x - 1, 0, 1), "not negative"),
        (lambda: pb.Density(lambda x: math.nan, 0, 1), "must be finite"),
        (lambda: pb.Density(standard, 1, 0), "low must be less than high"),
        (lambda: pb.Density(standard, 0, 1, breakpoints=[2]), "breakpoints must lie"),
        (lambda: CAUCHY.mean, "does not converge"),
        (lambda: CAUCHY.variance, "does not converge"),
        (lambda: UNIFORM.expect(lambda x: 1 / (x - 1 / math.e)), "is inf at x = 0.3678"),
        (lambda: UNIFORM.expect(lambda x: 1 / x), "does not converge"),
        (lambda: UNIFORM.expect(lambda x: 1 / (1 - x)), "does not converge"),
        (lambda: NORMAL.expect(lambda x: 1 / x), "does not converge"),
        (lambda: pb.Density(lambda x: np.exp(-x), 0).expect(np.exp), "does not converge"),
        (lambda: NORMAL.expect(np.log), "is nan"),
        (lambda: NORMAL.probability(1, 0), "a <= b"),
        (lambda: NORMAL.pdf(math.nan), "NaN"),
        (lambda: NORMAL.cdf(np.ma.masked_equal([0, -999], -999)), "masked"),
        (lambda: NORMAL.change_variable(np.log, lambda y: 1 / y), "give the range of y"),
        (lambda: NORMAL.change_variable(np.sqrt, lambda y: 0.5 / y**0.5, 0), r"to 0\.5, not 1"),
        (lambda: NORMAL.change_variable(lambda y: y / 2, lambda y: 1), "to 2, not 1"),
    ],
)
def test_a_doubtful_number_is_refused_with_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
