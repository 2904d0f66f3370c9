"""A fixed width against a fixed count, on the same points."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

X = pb.datasets.two_bumps()
TRUE = pb.datasets.two_bumps_density()
GRID = np.linspace(-0.1, 1.2, 261)
GAP, PEAK = 0.5, 0.75


def compute(h: float, K: int) -> Frame:
    kernel, near = pb.KernelDensity(X, width=h), pb.NearestNeighbours(X, neighbours=K)
    return {
        "true": (GRID[::3], TRUE.pdf(GRID[::3])),
        "points": (X, -0.3),
        "kernel": (GRID, kernel.pdf(GRID)),
        "neighbours": (GRID, near.pdf(GRID)),
        "in_gap": [each.pdf(GAP) for each in (kernel, near, TRUE)],
        "at_peak": [each.pdf(PEAK) for each in (kernel, near, TRUE)],
    }


def panel(estimate: Line, *, legend: bool) -> Panel:
    true = Line("true", ("true density", "참 밀도") if legend else None, "green", dashed=True)
    return Panel(
        Axis(-0.1, 1.2, "x", [0, 0.5, 1]),
        Axis(-0.6, 5, "p(x)", [0, 2, 4]),
        [true, estimate, Points("points", None, "grey", size=8)],
        height=250,
    )


WIDTHS = [0.01, 0.02, 0.03, 0.04, 0.05, 0.07, 0.1, 0.15, 0.2]
EXPLORER = Explorer(
    controls=[
        Control("h", ("Bandwidth h", "대역폭 h"), WIDTHS, start=0.05),
        Control(
            "K", ("Neighbours K", "이웃의 수 K"), [1, 2, 3, 5, 7, 10, 15, 20, 30, 50], start=10
        ),
    ],
    panels=[
        panel(Line("kernel", ("Gaussian kernels", "가우시안 커널"), "blue"), legend=False),
        panel(Line("neighbours", ("nearest neighbours", "최근접 이웃"), "vermilion"), legend=True),
    ],
    readouts=[
        Readout(name, (f"p({x}): kernels; neighbours; true", f"p({x}): 커널; 이웃; 참값"), "{:.2f}")
        for name, x in [("in_gap", GAP), ("at_peak", PEAK)]
    ],
    compute=compute,
)
