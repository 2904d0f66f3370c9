"""Gaussian basis functions of one width, and the least-squares fit that they give."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

X, T = pb.datasets.sine(25)
TEST = pb.datasets.sine_test()
GRID = np.linspace(0, 1, 161)
WIDTHS = [0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.25, 0.3]


def compute(M: int, s: float) -> Frame:
    basis = pb.GaussianBasis(centres=np.linspace(0, 1, M - 1), width=s)
    curve = pb.fit_least_squares(X, T, basis=basis)
    return {
        "bumps": (GRID, basis(GRID)[:, 1:].T),
        "true": (GRID[::4], pb.datasets.sine_curve(GRID[::4])),
        "fit": (GRID, curve(GRID)),
        "data": (X, T),
        "training": curve.rms_error(),
        "test": curve.rms_error(*TEST),
        "largest": abs(curve.weights).max(),
    }


INPUT = Axis(-0.02, 1.02, "x", [0, 0.5, 1])
EXPLORER = Explorer(
    controls=[
        Control("M", ("Weights M", "가중치의 개수 M"), range(4, 11), start=8),
        Control("s", ("Width s", "폭 s"), WIDTHS, start=0.1),
    ],
    panels=[
        Panel(
            INPUT,
            Axis(0, 1.05, "φ(x)", [0, 1]),
            [Line("bumps", None, "blue", thin=True)],
            height=170,
        ),
        Panel(
            INPUT,
            Axis(-2, 2, "t", [-2, -1, 0, 1, 2]),
            [
                Line("true", ("true curve", "참 곡선"), "green", dashed=True),
                Line("fit", ("fit", "피팅한 곡선"), "vermilion"),
                Points("data", None, "blue"),
            ],
            height=300,
        ),
    ],
    readouts=[
        Readout("training", ("Training RMS error", "훈련 RMS 오차")),
        Readout("test", ("Test RMS error", "시험 RMS 오차")),
        Readout("largest", ("Largest weight, in size", "가중치의 최대 절댓값"), "{:,.1f}"),
    ],
    compute=compute,
)
