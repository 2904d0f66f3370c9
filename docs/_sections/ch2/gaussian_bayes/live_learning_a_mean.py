"""The posterior of a mean, between its prior and the readings."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

TRUE_MEAN, LOW, HIGH, TOP = 0.8, -2, 2.5, 9.5
NOISE = np.random.default_rng(0).standard_normal(20)


def curve(belief: pb.Gaussian) -> tuple[np.ndarray, np.ndarray]:
    """Points placed by the width of the peak, so that a narrow one is smooth too."""
    near = belief.mean + belief.variance**0.5 * np.linspace(-4, 4, 65)
    mu = np.unique(np.clip([LOW, *near, HIGH], LOW, HIGH))
    return mu, np.asarray(belief.pdf(mu))


def compute(N: int, prior_variance: float, noise_variance: float) -> Frame:
    x = TRUE_MEAN + noise_variance**0.5 * NOISE[:N]
    prior = pb.Gaussian(mean=0, variance=prior_variance)
    posterior = prior.update(x, noise_variance=noise_variance)
    return {
        "truth": ([TRUE_MEAN, TRUE_MEAN], [0, TOP]),
        "prior": curve(prior),
        "posterior": curve(posterior),
        "readings": (x, np.full(N, -0.4)),
        "mean": posterior.mean,
        "deviation": posterior.variance**0.5,
        "weight": N * posterior.variance / noise_variance,
    }


EXPLORER = Explorer(
    controls=[
        Control("N", ("Readings N", "관측값의 개수 N"), [0, 1, 2, 3, 5, 10, 20], start=2),
        Control(
            "prior_variance", ("Prior variance", "사전 분산"), [0.01, 0.05, 0.1, 0.5, 2], start=0.1
        ),
        Control(
            "noise_variance",
            ("Noise variance", "노이즈 분산"),
            [0.05, 0.1, 0.2, 0.5, 1],
            start=0.1,
        ),
    ],
    panels=[
        Panel(
            Axis(LOW, HIGH, "μ", [-2, -1, 0, 1, 2]),
            Axis(-0.8, TOP, "p(μ)", [0, 4, 8]),
            [
                Line("truth", ("true mean", "참 평균"), "green", thin=True),
                Line("prior", ("prior", "사전 분포"), "blue", dashed=True),
                Line("posterior", ("posterior", "사후 분포"), "vermilion"),
                Points("readings", ("readings", "관측값"), "grey", size=9),
            ],
            height=400,
        )
    ],
    readouts=[
        Readout("mean", ("Posterior mean", "사후 평균")),
        Readout("deviation", ("Posterior standard deviation", "사후 표준 편차")),
        Readout("weight", ("Weight of the data", "데이터의 가중치")),
    ],
    compute=compute,
)
