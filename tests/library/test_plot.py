"""The plot helpers draw the right numbers on the axes they are given."""

import subprocess
import sys

import numpy as np
import pytest
from matplotlib.figure import Figure
from pytest import approx

import prmlbook as pb

X, T = pb.datasets.three_points()
POSTERIOR = pb.fit_bayesian(X, T, basis=pb.PolynomialBasis(1), alpha=1, beta=1)


@pytest.fixture
def ax():
    return Figure().subplots()


def test_importing_needs_numpy_alone():
    code = "import sys, prmlbook as pb; pb.plot.band, pb.datasets.sine(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in modules
    assert not {"matplotlib", "scipy", "pandas", "mpmath"} & set(modules)


def test_data_and_short_style_names(ax):
    points = pb.plot.data(ax, X, T, c="C4", mfc="C4", label="data")
    assert list(ax.lines) == [points]
    assert points.get_xydata().tolist() == [[0, 1], [1, 2], [2, 4]]
    assert (points.get_color(), points.get_linestyle(), points.get_label()) == (
        "C4",
        "None",
        "data",
    )


def test_curve(ax):
    x, y = pb.plot.curve(ax, POSTERIOR.map_curve, (-1, 3)).get_data()
    assert (x[0], x[-1]) == (-1, 3)
    assert y == approx(4 / 5 + 19 * x / 15)


def test_band(ax):
    _, shade = pb.plot.band(ax, POSTERIOR.predictive, (0, 3), stds=2)
    x, y = shade.get_paths()[0].vertices.T
    assert np.abs(y - 4 / 5 - 19 * x / 15) == approx(2 * np.sqrt(7 / 5 - 2 * x / 5 + 4 * x**2 / 15))


@pytest.mark.parametrize("wrong", [POSTERIOR.map_curve, POSTERIOR.predictive(X)])
def test_band_wants_a_predictive_method(ax, wrong):
    with pytest.raises(TypeError, match="predictive"):
        pb.plot.band(ax, wrong)


def test_a_band_of_students_t(ax):
    def wide(x, nu=4):
        return pb.StudentT(location=x, precision=0.5, degrees_of_freedom=nu)

    heights = pb.plot.band(ax, wide)[1].get_paths()[0].vertices[:, 1]
    assert (heights.min(), heights.max()) == approx((-2, 3))
    with pytest.raises(ValueError, match="no finite standard deviation"):
        pb.plot.band(ax, lambda x: wide(x, 2))
