"""One Gaussian against two peaks, judged by the divergence in each direction."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Area, Axis, Control, Explorer, Frame, Line, Panel, Readout

PEAKS = pb.Gaussian(mean=np.array([[-2.0], [2.0]]), variance=0.25)
GRID = np.linspace(-5, 5, 126)
# The integrands are smooth and vanish long before the ends, so a sum gives the integral.
X, STEP = np.linspace(-30, 30, 3001, retstep=True)
# In logarithms throughout: p itself underflows where a wide q still has mass.
LOG_P = np.logaddexp.reduce(PEAKS.log_pdf(X)) - np.log(2)


def compute(mean: float, std: float) -> Frame:
    q = pb.Gaussian(mean=mean, variance=std**2)
    log_ratio = LOG_P - q.log_pdf(X)
    return {
        "p": (GRID, 0, PEAKS.pdf(GRID).mean(axis=0)),
        "q": (GRID, q.pdf(GRID)),
        "forward": STEP * np.sum(np.exp(LOG_P) * log_ratio),
        "reverse": -STEP * np.sum(q.pdf(X) * log_ratio),
    }


EXPLORER = Explorer(
    controls=[
        Control("mean", ("Mean of q", "q의 평균"), [k / 2 for k in range(-6, 7)], start=1.5),
        Control(
            "std",
            ("Width of q", "q의 표준 편차"),
            [0.4, 0.5, 0.7, 1, 1.25, 1.5, 1.75, 2, 2.5, 3],
            1,
        ),
    ],
    panels=[
        Panel(
            Axis(-5, 5, "x", [-4, -2, 0, 2, 4]),
            Axis(0, 1.02, "", [0, 0.5, 1]),
            [
                Area("p", ("p(x)", "p(x)"), "blue", opacity=0.4),
                Line("q", ("q(x)", "q(x)"), "vermilion"),
            ],
        )
    ],
    readouts=[
        Readout("forward", ("KL(p ‖ q), in nats", "KL(p ‖ q), 단위 내트")),
        Readout("reverse", ("KL(q ‖ p), in nats", "KL(q ‖ p), 단위 내트")),
    ],
    compute=compute,
)
