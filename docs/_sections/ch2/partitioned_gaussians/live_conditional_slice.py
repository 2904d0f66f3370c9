"""A slice of a Gaussian moves with the observation, and narrows as the covariance grows."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Readout

X = np.linspace(-6, 6, 121)
ANGLE = np.linspace(0, 2 * np.pi, 49)
VARIANCE_B = 2


def compute(variance: float, covariance: float, observed: float) -> Frame:
    Sigma = np.array([[variance, covariance], [covariance, VARIANCE_B]])
    joint = pb.MultivariateGaussian(mean=[0, 0], covariance=Sigma)
    conditional, marginal = joint.conditional({1: observed}), joint.marginal([0])
    across, up = np.linalg.cholesky(Sigma) @ [np.cos(ANGLE), np.sin(ANGLE)]
    ends = np.array([-4.0, 4.0])
    return {
        "contours": (np.outer([1, 2], across), np.outer([1, 2], up)),
        "slice": (X[[0, -1]], [observed, observed]),
        "means": ([joint.conditional({1: end}).mean[0] for end in ends], ends),
        "conditional": (X, conditional.pdf(X[:, None])),
        "marginal": (X, marginal.pdf(X[:, None])),
        "conditional_mean": conditional.mean[0],
        "conditional_variance": conditional.variance[0],
        "marginal_variance": marginal.variance[0],
    }


FIRST = Axis(-6, 6, ("first variable", "첫째 변수"), [-4, -2, 0, 2, 4])
EXPLORER = Explorer(
    controls=[
        Control("variance", ("Variance of the first", "첫째 변수의 분산"), [2, 3, 4], start=2),
        Control(
            "covariance",
            ("Covariance", "공분산"),
            [-1.8, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 1.8],
            start=1,
        ),
        Control(
            "observed", ("Observed second variable", "둘째 변수의 관측값"), range(-3, 4), start=2
        ),
    ],
    panels=[
        Panel(
            FIRST,
            Axis(-3.6, 3.6, ("second variable", "둘째 변수"), [-2, 0, 2]),
            [
                Line("contours", None, "grey", thin=True),
                Line("means", ("conditional means", "조건부 평균"), "green", thin=True),
                Line("slice", None, "vermilion"),
            ],
            height=450,
        ),
        Panel(
            FIRST,
            Axis(0, 0.7, ("density", "밀도"), [0, 0.3, 0.6]),
            [
                Line("conditional", ("conditional", "조건부 분포"), "vermilion"),
                Line("marginal", ("marginal", "주변 분포"), "blue", dashed=True),
            ],
            height=450,
        ),
    ],
    readouts=[
        Readout("conditional_mean", ("Conditional mean", "조건부 평균")),
        Readout("conditional_variance", ("Conditional variance", "조건부 분산")),
        Readout("marginal_variance", ("Marginal variance", "주변 분산")),
    ],
    compute=compute,
)
