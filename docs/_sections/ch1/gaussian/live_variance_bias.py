"""The maximum-likelihood variance of many samples from a standard Gaussian."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Area, Axis, Control, Explorer, Frame, Line, Panel, Readout

TRUTH = pb.Gaussian(mean=0, variance=1)
GRID = np.linspace(-3.5, 3.5, 141)
EDGES = np.linspace(0, 3, 31)


def compute(N: int) -> Frame:
    samples = TRUTH.sample((10_000, N), rng=0)
    variances = samples.var(axis=1)
    heights = np.histogram(variances, EDGES)[0] / (len(samples) * np.diff(EDGES))
    return {
        "fits": (GRID, [pb.fit_gaussian(sample).pdf(GRID) for sample in samples[:6]]),
        "truth": (GRID, TRUTH.pdf(GRID)),
        "histogram": (np.repeat(EDGES, 2)[1:-1], 0, np.repeat(heights, 2)),
        "true_variance": ([1, 1], [0, 4]),
        "average_line": ([variances.mean()] * 2, [0, 4]),
        "average": variances.mean(),
        "theory": (N - 1) / N,
        "corrected": variances.mean() * N / (N - 1),
    }


EXPLORER = Explorer(
    controls=[Control("N", ("Sample size N", "표본 크기 N"), [2, 3, 4, 5, 7, 10, 20, 50, 100], 2)],
    panels=[
        Panel(
            Axis(-3.5, 3.5, "x", [-2, 0, 2]),
            Axis(0, 1.2, "", [0, 0.5, 1]),
            [
                Line(
                    "fits", ("fits to six samples", "표본 여섯 개의 피팅"), "vermilion", thin=True
                ),
                Line("truth", ("true density", "참 분포"), "green", dashed=True),
            ],
            height=200,
        ),
        Panel(
            Axis(
                0,
                3,
                ("fitted variance of 10,000 samples", "표본 10,000개의 최대 가능도 분산"),
                [0, 1, 2, 3],
            ),
            Axis(0, 3.6, "", [0, 1, 2, 3]),
            [
                Area("histogram", None, "blue", opacity=0.45),
                Line("average_line", ("their average", "그 평균"), "vermilion"),
                Line("true_variance", ("true variance", "참 분산"), "green", dashed=True),
            ],
            height=220,
        ),
    ],
    readouts=[
        Readout("average", ("Average fitted variance", "최대 가능도 분산의 평균")),
        Readout("theory", ("(N − 1)/N", "(N − 1)/N")),
        Readout("corrected", ("Average after the correction", "보정한 분산의 평균")),
    ],
    compute=compute,
)
