"""Rotate the weights once, so that each penalty costs the evidence K operations in place of K^3.

Rotations keep |w|^2, so the penalty still adds the same number along the diagonal.
"""

from collections.abc import Callable
from decimal import Decimal
from typing import Protocol, TypeAlias

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import ONE, ZERO, Decimals, digits, to_decimals
from prmlbook._regression import equations
from prmlbook._regression.design import Design

# From a penalty to the least sum (y - t)^2 + penalty |w|^2, and det(I + Phi^T Phi / penalty).
Profile: TypeAlias = Callable[[Decimal], tuple[Decimal, Decimal]]


class Spectrum(Protocol):
    squared_targets: Decimal
    low: Decimal  # the eigenvalues of Phi^T Phi that matter lie between these two
    high: Decimal

    def profile(self, precision: int) -> Profile: ...


def _least_eigenvalue(diagonal: Decimals) -> Decimal:
    """That a fit to a float64 matrix could use, given the limit on its condition number."""
    least = min(filter(None, diagonal), default=ZERO)
    # A column far below the others, such as the tail of a distant bump, has all but underflowed.
    return max(least, diagonal.max().scaleb(-400)).scaleb(-20)


class Tridiagonal:
    """From decimal sums, by Householder reflections."""

    def __init__(self, sums: equations.Sums, design: Design) -> None:
        self._sums, diagonal = sums, sums().diagonal()
        self.squared_targets, self.high = diagonal[-1], diagonal[:-1].sum()
        if rank := design.rank():
            # 1 / trace(S) for the leading block of full rank is below every nonzero eigenvalue.
            kept = np.ix_(*[[*range(rank), design.size]] * 2)
            self.low = (
                1 / (equations.solve(lambda: sums()[kept], 0, 1, design.frame()).R ** 2).sum()
            )
        else:
            self.low = _least_eigenvalue(diagonal[:-1])

    def profile(self, precision: int) -> Profile:
        diagonal, beside = [], []  # the latter are the squares of the entries next to the diagonal
        with digits(precision):
            A = np.roll(self._sums(), 1, axis=(0, 1))  # t first, so that it is not rotated
            while len(A):
                v = A[1:, 0].copy()
                diagonal.append(A[0, 0])
                beside.append(ZERO + v.dot(v))
                A = A[1:, 1:]
                if beside[-1]:
                    v[0] += beside[-1].sqrt().copy_sign(v[0])
                    factor = 2 / (v @ v)
                    p = A @ v * factor
                    change = np.outer(v, p - v * (p @ v * factor / 2))
                    A = A - change - change.T

        def at(penalty: Decimal) -> tuple[Decimal, Decimal]:
            with digits(precision):
                pivot = determinant = ONE
                for on, off in zip(diagonal[:0:-1], beside[:0:-1], strict=True):
                    pivot = on + penalty - off / pivot
                    determinant *= pivot / penalty
                return diagonal[0] - beside[0] / pivot, determinant

        return at


class SingularValues:
    """From float64: the singular values of Phi, t's components along them, and Phi's lengths."""

    def __init__(self, singular: Array, components: Array, lengths: Array) -> None:
        self._eigenvalues = to_decimals(np.append(singular, 0.0)[: len(components)]) ** 2
        self._squares = to_decimals(components) ** 2
        self.squared_targets, self.high = self._squares.sum(), self._eigenvalues.sum()
        self.low = _least_eigenvalue(to_decimals(lengths) ** 2)

    def profile(self, precision: int) -> Profile:
        def at(penalty: Decimal) -> tuple[Decimal, Decimal]:
            factors = 1 + self._eigenvalues / penalty
            return (self._squares / factors).sum(), factors.prod()

        return at
