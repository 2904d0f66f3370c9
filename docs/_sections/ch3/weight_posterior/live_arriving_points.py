"""The posterior over the two weights of a line, as the points arrive one at a time."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

# The data of Figure 3.7.
TRUTH = (-0.3, 0.5)
rng = np.random.default_rng(9)
X = rng.uniform(-1, 1, 20)
T = TRUTH[0] + TRUTH[1] * X + rng.normal(0, 0.2, 20)

# The same draws serve every setting, so that each line moves and does not jump.
DRAWS = np.random.default_rng(0).standard_normal((2, 6))
ANGLE = np.linspace(0, 2 * np.pi, 37)
GRID = np.linspace(-1.1, 1.1, 12)
LINE = pb.PolynomialBasis(degree=1)


def compute(N: int, alpha: float, beta: float) -> Frame:
    prior = pb.Posterior.prior(basis=LINE, alpha=alpha, beta=beta)
    weights = (prior.update(X[:N], T[:N]) if N else prior).weights
    m, root = weights.mean, np.linalg.cholesky(weights.covariance)
    across, up = root @ [np.cos(ANGLE), np.sin(ANGLE)]
    drawn, ends = m[:, None] + root @ DRAWS, GRID[[0, -1]]
    return {
        "ellipses": (m[0] + np.outer([1, 2], across), m[1] + np.outer([1, 2], up)),
        "drawn": drawn,
        "truth": TRUTH,
        "lines": (ends, (LINE(ends) @ drawn).T),
        "mean": (GRID, LINE(GRID) @ m),
        "data": (X[:N], T[:N]),
        "intercept": m[0],
        "slope": m[1],
        "intercept_std": np.sqrt(weights.variance[0]),
        "slope_std": np.sqrt(weights.variance[1]),
    }


EXPLORER = Explorer(
    controls=[
        Control("N", ("Points seen N", "관측한 점 N"), range(21), start=1),
        Control("alpha", ("Prior precision α", "사전 정밀도 α"), [2, 20, 200], start=2),
        Control("beta", ("Noise precision β", "노이즈 정밀도 β"), [4, 25, 100], start=25),
    ],
    panels=[
        Panel(
            Axis(-2.5, 2.5, ("intercept", "절편"), [-2, -1, 0, 1, 2]),
            Axis(-1.5, 1.5, ("slope", "기울기"), [-1, 0, 1]),
            [
                Points("drawn", ("sampled weights", "뽑은 가중치"), "grey", size=10),
                Points("truth", ("true weights", "참 가중치"), "green", square=True),
                # Drawn last: a small ellipse would be hidden by the dots.
                Line("ellipses", ("posterior", "사후 분포"), "vermilion", thin=True),
            ],
            height=450,
        ),
        Panel(
            Axis(-1.1, 1.1, "x", [-1, 0, 1]),
            Axis(-1.5, 1.5, "t", [-1, 0, 1]),
            [
                Line("lines", ("sampled lines", "뽑은 직선"), "grey", thin=True),
                Line("mean", ("mean line", "평균 직선"), "vermilion"),
                Points("data", ("data", "데이터"), "blue", size=14),
            ],
            height=450,
        ),
    ],
    readouts=[
        Readout("intercept", ("Intercept: mean", "절편의 평균")),
        Readout("intercept_std", ("Intercept: standard deviation", "절편의 표준 편차")),
        Readout("slope", ("Slope: mean", "기울기의 평균")),
        Readout("slope_std", ("Slope: standard deviation", "기울기의 표준 편차")),
    ],
    compute=compute,
)
