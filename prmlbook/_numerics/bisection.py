"""Where an increasing function crosses zero."""

import math
from collections.abc import Callable


def positive_root(f: Callable[[float], float], low: float = 1e-300, high: float = 1e300) -> float:
    """Halving in the logarithm takes the widest range to neighbouring floats in 64 steps."""
    for _ in range(64):
        middle = math.sqrt(low) * math.sqrt(high)
        low, high = (middle, high) if f(middle) < 0 else (low, middle)
    return high


def root(f: Callable[[float], float], low: float, high: float) -> float:
    """The first float from `low` to `high` where f is not negative."""
    for _ in range(2100):  # enough to halve the widest range down to the smallest float
        middle = low / 2 + high / 2
        if not low < middle < high:
            break
        low, high = (middle, high) if f(middle) < 0 else (low, middle)
    return high
