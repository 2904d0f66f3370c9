"""The posterior for a coin lies between the prior and the likelihood."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Area, Axis, Control, Explorer, Frame, Line, Panel, Readout

GRID = np.sin(np.linspace(0, np.pi / 2, 101)) ** 2  # more points near the ends, for steep curves
COUNTS = [0, 1, 2, 3, 5, 10, 30, 90]


def shape(beta: pb.Beta) -> np.ndarray:
    """The density divided by its greatest value."""
    peak = 1 if beta.a == beta.b == 1 else beta.pdf(float(beta.mode))
    return np.asarray(beta.pdf(GRID)) / peak


def compute(strength: int, heads: int, tails: int) -> Frame:
    prior = pb.Beta(a=strength, b=strength)
    posterior = prior.update(successes=heads, trials=heads + tails)
    return {
        "area": (GRID, 0, shape(posterior)),
        "prior": (GRID, shape(prior)),
        "likelihood": (GRID, shape(pb.Beta(a=heads + 1, b=tails + 1))),
        "posterior": (GRID, shape(posterior)),
        "prediction": float(posterior.mean),
        "deviation": float(posterior.variance) ** 0.5,
        "weight": 2 * strength / (2 * strength + heads + tails),
    }


EXPLORER = Explorer(
    controls=[
        Control("strength", ("Prior a = b", "사전 분포의 a = b"), [1, 2, 5, 20], start=5),
        Control("heads", ("Heads m", "앞면 m"), COUNTS, start=10),
        Control("tails", ("Tails l", "뒷면 l"), COUNTS, start=2),
    ],
    panels=[
        Panel(
            Axis(0, 1, "μ", [0, 0.25, 0.5, 0.75, 1]),
            Axis(0, 1.05, ("relative height", "상대 높이"), [0, 0.5, 1]),
            [
                Area("area", None, "vermilion", opacity=0.15),
                Line("posterior", ("posterior", "사후 분포"), "vermilion"),
                Line("prior", ("prior", "사전 분포"), "blue", thin=True),
                Line("likelihood", ("likelihood", "가능도"), "green", dashed=True),
            ],
            height=380,
        )
    ],
    readouts=[
        Readout("prediction", ("Probability of a head next", "다음에 앞면이 나올 확률")),
        Readout("deviation", ("Posterior standard deviation", "사후 표준 편차")),
        Readout("weight", ("Weight of the prior in the mean", "평균에서 사전 분포의 비중")),
    ],
    compute=compute,
)
