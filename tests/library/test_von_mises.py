import math

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import stats

import prmlbook as pb

CONCENTRATIONS = [1e-9, 0.3, 1, 5, 39, 42, 800, 1e4, 1e12]


@pytest.mark.parametrize("m", CONCENTRATIONS)
def test_twelve_digits_at_any_concentration(m):
    p = pb.VonMises(direction=0, concentration=m)
    with mpmath.workdps(50):
        i0, i1 = mpmath.besseli(0, m), mpmath.besseli(1, m)
        for angle in [0, min(3, 1 / math.sqrt(m)), min(3, 9 / math.sqrt(m))]:
            exact = mpmath.exp(m * mpmath.cos(angle)) / (2 * mpmath.pi * i0)
            assert p.pdf(angle) == approx(float(exact), rel=1e-12, abs=0)
        assert p.resultant_length == approx(float(i1 / i0), rel=1e-12, abs=0)


@pytest.mark.parametrize("m", [0.01, 2, 40, 1e4])
def test_an_interval_holds_its_probability(m):
    low, high = pb.VonMises(direction=1, concentration=m).interval(0.9)
    density = pb.VonMises(direction=1, concentration=m).pdf
    assert (low + high) / 2 == approx(1)
    assert float(mpmath.quad(lambda a: density(float(a)), [low, 1, high])) == approx(0.9, rel=1e-12)


@pytest.mark.parametrize("m", [0.2, 3, 500])
def test_the_fit_is_scipys_across_the_cut_of_the_circle(m):
    angles = pb.VonMises(direction=3.1, concentration=m).sample(400, rng=0) % (2 * math.pi)
    fitted, (concentration, direction, _) = (
        pb.fit_von_mises(angles),
        stats.vonmises.fit(angles, fscale=1),
    )
    assert (fitted.direction, fitted.concentration) == approx((direction, concentration), rel=1e-8)


def test_nearly_equal_angles_keep_their_digits():
    assert pb.fit_von_mises([-1e-8, 1e-8]).concentration == approx(1e16, rel=1e-12)


@pytest.mark.parametrize(
    ("angles", "cause"),
    [
        ([0, np.pi], "cancel"),
        ([1, 1 + 2 * np.pi], "all the same"),
        ([[1, 2], [3, 4]], "one column"),
    ],
)
def test_a_fit_that_does_not_exist_is_refused(angles, cause):
    with pytest.raises(ValueError, match=cause):
        pb.fit_von_mises(angles)


def test_degrees_are_refused():
    with pytest.raises(ValueError, match=r"np.radians\(angles\)"):
        pb.fit_von_mises([350, 10, 5])
    with pytest.raises(ValueError, match=r"np.radians\(direction\)"):
        pb.VonMises(direction=-90, concentration=1)
