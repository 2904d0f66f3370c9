"""A threshold between two classes, with the errors and the loss that it incurs."""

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

WELL, ILL = pb.Gaussian(mean=0, variance=1), pb.Gaussian(mean=2, variance=1)
P_ILL = 0.3
LOW, HIGH = -3, 5
GRID = np.linspace(LOW, HIGH, 81)


def expected_loss(threshold: np.ndarray, miss_loss: float) -> np.ndarray:
    return miss_loss * P_ILL * ILL.cdf(threshold) + (1 - P_ILL) * (1 - WELL.cdf(threshold))


def compute(threshold: float, miss_loss: float) -> Frame:
    below, above = np.linspace(LOW, threshold, 40), np.linspace(threshold, HIGH, 40)
    loss = expected_loss(np.array(threshold), miss_loss)
    return {
        "well": (GRID, (1 - P_ILL) * WELL.pdf(GRID)),
        "ill": (GRID, P_ILL * ILL.pdf(GRID)),
        "missed": (below, 0, P_ILL * ILL.pdf(below)),
        "alarmed": (above, 0, (1 - P_ILL) * WELL.pdf(above)),
        "cut": ([threshold] * 2, [0, 1]),
        "losses": (GRID, expected_loss(GRID, miss_loss)),
        "here": (threshold, loss),
        "miss": P_ILL * ILL.cdf(threshold),
        "false_alarm": (1 - P_ILL) * (1 - WELL.cdf(threshold)),
        "mistake": expected_loss(np.array(threshold), 1),
        "loss": loss,
    }


TICKS = [-2, 0, 2, 4]
EXPLORER = Explorer(
    controls=[
        Control("threshold", ("Threshold", "문턱값"), [k / 5 for k in range(-10, 18)], start=2.4),
        Control("miss_loss", ("Loss of a miss", "놓칠 때의 손실"), [1, 2, 5, 10, 20, 100], start=1),
    ],
    panels=[
        Panel(
            Axis(LOW, HIGH, "", TICKS),
            Axis(0, 0.3, ("joint density", "결합 밀도"), [0, 0.2]),
            [
                Line("well", ("well", "건강"), "blue", dashed=True),
                Line("ill", ("ill", "질병"), "vermilion"),
                Area("missed", ("misses", "놓침"), "vermilion", opacity=0.45),
                Area("alarmed", ("false alarms", "거짓 경보"), "blue", opacity=0.3),
                Line("cut", None, "ink", thin=True),
            ],
            height=260,
        ),
        Panel(
            Axis(LOW, HIGH, ("x, and the threshold", "x와 문턱값"), TICKS),
            Axis(0.1, 40, ("expected loss", "기대 손실"), [0.1, 1, 10], log=True),
            [Line("losses", None, "green"), Points("here", None, "ink", size=16)],
            height=260,
        ),
    ],
    readouts=[
        Readout("miss", ("p(miss)", "놓칠 확률"), "{:.4f}"),
        Readout("false_alarm", ("p(false alarm)", "거짓 경보 확률"), "{:.4f}"),
        Readout("mistake", ("p(mistake)", "오분류 확률"), "{:.4f}"),
        Readout("loss", ("Expected loss", "기대 손실"), "{:.4f}"),
    ],
    compute=compute,
)
