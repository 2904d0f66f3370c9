"""A stronger penalty raises the bias and lowers the variance."""

from functools import cache

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

BASIS = pb.GaussianBasis(centres=np.linspace(0, 1, 24), width=0.04)
X, GRID = np.linspace(0, 1, 25), np.linspace(0, 1, 49)
PHI, TRUTH = BASIS(X), pb.datasets.sine_curve(X)
DRAWS = np.random.default_rng(0).normal(size=(25, 100))
LN_LAMBDAS = [k / 4 for k in range(-16, 9)]


@cache
def weights(ln_lambda: float, noise: float) -> np.ndarray:
    """One column for each data set, by (3.28)."""
    targets = TRUTH[:, None] + noise * DRAWS
    return np.linalg.solve(np.exp(ln_lambda) * np.eye(25) + PHI.T @ PHI, PHI.T @ targets)


def parts(ln_lambda: float, noise: float) -> tuple[float, float]:
    """The squared bias (3.46) and the variance (3.47)."""
    Y = PHI @ weights(ln_lambda, noise)
    return np.mean((Y.mean(axis=1) - TRUTH) ** 2), Y.var(axis=1).mean()


def compute(ln_lambda: float, noise: float) -> Frame:
    biases, variances = np.transpose([parts(at, noise) for at in LN_LAMBDAS])
    bias_sq, variance = parts(ln_lambda, noise)
    Y = BASIS(GRID) @ weights(ln_lambda, noise)
    return {
        "single": (GRID, Y[:, :6].T),
        "average": (GRID, Y.mean(axis=1)),
        "truth": (GRID, pb.datasets.sine_curve(GRID)),
        "bias_curve": (LN_LAMBDAS, biases),
        "variance_curve": (LN_LAMBDAS, variances),
        "sum_curve": (LN_LAMBDAS, biases + variances),
        "here": (ln_lambda, bias_sq + variance),
        "bias_sq": bias_sq,
        "variance": variance,
        "total": bias_sq + variance,
    }


BIAS, VARIANCE, SUM = ("Squared bias", "편향의 제곱"), ("Variance", "분산"), ("Sum", "합")
CURVES = [
    Line("single", ("Single fits", "각각의 곡선"), "blue", thin=True),
    Line("average", ("Average fit", "평균 곡선"), "vermilion"),
    Line("truth", ("True curve", "참 곡선"), "green", dashed=True),
]
PARTS = [
    Line("bias_curve", BIAS, "vermilion", dashed=True),
    Line("variance_curve", VARIANCE, "blue", dashed=True),
    Line("sum_curve", SUM, "grey"),
    Points("here", None, "grey", size=16),
]
EXPLORER = Explorer(
    controls=[
        Control("ln_lambda", ("Penalty, ln λ", "벌점 ln λ"), LN_LAMBDAS[::2], start=-3.0),
        Control("noise", ("Noise σ", "노이즈 σ"), [0.1, 0.3, 0.5], start=0.3),
    ],
    panels=[
        Panel(Axis(-0.03, 1.03, "x", [0, 0.5, 1]), Axis(-2.3, 2.3, "y", [-2, 0, 2]), CURVES, 320),
        Panel(
            Axis(-4.2, 2.2, "ln λ", [-4, -2, 0, 2]),
            Axis(-0.01, 0.21, "", [0, 0.1, 0.2]),
            PARTS,
            300,
        ),
    ],
    readouts=[Readout("bias_sq", BIAS), Readout("variance", VARIANCE), Readout("total", SUM)],
    compute=compute,
)
