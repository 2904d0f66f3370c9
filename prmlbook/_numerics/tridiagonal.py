"""Rotate the weights once, so that each further penalty costs K operations in place of K^3."""

from decimal import Decimal

import numpy as np

from prmlbook._numerics.decimals import ONE, digits
from prmlbook._numerics.summary import Summary


class Tridiagonal:
    """[t, Phi]^T [t, Phi] after Householder reflections of the weights.

    Reflections keep |w|^2, so the penalty still adds the same number along the diagonal.
    """

    def __init__(self, summary: Summary, precision: int) -> None:
        self._precision = precision
        self._diagonal: list[Decimal] = []
        self._beside: list[Decimal] = []  # squares of the entries next to the diagonal
        with digits(precision):
            scales = np.array([*summary.scales, ONE])
            A = np.roll(summary.gram / np.outer(scales, scales), 1, axis=(0, 1))
            while len(A):
                v = A[1:, 0].copy()
                self._diagonal.append(A[0, 0])
                self._beside.append(Decimal(v @ v))
                A = A[1:, 1:]
                if self._beside[-1]:
                    v[0] += self._beside[-1].sqrt().copy_sign(v[0])
                    factor = 2 / (v @ v)
                    p = A @ v * factor
                    change = np.outer(v, p - v * (p @ v * factor / 2))
                    A = A - change - change.T

    def at(self, penalty: Decimal) -> tuple[Decimal, Decimal]:
        """The minimum of sum (y - t)^2 + penalty |w|^2, and det(I + Phi^T Phi / penalty)."""
        with digits(self._precision):
            pivot = determinant = ONE
            for diagonal, beside in zip(self._diagonal[:0:-1], self._beside[:0:-1], strict=True):
                pivot = diagonal + penalty - beside / pivot
                determinant *= pivot / penalty
            return self._diagonal[0] - self._beside[0] / pivot, determinant
