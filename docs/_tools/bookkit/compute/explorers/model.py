"""What a live figure is made of: sliders, panels, numbers, and a function that fills them."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

import numpy as np

from bookkit.compute.explorers.marks import Panel, Words

# The data of each mark and the value of each readout, by name.
Frame = dict[str, Any]
MOST_FRAMES = 1000  # each one is computed by the build and downloaded by the reader


@dataclass(frozen=True)
class Control:
    """A slider over a few values. `name` is the argument that it sets."""

    name: str
    label: Words
    values: Sequence[Any]
    start: Any
    form: str = "{:g}"

    def shown(self, value: Any) -> str:
        return _typographic(self.form.format(value))


@dataclass(frozen=True)
class Readout:
    """A number, or a row of numbers, printed under the picture."""

    name: str
    label: Words
    form: str = "{:.3f}"

    def shown(self, value: Any) -> str:
        numbers = np.asarray(value, dtype=float).ravel()
        # The z keeps rounding noise from showing as a negative zero.
        return _typographic(";  ".join(map(self.form.replace(":", ":z").format, numbers)))


@dataclass(frozen=True)
class Regression:
    """Under the name `regression` in a frame, it lets the reader place the points.

    The browser then fits the model itself. It redraws the marks `band`, `mean` and `data`, and
    the readouts `count`, `gamma` and `evidence`. A point snaps to the nearest input of the grid.
    """

    grid: np.ndarray
    design: np.ndarray
    alpha: float
    beta: float
    x: Sequence[float]
    t: Sequence[float]

    def json(self) -> str:
        arrays = {"grid": self.grid.round(6).tolist(), "design": self.design.round(9).tolist()}
        points = list(zip(self.x, self.t, strict=True))
        return json.dumps(arrays | {"alpha": self.alpha, "beta": self.beta, "points": points})


@dataclass(frozen=True)
class Explorer:
    controls: list[Control]
    panels: list[Panel]
    readouts: list[Readout]
    compute: Callable[..., Frame]

    def frames(self) -> Iterator[list[str]]:
        """For every setting, last slider fastest: each path, each readout and any model."""
        count = prod(len(control.values) for control in self.controls)
        if count > MOST_FRAMES:
            raise ValueError(f"the sliders have {count} settings; the limit is {MOST_FRAMES}")
        for values in product(*(control.values for control in self.controls)):
            yield self.frame(values)

    def frame(self, values: Sequence[Any]) -> list[str]:
        data = self.compute(**{c.name: v for c, v in zip(self.controls, values, strict=True)})
        paths = [mark.path(data[mark.name], panel) for panel in self.panels for mark in panel.marks]
        readouts = [readout.shown(data[readout.name]) for readout in self.readouts]
        return paths + readouts + ([data["regression"].json()] if "regression" in data else [])


def _typographic(number: str) -> str:
    return number.replace("-", "−").replace("inf", "∞")
