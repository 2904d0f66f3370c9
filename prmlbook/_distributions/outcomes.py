"""The outcomes of a `Discrete`: plain Python values that can be hashed, compared and sorted."""

import datetime
from collections.abc import Iterable
from numbers import Real
from typing import Any

import numpy as np


def plain(value: Any) -> Any:
    """Replace numpy scalars by Python's, whose integers cannot overflow, and lists by tuples."""
    if type(value) in (int, float, str):
        return value
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind not in "mMV":
            value = value.tolist()
        elif value.ndim or value.dtype.names:
            value = list(value if value.ndim else value[()])  # type: ignore[arg-type, index]
        else:
            return value.tolist() if value.dtype.kind == "V" else _time(value[()])  # type: ignore[index]
    if isinstance(value, list) or type(value) is tuple:
        return tuple(plain(part) for part in value)
    return value


def _time(value: Any) -> Any:
    """A numpy date or duration as Python's, or as it is if Python's cannot hold it."""
    # item() gives an integer for nanoseconds, and None for a missing time.
    if np.datetime_data(value.dtype)[0] == "ns":
        microseconds = value.astype(f"{value.dtype.kind}8[us]")
        value = microseconds if microseconds == value else value
    item = value.item()
    return item if isinstance(item, datetime.date | datetime.timedelta) else value


def standard_form(outcome: Any) -> Any:
    """One form for two ways to write an outcome: (x,) and x, or a day and its midnight."""
    if isinstance(outcome, tuple):
        parts = tuple(map(standard_form, outcome))
        return parts[0] if len(parts) == 1 else parts
    if type(outcome) is datetime.date:
        return datetime.datetime.combine(outcome, datetime.time())
    return outcome


def depth(outcome: Any) -> int:
    """How deeply tuples are nested: 0 for a single value and 1 for a row of values."""
    return 1 + max(map(depth, outcome), default=0) if isinstance(outcome, tuple) else 0


def is_missing(outcome: Any) -> bool:
    if isinstance(outcome, tuple):
        return any(map(is_missing, outcome))
    # NaN and NaT are unequal to themselves, and pandas' NA is neither equal nor unequal.
    same = outcome == outcome
    return same is not True and same is not np.True_


def are_numbers(outcomes: Iterable[Any]) -> bool:
    return all(isinstance(outcome, Real) for outcome in outcomes)


def in_order(outcomes: Iterable[Any]) -> list[Any]:
    """Sorted by value, or by how they print if their values cannot be compared."""
    listed = list(outcomes)
    try:
        return sorted(listed)
    except TypeError:
        return sorted(listed, key=repr)
