"""ln Γ and its derivative ψ for positive arguments, from Stirling's series.

For one float, ln Γ is `math.lgamma`. But a difference of two large values of it loses digits.
So either cancel the large terms by algebra and keep the remainders, or work in decimals.
"""

import math
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import Values, unboxed

# B_2, B_4, ..., B_20.
_BERNOULLI_NUMBERS = (
    *(Fraction(1, 6), Fraction(-1, 30), Fraction(1, 42), Fraction(-1, 30), Fraction(5, 66)),
    *(Fraction(-691, 2730), Fraction(7, 6), Fraction(-3617, 510), Fraction(43867, 798)),
    Fraction(-174611, 330),
)
_LOG_GAMMA_SERIES = [b / (2 * k * (2 * k - 1)) for k, b in enumerate(_BERNOULLI_NUMBERS, 1)]
_DIGAMMA_SERIES = [b / (2 * k) for k, b in enumerate(_BERNOULLI_NUMBERS, 1)]
_FLOAT_LOG_GAMMA_SERIES = [float(c) for c in _LOG_GAMMA_SERIES[:7]]
_FLOAT_DIGAMMA_SERIES = [float(c) for c in _DIGAMMA_SERIES]
_HALF_LOG_TWO_PI = Decimal("0.91893853320467274178032973640561763986139747363778")

# From here on, the series are good to 16 decimal places in floats, and to 40 in decimals.
LARGE, _WIDE_LARGE = 10, 100


def polynomial(x: Any, coefficients: list[Any]) -> Any:
    """c_0 + c_1 x + c_2 x^2 + ... by Horner's rule, with no new array at each step."""
    total = coefficients[-1] * x
    for c in coefficients[-2:0:-1]:
        total += c
        total *= x
    return total + coefficients[0]


def stirling_remainder(x: ArrayLike) -> Values:
    """ln Γ(x) - [(x - 1/2) ln x - x + ln(2π) / 2], which is about 1 / (12 x)."""
    z, steps = np.asarray(x, dtype=float), np.zeros(())
    for _ in range(LARGE):  # Γ(z + 1) = z Γ(z) moves a small argument up to the series
        if not (small := z < LARGE).any():
            break
        steps = steps + np.where(small, (z + 0.5) * np.log1p(1 / z) - 1, 0)
        z = z + small
    inverse = 1 / z
    terms = 2 if inverse.max(initial=0) < 1e-4 else None
    series = polynomial(inverse * inverse, _FLOAT_LOG_GAMMA_SERIES[:terms])
    return unboxed(steps + inverse * series)


def digamma_remainder(x: float) -> float:
    """ln x - ψ(x), which is about 1 / (2 x)."""
    shift = max(0, math.ceil(LARGE - x))
    steps = sum(1 / (x + k) for k in range(shift)) - math.log1p(shift / x)
    inverse = 1 / (x + shift)
    return steps + inverse / 2 + inverse**2 * polynomial(inverse**2, _FLOAT_DIGAMMA_SERIES)


def wide_log_gamma(x: Decimal) -> Decimal:
    """ln Γ(x) in the current decimal context."""
    shift = max(0, math.ceil(_WIDE_LARGE - x))
    z, product = x + shift, math.prod((x + k for k in range(shift)), start=Decimal(1))
    remainder = _wide_series(z, _LOG_GAMMA_SERIES) / z
    return (z - Decimal("0.5")) * z.ln() - z + _HALF_LOG_TWO_PI + remainder - product.ln()


def wide_digamma(x: Decimal) -> Decimal:
    """ψ(x) in the current decimal context."""
    shift = max(0, math.ceil(_WIDE_LARGE - x))
    z, steps = x + shift, sum(1 / (x + k) for k in range(shift))
    return z.ln() - 1 / (2 * z) - _wide_series(z, _DIGAMMA_SERIES) / z**2 - steps


def _wide_series(z: Decimal, coefficients: list[Fraction]) -> Decimal:
    return polynomial(1 / z**2, [Decimal(c.numerator) / c.denominator for c in coefficients])
