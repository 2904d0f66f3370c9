"""The data that a kernel or nearest-neighbour estimate keeps, and the distances to them."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import Array, observations
from prmlbook._labels import aligned, labels_of

_BLOCK = 2**16  # differences at a time, so that they stay in the processor's cache
_MAX_DIFFERENCES = 2 * 10**9


class StoredPoints:
    def __init__(self, samples: ArrayLike) -> None:
        data = observations("samples", samples)
        self.shape = data.shape[1:]  # of one point
        self.rows = data.reshape(len(data), -1).copy()
        self.N, self.D = self.rows.shape
        self.row_labels = labels_of(samples)
        self._columns = labels_of(samples, 1) if self.shape else None

    def at_each(self, x: ArrayLike, f: Callable[[Array], Array]) -> Array:
        """f(x - x_n) for each point x. f takes shape (points, N, D), and keeps the first axis."""
        points = extended_reals("x", aligned("x", x, self._columns, axis=-1))
        if self.shape and points.shape[-1:] != self.shape:
            raise ValueError(f"x has shape {points.shape}; pass (..., {self.D})")
        rows, step = points.reshape(-1, 1, self.D), max(1, _BLOCK // self.rows.size)
        if len(rows) * self.rows.size > _MAX_DIFFERENCES:
            raise ValueError(
                f"{len(rows):,} points times {self.rows.size:,} stored values is above the limit "
                f"of {_MAX_DIFFERENCES:,}; pass fewer points at a time, or use a subsample"
            )
        starts = range(0, max(len(rows), 1), step)
        values = np.concatenate([f(rows[start : start + step] - self.rows) for start in starts])
        return values.reshape(points.shape[: points.ndim - len(self.shape)] + values.shape[1:])


def squared_lengths(differences: Array) -> Array:
    return np.einsum("...d,...d->...", differences, differences)
