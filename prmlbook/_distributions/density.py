"""Probability densities over one real variable."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import require_unmasked, unboxed
from prmlbook._numerics.quadrature import integrate

Function = Callable[[Any], Any]


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Density:
    r"""A probability density $p(x)$ on an interval, integrated numerically.

    Integrals are usually good to ten digits. One whose estimated error exceeds a part in a
    million, or that diverges, raises `ValueError`. Like any method that samples a function,
    this can overlook a very narrow spike; `breakpoints` tells it where to look.

    Args:
        pdf: The density, as a function of one number. It is called only inside the range.
        low: The lower end of the range, which may be infinite.
        high: The upper end of the range, which may be infinite.
        breakpoints: Places where the density has a narrow or distant peak, or a pole.

    Raises:
        ValueError: If the density is negative (1.25) or does not integrate to 1 (1.26).

    Examples:
        >>> import numpy as np
        >>> import prmlbook as pb
        >>> wait = pb.Density(lambda x: 2 * np.exp(-2 * x), low=0)
        >>> round(wait.mean, 6), round(wait.probability(0, 1), 4)
        (0.5, 0.8647)
    """

    _pdf: Function
    _edges: tuple[float, ...]
    low: float
    high: float

    def __init__(
        self,
        pdf: Function,
        low: float = -math.inf,
        high: float = math.inf,
        *,
        breakpoints: Iterable[float] = (),
    ) -> None:
        low, high, marks = float(low), float(high), [float(x) for x in breakpoints]
        if not low < high:
            raise ValueError(f"low must be less than high, but they are {low} and {high}")
        if not all(low <= x <= high for x in marks):
            raise ValueError(f"breakpoints must lie between {low} and {high}")
        for name, value in (("_pdf", pdf), ("low", low), ("high", high)):
            object.__setattr__(self, name, value)
        known = sorted(filter(math.isfinite, {low, high, *marks})) or [0.0]
        grid = [float(x) for a, b in pairwise(known) for x in np.linspace(a, b, 17)]
        mass, edges = integrate(self._height, sorted({low, high, *known, *grid}), search=True)
        if abs(mass - 1) > 1e-6:
            raise ValueError(
                f"the density integrates to {mass:.7g}, not 1; normalise it, or if it has "
                "a narrow or distant peak, give the place in breakpoints"
            )
        object.__setattr__(self, "_edges", tuple(edges))

    def pdf(self, x: ArrayLike) -> Any:
        """The density $p(x)$ at a number or at each element of an array; zero out of range."""
        return _each(self._height, x)

    def cdf(self, z: ArrayLike) -> Any:
        r"""$P(z) = \int_{-\infty}^z p(x)\,\mathrm{d}x$ (1.28), for a number or an array."""
        return _each(partial(self.probability, -math.inf), z)

    def probability(self, a: float, b: float) -> float:
        r"""The probability of the interval $(a, b)$, $\int_a^b p(x)\,\mathrm{d}x$ (1.24)."""
        if not a <= b:
            raise ValueError(f"an interval needs a <= b, but a is {a} and b is {b}")
        return min(self._integral(self._height, a, b), 1.0)

    def expect(self, f: Function) -> float:
        r"""$\mathbb{E}[f] = \int p(x)f(x)\,\mathrm{d}x$ (1.34), for $f$ giving a number."""

        def weighted(x: float) -> float:
            p = self._height(x)
            value = p * float(f(x)) if p else 0.0
            if not math.isfinite(value):
                raise ValueError(f"p(x) f(x) is {value} at x = {x:.6g}")
            # Further out p(x) underflows to zero, which would pass for convergence.
            if p < 1e-250 and abs(value * x) > 1e-12:
                raise ValueError("the integral does not converge: f grows as fast as p decays")
            return value

        return self._integral(weighted, self.low, self.high)

    @property
    def mean(self) -> float:
        r"""$\mathbb{E}[x]$."""
        return self.expect(lambda x: x)

    @property
    def variance(self) -> float:
        r"""$\operatorname{var}[x]$, in the centred form (1.38), which does not cancel."""
        mean = self.mean
        return self.expect(lambda x: (x - mean) ** 2)

    @property
    def mode(self) -> float:
        """Where the density is highest, to about seven digits; one such place, if several."""
        x = np.unique([np.linspace(a, b, 17) for a, b in pairwise(self._edges)])
        x = np.clip(x, math.nextafter(self.low, math.inf), math.nextafter(self.high, -math.inf))
        # Zoom in on every peak, since the grid may rank two of nearly equal height wrongly.
        p = np.pad(self.pdf(x), 1, constant_values=-1)
        peaks = np.flatnonzero((p[1:-1] > p[:-2]) & (p[1:-1] >= p[2:]) & (p[1:-1] > p.max() / 2))
        return max((self._zoom(x, int(i)) for i in peaks), key=self._height)

    def change_variable(
        self,
        g: Function,
        derivative: Function,
        low: float = -math.inf,
        high: float = math.inf,
        *,
        breakpoints: Iterable[float] = (),
    ) -> Density:
        r"""The density $p_y(y) = p_x(g(y))\,\lvert g'(y) \rvert$ of $y$, where $x = g(y)$ (1.27).

        Args:
            g: The old variable as an invertible function of the new one.
            derivative: $g'(y)$.
            low: The lower end of the range of $y$.
            high: The upper end of the range of $y$.
            breakpoints: As for `Density`, in terms of $y$.

        Examples:
            >>> import numpy as np
            >>> import prmlbook as pb
            >>> x = pb.Density(lambda x: np.exp(-x**2 / 2) / np.sqrt(2 * np.pi))
            >>> round(x.change_variable(np.log, lambda y: 1 / y, low=0).mode, 4)
            0.3679
        """
        pdf = partial(_transformed, self, g, derivative)
        return Density(pdf, low, high, breakpoints=breakpoints)

    def __repr__(self) -> str:
        return f"Density(on {self.low:g} < x < {self.high:g})"

    def _height(self, x: float) -> float:
        if math.isnan(x):
            raise ValueError("the density was asked for at x = NaN")
        if math.isinf(x) or not self.low <= x <= self.high:
            return 0.0
        p = float(self._pdf(np.float64(x)))
        if not 0 <= p < math.inf:
            raise ValueError(f"a density must be finite and not negative, but p({x:.6g}) = {p:.6g}")
        return p

    def _integral(self, f: Callable[[float], float], a: float, b: float) -> float:
        a, b = max(a, self.low), min(b, self.high)
        if a >= b:
            return 0.0
        return integrate(f, [a, *(x for x in self._edges if a < x < b), b])[0]

    def _zoom(self, x: np.ndarray, i: int) -> float:
        for _ in range(24):
            x = np.linspace(x[max(i - 1, 0)], x[min(i + 1, len(x) - 1)], 9)
            i = int(np.argmax(self.pdf(x)))
        return float(x[i])


def _transformed(density: Density, g: Function, derivative: Function, y: float) -> float:
    x = float(g(y))
    if math.isnan(x):
        raise ValueError(f"g({y:.6g}) is NaN; give the range of y as low and high")
    p = density._height(x)
    return p * abs(float(derivative(y))) if p else 0.0


def _each(f: Callable[[float], float], x: ArrayLike) -> Any:
    require_unmasked("the argument", x)
    points = np.asarray(x, dtype=float)
    with np.errstate(all="ignore"):
        values = np.array([f(point) for point in points.flat]).reshape(points.shape)
    return unboxed(values)
