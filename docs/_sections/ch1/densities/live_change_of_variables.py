"""The mode of a density moving as the change of variable bends."""

import math

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import (
    Area,
    Axis,
    Control,
    Explorer,
    Frame,
    Line,
    Panel,
    Points,
    Readout,
)

X = np.linspace(-4, 4, 101)
STANDARD = pb.Gaussian(mean=0, variance=1)
# Called with one number at a time, for which `math` is much quicker.
P_X = pb.Density(lambda x: math.exp(-(x**2) / 2) / math.sqrt(2 * math.pi))


def compute(bend: float, stretch: float) -> Frame:
    """y = 1 + stretch (exp(bend x) − 1) / bend: a line at bend 0, and exp(x) when both are 1."""

    def g(y: float) -> float:
        u = (y - 1) / stretch
        return math.log1p(bend * u) / bend if bend else u

    def g_prime(y: float) -> float:
        return 1 / (stretch + bend * (y - 1))

    y = 1 + stretch * (np.expm1(bend * X) / bend if bend else X)
    # Beyond eight deviations there is no mass to speak of, and g stays well defined.
    ends = [1 + stretch * (np.expm1(bend * x) / bend if bend else x) for x in (-8, 8)]
    p_y = P_X.change_variable(g, g_prime, *ends)
    mode = p_y.mode
    return {
        "map": (y, X),
        "area": (y, 0, p_y.pdf(y)),
        "density": (y, p_y.pdf(y)),
        "substituted": (y, STANDARD.pdf(X)),
        "peak": (mode, p_y.pdf(mode)),
        "mode": mode,
        "image": y[np.argmax(STANDARD.pdf(X))],
    }


Y_AXIS = (-3, 5)
EXPLORER = Explorer(
    controls=[
        Control("bend", ("Bend", "휨"), [k / 10 for k in range(-10, 11)], start=1.0),
        Control("stretch", ("Stretch", "늘임"), [0.75, 1, 1.5, 2], start=1),
    ],
    panels=[
        Panel(
            Axis(*Y_AXIS, "", [-2, 0, 1, 2, 4]),
            Axis(-3, 3, "x", [-2, 0, 2]),
            [Line("map", ("the map x = g(y)", "변환 x = g(y)"), "ink")],
            height=170,
        ),
        Panel(
            Axis(*Y_AXIS, "y", [-2, 0, 1, 2, 4]),
            Axis(0, 0.95, "", [0, 0.4, 0.8]),
            [
                Area("area", None, "vermilion", opacity=0.15),
                Line("substituted", ("substitution alone", "대입만 한 곡선"), "blue", dashed=True),
                Line("density", ("density of y", "y의 밀도"), "vermilion"),
                Points("peak", None, "vermilion", size=16),
            ],
            height=300,
        ),
    ],
    readouts=[
        Readout("mode", ("Mode of y", "y의 최빈값")),
        Readout("image", ("Where the mode of x is sent", "x의 최빈값이 옮겨 간 곳")),
    ],
    compute=compute,
)
