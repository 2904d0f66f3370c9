"""Order, data and penalty against training and test error."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

GRID = np.linspace(0, 1, 121)
TEST = pb.datasets.sine_test()


def compute(M: int, N: int, ln_lambda: float) -> Frame:
    x, t = pb.datasets.sine(N)
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(M), penalty=np.exp(ln_lambda))
    return {
        "truth": (GRID, pb.datasets.sine_curve(GRID)),
        "data": (x, t),
        "fit": (GRID, curve(GRID)),
        "training": curve.rms_error(),
        "test": curve.rms_error(*TEST),
        "weights": curve.weights,
    }


EXPLORER = Explorer(
    controls=[
        Control("M", ("Order M", "차수 M"), range(10), start=9),
        Control("N", ("Points N", "점의 개수 N"), [10, 15, 30, 100], start=10),
        Control(
            "ln_lambda",
            ("Penalty ln λ", "정칙화 ln λ"),
            [-np.inf, -24, -18, -12, -9, -6, -3, 0],
            start=-np.inf,
        ),
    ],
    panels=[
        Panel(
            Axis(-0.02, 1.02, "x", [0, 0.5, 1]),
            Axis(-2, 2, "t", [-1, 0, 1]),
            [
                Line("truth", ("sin(2πx)", "sin(2πx)"), "green", dashed=True),
                Points("data", ("data", "데이터"), "blue"),
                Line("fit", ("fit", "피팅한 곡선"), "vermilion"),
            ],
            height=420,
        )
    ],
    readouts=[
        Readout("training", ("Training RMS error", "훈련 RMS 오차")),
        Readout("test", ("Test RMS error", "시험 RMS 오차")),
        Readout(
            "weights", ("Coefficients, from the constant upwards", "계수 (상수항부터)"), "{:.2f}"
        ),
    ],
    compute=compute,
)
