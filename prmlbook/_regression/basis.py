"""Bases: anything that turns inputs into a design matrix."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import (
    Array,
    brief,
    interval,
    new_inputs,
    observations,
    read_only,
    real_array,
    whole_number,
)
from prmlbook._regression.centred_bases import GaussianBasis, SigmoidBasis
from prmlbook._regression.design import Design, Matrix, Powers
from prmlbook._regression.labels import Labels, column_labels, with_columns

MAX_DEGREE = 50
MAX_FUNCTIONS = 2000

Basis: TypeAlias = Callable[[Any], ArrayLike]


@dataclass(frozen=True, repr=False)
class PolynomialBasis:
    r"""The powers $\boldsymbol{\phi}(x) = (1, x, \dots, x^M)^{\mathsf{T}}$ of equation (1.1).

    Any other callable that maps $N$ inputs to a matrix of $N$ rows and up to 2,000 columns
    is a basis too.

    Attributes:
        degree: The order $M$, from 0 to 50.
        domain: If given, `(low, high)` is mapped to $[0, 1]$ before powers are taken.
            Weights, and so penalties and priors, then refer to the rescaled input.

    Examples:
        >>> import prmlbook as pb
        >>> pb.PolynomialBasis(degree=2)([2, 3]).tolist()
        [[1.0, 2.0, 4.0], [1.0, 3.0, 9.0]]
        >>> pb.PolynomialBasis(degree=2, domain=(2000, 2020))(2010).tolist()
        [1.0, 0.5, 0.25]
    """

    degree: int
    _: KW_ONLY
    domain: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "degree", _degree(self.degree))
        if self.domain is not None:
            object.__setattr__(self, "domain", interval("domain", self.domain))

    def __call__(self, x: ArrayLike) -> Array:
        r"""The design matrix $\boldsymbol{\Phi}$, shape (N, M + 1); for a scalar, one row."""
        points = new_inputs(x)
        low, high = self.domain or (0.0, 1.0)
        with np.errstate(over="ignore"):
            powers = ((points - low) / (high - low))[..., None] ** np.arange(
                self.degree + 1, dtype=np.float64
            )
        if not np.isfinite(powers).all():
            raise ValueError(f"x**{self.degree} is too large for float64; rescale x with domain=")
        return powers

    def __repr__(self) -> str:
        domain = f", domain={self.domain}" if self.domain else ""
        return f"PolynomialBasis(degree={self.degree}{domain})"


@dataclass(frozen=True)
class LegendreBasis:
    r"""The Legendre polynomials $P_0, \dots, P_M$, with `domain` mapped to $[-1, 1]$.

    They span the same curves as the powers of $x$. But each stays between $-1$ and $1$ on the
    domain, so a curve with several bends needs only small weights. A penalty or a prior then
    holds back noise without flattening the curve.

    Attributes:
        degree: The order $M$, from 0 to 50.
        domain: `(low, high)`, usually the range of the inputs.

    Examples:
        >>> import prmlbook as pb
        >>> pb.LegendreBasis(degree=2, domain=(2000, 2020))([2000, 2015]).tolist()
        [[1.0, -1.0, 1.0], [1.0, 0.5, -0.125]]
    """

    degree: int
    _: KW_ONLY
    domain: tuple[float, float]

    def __post_init__(self) -> None:
        object.__setattr__(self, "degree", _degree(self.degree))
        object.__setattr__(self, "domain", interval("domain", self.domain))

    def __call__(self, x: ArrayLike) -> Array:
        r"""The design matrix $\boldsymbol{\Phi}$, shape (N, M + 1); for a scalar, one row."""
        points, (low, high) = new_inputs(x), self.domain
        with np.errstate(all="ignore"):
            z = 2 * ((points - low) / (high - low)) - 1
            Phi = np.polynomial.legendre.legvander(z, self.degree)
        if not np.isfinite(Phi).all():
            raise ValueError(f"x is too far outside {self.domain} for float64; widen the domain")
        return Phi.reshape(*points.shape, self.degree + 1)


class StandardisedBasis:
    r"""A constant, then each input column less its mean and divided by its standard deviation.

    This is a linear model of several inputs. Standardising lets one penalty or prior suit
    columns in different units. New inputs are shifted and scaled as the given ones were.

    Args:
        x: The inputs to take means and scales from, shape (N, D). The labels of a data frame
            are kept, and the columns of later data frames are matched to them.

    Examples:
        >>> import prmlbook as pb
        >>> basis = pb.StandardisedBasis([[1, 100], [3, 500]])
        >>> basis
        StandardisedBasis(means=[2, 300], scales=[1, 200])
        >>> basis([[4, 200]]).tolist()
        [[1.0, 2.0, -0.5]]
    """

    __slots__ = ("_columns", "_means", "_scales")

    def __init__(self, x: ArrayLike) -> None:
        table = observations("x", x)
        table = table.reshape(len(table), -1)
        with np.errstate(all="ignore"):
            # Values a few roundings apart, such as 0.1 + 0.2 and 0.3, are one value.
            constant = (abs(table - table[0]) <= 4 * np.spacing(abs(table[0]))).all(axis=0)
            self._means = np.where(constant, table[0], table.mean(axis=0))
            self._scales = np.where(constant, 1.0, table.std(axis=0))
        if not ((self._scales > 1e-150) & (self._scales < np.inf)).all():
            raise ValueError("the variance of x is outside the range of float64; rescale x")
        self._columns = column_labels(x)

    @property
    def means(self) -> Array:
        """The mean of each column, shape (D,)."""
        return read_only(self._means)

    @property
    def scales(self) -> Array:
        """The standard deviation of each column, dividing by $N$; 1 for a constant column."""
        return read_only(self._scales)

    @property
    def columns(self) -> Labels:
        """The column labels, or None. Weight $j$ belongs to `columns[j - 1]`."""
        return self._columns

    def __call__(self, x: ArrayLike) -> Array:
        r"""The design matrix $\boldsymbol{\Phi}$, shape (N, D + 1)."""
        table, D = real_array("x", with_columns("x", x, self._columns)), len(self._means)
        if D == 1 and table.ndim < 2:
            table = table.reshape(-1, 1)
        if table.shape[1:] != (D,):
            raise ValueError(
                f"x has shape {table.shape}, but the basis has {D} input columns; "
                f"pass shape (N, {D}), with one observation in each row"
            )
        return np.column_stack([np.ones(len(table)), (table - self._means) / self._scales])

    def _values(self) -> tuple[object, ...]:
        return self._columns, *self._means.tolist(), *self._scales.tolist()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StandardisedBasis) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        if self._columns:
            return f"StandardisedBasis(columns={list(self._columns)})"
        return f"StandardisedBasis(means={brief(self._means)}, scales={brief(self._scales)})"


def name_of(basis: Basis) -> str:
    """How a basis prints: a function by its name, without its address."""
    return getattr(basis, "__name__", None) or repr(basis)


def _degree(value: object) -> int:
    degree = whole_number("degree", value, 0)
    if degree > MAX_DEGREE:
        raise ValueError(f"degree is {degree}, above the limit of {MAX_DEGREE}; lower the degree")
    return degree


def has_one_input(basis: Basis) -> bool:
    """Such a basis acts on each element of an array of any shape."""
    return type(basis) in (PolynomialBasis, LegendreBasis, GaussianBasis, SigmoidBasis)


def own_columns(basis: Basis) -> tuple[Labels, int | None]:
    """The labels and the number of the input columns, where the basis knows them."""
    if isinstance(basis, StandardisedBasis):
        return basis.columns, len(basis.means)
    return None, None


def nested_families(bases: Sequence[Basis]) -> list[list[tuple[int | None, int]]]:
    """Groups in which each basis is the first so many functions of the last.

    A member is its number of functions (None for all), and its position in `bases`.
    """
    families: dict[object, list[tuple[int | None, int]]] = {}
    for index, basis in enumerate(bases):
        if type(basis) is PolynomialBasis:
            families.setdefault(basis.domain, []).append((basis.degree + 1, index))
        else:
            families[index] = [(None, index)]
    return [sorted(members) for members in families.values()]


def require_basis(basis: Basis) -> None:
    if isinstance(basis, type) or not callable(basis):
        raise TypeError(
            f"basis is {basis!r}; pass PolynomialBasis(degree=...) "
            "or a function that returns a design matrix"
        )


def design(basis: Basis, x: Array, size: int | None = None) -> Design:
    """The basis at the inputs x. `size` is the number of functions that a fit expects."""
    require_basis(basis)
    if has_one_input(basis) and x.ndim != 1:
        kind = "a polynomial" if hasattr(basis, "degree") else type(basis).__name__
        raise ValueError(
            f"x has shape {x.shape}, but {kind} has one input; "
            "pass one column, or use StandardisedBasis(x) for several"
        )
    if type(basis) is PolynomialBasis:  # a subclass may compute other functions
        return Powers(x, basis.degree + 1, basis.domain or (0.0, 1.0))
    Phi = real_array("the matrix from basis", basis(x.copy()))
    if Phi.ndim != 2 or len(Phi) != len(x) or Phi.shape[1] == 0 or size not in (None, Phi.shape[1]):
        raise ValueError(
            f"basis returned shape {Phi.shape}; return one row for each input and one column "
            f"for each function, shape ({len(x)}, {size or 'K'})"
        )
    if Phi.shape[1] > MAX_FUNCTIONS:
        raise ValueError(
            f"basis has {Phi.shape[1]} functions, above the limit of {MAX_FUNCTIONS}; use fewer"
        )
    return Matrix(np.asfortranarray(Phi), Phi.shape[1])
