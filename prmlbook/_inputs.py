"""Turn what a reader passes into clean float64 values, or say what is wrong with it."""

import math
import numbers
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prmlbook._labels import is_list_of_labelled, require_same_labels

Array: TypeAlias = NDArray[np.floating[Any]]
# A float for a scalar argument and an array otherwise; a union would make every caller narrow it.
Values: TypeAlias = Any
# Quoted, because touching np.random imports it.
Seed: TypeAlias = "int | np.random.Generator"

_NOT_NUMBERS = {
    "U": "text; convert it to numbers first",
    "S": "text; convert it to numbers first",
    "T": "text; convert it to numbers first",
    "M": "dates; convert them to numbers, such as years or days since the first date",
    "m": "durations (date differences); divide them by a unit, such as one day",
    "c": "complex numbers; pass the real part or the modulus",
    "V": "records; select one numeric field",
}


def real_array(name: str, values: object) -> Array:
    """Finite float64 values of any shape. May share memory with `values`."""
    array = values if type(values) is np.ndarray else _as_array(name, values)
    if array.dtype != np.float64:
        array = _as_float64(name, array)
    finite = np.isfinite(array)
    if np.count_nonzero(finite) < finite.size:
        index = int(np.argmin(finite))
        cause = "NaN (a missing value)" if np.isnan(array.flat[index]) else "infinity"
        position = (
            tuple(map(int, np.unravel_index(index, array.shape))) if array.ndim > 1 else index
        )
        raise ValueError(f"{name} contains {cause} at position {position}; drop or replace it")
    return array


def require_unmasked(name: str, values: object) -> None:
    if isinstance(values, np.ndarray) and np.count_nonzero(getattr(values, "mask", False)):
        raise ValueError(f"{name} contains masked values; drop or fill those observations")


def _as_array(name: str, values: Any) -> NDArray[Any]:
    # numpy would drop the mask of a masked array, or of a list of masked rows.
    rows = isinstance(values, list | tuple) and values and isinstance(values[0], np.ndarray)
    for part in values if rows else [values]:
        require_unmasked(name, part)
    try:
        return np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of unequal length; pass a rectangular array") from None


def _as_float64(name: str, array: NDArray[Any]) -> Array:
    kind = array.dtype.kind
    if kind in _NOT_NUMBERS:
        raise TypeError(f"{name} contains {_NOT_NUMBERS[kind]}")
    if kind == "O":
        for item in array.flat:
            if not isinstance(item, numbers.Real | Decimal | np.bool_):
                raise TypeError(f"{name} contains {_describe(item)}")
    try:
        converted = array.astype(np.float64)
    except OverflowError:
        raise ValueError(f"{name} is too large for float64; rescale it") from None
    if kind in "iuO":
        for item in array[np.abs(converted) >= 2**53].tolist():
            if isinstance(item, int) and float(item) != item:
                raise ValueError(
                    f"{name} contains the integer {item}, which float64 would round; "
                    "subtract an offset, or convert to float to accept the rounding"
                )
    return converted


def _describe(item: object) -> str:
    if isinstance(item, str | bytes):
        return _NOT_NUMBERS["U"]
    if isinstance(item, complex):
        return _NOT_NUMBERS["c"]
    if hasattr(item, "isoformat"):
        return _NOT_NUMBERS["M"]
    return f"a {type(item).__name__}, not a number; pass a list or array with no missing values"


def observations(name: str, values: object) -> Array:
    """At least one observation, along the first axis. A single column becomes a vector."""
    if is_list_of_labelled(values):
        require_same_labels(f"the rows of {name}", values)
    array = real_array(name, values)
    if array.size == 0:
        raise ValueError(f"{name} is empty; pass at least one observation")
    if array.ndim > 2:
        raise ValueError(f"{name} has shape {array.shape}; pass one observation in each row")
    return array.reshape(-1) if array.ndim == 0 or array.shape[1:] == (1,) else array


def column(name: str, values: object) -> Array:
    """At least one observation of a single variable."""
    array = observations(name, values)
    if array.ndim != 1:
        raise ValueError(f"{name} has shape {array.shape}; pass one column")
    return array


def readings(name: str, values: object) -> Array:
    """Observations of a single variable. There may be none, which leaves a prior as it is."""
    array = real_array(name, values)
    return column(name, array) if array.size else array.reshape(0)


def is_empty(values: Any) -> bool:
    return len(values) == 0 if isinstance(values, list | tuple) else np.size(values) == 0


def new_inputs(x: object) -> Array:
    """Points to predict at. A single column becomes a vector."""
    points = real_array("x", x)
    return points[:, 0] if points.shape[1:] == (1,) else points


def pairs(
    x: object, t: object, names: tuple[str, str] = ("x", "t"), *, several: bool = False
) -> tuple[Array, Array]:
    """Inputs, and one target for each; with `several`, it may be a row of targets."""
    inputs, targets = observations(names[0], x), observations(names[1], t)
    if targets.ndim != 1 and not several:
        raise ValueError(f"{names[1]} has shape {targets.shape}; pass one column of targets")
    if len(inputs) != len(targets):
        raise ValueError(
            f"{names[0]} and {names[1]} have unequal lengths, {len(inputs)} and {len(targets)}; "
            "pass one target for each input"
        )
    return inputs, targets


def number(name: str, value: object) -> float:
    if isinstance(value, int | float) and abs(value) < 1e308:
        return float(value)  # the common case, without the cost of an array
    array = real_array(name, value)
    if array.ndim:
        raise TypeError(f"{name} has shape {array.shape}; pass a single number")
    return float(array)


def positive(name: str, value: object) -> float:
    result = number(name, value)
    if result <= 0:
        raise ValueError(f"{name} is {result:g}, but must be positive; pass a value above 0")
    return result


def non_negative(name: str, value: object) -> float:
    result = number(name, value)
    if result < 0:
        raise ValueError(f"{name} is negative ({result:g}); pass 0 or more")
    return result


def whole_number(name: str, value: object, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} is {value!r}, not an integer; pass a whole number")
    if value < least:
        raise ValueError(f"{name} is {value}; pass {least} or more")
    return int(value)


def interval(name: str, ends: object) -> tuple[float, float]:
    array = real_array(name, ends)
    if array.shape != (2,) or not 0 < float(array[1]) - float(array[0]) < math.inf:
        raise ValueError(f"{name} is {ends!r}; pass (low, high) with low < high")
    return float(array[0]), float(array[1])


def interval_probability(value: object) -> float:
    probability = number("probability", value)
    if not 0 < probability < 1:
        raise ValueError(f"probability is {probability:g}; pass a value between 0 and 1")
    return probability


def generator(rng: Seed) -> "np.random.Generator":
    if isinstance(rng, np.random.Generator):
        return rng
    return np.random.default_rng(whole_number("rng (a seed or a numpy Generator)", rng, 0))


def unboxed(values: Array) -> Values:
    """A float for a scalar, else the array itself."""
    return values if np.ndim(values) else float(values)


def read_only(array: Array) -> Values:
    """A float for a scalar, else a view that cannot be written, even after unpickling."""
    if array.ndim == 0:
        return float(array)
    view = array.view()
    view.flags.writeable = False
    return view


def brief(values: Values) -> str:
    """Numbers on one short line, for a repr."""
    text = np.array2string(
        np.asarray(values), separator=", ", threshold=12, formatter={"all": "{:.6g}".format}
    )
    return " ".join(text.split())
