"""Where the volume of a unit ball lies as the dimension grows."""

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

RADII = 1 - np.linspace(1, 0, 60) ** 3  # closer together near the surface


def compute(D: int, epsilon: float) -> Frame:
    radius = pb.Density(lambda r: D * r ** (D - 1), 0, 1)
    core = radius.cdf(1 - epsilon)
    return {
        "shell": ([1 - epsilon, 1], 0, 1),
        "inside": (RADII, RADII**D),
        "edge": (1 - epsilon, core),
        "level": ([0, 1 - epsilon], [core, core]),
        "in_shell": radius.probability(1 - epsilon, 1),
        "in_core": core,
    }


EXPLORER = Explorer(
    controls=[
        Control("D", ("Dimension D", "차원 D"), [*range(1, 16), 20, 30, 50, 70, 100, 200], start=3),
        Control("epsilon", ("Thickness ε", "두께 ε"), [0.01, 0.025, 0.05, 0.1, 0.2], start=0.1),
    ],
    panels=[
        Panel(
            Axis(0, 1.01, ("radius r", "반지름 r"), [0, 0.5, 1]),
            Axis(-0.03, 1.03, "", [0, 0.5, 1]),
            [
                Line("inside", ("share of volume within r", "반지름 r 안의 부피 비율"), "blue"),
                Area("shell", ("shell", "껍질"), "vermilion"),
                Line("level", None, "grey", dashed=True, thin=True),
                Points("edge", None, "blue", size=16),
            ],
        )
    ],
    readouts=[
        Readout("in_shell", ("Volume in the shell", "껍질의 부피"), "{:.1%}"),
        Readout("in_core", ("Volume inside it", "껍질 안쪽의 부피"), "{:.1%}"),
    ],
    compute=compute,
)
