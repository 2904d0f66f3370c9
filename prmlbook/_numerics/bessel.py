"""The integrals behind the modified Bessel functions I₀ and I₁, in forms that cannot overflow.

Their integrands are smooth and periodic, so the midpoint rule gives every digit with few nodes.
"""

import math

import numpy as np

from prmlbook._inputs import Array

_MIDPOINTS = (np.arange(64) + 0.5) / 64


def reach(m: float) -> float:
    """The angle beyond which exp{m (cos θ - 1)} is below 1e-35, or π."""
    return 20 / math.sqrt(max(m, (20 / math.pi) ** 2))


def versine(angle: Array) -> Array:
    """1 - cos θ, without the cancellation near 0."""
    return 2 * np.sin(angle / 2) ** 2


def scaled_i0(m: float) -> float:
    """exp(-m) I₀(m), from equation (2.180)."""
    return float(np.exp(-m * versine(reach(m) * _MIDPOINTS)).mean()) * reach(m) / math.pi


def ratio_and_complement(m: float) -> tuple[float, float]:
    """A(m) = I₁(m) / I₀(m) and 1 - A(m), each with all its digits."""
    angle = reach(m) * _MIDPOINTS
    if m < 1:
        excess = np.expm1(m * np.cos(angle))
        ratio = float(excess @ np.cos(angle) / (1 + excess).sum())
        return ratio, 1 - ratio
    complement = float(np.average(versine(angle), weights=np.exp(-m * versine(angle))))
    return 1 - complement, complement
