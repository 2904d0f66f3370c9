"""A Gaussian and Student's t, fitted to the same readings while one of them moves away."""

import numpy as np

import prmlbook as pb
from bookkit.compute.explorers import Axis, Control, Explorer, Frame, Line, Panel, Points, Readout

READINGS = np.array([-1.8, -1.1, -0.7, -0.3, -0.1, 0.2, 0.4, 0.6, 1.2, 1.6])
LOW, HIGH, BELOW = -8, 25, -0.035
# Most of the points go near the readings, where the peak is narrow.
GRID = np.concatenate([np.arange(LOW, -3), np.arange(-3, 3, 0.15), np.arange(3, HIGH + 1)])


def compute(outlier: float, nu: float) -> Frame:
    x = np.append(READINGS, outlier)
    gaussian, student = pb.fit_gaussian(x), pb.fit_student_t(x, degrees_of_freedom=nu)
    return {
        "gaussian": (GRID, gaussian.pdf(GRID)),
        "student": (GRID, student.pdf(GRID)),
        "readings": (READINGS, BELOW),
        "moved": (outlier, BELOW),
        "mean": gaussian.mean,
        "location": student.location,
        "weight": (nu + 1) / (nu + student.precision * (outlier - student.location) ** 2),
    }


EXPLORER = Explorer(
    controls=[
        Control("outlier", ("Outlier", "이상치"), [0, 1, 2, 3, 4, 6, 8, 12, 16, 20, 24], start=12),
        Control("nu", ("Degrees of freedom ν", "자유도 ν"), [1, 2, 4, 8, 30], start=2),
    ],
    panels=[
        Panel(
            Axis(LOW, HIGH, "x", [-5, 0, 5, 10, 15, 20]),
            Axis(-0.07, 0.65, "p(x)", [0, 0.2, 0.4, 0.6]),
            [
                Line("student", ("Student's t", "스튜던트 t 분포"), "vermilion"),
                Line("gaussian", ("Gaussian", "가우시안"), "blue", dashed=True),
                Points("readings", ("fixed readings", "고정된 관측값"), "grey", size=9),
                Points("moved", ("outlier", "이상치"), "green", size=16, square=True),
            ],
            height=400,
        )
    ],
    readouts=[
        Readout("mean", ("μ of the Gaussian", "가우시안의 μ")),
        Readout("location", ("μ of Student's t", "t 분포의 μ")),
        Readout("weight", ("Weight of the outlier", "이상치의 가중치")),
    ],
    compute=compute,
)
