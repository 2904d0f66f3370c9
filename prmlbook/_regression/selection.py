"""Choose a basis and a penalty by their error on held-out data (section 1.3)."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cached_property, reduce

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import (
    Array,
    Seed,
    generator,
    non_negative,
    observations,
    pairs,
    read_only,
    whole_number,
)
from prmlbook._numerics import leverage
from prmlbook._numerics.decimals import ZERO, digits
from prmlbook._numerics.solve import solve
from prmlbook._numerics.summary import Summary, summarise
from prmlbook._regression.basis import (
    Basis,
    count_distinct,
    design,
    is_polynomial,
    name_of,
    require_distinct,
)
from prmlbook._regression.least_squares import Curve, fit_least_squares, root_mean

# From a basis, its design, numbers of leading functions and penalties to a table of errors.
_Scorer = Callable[[Basis, Array, list[int], Array], Array]


class Selection:
    """The held-out error of every basis with every penalty, and the winner.

    Selections come from `hold_out`, `cross_validate` and `leave_one_out`. Of equal errors the
    first wins. The winner's own error is optimistic, because it was chosen for being low.
    """

    def __init__(
        self, x: Array, t: Array, bases: tuple[Basis, ...], penalties: Array, errors: Array
    ) -> None:
        self._bases, self._penalties, self._errors = bases, penalties, errors
        self._best = divmod(int(errors.argmin()), len(penalties))
        self._data = x.copy(), t.copy()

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
        return fit_least_squares(*self._data, basis=self.basis, penalty=self.penalty)

    def __repr__(self) -> str:
        return (
            f"Selection(basis={name_of(self.basis)}, penalty={self.penalty:g}, "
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
) -> Selection:
    r"""Fit each candidate to `x` and `t`, and score it on a validation set.

    Args:
        x: Training inputs, shape (N,).
        t: Training targets, shape (N,).
        x_valid: Validation inputs.
        t_valid: Validation targets.
        bases: The bases to compare.
        penalties: The values of $\lambda$ to try with each basis.

    Examples:
        >>> import prmlbook as pb
        >>> bases = [pb.PolynomialBasis(degree=M) for M in range(3)]
        >>> pb.hold_out([0, 1, 2], [1, 2, 4], [3], [5], bases=bases).basis
        PolynomialBasis(degree=1)
    """
    inputs, targets = pairs(x, t)
    new_inputs, new_targets = pairs(x_valid, t_valid, ("x_valid", "t_valid"))

    def score(basis: Basis, rows: Array, sizes: list[int], penalties: Array) -> Array:
        if not penalties.all():
            require_distinct(basis, rows)
        training = summarise(basis, rows, targets)
        held = summarise(basis, design(basis, new_inputs, training.size), new_targets)
        return _held_out_errors([(training, held)], sizes, penalties)

    return _select(inputs, targets, bases, penalties, score)


def cross_validate(
    x: ArrayLike,
    t: ArrayLike,
    *,
    bases: Iterable[Basis],
    penalties: ArrayLike = (0,),
    folds: int = 5,
    rng: Seed = 0,
) -> Selection:
    r"""$S$-fold cross-validation: each point is predicted by a fit that did not see its fold.

    Args:
        x: Inputs, shape (N,).
        t: Targets, shape (N,).
        bases: The bases to compare.
        penalties: The values of $\lambda$ to try with each basis.
        folds: $S$, from 2 to $N$.
        rng: Shuffles the points: the folds are `np.array_split(rng.permutation(N), folds)`,
            the same for every candidate.

    Examples:
        >>> import prmlbook as pb
        >>> bases = [pb.PolynomialBasis(degree=M) for M in range(5)]
        >>> pb.cross_validate(*pb.datasets.sine(40), bases=bases, folds=4).basis
        PolynomialBasis(degree=3)
    """
    inputs, targets = pairs(x, t)
    if whole_number("folds", folds, 2) > len(targets):
        raise ValueError(f"folds is {folds}, but there are {len(targets)} points; use fewer folds")
    groups = np.array_split(generator(rng).permutation(len(targets)), folds)

    def score(basis: Basis, rows: Array, sizes: list[int], penalties: Array) -> Array:
        if is_polynomial(basis) and not penalties.all():
            for group in groups:
                require_distinct(basis, np.delete(rows, group), "x without one of its folds")
        parts = [summarise(basis, rows[group], targets[group]) for group in groups]
        whole = reduce(Summary.plus, parts)
        return _held_out_errors(((whole.without(part), part) for part in parts), sizes, penalties)

    return _select(inputs, targets, bases, penalties, score)


def leave_one_out(
    x: ArrayLike, t: ArrayLike, *, bases: Iterable[Basis], penalties: ArrayLike = (0,)
) -> Selection:
    r"""Cross-validation with $S = N$, from a closed form that needs one fit in place of $N$.

    Args:
        x: Inputs, shape (N,).
        t: Targets, shape (N,).
        bases: The bases to compare.
        penalties: The values of $\lambda$ to try with each basis.

    Examples:
        >>> import prmlbook as pb
        >>> bases = [pb.PolynomialBasis(degree=0), pb.PolynomialBasis(degree=1)]
        >>> (pb.leave_one_out([0, 1, 2], [1, 2, 4], bases=bases).rms_errors ** 2).round(2).tolist()
        [[3.5], [0.75]]
    """
    inputs, targets = pairs(x, t)
    if len(targets) < 2:
        raise ValueError("x has one point, so leaving it out leaves nothing; pass at least two")

    def score(basis: Basis, rows: Array, sizes: list[int], penalties: Array) -> Array:
        needed = max(sizes)
        if (
            is_polynomial(basis)
            and not penalties.all()
            and count_distinct(rows, needed + 1) <= needed
        ):
            _, first, repeats = np.unique(rows, return_index=True, return_counts=True)
            require_distinct(basis, np.delete(rows, first[repeats.argmin()]), "x without one point")
        return leverage.rms_errors(basis, rows, targets, sizes, penalties)

    return _select(inputs, targets, bases, penalties, score)


def _select(
    x: Array, t: Array, bases: Iterable[Basis], penalties: ArrayLike, score: _Scorer
) -> Selection:
    if not isinstance(bases, Iterable):
        raise TypeError(f"bases is {bases!r}; pass a list, such as [PolynomialBasis(degree=3)]")
    candidates = tuple(bases)
    if not candidates:
        raise ValueError("bases is empty; pass at least one basis")
    grid = observations("penalties", penalties).flatten()
    non_negative("one of the penalties", grid.min())

    # Polynomials on one domain are nested, so the highest order's solution holds all the others.
    families: dict[object, list[tuple[int, int]]] = {}
    for index, basis in enumerate(candidates):
        if is_polynomial(basis):
            families.setdefault(basis.domain, []).append((basis.degree + 1, index))
        else:
            families[index] = [(0, index)]
    errors = np.empty((len(candidates), len(grid)))
    for members in families.values():
        largest = candidates[max(members)[1]]
        rows = design(largest, x)
        sizes = [size or rows.shape[1] for size, _ in members]
        errors[[index for _, index in members]] = score(largest, rows, sizes, grid)
    return Selection(x, t, candidates, grid, errors)


def _held_out_errors(
    splits: Iterable[tuple[Summary, Summary]], sizes: list[int], penalties: Array
) -> Array:
    totals, count, squares = np.full((len(sizes), len(penalties)), ZERO), 0, ZERO
    with digits(30):
        for training, held in splits:
            count, squares = count + held.count, squares + held.gram[-1, -1]
            for j, penalty in enumerate(penalties.tolist()):
                solution = solve(training, Decimal(penalty))
                totals[:, j] += [held.squared_error(solution.leading(size)) for size in sizes]
        # Exact fits tie at 0, so that rounding does not choose among them.
        totals[(totals < squares.scaleb(-60)) & (penalties == 0)] = ZERO
    return np.array([[root_mean(total, count) for total in row] for row in totals])
