"""Deviations from a mean, which keep their digits when all the values share a large offset."""

import numpy as np

from prmlbook._inputs import Array


def centred(values: Array, shares: Array) -> Array:
    """Each row less the average of the rows, weighted by shares that sum to 1.

    The average itself would be rounded at the size of the offset. So measure from one of the rows.
    """
    shifted = values - values[np.argmax(shares)]
    return shifted - shares @ shifted
