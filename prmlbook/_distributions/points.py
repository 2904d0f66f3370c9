"""Points on the real line and its two infinite ends, where a density is evaluated."""

import math
from typing import Any

import numpy as np

from prmlbook._inputs import Array, real_array, require_unmasked


def extended_reals(name: str, values: Any) -> Array:
    """Float64 values of any shape, which may be infinite but not NaN."""
    try:
        return real_array(name, values)
    except ValueError as error:
        if "infinity" not in str(error):
            raise
    require_unmasked(name, values)
    points = np.asarray(values, dtype=float)
    real_array(name, np.where(np.isinf(points), 0, points))
    return points


def extended_real(name: str, value: Any) -> float:
    """One such value."""
    if isinstance(value, int | float) and not math.isnan(value):
        return float(value)  # the common case, without the cost of an array
    return float(extended_reals(name, value))
