"""A region of unpenalised fits leads to each corner of the diamond, and a line to the disc."""

import numpy as np

from bookkit.compute.explorers import Area, Axis, Control, Explorer, Line, Panel, Points, Readout
from bookkit.compute.explorers.model import Frame

GRAM = np.array([[3.0, 3.0], [3.0, 5.0]])  # of a line at the inputs 0, 1 and 2
ROOT = np.linalg.cholesky(GRAM).T
ANGLE = np.linspace(0, 2 * np.pi, 65)
CIRCLE = np.array([np.cos(ANGLE), np.sin(ANGLE)])
CORNERS = np.array([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]])
FAR = 30  # takes a ray out of the panel


def distance(w: np.ndarray, centre: np.ndarray) -> float:
    """The error is a constant plus half the square of this."""
    return float(np.linalg.norm(ROOT @ (w - centre)))


def best_in_diamond(centre: np.ndarray) -> np.ndarray:
    if abs(centre).sum() <= 1:
        return centre
    sides = np.roll(CORNERS, -1, axis=0) - CORNERS
    best_of_sides = [
        corner + side * np.clip(side @ GRAM @ (centre - corner) / (side @ GRAM @ side), 0, 1)
        for corner, side in zip(CORNERS, sides, strict=True)
    ]
    return np.asarray(min(best_of_sides, key=lambda w: distance(w, centre)))


def best_in_disc(centre: np.ndarray) -> np.ndarray:
    """Bisect for the least penalty that brings (3.28) inside."""
    low, high = 0.0, 100.0
    for _ in range(40):
        penalty = (low + high) / 2
        w = np.linalg.solve(penalty * np.eye(2) + GRAM, GRAM @ centre)
        low, high = (penalty, high) if w @ w > 1 else (low, penalty)
    return w


def ray(corner: np.ndarray, normal: np.ndarray) -> np.ndarray:
    """The far end of the centres whose contour through the corner has this normal."""
    return np.asarray(corner + FAR * np.linalg.solve(GRAM, normal))


def wedge(corner: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The centres that lead to a corner: a triangle, as its lower and upper edges."""
    across = corner[::-1]
    vertices = np.array([corner, ray(corner, corner + across), ray(corner, corner - across)])
    x, y = vertices[vertices[:, 0].argsort()].T
    chord = np.interp(x, x[::2], y[::2])
    return x, np.minimum(y, chord), np.maximum(y, chord)


def compute(across: float, up: float) -> Frame:
    centre = np.array([across, up])
    frame: Frame = {
        "diamond": np.vstack([CORNERS, CORNERS[0]]).T,
        "disc": CIRCLE,
        "rays": np.transpose([[corner, ray(corner, corner)] for corner in CORNERS], (2, 0, 1)),
        **{f"wedge_{k}": wedge(corner) for k, corner in enumerate(CORNERS)},
    }
    for name, w in [("lasso", best_in_diamond(centre)), ("ridge", best_in_disc(centre))]:
        ellipse = centre[:, None] + distance(w, centre) * np.linalg.solve(ROOT, CIRCLE)
        frame |= {name: w, f"{name}_point": w, f"{name}_centre": centre, f"{name}_contour": ellipse}
    return frame


def panel(name: str, label: tuple[str, str], background: list[Area | Line]) -> Panel:
    return Panel(
        Axis(-4, 4, "w₀", [-3, -2, -1, 0, 1, 2, 3]),
        Axis(-2.4, 2.4, "w₁", [-2, -1, 0, 1, 2]),
        [
            *background,
            Line(f"{name}_contour", None, "vermilion"),
            Points(f"{name}_centre", ("centre", "중심"), "vermilion", size=16, square=True),
            Points(f"{name}_point", label, "ink", size=18),
        ],
        height=450,
    )


ZERO = ("centres that give a zero", "0이 나오는 중심")
WEDGES = [Area(f"wedge_{k}", None if k else ZERO, "green") for k in range(4)]
EXPLORER = Explorer(
    controls=[
        Control("across", ("Centre, w₀", "중심의 w₀"), [k / 2 for k in range(-6, 7)], start=1.0),
        Control("up", ("Centre, w₁", "중심의 w₁"), [k / 4 for k in range(-8, 9)], start=1.5),
    ],
    panels=[
        panel("lasso", ("lasso", "라쏘"), [*WEDGES, Line("diamond", None, "blue")]),
        panel(
            "ridge", ("ridge", "리지"), [Line("rays", ZERO, "green"), Line("disc", None, "blue")]
        ),
    ],
    readouts=[
        Readout("lasso", ("Lasso weights", "라쏘의 가중치")),
        Readout("ridge", ("Ridge weights", "리지의 가중치")),
    ],
    compute=compute,
)
