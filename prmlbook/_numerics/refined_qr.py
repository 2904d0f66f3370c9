"""The accelerator for any design matrix: QR in float64, then iterative refinement.

A penalty is least squares with the rows sqrt(alpha) I under the data. Their triangular factor T
has T^T T = S^-1 apart from rounding, which the steps of refinement remove: each measures with
32 digits how far the normal equations are from holding, and uses T to correct the weights.
Any other prior has its whitener in place of I, and T then gives the shift from its mean.
"""

import math
from decimal import Decimal
from functools import cached_property

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import EPSILON, digits
from prmlbook._numerics.double_double import (
    RESOLUTION,
    Pair,
    blocks,
    length,
    matmul,
    two_product,
    two_sum,
)
from prmlbook._numerics.series import Columns, Series
from prmlbook._numerics.spectrum import SingularValues, Spectrum
from prmlbook._regression.design import Data, Matrix, Prior

# A step gains at least six digits at the largest condition number allowed.
_MAX_STEPS = 5
# The relative error, as estimated from the condition number, that needs no correction.
_NEGLIGIBLE = 1e-13
# A component of t this many times the noise is signal under any penalty worth trying.
_WELL_ABOVE = 100
# With every scale between this and its reciprocal, no product below overflows or underflows.
_LEAST_SCALE = 1e-100


class RefinedQR:
    def __init__(self, data: Data[Matrix], prior: Prior | None = None) -> None:
        K = data.design.size
        self._data, self._prior = data, prior or Prior(np.zeros(K), np.eye(K))

    @cached_property
    def _triangle(self) -> Array:
        return _triangle(self._data)

    @np.errstate(all="ignore")
    def solve(self, alpha: float, beta: float, weights: bool) -> "FloatSolution | None":
        K, T = self._data.design.size, math.sqrt(beta) * self._triangle
        if alpha:
            T[:, -1] -= T[:, :-1] @ self._prior.mean
            T = _qr(T, math.sqrt(alpha) * np.column_stack([self._prior.whitener, np.zeros(K)]))
        if len(T) < K or not T.diagonal()[:K].all():
            Columns().require_condition(math.inf)
        lengths = np.hypot.reduce(T, axis=0)
        scales = np.append(lengths[lengths != 0], beta)
        if not ((scales > _LEAST_SCALE) & (scales < 1 / _LEAST_SCALE)).all():
            return None
        T = T[:K] * np.sign(T.diagonal()[:K, None])
        return FloatSolution(self._data, self._prior, self._triangle, alpha, beta, T, lengths)

    @np.errstate(all="ignore")
    def spectrum(self) -> Spectrum | None:
        R, (design, t, r) = self._triangle, self._data
        if not np.isfinite(R).all():
            return None
        # With the longest columns first, the small singular values keep their digits too.
        lengths = np.hypot.reduce(R[:, :-1], axis=0, initial=0)
        order = np.argsort(-lengths)
        Q, graded = np.linalg.qr(R[:, order], mode="complete")
        U, singular, V = np.linalg.svd(graded, full_matrices=len(R) > design.size)
        singular[singular < _NEGLIGIBLE * (np.abs(V) @ lengths[order])] = 0  # only rounding
        U = Q @ U
        components, K = R[:, -1] @ U, len(singular)
        noise = abs(components[-1]) + EPSILON * length(components)
        if noise < EPSILON / _NEGLIGIBLE * length(components):
            # The rounding of t's large part hides its small part, so take a rough fit away.
            large = (np.abs(components[:K]) > _WELL_ABOVE * noise) & (singular > 0)
            rough = np.where(large, components[:K] / singular, 0)
            w = two_sum((rough @ V)[None, np.argsort(order)], 0.0)
            rest = -Series(Columns(), w).residuals(design, t)[0]
            components = _triangle(Data(design, rest, r))[:, -1] @ U
            components[:K] += rough * singular
        return SingularValues(singular, components, lengths)


def _triangle(data: Data[Matrix]) -> Array:
    """R of [Phi, t] = Q R."""
    (design, t, _), root = data, data.root_weights()
    triangles = [
        _qr((np.vstack([design.rows[part].T, t[part]]) * root[part]).T)
        for part in blocks(len(t) or 1, design.size)
    ]
    return _qr(*triangles) if len(triangles) > 1 else triangles[0]


def _qr(*parts: Array) -> Array:
    return np.asarray(np.linalg.qr(np.concatenate(parts), mode="r"))


class FloatSolution:
    """From the triangle [T, c], for which T w = c, and the lengths of the stacked columns."""

    def __init__(
        self,
        data: Data[Matrix],
        prior: Prior,
        triangle: Array,
        alpha: float,
        beta: float,
        T: Array,
        lengths: Array,
    ) -> None:
        self._prior, self._triangle = prior, triangle  # the latter is of the data alone
        self._data, self.alpha, self.beta, self._T = data, alpha, beta, T[:, :-1]
        self._W = np.linalg.inv(self._T)
        stds = np.linalg.norm(self._W, axis=1)  # of the weights
        self._condition = float((lengths[:-1] * stds).max())
        Columns().require_condition(self._condition**2)
        w, miss = self._refined(two_sum(self._W @ T[:, -1], prior.mean), lengths[-1], stds.max())
        if not alpha:  # what is left of an exact fit is rounding
            miss *= miss > RESOLUTION * lengths[-1]
            keep = np.abs(w.high) * lengths[:-1] > RESOLUTION * lengths[-1]
            w = Pair(np.where(keep, w.high, 0.0), np.where(keep, w.low, 0.0))
        self.curve = Series(Columns(), Pair(w.high[None], w.low[None]))
        with digits(30):
            self.squared_error = Decimal(float(miss)) ** 2
            self.squared_targets = Decimal(length(data.root_weights() * data.t)) ** 2
            self.squared_weights = Decimal(length(self._from_prior(w))) ** 2

    def _from_prior(self, w: Pair) -> Array:
        return self._prior.whitener @ (w.high - self._prior.mean + w.low)

    def _refined(self, w: Pair, t_length: float, largest_std: float) -> tuple[Pair, float]:
        """The corrected weights, and the length of their residuals."""
        W, Phi, root = self._W, self._data.design.rows, self._data.root_weights()
        for _ in range(_MAX_STEPS):
            residuals, gradient = self._residuals_and_gradient(w)
            restraint = self._prior.whitener.T @ self._from_prior(w)
            step = W.T @ (self.beta * gradient - self.alpha * restraint)
            w = two_sum(w.high, w.low + W @ step)
            miss = length(root * (residuals - Phi @ (W @ step)))
            # The step's own error must be negligible beside both the residuals and the weights.
            size = min(math.sqrt(self.beta) * miss, np.abs(w.high).max() / largest_std)
            error = EPSILON * self._condition * length(step)
            if error <= max(_NEGLIGIBLE * size, EPSILON**2 * t_length):
                break
        return w, miss

    def _residuals_and_gradient(self, w: Pair) -> tuple[Array, Array]:
        """t - Phi w and Phi^T (t - Phi w), rounded only at the end."""
        design, t, r = self._data
        residuals, total = np.empty(len(t)), Pair(*np.zeros((2, 1, design.size)))
        for part in blocks(len(t), design.size):
            y = matmul(Pair(w.high[None], w.low[None]), design.rows[part].T)
            high, low = two_sum(t[part], -y.high)
            high, low = two_sum(high, low - y.low)
            residuals[part] = high[0]
            if r is not None:
                high, rounding = two_product(high, r[part])
                low = low * r[part] + rounding
            term = matmul(Pair(high, low), design.rows[part])
            high, rounding = two_sum(total.high, term.high)
            total = Pair(high, total.low + term.low + rounding)
        return residuals, (total.high + total.low)[0]

    @cached_property
    def _correction(self) -> Array:
        """L with L L^T = W^T S^-1 W, which would be I but for the rounding of W."""
        (design, t, _), root = self._data, self._data.root_weights()
        if EPSILON * self._condition <= _NEGLIGIBLE:
            return np.eye(design.size)
        W = math.sqrt(self.alpha) * (self._prior.whitener @ self._W)
        gram = W.T @ W
        for part in blocks(len(t), design.size):
            Q = matmul(Pair(self._W.T, np.zeros(1)), design.rows[part].T, slices=1).high
            Q *= math.sqrt(self.beta) * root[part]
            gram += Q @ Q.T
        return np.linalg.cholesky(gram)

    def leading_curves(self, sizes: list[int]) -> Series:
        assert sizes == [len(self._W)], "a basis of this kind is nested in no other"
        return self.curve

    @cached_property
    def root(self) -> Series:
        L = self._correction
        change = np.tril(np.linalg.solve(L, (np.eye(len(L)) - L) @ self._W.T))
        return Series(Columns(), two_sum(self._W.T, change))

    def log_determinant(self) -> float:
        diagonal = self._correction.diagonal() * self._T.diagonal()
        return 2 * float(np.log(diagonal / math.sqrt(self.alpha)).sum())

    def effective_parameters(self) -> Decimal:
        if EPSILON * self._condition <= _NEGLIGIBLE:  # a sum of squares, so a tiny gamma is right
            root = length((math.sqrt(self.beta) * self._triangle[:, :-1] @ self._W).ravel())
            with digits(30):
                return Decimal(root) ** 2
        left_to_prior = self.root.weights() @ self._prior.whitener.T
        gamma = len(self._W) - self.alpha * np.sum(left_to_prior**2)
        return Decimal.from_float(float(gamma))

    def covariance_and_whitener(self) -> tuple[Array, Array]:
        R = self.root.weights()
        return R.T @ R, self._correction.T @ self._T
