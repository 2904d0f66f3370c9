"""Call a test's Python function, at one point or at every node of an integral."""

import inspect
from collections.abc import Hashable
from fractions import Fraction
from functools import update_wrapper
from typing import Any

import numpy as np

from .arithmetic import Grid, Identity, common_shape, entries, floats, inexact, is_exact, lift
from .errors import EvaluationError
from .nodes import Function, Value


class vectorised:
    """A function that takes all the nodes of an integral at once, vectors on the last axis."""

    def __init__(self, function: Function) -> None:
        update_wrapper(self, function, updated=())
        self.function = function

    def __call__(self, *arguments: Value) -> Value:
        return self.function(*arguments)


def parameters(function: Function) -> list[str]:
    """The names of the parameters that have no default."""
    if isinstance(function, np.ufunc):
        return list("xy"[: function.nin])
    found = inspect.signature(function).parameters.values()
    return [p.name for p in found if p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD]


def rounded(value: Value) -> Value:
    """Floats for fractions. Integers stay, since they may be labels or subscripts."""
    if isinstance(value, np.ndarray):
        on_grid = any(isinstance(entry, Grid) for entry in value.flat)
        return value if on_grid else np.array(value, dtype=float)
    return float(value) if isinstance(value, Fraction) else value


def call(function: Function, arguments: list[Value], memo: dict[Hashable, Any]) -> Value:
    arguments = [a.like(arguments[0]) if isinstance(a, Identity) else a for a in arguments]
    grids = [e for argument in arguments for e in entries(argument) if isinstance(e, Grid)]
    if not grids:
        exact = all(is_exact(a) or isinstance(a, str) for a in arguments)
        exact = exact and not isinstance(function, vectorised | np.ufunc)
        return lift(function(*(arguments if exact else map(rounded, arguments))))
    key = (function, *(tuple(map(_fingerprint, entries(a))) for a in arguments))
    if key not in memo:
        shape = common_shape(*(grid.values for grid in grids))
        values = _at_nodes(function, arguments, shape)
        result = np.empty(values.shape[len(shape) :], dtype=object)
        for index in np.ndindex(result.shape):
            result[index] = inexact(values[(..., *index)])
        memo[key] = result[()]
    return memo[key]


def _fingerprint(entry: Value) -> Hashable:
    return (entry.values.shape, hash(entry.values.tobytes())) if isinstance(entry, Grid) else entry


def _at_nodes(function: Function, arguments: list[Value], shape: tuple[int, ...]) -> np.ndarray:
    def spread(argument: Value) -> Value:
        if not any(isinstance(entry, Grid) for entry in entries(argument)):
            return None
        parts = [np.broadcast_to(floats(entry), shape) for entry in entries(argument)]
        return np.stack(parts, axis=-1).reshape(shape + np.shape(argument))

    pairs = [(spread(argument), rounded(argument)) for argument in arguments]
    if isinstance(function, vectorised | np.ufunc):
        values = np.asarray(function(*(f if s is None else s for s, f in pairs)), dtype=float)
        return values if values.ndim >= len(shape) else np.broadcast_to(values, shape)
    count = int(np.prod(shape))
    columns = []
    for nodes, fixed in pairs:
        if nodes is None:
            columns.append([fixed] * count)
        else:
            flat = nodes.reshape(count, *nodes.shape[len(shape) :])
            columns.append(flat.tolist() if flat.ndim == 1 else flat)
    results, failure = [], None
    for point in zip(*columns, strict=True):
        try:
            results.append(function(*point))
        except (OverflowError, ZeroDivisionError, ValueError) as error:
            # Expected far out in the tails; the integral refuses it anywhere else.
            results.append(None)
            failure = error
    sample = next((result for result in results if result is not None), None)
    if sample is None:
        raise EvaluationError(f"a bound function fails at every node: {failure!r}")
    missing = np.full(np.shape(sample), np.nan)
    values = np.array([missing if result is None else result for result in results], dtype=float)
    return values.reshape(shape + np.shape(sample))
