"""The predictive distribution as the points arrive one at a time."""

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

GRID = np.linspace(0, 1, 31)  # nearly equal steps in pixels, which compress well
# The middle first, so that the band is seen to stay wide where there are no points yet.
ARRIVAL = [4, 2, 7, 5, 1, 8, 3, 6, 0, 9]
X, T = (values[ARRIVAL] for values in pb.datasets.sine())


def compute(N: int, alpha: float, beta: float) -> Frame:
    posterior = pb.Posterior.prior(basis=pb.PolynomialBasis(9), alpha=alpha, beta=beta)
    if N:
        posterior = posterior.update(X[:N], T[:N])
    predictive = posterior.predictive(GRID)
    return {
        "band": (GRID, predictive.mean - predictive.std, predictive.mean + predictive.std),
        "samples": (GRID, posterior.sample_curves(GRID, 3, rng=1)),
        "truth": (GRID, pb.datasets.sine_curve(GRID)),
        "mean": (GRID, predictive.mean),
        "data": (X[:N], T[:N]),
        "noise": beta**-0.5,
        "middle": posterior.predictive(0.5).std,
        "edge": posterior.predictive(1.0).std,
        "evidence": posterior.log_evidence,
    }


EXPLORER = Explorer(
    controls=[
        Control("N", ("Points seen N", "관측한 점 N"), range(11), start=4),
        Control(
            "alpha", ("Prior precision α", "사전 정밀도 α"), [0.0005, 0.005, 0.1, 5], start=0.005
        ),
        Control("beta", ("Noise precision β", "노이즈 정밀도 β"), [1, 11.1, 100], start=11.1),
    ],
    panels=[
        Panel(
            Axis(-0.02, 1.02, "x", [0, 0.5, 1]),
            Axis(-3, 3, "t", [-2, 0, 2]),
            [
                Area("band", ("m(x) ± s(x)", "m(x) ± s(x)"), "vermilion", opacity=0.2),
                Line("samples", ("sampled curves", "뽑은 곡선"), "grey", thin=True),
                Line("truth", ("sin(2πx)", "sin(2πx)"), "green", dashed=True),
                Line("mean", ("m(x)", "m(x)"), "vermilion"),
                Points("data", ("data", "데이터"), "blue", size=14),
            ],
            height=440,
        )
    ],
    readouts=[
        Readout("middle", ("s(x) at x = 0.5", "x = 0.5에서의 s(x)")),
        Readout("edge", ("s(x) at x = 1", "x = 1에서의 s(x)")),
        Readout("noise", ("Noise alone, 1/√β", "노이즈만의 폭 1/√β")),
        Readout("evidence", ("Log evidence", "로그 증거"), "{:.2f}"),
    ],
    compute=compute,
)
