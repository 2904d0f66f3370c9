"""Check and factorise a covariance, a precision or a Wishart's scale."""

import math

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import Array, real_array
from prmlbook._numerics.decimals import EPSILON, digits, eliminate, to_decimals


def symmetric(name: str, values: ArrayLike) -> Array:
    """Square matrices on the last two axes, with any difference due to rounding averaged out."""
    matrix = real_array(name, values)
    if matrix.ndim < 2 or matrix.shape[-1] != matrix.shape[-2] or not matrix.size:
        raise ValueError(f"{name} has shape {matrix.shape}; pass a square matrix")
    transposed, scale = matrix.swapaxes(-1, -2), np.sqrt(np.abs(matrix.diagonal(0, -1, -2)))
    # The two halves must agree in half of their digits, which are fewer in float32.
    single = np.asarray(values).dtype == np.float32
    tolerance = math.sqrt(np.finfo(np.float32).eps if single else EPSILON)
    if (np.abs(matrix - transposed) > tolerance * scale[..., None] * scale[..., None, :]).any():
        raise ValueError(f"{name} is not symmetric; make it equal to its transpose")
    return matrix / 2 + transposed / 2


def factorise(name: str, matrix: Array) -> tuple[Array, Array]:
    """The Cholesky factor and its inverse."""
    problem = ValueError(
        f"{name} is not positive definite; give every direction a positive variance"
    )
    try:
        root = np.linalg.cholesky(matrix).astype(np.float64)
    except np.linalg.LinAlgError:
        raise problem from None
    scale = np.sqrt(matrix.diagonal())
    inverse = np.linalg.inv((root / scale[:, None]).T).T
    if np.abs(inverse).max() < 100:
        return root, inverse / scale
    # Strong correlations cancel digits in the factorisation.
    with digits(60):
        factors = eliminate(to_decimals(matrix))
        if factors is None:
            raise problem
        whitener = factors[0] / np.sqrt(factors[1])[:, None]
        root = np.tril((to_decimals(matrix) @ whitener.T).astype(np.float64))
        return root, whitener.astype(np.float64)
