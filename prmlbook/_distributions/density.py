"""Probability densities over one real variable."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.points import extended_real, extended_reals
from prmlbook._inputs import unboxed
from prmlbook._numerics.quadrature import Piece, integrate, narrow_features

Function = Callable[[Any], Any]

# How many points are searched for a narrow feature.
_SEARCH_POINTS = 10_000
# How far the total probability may be from 1.
_MASS_TOLERANCE = 1e-6
# A probability that is lost in rounding when it is added to the rest.
_NEGLIGIBLE = 1e-15


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Density:
    r"""A probability density $p(x)$ on an interval, integrated numerically.

    Integrals are usually good to ten digits. One whose estimated error exceeds a part in a
    million, or that diverges, raises `ValueError`. The density may be infinite at an end of
    its range or at a breakpoint, like a power of the distance from it.

    If some probability is missing, up to 100,000 points are searched for a narrow or distant
    peak. A peak that falls between them is refused until `breakpoints` gives its place. One
    that holds less than a millionth of the probability can be overlooked with no error.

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
    _poles: tuple[float, ...]  # where the density may be infinite
    _pieces: tuple[Piece, ...]  # intervals on which it is smooth, with their probabilities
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
        low, high = extended_real("low", low), extended_real("high", high)
        marks = [extended_real("breakpoints", x) for x in breakpoints]
        if not low < high:
            raise ValueError(f"low must be less than high, but they are {low} and {high}")
        if not all(low <= x <= high for x in marks):
            raise ValueError(f"breakpoints must lie between {low} and {high}")
        known = sorted(filter(math.isfinite, {low, high, *marks})) or [0.0]
        vars(self).update(_pdf=pdf, _poles=tuple(known), low=low, high=high)
        mass, pieces = self._find_mass()
        if abs(mass - 1) > _MASS_TOLERANCE:
            raise ValueError(
                f"the density integrates to {mass:.7g}, not 1; normalise it, or if it has "
                "a narrow or distant peak, give the place in breakpoints"
            )
        vars(self).update(_pieces=tuple(pieces))

    def pdf(self, x: ArrayLike) -> Any:
        """The density $p(x)$ at a number or at each element of an array; zero out of range."""
        return _each(partial(self._height, finite=False), "x", x)

    def cdf(self, z: ArrayLike) -> Any:
        r"""$P(z) = \int_{-\infty}^z p(x)\,\mathrm{d}x$ (1.28), for a number or an array."""
        return _each(partial(self.probability, -math.inf), "z", z)

    def probability(self, a: float, b: float) -> float:
        r"""The probability of the interval $(a, b)$, $\int_a^b p(x)\,\mathrm{d}x$ (1.24)."""
        a, b = extended_real("a", a), extended_real("b", b)
        if not a <= b:
            raise ValueError(f"an interval needs a <= b, but a is {a} and b is {b}")
        inside = [piece for piece in self._pieces if a <= piece.low and piece.high <= b]
        mass = math.fsum(piece.value for piece in inside)
        if not inside or mass < 1e-3:  # a far tail needs digits that the stored pieces lack
            return min(self._integral(self._height, a, b), 1.0)
        first, last = self._pieces[0].low, self._pieces[-1].high
        for ends in ((max(a, first), inside[0].low), (inside[-1].high, min(b, last))):
            mass += self._integral(self._height, *ends, scale=mass)
        return min(mass, 1.0)

    def expect(self, f: Function, *, breakpoints: Iterable[float] = ()) -> float:
        r"""$\mathbb{E}[f] = \int p(x)f(x)\,\mathrm{d}x$ (1.34), for $f$ giving a number.

        About 10,000 values of $f$ are searched for jumps and spikes. A feature on an interval
        with less than about 1/2000 of the probability can fall between them and be overlooked
        with no error. For the probability of an interval, `probability` has no such limit.
        The search makes this slow if $f$ is itself an integral.

        Args:
            f: A function of one number.
            breakpoints: Places where $f$ jumps, or has a narrow peak or a pole.

        Examples:
            >>> import prmlbook as pb
            >>> uniform = pb.Density(lambda x: 1, low=0, high=1)
            >>> round(uniform.expect(lambda x: 0.7 < x < 0.701), 9)
            0.001
        """
        given = [extended_real("breakpoints", x) for x in breakpoints]
        # Where there is next to no probability, f is searched only if it is zero elsewhere.
        for least in (_NEGLIGIBLE, 0):
            pieces = [piece for piece in self._pieces if piece.value > least]
            found = []
            for piece in pieces:
                # Half of the points are shared by probability, and half equally, for the tails.
                points = int(_SEARCH_POINTS / 2 * (piece.value + 1 / len(pieces)))
                found += narrow_features(f, piece.low, piece.high, max(points, 8))
            if result := self._expect(f, found, poles=given):
                break
        return result

    def _expect(self, f: Function, marks: Iterable[float] = (), **options: Any) -> float:
        def weighted(x: float) -> float:
            p = self._height(x)
            value = p * float(f(x)) if p else 0.0
            if not math.isfinite(value):
                raise ValueError(f"p(x) f(x) is {value} at x = {x:.6g}")
            # Further out p(x) underflows to zero, which would pass for convergence.
            if p < 1e-250 and abs(value * x) > 1e-12:
                raise ValueError("the integral does not converge: f grows as fast as p decays")
            return value

        return self._integral(weighted, self.low, self.high, marks, **options)

    @property
    def mean(self) -> float:
        r"""$\mathbb{E}[x]$."""
        return self._expect(lambda x: x)

    @property
    def variance(self) -> float:
        r"""$\operatorname{var}[x]$, in the centred form (1.38), which does not cancel."""
        mean = self.mean
        return self._expect(lambda x: (x - mean) ** 2)

    @property
    def mode(self) -> float:
        """Where the density is highest, to about seven digits; one such place, if several."""
        x = np.unique([np.linspace(a, b, 17) for a, b in pairwise(self._edges)])
        x = np.clip(x, math.nextafter(self.low, math.inf), math.nextafter(self.high, -math.inf))
        # Zoom in on every peak, since the grid may rank two of nearly equal height wrongly.
        p = np.pad(self.pdf(x), 1, constant_values=-1)
        peaks = np.flatnonzero((p[1:-1] > p[:-2]) & (p[1:-1] >= p[2:]) & (p[1:-1] >= p.max() / 2))
        return max((self._zoom(x, int(i)) for i in peaks), key=self.pdf)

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

    def _entropy(self) -> float:
        """Equation (1.104), in nats."""
        return self._expect(lambda x: -math.log(self._height(x)), scale=1e-3)

    def _divergence(self, q: Density | Gaussian) -> float:
        """KL(self || q), equation (1.113), in nats."""
        if isinstance(q, Gaussian):
            _require_single(q)
            # ln q is a parabola, so its average needs only our mean and variance.
            log_q = q.log_pdf(self.mean) - self.variance / q.variance / 2
            return max(-self._entropy() - log_q, 0.0)
        zeros = []

        def is_zero(x: float) -> bool:
            if zero := not q._height(x):
                zeros.append(x)
            return zero

        def log_ratio(x: float) -> float:
            height = q._height(x)
            return math.log(self._height(x)) - math.log(height) if height else 0.0

        # Where q is zero is settled first, since the logarithm may not be integrable beside it.
        marks = [*q._edges, *q._poles]
        lost = self._expect(is_zero, marks, scale=1e-3)
        if lost > 0 and not all(map(q._underflows_at, {min(zeros), max(zeros)})):
            return math.inf
        if lost > 1e-13:
            raise ValueError(
                f"q underflows to zero where p has probability {lost:.2g}, so ln q is unknown "
                "there; if q is a Gaussian, pass it as one"
            )
        return max(self._expect(log_ratio, marks, poles=q._poles, scale=1e-3), 0.0)

    def _underflows_at(self, x: float) -> bool:
        """Whether the density, which is zero at x, fades to zero on the way there."""
        if not self.low <= x <= self.high:
            return False
        inside = min((e for e in self._edges if self.pdf(e)), key=lambda e: abs(e - x))
        for _ in range(50):
            middle = (inside + x) / 2
            inside, x = (middle, x) if self.pdf(middle) else (inside, middle)
        return bool(self.pdf(inside) < 1e-100)

    @classmethod
    def _of_gaussian(cls, gaussian: Gaussian) -> Density:
        _require_single(gaussian)
        return cls(gaussian.pdf, breakpoints=gaussian.mean + gaussian.std * np.array([-8, 8]))

    def _find_mass(self) -> tuple[float, list[Piece]]:
        """The integral of the density, after a search for narrow peaks if it is short of 1."""
        grid = [float(x) for a, b in pairwise(self._poles) for x in np.linspace(a, b, 17)]
        edges = {self.low, self.high, *self._poles, *grid}
        mass, pieces = integrate(self._height, sorted(edges), poles=self._poles, search=True)
        # An infinite end is searched in intervals of doubling width, out to a million.
        stops = {*self._poles, *grid}
        for end, last in ((self.low, self._poles[0]), (self.high, self._poles[-1])):
            if math.isinf(end):
                stops.update(last + math.copysign(2.0**k, end) for k in range(21))
        for points, shortfall in ((_SEARCH_POINTS, 1e-9), (10 * _SEARCH_POINTS, _MASS_TOLERANCE)):
            if mass > 1 - shortfall:
                break
            for a, b in pairwise(sorted(stops)):
                edges.update(narrow_features(self._height, a, b, max(points // len(stops), 8)))
            mass, pieces = integrate(self._height, sorted(edges), poles=self._poles, search=True)
        return mass, pieces

    @cached_property
    def _edges(self) -> list[float]:
        """The ends of the pieces that hold a noticeable part of the probability."""
        return sorted({x for p in self._pieces if p.size > _NEGLIGIBLE for x in (p.low, p.high)})

    def _height(self, x: float, *, finite: bool = True) -> float:
        if math.isnan(x):
            raise ValueError("the density was asked for at x = NaN")
        if math.isinf(x) or not self.low <= x <= self.high:
            return 0.0
        p = float(self._pdf(np.float64(x)))
        if not p >= 0 or (finite and p == math.inf):
            raise ValueError(f"a density must be finite and not negative, but p({x:.6g}) = {p:.6g}")
        return p

    def _integral(
        self,
        f: Callable[[float], float],
        a: float,
        b: float,
        marks: Iterable[float] = (),
        *,
        poles: Iterable[float] = (),
        scale: float = 0.0,
    ) -> float:
        a, b = max(a, self.low), min(b, self.high)
        if a >= b:
            return 0.0
        inner = sorted({x for x in (*self._edges, *marks, *poles) if a < x < b})
        return integrate(f, [a, *inner, b], poles={*self._poles, *poles}, scale=scale)[0]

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


def _require_single(gaussian: Gaussian) -> None:
    if np.ndim(gaussian.mean):
        raise ValueError("the Gaussian holds arrays; pass a single one to compare with a Density")


def _each(f: Function, name: str, x: ArrayLike) -> Any:
    points = extended_reals(name, float(x) if isinstance(x, int) else x)
    with np.errstate(all="ignore"):
        values = np.array([f(point) for point in points.flat]).reshape(points.shape)
    return unboxed(values)
