"""The histogram as an estimate of a density (section 2.5)."""

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    brief,
    column,
    generator,
    interval_probability,
    read_only,
    unboxed,
)
from prmlbook._numerics.centring import centred


class Histogram:
    r"""The density $n_i / (N \Delta_i)$ in bin $i$, equation (2.241), and zero outside the bins.

    A bin holds its left edge, and the last bin its right edge too.

    Args:
        samples: Shape (N,).
        edges: The edges of the bins, increasing. They must enclose every sample.

    Examples:
        >>> import prmlbook as pb
        >>> pb.Histogram([1, 2, 4, 5], edges=[0, 2, 6]).pdf([1, 3])
        array([0.125 , 0.1875])
    """

    __slots__ = ("_counts", "_edges")

    def __init__(self, samples: ArrayLike, *, edges: ArrayLike) -> None:
        x, self._edges = column("samples", samples), column("edges", edges).copy()
        if len(self._edges) < 2 or (np.diff(self._edges) <= 0).any():
            raise ValueError(f"edges is {brief(self._edges)}; pass two or more increasing values")
        self._counts = np.histogram(x, self._edges)[0]
        if self._counts.sum() < len(x):
            raise ValueError(
                f"samples run from {x.min():g} to {x.max():g}, beyond the edges; widen them"
            )

    @property
    def edges(self) -> Array:
        """The edges of the bins."""
        return read_only(self._edges)

    @property
    def heights(self) -> Array:
        """The density in each bin."""
        return self._shares / np.diff(self._edges)

    @property
    def mean(self) -> float:
        """The mean of the estimate, which is not quite that of the samples."""
        return float(self._shares @ (self._edges[:-1] + np.diff(self._edges) / 2))

    @property
    def variance(self) -> float:
        """The variance between the bins plus that within them."""
        shares, widths = self._shares, np.diff(self._edges)
        # A centre is a left edge plus half a width. Adding them first would round the width.
        shifts = centred(self._edges[:-1], shares) + centred(widths / 2, shares)
        return float(shares @ (shifts**2 + widths**2 / 12))

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.241)."""
        points = extended_reals("x", x)
        after = np.searchsorted(self._edges, points, side="right") - (points == self._edges[-1])
        return unboxed(np.pad(self.heights, 1)[after])

    def log_pdf(self, x: ArrayLike) -> Values:
        """The log density, which is minus infinity in an empty bin."""
        with np.errstate(divide="ignore"):
            return unboxed(np.log(self.pdf(x)))

    def cdf(self, x: ArrayLike) -> Values:
        """The probability of a value below `x`."""
        below = np.append(0, self._counts.cumsum()) / self._counts.sum()
        return unboxed(np.asarray(np.interp(extended_reals("x", x), self._edges, below)))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        """The ends `(low, high)` of the interval that holds this probability, with equal tails."""
        tail = (1 - interval_probability(probability)) / 2 * self._counts.sum()
        low = _point_after(tail, self._counts, self._edges)
        return low, _point_after(tail, self._counts[::-1], self._edges[::-1])

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws. Each picks a bin, and then a uniform point in it."""
        random = generator(rng)
        bins = random.choice(len(self._counts), sample_shape(n), p=self._shares)
        return random.uniform(self._edges[bins], self._edges[bins + 1])

    @property
    def _shares(self) -> Array:
        return self._counts / self._counts.sum()

    def __repr__(self) -> str:
        return f"Histogram(edges={brief(self._edges)}, heights={brief(self.heights)})"


def _point_after(count: float, counts: Array, edges: Array) -> float:
    """How far from the first edge one must go to pass this many observations."""
    totals = counts.cumsum()
    i = np.searchsorted(totals, count)
    share = (count - (totals[i] - counts[i])) / counts[i]
    return float(edges[i] + share * (edges[i + 1] - edges[i]))
