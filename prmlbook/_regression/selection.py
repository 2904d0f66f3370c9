"""Choose a basis and a penalty by their error on held-out data (section 1.3)."""

from collections.abc import Callable, Iterable
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import (
    Array,
    Seed,
    generator,
    non_negative,
    observations,
    read_only,
    whole_number,
)
from prmlbook._regression.basis import Basis, name_of, nested_families
from prmlbook._regression.design import Data, Design, joined
from prmlbook._regression.least_squares import Curve, rms_errors
from prmlbook._regression.model import Model
from prmlbook._regression.problem import Problem, Solution

# From a model, its data, numbers of leading functions and penalties to each penalty's errors.
_Scorer = Callable[[Model, Data[Design], list[int], list[float]], list[Array]]

# Where 1 - H_nn is below the first of these, subtracting would lose two digits or more.
# Below the second, even the other way to find it would lose four, so the point is refitted.
_SMALL_GAP, _TINY_GAP = 1e-2, 1e-8


class Selection:
    """The held-out error of every basis with every penalty, and the winner.

    Selections come from `hold_out`, `cross_validate` and `leave_one_out`. Of equal errors the
    first wins. The winner's own error is optimistic, because it was chosen for being low.
    """

    def __init__(
        self,
        bases: tuple[Basis, ...],
        penalties: Array,
        errors: Array,
        model: Model,
        data: Data[Design],
    ) -> None:
        self._bases, self._penalties, self._errors = bases, penalties, errors
        self._best = divmod(int(errors.argmin()), len(penalties))
        self._model, self._data = model, data

    @property
    def bases(self) -> tuple[Basis, ...]:
        """The bases compared."""
        return self._bases

    @property
    def penalties(self) -> Array:
        """The penalties compared."""
        return read_only(self._penalties)

    @property
    def rms_errors(self) -> Array:
        r"""$E_{\mathrm{RMS}}$ over all held-out points, shape (bases, penalties)."""
        return read_only(self._errors)

    @property
    def basis(self) -> Basis:
        """The winning basis."""
        return self._bases[self._best[0]]

    @property
    def penalty(self) -> float:
        """The winning penalty."""
        return float(self._penalties[self._best[1]])

    @property
    def rms_error(self) -> float:
        """The winner's held-out error."""
        return float(self._errors[self._best])

    @property
    def curve(self) -> Curve:
        """The winner, fitted to all of `x` and `t`."""
        return self._curve

    @cached_property
    def _curve(self) -> Curve:
        return Curve(self._model, self._data, Problem(self._data).solve(self.penalty))

    def __repr__(self) -> str:
        name = name_of(self.basis).replace("<lambda>", f"bases[{self.bases.index(self.basis)}]")
        return (
            f"Selection(basis={name}, penalty={self.penalty:g}, "
            f"rms_error={self.rms_error:.6g}, candidates={self._errors.size})"
        )


def hold_out(
    x: ArrayLike,
    t: ArrayLike,
    x_valid: ArrayLike,
    t_valid: ArrayLike,
    *,
    bases: Iterable[Basis],
    penalties: ArrayLike = (0,),
    sample_weight: ArrayLike | None = None,
    valid_weight: ArrayLike | None = None,
) -> Selection:
    r"""Fit each candidate to `x` and `t`, and score it on a validation set.

    Args:
        x: Training inputs, shape (N,) or (N, D).
        t: Training targets, shape (N,).
        x_valid: Validation inputs.
        t_valid: Validation targets.
        bases: The bases to compare.
        penalties: The values of $\lambda$ to try with each basis.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.
        valid_weight: The weight of each validation point in the error.

    Examples:
        >>> import prmlbook as pb
        >>> bases = [pb.PolynomialBasis(degree=M) for M in range(3)]
        >>> pb.hold_out([0, 1, 2], [1, 2, 4], [3], [5], bases=bases).basis
        PolynomialBasis(degree=1)
    """

    def score(model: Model, data: Data[Design], sizes: list[int], grid: list[float]) -> list[Array]:
        held = model.read(x_valid, t_valid, valid_weight, ("x_valid", "t_valid", "valid_weight"))[1]
        return _held_out_errors(Problem(data, comparing=True), sizes, grid, held)

    return _select(x, t, sample_weight, bases, penalties, score)


def cross_validate(
    x: ArrayLike,
    t: ArrayLike,
    *,
    bases: Iterable[Basis],
    penalties: ArrayLike = (0,),
    folds: int = 5,
    rng: Seed = 0,
    sample_weight: ArrayLike | None = None,
) -> Selection:
    r"""$S$-fold cross-validation: each point is predicted by a fit that did not see its fold.

    Args:
        x: Inputs, shape (N,) or (N, D).
        t: Targets, shape (N,).
        bases: The bases to compare.
        penalties: The values of $\lambda$ to try with each basis.
        folds: $S$, from 2 to $N$.
        rng: Shuffles the points: the folds are `np.array_split(rng.permutation(N), folds)`,
            the same for every candidate.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.
            It weights the held-out errors too.

    Examples:
        >>> import prmlbook as pb
        >>> bases = [pb.PolynomialBasis(degree=M) for M in range(5)]
        >>> pb.cross_validate(*pb.datasets.sine(40), bases=bases, folds=4).basis
        PolynomialBasis(degree=3)
    """
    folds, random = whole_number("folds", folds, 2), generator(rng)
    groups: list[np.ndarray] = []

    def score(model: Model, data: Data[Design], sizes: list[int], grid: list[float]) -> list[Array]:
        N = len(data.t)
        if folds > N:
            raise ValueError(f"folds is {folds}, but there are {N} points; use fewer folds")
        if not groups:
            groups.extend(map(np.sort, np.array_split(random.permutation(N), folds)))
        table = np.zeros((len(grid), len(sizes)))
        for group in groups:
            problem, held = _without(data, group, "x without one of its folds"), data.take(group)
            errors = _held_out_errors(problem, sizes, grid, held)
            share = held.root_total_weight() / data.root_total_weight()
            table = np.hypot(table, share * np.array(errors))
        return list(table)

    return _select(x, t, sample_weight, bases, penalties, score)


def leave_one_out(
    x: ArrayLike,
    t: ArrayLike,
    *,
    bases: Iterable[Basis],
    penalties: ArrayLike = (0,),
    sample_weight: ArrayLike | None = None,
) -> Selection:
    r"""Cross-validation with $S = N$, from a closed form that needs one fit in place of $N$.

    Args:
        x: Inputs, shape (N,) or (N, D).
        t: Targets, shape (N,).
        bases: The bases to compare.
        penalties: The values of $\lambda$ to try with each basis.
        sample_weight: A weight $r_n \ge 0$ for each observation, as in `fit_least_squares`.
            It weights the held-out errors too.

    Examples:
        >>> import prmlbook as pb
        >>> bases = [pb.PolynomialBasis(degree=0), pb.PolynomialBasis(degree=1)]
        >>> (pb.leave_one_out([0, 1, 2], [1, 2, 4], bases=bases).rms_errors ** 2).round(2).tolist()
        [[3.5], [0.75]]
    """

    def score(model: Model, data: Data[Design], sizes: list[int], grid: list[float]) -> list[Array]:
        if len(data.t) < 2:
            raise ValueError("x has one point, so leaving it out leaves nothing; pass at least two")
        problem = Problem(data, comparing=True)
        return [rms_errors(_left_out(problem.solve(p), sizes, data), data, p > 0) for p in grid]

    return _select(x, t, sample_weight, bases, penalties, score)


def _left_out(solution: Solution, sizes: list[int], data: Data[Design]) -> Array:
    """The residual at each point of the fit to all the others, one row for each size.

    The fitted values are H t, with H = Phi S Phi^T = Q^T Q. Leaving out point n divides its
    residual by the gap 1 - H_nn.
    """
    Q = solution.root.at(data.design)
    Q *= data.root_weights()
    # Ridge is least squares with the rows sqrt(lambda) I under the data. These are theirs in Q.
    extra = solution.alpha**0.5 * solution.root.weights() if solution.alpha else Q[:, :0]
    residuals = _residuals(solution, sizes, data)
    for row, size in zip(residuals, sizes, strict=True):
        gaps = 1 - np.einsum("ij,ij->j", Q[:size], Q[:size])
        if len(close := np.flatnonzero(gaps < _SMALL_GAP)):
            # H_nn (1 - H_nn) is the sum of H_nm^2 over all other rows m, where nothing cancels.
            H = np.hstack([Q[:size, close].T @ part[:size] for part in (Q, extra)])
            H[np.arange(len(close)), close] = 0
            gaps[close] = np.einsum("ij,ij->i", H, H) / (1 - gaps[close])
        row /= np.maximum(gaps, _TINY_GAP)
    for n in np.flatnonzero(gaps < _TINY_GAP).tolist():  # the largest size has the smallest gaps
        try:
            # A lone point far from the rest should give a large error, and not a refusal.
            refit = _without(data, n, "x without one point").solve_unless_singular(solution.alpha)
        except ValueError as error:
            raise ValueError(f"after leaving out one point, {error}") from None
        residuals[:, [n]] = _residuals(refit, sizes, data.take([n]))
    return residuals


def _without(data: Data[Design], held: np.ndarray | int, name: str) -> Problem:
    kept = np.ones(len(data.t), dtype=bool)
    kept[held] = False
    return Problem(data.take(kept), name, comparing=True)


def _residuals(solution: Solution, sizes: list[int], held: Data[Design]) -> Array:
    return solution.leading_curves(sizes).residuals(held.design, held.t)


def _held_out_errors(
    problem: Problem, sizes: list[int], grid: list[float], held: Data[Design]
) -> list[Array]:
    return [rms_errors(_residuals(problem.solve(p), sizes, held), held, p > 0) for p in grid]


def _select(
    x: ArrayLike,
    t: ArrayLike,
    sample_weight: ArrayLike | None,
    bases: Iterable[Basis],
    penalties: ArrayLike,
    score: _Scorer,
) -> Selection:
    if not isinstance(bases, Iterable):
        raise TypeError(f"bases is {bases!r}; pass a list, such as [PolynomialBasis(degree=3)]")
    candidates = tuple(bases)
    if not candidates:
        raise ValueError("bases is empty; pass at least one basis")
    grid = observations("penalties", penalties).flatten()
    non_negative("one of the penalties", grid.min())

    errors = np.empty((len(candidates), len(grid)))
    for members in nested_families(candidates):
        model, data = Model(candidates[members[-1][1]]).read(x, t, sample_weight)
        sizes = [size or data.design.size for size, _ in members]
        table = score(model, data, sizes, grid.tolist())
        errors[[index for _, index in members]] = np.transpose(table)
    model, data = Model(candidates[errors.argmin() // len(grid)]).read(x, t, sample_weight)
    return Selection(candidates, grid, errors, model, joined(data))
