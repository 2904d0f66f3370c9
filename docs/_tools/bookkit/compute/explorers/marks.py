"""The things that a live figure can draw. Each becomes one SVG path."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Words = tuple[str, str]  # English, Korean
WIDTH = 750  # of every panel, in half points, so that whole numbers are fine enough

# As in book.mplstyle.
COLOURS = {
    "blue": "#0072b2",
    "vermilion": "#d55e00",
    "green": "#009e73",
    "amber": "#e69f00",
    "purple": "#cc79a7",
    "grey": "#7f7f7f",
    "ink": "#000000",
}
# A dot is a very short line with a cap. Outside browsers, a line of no length may be dropped.
DOT = ".1"


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    label: str | Words = ""
    ticks: Sequence[float] = ()
    log: bool = False

    def share(self, values: ArrayLike) -> np.ndarray:
        """How far along the axis each value lies."""
        numbers = np.asarray(values, dtype=float)
        if self.log:
            return np.asarray(np.log(numbers / self.low) / np.log(self.high / self.low))
        return (numbers - self.low) / (self.high - self.low)


@dataclass(frozen=True)
class Panel:
    x: Axis
    y: Axis
    marks: Sequence["Mark"]
    height: int = 360

    def pixels(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        across, up = np.broadcast_arrays(self.x.share(x), self.y.share(y))
        # Far enough outside the panel that the visible part of a steep line is true.
        points = np.stack([WIDTH * across, self.height * (1 - up)], axis=-1).clip(-9999, 9999)
        if np.isnan(points).any():
            raise ValueError("a mark has NaN among its coordinates")
        return points.round().astype(int)


@dataclass(frozen=True)
class Mark:
    name: str
    label: Words | None  # its entry in the legend
    colour: str

    def style(self) -> str:
        raise NotImplementedError

    def path(self, data: Any, panel: Panel) -> str:
        raise NotImplementedError

    def swatch(self) -> str:
        """A path for the legend, 36 wide."""
        return "M0 0h36"


@dataclass(frozen=True)
class Line(Mark):
    """Takes `(x, y)`. A `y` with several rows draws several lines."""

    dashed: bool = False
    thin: bool = False

    def style(self) -> str:
        width = "stroke-width:2.2" if self.thin else "stroke-width:4"
        dashes = ";stroke-dasharray:12 8" if self.dashed else ""
        return f"fill:none;stroke:{COLOURS[self.colour]};stroke-linejoin:round;{width}{dashes}"

    def path(self, data: Any, panel: Panel) -> str:
        x, y = data
        return "".join(_polyline(line) for line in panel.pixels(x, np.atleast_2d(y)))


@dataclass(frozen=True)
class Area(Mark):
    """Takes `(x, lower, upper)`, and fills what lies between."""

    opacity: float = 0.25

    def style(self) -> str:
        return f"fill:{COLOURS[self.colour]};opacity:{self.opacity}"

    def path(self, data: Any, panel: Panel) -> str:
        x, lower, upper = data
        return _polyline(np.concatenate([panel.pixels(x, lower), panel.pixels(x, upper)[::-1]]))

    def swatch(self) -> str:
        return "M0 -10h36v20h-36z"


@dataclass(frozen=True)
class Points(Mark):
    """Takes `(x, y)`. Every point must lie wholly inside the panel."""

    size: int = 12
    square: bool = False

    def style(self) -> str:
        cap = "square" if self.square else "round"
        return f"stroke:{COLOURS[self.colour]};stroke-width:{self.size};stroke-linecap:{cap}"

    def path(self, data: Any, panel: Panel) -> str:
        centres, radius = panel.pixels(*data).reshape(-1, 2), self.size / 2
        if (centres < radius).any() or (centres + radius > (WIDTH, panel.height)).any():
            raise ValueError(f"a point of {self.name!r} leaves its panel; widen the axes")
        return "".join(f"M{x} {y}h{DOT}" for x, y in centres.tolist())

    def swatch(self) -> str:
        return f"M18 0h{DOT}"


@dataclass(frozen=True)
class Crowd(Points):
    """Takes a `range` of people, and draws a dot for each in rows of 125."""

    size: int = 5
    PITCH = 6

    def style(self) -> str:
        return super().style() + f";stroke-dasharray:{DOT} {self.PITCH - float(DOT):g}"

    def path(self, data: Any, panel: Panel) -> str:
        per_row, pitch, rows = WIDTH // self.PITCH, self.PITCH, []
        for row in range(data.start // per_row, -(-data.stop // per_row)):
            first, stop = (
                max(data.start - row * per_row, 0),
                min(data.stop - row * per_row, per_row),
            )
            if stop > first:
                rows.append(f"M{first * pitch + 3} {row * pitch + 3}h{(stop - first) * pitch - 5}")
        return "".join(rows)

    def swatch(self) -> str:
        return "M3 -6h31M3 0h31M3 6h31"


def _polyline(points: np.ndarray) -> str:
    """Steps are written relative to each other, which compresses well."""
    if len(points) < 2:
        return ""
    steps = " ".join(map(str, np.diff(points, axis=0).ravel().tolist()))
    return f"M{points[0, 0]} {points[0, 1]}l{steps}".replace(" -", "-")
