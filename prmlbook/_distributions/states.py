"""Data on the states 0, 1, ..., K - 1, and vectors with one entry for each state."""

from collections.abc import Callable
from typing import Any

import numpy as np

from prmlbook._distributions.points import extended_reals
from prmlbook._inputs import Array, Values, readings, real_array, unboxed
from prmlbook._labels import is_labelled, is_list_of_labelled
from prmlbook._numerics.saddle_point import in_blocks


def is_state(x: Array, states: int) -> Any:
    return (x >= 0) & (x < states) & (x == np.floor(x))


def tally(name: str, values: Any, states: int, advice: str) -> list[int]:
    """How often each state was observed."""
    x = real_array(name, values)
    if x.ndim == 2 and x.shape[1] > 1:
        raise ValueError(f"{name} has shape {x.shape}; pass one column, or {advice}")
    x = readings(name, x)
    if not (valid := is_state(x, states)).all():
        position = int(np.argmin(valid))
        allowed = "0 or 1" if states == 2 else f"a whole number from 0 to {states - 1}"
        raise ValueError(
            f"{name} contains {x[position]:.15g} at position {position}, but each observation "
            f"must be {allowed}; {advice}"
        )
    return np.bincount(x.astype(np.intp), minlength=states).tolist()


def by_state(name: str, values: Any, states: int | None = None) -> Any:
    """Put a series, or the columns of a data frame, in the order of the states that label it.

    If the number of states is given, an absent state gets 0, as `value_counts` means it to.
    """
    if is_list_of_labelled(values):
        return [by_state(name, row, states) for row in values]
    if not is_labelled(values):
        return values
    labels = list(values.axes[-1])
    states = len(labels) if states is None else states
    if len(set(labels)) < len(labels) or not set(labels) <= set(range(states)):
        raise ValueError(
            f"{name} has the labels {labels[:6]}, but the states are 0 to {states - 1}; label "
            "each entry with its state, or pass .to_numpy() to match by position"
        )
    given = values.to_numpy()
    ordered = np.zeros((*given.shape[:-1], states), dtype=given.dtype)
    ordered[..., [int(label) for label in labels]] = given
    return ordered


def state_vectors(name: str, values: Any, states: int) -> Array:
    """One vector with an entry for each state, or many along the last axis."""
    x = extended_reals(name, by_state(name, values, states))
    if x.shape[-1:] != (states,):
        raise ValueError(f"{name} has shape {x.shape}; pass {states} numbers in each row")
    return x


def at_each_vector(f: Callable[[Array], Array], x: Array) -> Values:
    """Apply a function that takes its vectors as columns."""
    states = x.shape[-1]
    result = in_blocks(lambda rows: f(rows.T.copy()), x.reshape(-1, states), states)
    return unboxed(result.reshape(x.shape[:-1]))
