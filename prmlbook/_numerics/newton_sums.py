"""The accelerator for polynomials: sums over Newton's polynomials in float64.

A first attempt makes one pass over the data. Where that leaves too few digits, a second takes
a curve away from the targets and makes the columns orthogonal before summing (CholeskyQR2).
Either way the sums are then converted to powers of x, and solved by the definition.
"""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import EPSILON, ONE, ZERO, Decimals, digits, to_decimals
from prmlbook._numerics.double_double import RESOLUTION, Pair, blocks, length
from prmlbook._numerics.newton import Newton
from prmlbook._numerics.spectrum import Spectrum, Tridiagonal
from prmlbook._regression import equations
from prmlbook._regression.design import Data, Powers, Prior

# Up to this many points the second attempt takes a few milliseconds, so the first is skipped.
_FEW_POINTS = 10_000
# Rounding is amplified by the square of the columns' condition number in the first attempt, and
# by the number itself in the second. Up to this factor, eleven digits are left.
_MAX_AMPLIFICATION = 2e4
# The largest estimated error to accept in the weights, relative to the largest weight.
_WEIGHT_TOLERANCE = Decimal("5e-11")
# A smaller residual, relative to the targets, would not have ten digits in a pair of floats.
_LEAST_RESIDUAL = 1e-20
# Below this, a sum of squares may hold terms that underflowed.
_LEAST_SQUARE = 1e-250


class RoundedSums(NamedTuple):
    """(Z W)^T (Z W), where Z has Newton's polynomials and t less a curve through the nodes."""

    newton: Newton
    heights: Array  # of that curve
    used: list[int]  # the columns of Z that are not zero
    W: Array  # upper triangular
    gram: Array

    def factor(self) -> Decimals:
        """F such that [Phi, t] = Z W F^T."""
        K, W = len(self.newton.nodes), to_decimals(self.W)
        F = np.full((K + 1, K + 1), ZERO)
        F[:K, :K] = self.newton.powers()
        F[K, :K], F[K, K] = self.newton.interpolate(self.heights), ONE
        F = F[:, self.used]
        for j in reversed(range(len(W))):
            F[:, j] = (F[:, j] - F[:, j + 1 :] @ W[j, j + 1 :]) / W[j, j]
        return F

    def sums(self) -> Decimals:
        F = self.factor()
        return F @ to_decimals(self.gram) @ F.T

    def determine_weights(self, solution: equations.DecimalSolution) -> bool:
        """An error E in `gram` moves the weights m by beta S F E F^T [m, -1], to first order."""
        with digits(solution.precision):
            F, R, m = self.factor(), solution.R, solution.m
            sensitivity = np.abs(R.T @ (R @ F[:-1])).max() * Decimal(solution.beta)
            error = sensitivity * Decimal(2 * EPSILON) * np.abs(m @ F[:-1] - F[-1]).max()
            return not solution.squared_error or error <= _WEIGHT_TOLERANCE * np.abs(m).max()


class NewtonSums:
    def __init__(self, data: Data[Powers], prior: Prior | None = None) -> None:
        self._data, self._prior = data, prior

    def solve(self, alpha: float, beta: float, weights: bool) -> equations.DecimalSolution | None:
        for rounded in self._attempts():
            solution = equations.solve(rounded.sums, alpha, beta, rounded.newton, self._prior)
            if not weights or rounded.determine_weights(solution):
                return solution
        return None

    def spectrum(self) -> Spectrum | None:
        return next((Tridiagonal(r.sums, self._data.design) for r in self._attempts()), None)

    def _attempts(self) -> Iterator[RoundedSums]:
        if len(self._data.t) > _FEW_POINTS and self._one_pass:
            yield self._one_pass
        if self._orthogonalised:
            yield self._orthogonalised

    @cached_property
    @np.errstate(all="ignore")
    def _one_pass(self) -> RoundedSums | None:
        design, t, _ = self._data
        newton, used = design.frame(), list(range(design.size + 1))
        level = t[design.sample].mean(keepdims=True)
        gram = self._gram(newton, t, level[0], used)
        W = _whitener(gram, _MAX_AMPLIFICATION**0.5)
        if W is None:
            return None
        scales = np.ldexp(1.0, -np.frexp(gram.diagonal())[1] // 2)
        return RoundedSums(newton, level, used, np.diag(scales), gram * scales * scales[:, None])

    @cached_property
    @np.errstate(all="ignore")
    def _orthogonalised(self) -> RoundedSums | None:
        design, t, _ = self._data
        root = self._data.root_weights()
        newton, nodes = design.newton(root)
        with digits(equations.FIRST_PRECISION):
            curve = Pair.of(newton.interpolate(t[nodes])[None])
        rest = np.empty(len(t))
        for part in blocks(len(t), 1):
            y = newton.combine(curve, design.rows[part])
            rest[part] = t[part] - y.high[0] - y.low[0]
        miss = length(root * rest)
        exact = miss <= _LEAST_RESIDUAL * length(root * t)
        if exact and not miss <= RESOLUTION * np.median(np.abs(root * t)) * len(t) ** 0.5:
            return None  # too small to measure, yet not negligible beside a typical target
        used = [*range(len(nodes))] + ([] if exact else [design.size])
        W = _whitener(self._gram(newton, rest, 0, used), _MAX_AMPLIFICATION)
        if W is None:
            return None
        return RoundedSums(newton, t[nodes], used, W, self._gram(newton, rest, 0, used, W))

    def _gram(
        self, newton: Newton, t: Array, level: float, used: list[int], W: Array | None = None
    ) -> Array:
        design, _, r = self._data
        parts = list(blocks(len(t), design.size + 1))
        buffer = np.empty((design.size + 1, parts[0].stop))
        grams = np.zeros((len(used), len(used), len(parts)))  # numpy sums the last axis pairwise
        for index, part in enumerate(parts):
            Z = newton.columns(design.rows[part], buffer[:, : part.stop - part.start])
            np.subtract(t[part], level, Z[-1])
            Z = Z if r is None else Z * np.sqrt(r[part])
            Z = Z if len(used) == len(Z) else Z[used]
            Z = Z if W is None else W.T @ Z
            for j, row in enumerate(Z):  # on so few rows, this is faster than Z @ Z.T
                grams[j, j:, index] = Z[j:] @ row
        upper = grams.sum(axis=-1)
        return upper + np.triu(upper, 1).T


def _whitener(gram: Array, max_condition: float) -> Array | None:
    """An upper triangular W with W^T gram W = I, or None if the columns are too alike."""
    if not (np.isfinite(gram).all() and gram.diagonal().min() > _LEAST_SQUARE):
        return None
    try:
        W = np.linalg.inv(np.linalg.cholesky(gram).T)
    except np.linalg.LinAlgError:
        return None
    return W if np.linalg.norm(np.sqrt(gram.diagonal())[:, None] * W) <= max_condition else None
