"""Density estimates and votes from the K nearest observations (section 2.5.2)."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prmlbook._distributions.stored_points import StoredPoints, squared_lengths
from prmlbook._inputs import Array, Values, unboxed, whole_number
from prmlbook._labels import aligned


class NearestNeighbours:
    r"""The smallest ball around a point that holds $K$ observations.

    Distances are Euclidean, so put the columns on one scale first. Evaluating it takes time in
    proportion to the number of points times that of observations.
    That product, times $D$, may be up to $2 \times 10^9$ in one call.

    Args:
        samples: Shape (N,), or (N, D) with one observation in each row.
        neighbours: $K$, at most $N$.

    Examples:
        >>> import prmlbook as pb
        >>> near = pb.NearestNeighbours([1, 2, 4, 8], neighbours=3)
        >>> round(near.pdf(2), 4), near.classify([0, 7], ["a", "a", "b", "b"]).tolist()
        (0.1875, ['a', 'b'])
    """

    __slots__ = ("_K", "_data", "_unit")

    def __init__(self, samples: ArrayLike, *, neighbours: int) -> None:
        self._data, self._K = StoredPoints(samples), whole_number("neighbours", neighbours, 1)
        if self._K > self._data.N:
            raise ValueError(f"neighbours is {self._K}, but there are {self._data.N} samples")
        # In this unit, squares stay in range at any scale. A power of two keeps ties exact.
        sizes = np.abs(self._data.rows[self._data.rows != 0])
        self._unit = math.ldexp(0.5, math.frexp(np.median(sizes))[1]) if sizes.size else 1.0

    def pdf(self, x: ArrayLike) -> Values:
        """$K / (NV)$, equation (2.246). Its integral is infinite, so it is not a true density."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        """Its logarithm, which is infinite where the ball has no volume."""
        K, N, D = self._K, self._data.N, self._data.D
        squared = self._data.at_each(x, lambda d: np.partition(self._squared(d), K - 1)[:, K - 1])
        log_unit_ball = D / 2 * math.log(math.pi) - math.lgamma(D / 2 + 1)
        with np.errstate(divide="ignore"):
            log_radius = np.log(np.sqrt(squared) * self._unit)
        return unboxed(math.log(K / N) - log_unit_ball - D * log_radius)

    def class_probabilities(self, x: ArrayLike, labels: ArrayLike) -> Array:
        """$K_k / K$, equation (2.256), with the classes in sorted order along the last axis.

        Observations that tie for the last places share them, so the order of the data does not
        matter.

        Args:
            x: The points to classify.
            labels: The class of each observation, as numbers or text.
        """
        classes, numbers = self._classes(labels)
        members = np.equal.outer(numbers, np.arange(len(classes)))

        def shares(differences: Array) -> Array:
            squared = self._squared(differences)
            radius = np.partition(squared, self._K - 1)[:, self._K - 1, None]
            if np.isinf(radius).any():
                raise ValueError("x is so far from the samples that float64 cannot rank them")
            inside, tied = squared < radius, squared == radius
            left = (self._K - inside.sum(axis=1)) / tied.sum(axis=1)
            return (inside + tied * left[:, None]) @ members / self._K

        return self._data.at_each(x, shares)

    def classify(self, x: ArrayLike, labels: ArrayLike) -> Any:
        """The class with the most votes. Of classes that tie, the first in sorted order wins."""
        return self._classes(labels)[0][self.class_probabilities(x, labels).argmax(axis=-1)]

    def _squared(self, differences: Array) -> Array:
        return squared_lengths(differences / self._unit)

    def _classes(self, labels: ArrayLike) -> tuple[NDArray[Any], NDArray[np.intp]]:
        given = aligned("labels", labels, self._data.row_labels)
        objects = np.asarray(given, dtype=object)
        if objects.shape != (self._data.N,):
            raise ValueError(f"labels has shape {objects.shape}; pass ({self._data.N},)")
        try:
            missing = any(label is None or label != label for label in objects)
            np.sort(objects)
        except TypeError:
            missing = True
        if missing:
            raise ValueError(
                "labels has missing values, or mixes numbers and text; give each sample a class"
            )
        classes, numbers = np.unique(np.asarray(given), return_inverse=True)
        return classes, numbers

    def __repr__(self) -> str:
        return f"NearestNeighbours({self._data.N} samples, neighbours={self._K})"
