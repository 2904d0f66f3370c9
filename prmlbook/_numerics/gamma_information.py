"""Entropies and divergences of gamma and Dirichlet distributions, in nats.

The closed forms cancel when the parameters are large or close, so they are taken in decimals.
"""

import math
from collections.abc import Sequence
from contextlib import AbstractContextManager
from decimal import Context, Decimal
from fractions import Fraction

from prmlbook._numerics.decimals import digits
from prmlbook._numerics.log_gamma import wide_digamma, wide_log_gamma

Parameters = Sequence[Fraction]


def gamma_entropy(p: Parameters) -> float:
    with _enough_digits(p):
        a, b = _decimals(p)
        return float(a - b.ln() + wide_log_gamma(a) + (1 - a) * wide_digamma(a))


def gamma_divergence(p: Parameters, q: Parameters) -> float:
    with _enough_digits([*p, *q]):
        (a, b), (c, d) = _decimals(p), _decimals(q)
        return max(0.0, float(_above_tangent(a, c) + c * (b / d).ln() + a * (d - b) / b))


def dirichlet_entropy(p: Parameters) -> float:
    with _enough_digits(p):
        alpha = _decimals(p)
        total = sum(alpha, Decimal(0))
        parts = sum(wide_log_gamma(a) - (a - 1) * wide_digamma(a) for a in alpha)
        nats = parts - wide_log_gamma(total) + (total - len(p)) * wide_digamma(total)
    # Later places hold only the error of the series, which would spoil an entropy of exactly 0.
    return round(float(nats), 36) or 0.0


def dirichlet_divergence(p: Parameters, q: Parameters) -> float:
    with _enough_digits([*p, *q]):
        alpha, beta = _decimals(p), _decimals(q)
        whole = _above_tangent(sum(alpha, Decimal(0)), sum(beta, Decimal(0)))
        return max(0.0, float(sum(map(_above_tangent, alpha, beta)) - whole))


def _above_tangent(a: Decimal, c: Decimal) -> Decimal:
    """How far ln Γ(c) lies above the tangent to ln Γ at a."""
    return wide_log_gamma(c) - wide_log_gamma(a) - (c - a) * wide_digamma(a)


def _enough_digits(parameters: Parameters) -> AbstractContextManager[Context]:
    return digits(50 + 2 * round(max(abs(math.log10(value)) for value in parameters)))


def _decimals(parameters: Parameters) -> list[Decimal]:
    return [Decimal(value.numerator) / value.denominator for value in parameters]
