"""The logarithm of a sum whose terms are known by their logarithms."""

import numpy as np

from prmlbook._inputs import Array


def log_sum_exp(logs: Array) -> Array:
    """ln Σ exp(logs) along the first axis. It overwrites `logs`, which saves a large copy."""
    # With the largest term taken out, the others cannot all underflow.
    largest = np.maximum(logs.max(axis=0), np.finfo(float).min)
    logs -= largest
    with np.errstate(divide="ignore"):
        largest += np.log(np.exp(logs, out=logs).sum(axis=0))
    return largest
