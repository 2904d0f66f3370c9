"""About 32 digits from pairs of floats: a rounded value, and what the rounding left out."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import Decimals, to_decimals

# A residual this far below the targets is lost in the rounding of a pair, and counts as zero.
# Rounding the targets themselves to float64 leaves residuals ten digits larger.
RESOLUTION = 1e-26


class Pair(NamedTuple):
    high: Array
    low: Array

    @classmethod
    def of(cls, values: Decimals) -> "Pair":
        high = values.astype(np.float64)
        return cls(high, (values - to_decimals(high)).astype(np.float64))


def two_sum(a: Any, b: Any) -> Pair:
    """The sum and its rounding error (Knuth)."""
    total = a + b
    b_part = total - a
    error = b_part - total
    error += a
    b_part -= b
    error -= b_part
    return Pair(total, error)


def two_product(a: Array, b: Array) -> Pair:
    """The product and its rounding error, from halves of 26 bits (Dekker)."""
    product, a1, b1 = a * b, a * (2.0**27 + 1), b * (2.0**27 + 1)
    a1 -= a1 - a
    b1 -= b1 - b
    a2, b2 = a - a1, b - b1
    error = a1 * b1
    error -= product
    for left, right in (a1, b2), (a2, b1), (a2, b2):
        error += left * right
    return Pair(product, error)


def matmul(A: Pair, B: Array, slices: int = 2) -> Pair:
    """A @ B, with six more digits for each slice (Ozaki's scheme).

    A slice holds so few bits of each entry that float64 multiplies and adds them exactly.
    """
    largest = np.abs(A.high).max(axis=0)
    scale = np.ldexp(1.0, np.frexp(largest)[1])  # moved from A to B, so that B shows what matters
    bits = (51 - len(B).bit_length()) // 2
    a, a_rest = _slices(A.high / scale, 1, bits, slices)
    b, b_rest = _slices(B * (scale * (largest > 0))[:, None], 0, bits, slices)
    high: Array = a[0] @ b[0]
    low = (a_rest[-1] + A.low / scale) @ b_rest[0]
    for i in range(slices):
        low += a[i] @ b_rest[slices - i]
        if i:
            high, error = two_sum(high, sum(a[j] @ b[i - j] for j in range(i + 1)))
            low += error
    return two_sum(high, low)


def _slices(M: Array, axis: int, bits: int, count: int) -> tuple[list[Array], list[Array]]:
    """The leading slices of M, and what is left of it before and after each."""
    exponent = np.frexp(np.abs(M).max(axis=axis, keepdims=True))[1]
    slices, rests = [], [M]
    for k in range(1, count + 1):
        rounder = np.ldexp(1.5, exponent + 52 - k * bits)
        slices.append(rests[-1] + rounder)
        slices[-1] -= rounder
        rests.append(rests[-1] - slices[-1])
    return slices, rests


def length(v: Array) -> float:
    """The Euclidean norm, even where its square would overflow or underflow."""
    with np.errstate(all="ignore"):
        if 1e-280 < (square := float(v @ v)) < math.inf:
            return math.sqrt(square)
        largest = float(np.abs(v).max(initial=0))
        return largest and largest * float(np.linalg.norm(v / largest))


def blocks(count: int, width: int) -> Iterator[slice]:
    """Rows a block at a time: few enough for the processor's cache, yet far more than `width`."""
    step = max(min(8192, 2**17 // width), 8 * width)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))
