"""The bootstrap (section 1.2.3)."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import Array, Seed, generator, observations, real_array, whole_number


def bootstrap(
    statistic: Callable[..., ArrayLike], *data: ArrayLike, resamples: int = 1000, rng: Seed
) -> Array:
    """A statistic of many data sets, each made by drawing $N$ observations with replacement.

    The spread of the results estimates how much the statistic would vary between real data sets.

    Args:
        statistic: Takes one resampled array for each of `data`; returns a number or an array.
        *data: Arrays of $N$ observations. Their rows are drawn together, so pairs stay pairs.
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
    """
    if not callable(statistic):
        raise TypeError("statistic is not callable; pass a function first, then the data")
    arrays = [observations("data", values) for values in data]
    lengths = [len(array) for array in arrays]
    if not arrays:
        raise TypeError("data is missing; pass at least one array after the statistic")
    if len(set(lengths)) > 1:
        raise ValueError(f"data have unequal lengths, {lengths}; pass one row per observation")
    random, N = generator(rng), lengths[0]
    results = []
    for index in range(whole_number("resamples", resamples, 1)):
        drawn = random.integers(N, size=N)
        try:
            results.append(np.array(statistic(*(array[drawn] for array in arrays))))
        except ValueError as error:
            error.add_note(f"Raised by statistic on resample {index}; resamples repeat points.")
            raise
    return real_array("the result of statistic", results)
