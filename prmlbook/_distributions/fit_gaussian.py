"""The maximum likelihood Gaussian (section 1.2.4)."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._inputs import Array, observations
from prmlbook._labels import aligned, labels_of


def fit_gaussian(
    samples: ArrayLike, *, unbiased: bool = False, weights: ArrayLike | None = None
) -> Any:
    r"""The maximum likelihood Gaussian, equations (1.55) and (1.56).

    Args:
        samples: Shape (N,), or (N, D) with one observation in each row. A data frame's columns
            name the components of the result.
        unbiased: Divide the variance by $N - 1$ in place of $N$, equation (1.59).
        weights: How much each observation counts, shape (N,): a weight of 2 is the same as
            listing it twice. With `unbiased` they must be whole numbers. A series is matched
            to pandas samples by its index.

    Returns:
        A `Gaussian`, or a `MultivariateGaussian` if there are several columns.

    Examples:
        >>> import prmlbook as pb
        >>> pb.fit_gaussian([1, 2, 4])
        Gaussian(mean=2.33333, variance=1.55556)
        >>> pb.fit_gaussian([1, 2, 4], unbiased=True)
        Gaussian(mean=2.33333, variance=2.33333)
    """
    data = observations("samples", samples)
    counts: Array = np.ones(len(data))
    if weights is not None:
        weights = aligned("weights", weights, labels_of(samples))
        counts = _counts(weights, len(data), unbiased=unbiased)
        data, counts = data[counts > 0], counts[counts > 0]
    columns = np.ascontiguousarray(np.atleast_2d(data.T))
    D, N = columns.shape
    if N <= D or (columns == columns[:, :1]).all(axis=1).any():
        raise ValueError(
            "samples have no spread in some direction, so the variance would be 0; "
            f"pass at least {D + 1} distinct observations, with no constant column"
        )
    with np.errstate(all="ignore"):
        # Centre before squaring: E[x^2] - E[x]^2 cancels when the mean is large.
        # The second centring removes the rounding error of the first mean.
        mean = np.average(columns, axis=1, weights=counts)
        deviations = columns - mean[:, None]
        correction = np.average(deviations, axis=1, weights=counts)
        deviations -= correction[:, None]
        deviations *= np.sqrt(counts)
        squares = deviations @ deviations.T if D > 1 else (deviations**2).sum(keepdims=True)
        covariance = squares / (counts.sum() - 1 if unbiased else counts.sum())
    if not np.isfinite(covariance).all() or covariance.diagonal().min() < 1e-307:
        raise ValueError("the variance of samples is outside the range of float64; rescale them")
    mean += correction
    if D == 1:
        return Gaussian(mean=mean[0], variance=covariance[0, 0])
    scale = np.sqrt(covariance.diagonal())
    if np.linalg.eigvalsh(covariance / scale / scale[:, None])[0] < 1e-14 * D:
        raise ValueError("the columns of samples are linearly dependent; drop a redundant one")
    result = MultivariateGaussian(mean=mean, covariance=covariance)
    result._labels = labels_of(samples, 1)
    return result


def _counts(weights: ArrayLike, N: int, *, unbiased: bool) -> Array:
    counts = observations("weights", weights)
    if counts.shape != (N,):
        raise ValueError(f"weights has shape {counts.shape}; pass one for each of the {N} samples")
    if (counts < 0).any() or not counts.any():
        raise ValueError("weights are negative or all zero; pass 0 or more, with some above 0")
    if not unbiased:
        return counts / counts.max()  # only their ratios matter, and the total cannot overflow
    if (counts % 1).any():
        raise ValueError(
            "unbiased=True needs the number of observations, so weights must be whole counts"
        )
    return counts
