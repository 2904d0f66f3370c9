"""All that a fit needs to remember about its data."""

import math
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics import exact_sums, float_sums
from prmlbook._numerics.chebyshev import Chebyshev
from prmlbook._numerics.decimals import ONE, ZERO, Decimals, exactly, to_decimals
from prmlbook._regression.basis import Basis, is_polynomial

_ALWAYS_EXACT = 400  # up to this many points, exact sums take about a millisecond


@dataclass(frozen=True, eq=False)
class Summary:
    """The matrix Z^T Z for Z = [features, t], which holds Phi^T Phi, Phi^T t and t^T t.

    The features are the basis functions, except that a polynomial's are powers of x - low:
    dividing by the width of its domain would round them. `scales` makes up the difference.
    """

    basis: Basis
    count: int
    gram: Decimals
    span: tuple[float, float] = (math.inf, -math.inf)  # of a polynomial's inputs
    doubt: Decimals | None = None  # see `float_sums.Sums`; kept for one batch only

    @property
    def size(self) -> int:
        return len(self.gram) - 1

    @property
    def scales(self) -> Decimals:
        """Each feature divided by its basis function."""
        if not is_polynomial(self.basis) or self.basis.domain is None:
            return np.full(self.size, ONE)
        with exactly():
            width = Decimal(self.basis.domain[1]) - Decimal(self.basis.domain[0])
            return np.array([width**k for k in range(self.size)])

    @property
    def origin(self) -> float:
        return domain_of(self.basis)[0]

    @property
    def chebyshev(self) -> Chebyshev | None:
        """What stands in for a polynomial's features in float64."""
        if not is_polynomial(self.basis):
            return None
        return Chebyshev.covering(self.size, *(self.span if self.count else domain_of(self.basis)))

    def features(self, design: Array) -> Decimals:
        """One row for each feature and one column for each point, at the current precision."""
        if not is_polynomial(self.basis):
            return to_decimals(design.T)
        powers = np.full((self.size, len(design)), ONE)
        powers[1:] = to_decimals(design) - Decimal(self.origin)
        return np.multiply.accumulate(powers)

    def squared_error(self, coefficients: Decimals) -> Decimal:
        """The sum of (y - t)^2, where y has these coefficients on the leading features."""
        used = [*range(len(coefficients)), self.size]
        with exactly():
            v = np.array([*coefficients, -ONE])
            return max(v @ self.gram[np.ix_(used, used)] @ v, ZERO)

    def plus(self, other: "Summary") -> "Summary":
        span = min(self.span[0], other.span[0]), max(self.span[1], other.span[1])
        with exactly():
            return Summary(self.basis, self.count + other.count, self.gram + other.gram, span)

    def without(self, part: "Summary") -> "Summary":
        """Undo `plus`. Nothing was rounded, so nothing is lost."""
        with exactly():
            return replace(self, count=self.count - part.count, gram=self.gram - part.gram)


def domain_of(basis: Basis) -> tuple[float, float]:
    return basis.domain if is_polynomial(basis) and basis.domain else (0.0, 1.0)


def summarise(basis: Basis, design: Array, t: Array, *, exact: bool = False) -> Summary:
    if not is_polynomial(basis):
        return Summary(basis, len(t), exact_sums.matrix_sums(design, t))
    size, domain = basis.degree + 1, domain_of(basis)
    span = float(design.min()), float(design.max())
    if len(t) > _ALWAYS_EXACT and not exact:
        sums = float_sums.polynomial_sums(design, t, Chebyshev.covering(size, *span), domain)
        if sums:
            return Summary(basis, len(t), sums.gram, span, sums.doubt)
    return Summary(basis, len(t), exact_sums.polynomial_sums(design, t, size, domain[0]), span)


def no_data(basis: Basis, size: int) -> Summary:
    return Summary(basis, 0, np.full((size + 1, size + 1), ZERO))
