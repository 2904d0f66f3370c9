"""The lasso: least squares with a penalty on the sum of |w_j| (section 3.1.4).

Call c = Phi^T (t - Phi w) the pull of the data on each weight. w minimises (3.29) with q = 1
exactly when

    c_j = (lambda / 2) sign(w_j)    for each active weight, which is one that is not 0,
    |c_j| <= lambda / 2             for each weight that is 0.

Starting from w = 0, we release the weight that breaks the second rule most. While it grows, the
active weights move so as to keep the first rule. Each step lowers (3.29), and the steps end
at the solution itself, however alike the columns are. The arithmetic is that of `equations`.
"""

from dataclasses import dataclass
from decimal import Decimal

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import non_negative
from prmlbook._numerics.decimals import ZERO, Decimals
from prmlbook._numerics.series import DecimalSeries, Frame
from prmlbook._regression.basis import Basis
from prmlbook._regression.equations import with_enough_digits
from prmlbook._regression.least_squares import Curve
from prmlbook._regression.model import Model
from prmlbook._regression.problem import Definition, Problem

MAX_RELEASES_PER_WEIGHT = 100  # a few are usual
_MAX_WORK = 120_000_000  # decimal multiplications to form the sums: about 30 seconds
_TOLERANCE = Decimal("1e-25")  # on the two rules, relative to lambda: far below its rounding
_NEVER = Decimal("inf")


def fit_lasso(
    x: ArrayLike,
    t: ArrayLike,
    *,
    basis: Basis,
    penalty: float,
    sample_weight: ArrayLike | None = None,
) -> Curve:
    r"""Minimise $E_D(\mathbf{w}) + (\lambda / 2) \sum_j |w_j|$, equation (3.29) with $q = 1$.

    The weights that drop out are exactly 0. Where columns repeat, several solutions can give
    the same fit to the data, and one with independent columns is returned. The limit on size
    is about 10,000 points for 100 functions, or 500,000 for 10.

    Args:
        x: Inputs, shape (N,) or (N, D). There may be fewer of them than weights.
        t: Targets, shape (N,).
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        penalty: $\lambda \ge 0$. It covers $w_0$ too. scikit-learn's `alpha` is $\lambda / (2N)$.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.

    Raises:
        ValueError: If the search has not ended after 100 steps for each weight.

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.PolynomialBasis(degree=1)
        >>> pb.fit_lasso([0, 1, 2], [1, 2, 4], basis=line, penalty=6).weights.tolist()
        [0.0, 1.4]
    """
    penalty = non_negative("penalty", penalty)
    model, data = Model(basis).read(x, t, sample_weight)
    if not penalty:
        return Curve(model, data, Problem(data).solve(alpha=0))
    if data.design.work() > _MAX_WORK:
        raise ValueError(
            f"{len(data.t):,} points with {data.design.size} functions are above the lasso's "
            "limit on size; use fewer basis functions or fit a subsample"
        )
    frame = data.design.frame()
    solution = with_enough_digits(
        Definition(data).sums, lambda G, precision: _solve(G, penalty, frame, precision)
    )
    return Curve(model, data, solution)


@dataclass
class _Solution:
    """A `problem.Fit`."""

    curve: DecimalSeries
    squared_error: Decimal
    squared_targets: Decimal
    alpha: float
    beta: float = 1.0


def _solve(G: Decimals, penalty: float, frame: Frame, precision: int) -> _Solution | None:
    """The solution, or None if this precision is too low."""
    Phi_Phi, Phi_t, t_t = G[:-1, :-1], G[:-1, -1], G[-1, -1]
    threshold, rounding = Decimal(penalty) / 2, Decimal(10) ** (5 - precision)
    slack, lengths = _TOLERANCE * threshold, np.sqrt(Phi_Phi.diagonal())
    weights = _Weights(Phi_Phi, tie=rounding.sqrt())
    for _ in range(MAX_RELEASES_PER_WEIGHT * len(Phi_t)):
        w, active = weights.w, weights.active
        pull = Phi_t - Phi_Phi[:, active] @ w[active]
        size = t_t.sqrt() + lengths @ abs(w)  # of the terms in t - Phi w
        broken = abs(pull[active] - threshold * np.sign(w[active])) > slack
        if broken.any() or rounding * size * lengths.max() > slack:
            return None
        j = int(abs(pull).argmax())
        if abs(pull[j]) <= threshold + slack:
            squared_error = t_t - w @ (Phi_t + pull)
            if rounding * size**2 > _TOLERANCE * squared_error:
                return None
            return _Solution(DecimalSeries(frame, w[None], precision), squared_error, t_t, penalty)
        if not weights.release(j, 1 if pull[j] > 0 else -1, abs(pull[j]) - threshold):
            return None
    raise ValueError(
        f"the lasso did not converge in {MAX_RELEASES_PER_WEIGHT} steps for each weight; "
        "raise the penalty or use fewer basis functions"
    )


class _Weights:
    """w, its active entries, and the inverse of Phi^T Phi for those entries alone."""

    def __init__(self, Phi_Phi: Decimals, tie: Decimal) -> None:
        self._Phi_Phi, self._tie = Phi_Phi, tie
        self.w: Decimals = np.full(len(Phi_Phi), ZERO)
        self.active: list[int] = []
        self._inverse: Decimals = np.full((0, 0), ZERO)

    def release(self, j: int, sign: int, excess: Decimal) -> bool:
        """Move w_j from 0 until its excess pull is gone. False if rounding prevents that."""
        while True:  # every pass but the last drops an active weight
            moving = [*self.active, j]
            # Along this direction, the pull on the active weights stays as it is.
            direction = sign * np.append(-self._inverse @ self._Phi_Phi[self.active, j], 1)
            curvature = sign * self._Phi_Phi[j, moving] @ direction
            # With no curvature, column j is a mix of the active ones, and must replace one.
            full_step = excess / curvature if curvature > 0 else _NEVER
            pairs = zip(self.w[self.active], direction[:-1], strict=True)
            to_zero = [-w / d if w * d < 0 else _NEVER for w, d in pairs]
            step = min([full_step, *to_zero])
            if step == _NEVER:
                return False
            self.w[moving] += step * direction
            excess -= step * curvature
            stopped = [i for i, far in enumerate(to_zero) if far <= step + self._tie * abs(step)]
            if not stopped:
                grown = np.outer(direction, direction) / curvature
                grown[:-1, :-1] += self._inverse  # the inverse of a partitioned matrix, (2.76)
                self.active, self._inverse = moving, grown
                return True
            for i in reversed(stopped):
                self._drop(i)

    def _drop(self, i: int) -> None:
        self.w[self.active.pop(i)] = ZERO
        row = self._inverse[i]
        shrunk = self._inverse - np.outer(row, row / row[i])
        self._inverse = np.delete(np.delete(shrunk, i, axis=0), i, axis=1)
