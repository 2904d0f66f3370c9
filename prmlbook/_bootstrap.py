"""The bootstrap (section 1.2.3)."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.outcomes import is_missing
from prmlbook._inputs import Array, Seed, generator, observations, real_array, whole_number
from prmlbook._labels import is_labelled, labels_of, paired, require_same_labels


def bootstrap(
    statistic: Callable[..., ArrayLike], *data: ArrayLike, resamples: int = 1000, rng: Seed
) -> Array:
    """A statistic of many data sets, each made by drawing $N$ observations with replacement.

    The spread of the results estimates how much the statistic would vary between real data sets.

    Numbers and booleans reach `statistic` as float arrays, and other labels as they are. If it
    fails on those, as `x[mask]` or `frame["age"]` would, it gets the data in their own types.

    Args:
        statistic: Takes one resampled array for each of `data`; returns a number or an array.
        *data: Arrays of $N$ observations. Their rows are drawn together, so pairs stay pairs.
            pandas arguments are matched by their index.
        resamples: How many data sets to make.
        rng: A seed or a `numpy.random.Generator`.

    Returns:
        One result for each resample, along the first axis.

    Examples:
        >>> import numpy as np
        >>> import prmlbook as pb
        >>> means = pb.bootstrap(np.mean, [1, 2, 4], resamples=2000, rng=0)
        >>> means.shape, round(float(means.var()), 1)
        ((2000,), 0.5)
        >>> x, treated = np.arange(40), np.arange(40) % 2 == 0
        >>> pb.bootstrap(lambda x, mask: x[mask].mean(), x, treated, rng=0).shape
        (1000,)
    """
    if not callable(statistic):
        raise TypeError("statistic is not callable; pass a function first, then the data")
    index = next((labels_of(values) for values in data if is_labelled(values)), None)
    data = tuple(paired("data", values, index) for values in data)
    arrays = [_floats_or_labels(values) for values in data]
    lengths = [len(array) for array in arrays]
    if not arrays:
        raise TypeError("data is missing; pass at least one array after the statistic")
    if len(set(lengths)) > 1:
        raise ValueError(f"data have unequal lengths, {lengths}; pass one row per observation")
    random, N = generator(rng), lengths[0]
    results: list[Any] = []
    for k in range(whole_number("resamples", resamples, 1)):
        drawn = random.integers(N, size=N)
        try:
            try:
                result = statistic(*(_rows(array, drawn) for array in arrays))
            except (TypeError, ValueError, LookupError, AttributeError):
                if k > 0:
                    raise
                arrays = [v if is_labelled(v) else _unconverted(v) for v in data]
                result = statistic(*(_rows(array, drawn) for array in arrays))
        except ValueError as error:
            error.add_note(f"Raised by statistic on resample {k}; resamples repeat points.")
            raise
        results.append(result if is_labelled(result) else np.array(result))
    require_same_labels("the results of statistic", results)
    return real_array("the result of statistic", results)


def _floats_or_labels(values: Any) -> Any:
    try:
        return observations("data", values)
    except TypeError:
        labels = _unconverted(values)
        if np.ndim(values) == 0:  # a set, a mapping or a generator has no rows
            raise
    if any(label is None or is_missing(label) for label in labels.flat):
        raise ValueError("data contains a missing value; drop or replace it")
    return values if is_labelled(values) and values.shape[1:] > (1,) else labels


def _unconverted(values: Any) -> Any:
    """An array of the values' own type. A single column becomes a vector."""
    array = np.asarray(values)
    if array.dtype.kind == "U" and not isinstance(values, np.ndarray):
        array = np.array(values, dtype=object)  # numpy would turn numbers beside text into text
    return array.reshape(-1) if array.shape[1:] in ((), (1,)) else array


def _rows(values: Any, drawn: np.ndarray) -> Any:
    # A repeated row would repeat its label, which pandas cannot align.
    return values.take(drawn).reset_index(drop=True) if is_labelled(values) else values[drawn]
