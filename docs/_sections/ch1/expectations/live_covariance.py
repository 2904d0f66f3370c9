"""Covariance sees the tilt of a cloud, and is blind to its bend."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

X = pb.Discrete({k / 8: 1 for k in range(-8, 9)})
NOISE = (-0.3, -0.15, 0, 0.15, 0.3)


def compute(tilt: float, bend: float) -> Frame:
    def y_given(x: float) -> pb.Discrete:
        return pb.Discrete({tilt * x + bend * (2 * x**2 - 1) + e: 1 for e in NOISE})

    joint = X.joint(y_given)
    x = np.array(X.outcomes)
    y_mean = joint.marginal(1).mean
    return {
        "outcomes": np.transpose(joint.outcomes),
        "conditional_mean": (x, [y_given(value).mean for value in x]),
        "line": (x, y_mean + joint.covariance() / X.variance * x),
        "covariance": joint.covariance(),
        "dependence": X.map(lambda value: y_given(value).mean).variance,
    }


STEPS = [k / 4 for k in range(-4, 5)]
EXPLORER = Explorer(
    controls=[
        Control("tilt", ("Tilt", "기울기"), STEPS, start=0.0),
        Control("bend", ("Bend", "휨"), STEPS, start=1.0),
    ],
    panels=[
        Panel(
            Axis(-1.1, 1.1, "x", [-1, 0, 1]),
            Axis(-2.5, 2.5, "y", [-2, 0, 2]),
            [
                Points("outcomes", ("equally likely pairs", "확률이 같은 쌍"), "blue", size=9),
                Line("conditional_mean", ("E[y | x]", "E[y | x]"), "green", dashed=True),
                Line(
                    "line", ("the line that covariance sees", "공분산이 잡아내는 직선"), "vermilion"
                ),
            ],
            height=420,
        )
    ],
    readouts=[
        Readout("covariance", ("cov[x, y]", "cov[x, y]")),
        Readout("dependence", ("Variance of E[y | x]", "E[y | x]의 분산")),
    ],
    compute=compute,
)
