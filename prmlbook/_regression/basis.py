"""Bases: anything that turns inputs into a design matrix."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import Array, interval, real_array, whole_number

MAX_DEGREE = 50
MAX_FUNCTIONS = 200

Basis: TypeAlias = Callable[[Any], ArrayLike]


@dataclass(frozen=True, repr=False)
class PolynomialBasis:
    r"""The powers $\boldsymbol{\phi}(x) = (1, x, \dots, x^M)^{\mathsf{T}}$ of equation (1.1).

    Any other callable that maps $N$ inputs to a matrix of $N$ rows and up to 200 columns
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
        object.__setattr__(self, "degree", whole_number("degree", self.degree, 0))
        if self.degree > MAX_DEGREE:
            raise ValueError(
                f"degree is {self.degree}, above the limit of {MAX_DEGREE}; lower the degree"
            )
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


def is_polynomial(basis: Basis) -> TypeGuard[PolynomialBasis]:
    # A subclass may compute other functions, so it is treated as any other callable.
    return type(basis) is PolynomialBasis


def new_inputs(x: object) -> Array:
    """Points to predict at. A single column becomes a vector."""
    points = real_array("x", x)
    return points[:, 0] if points.shape[1:] == (1,) else points


def design(basis: Basis, x: Array, size: int | None = None) -> Array:
    """What the solver reads for each observation.

    That is a row of the design matrix, or for a polynomial x itself: its powers would lose
    digits as soon as they were rounded. `size` is the number of columns that a fit expects.
    """
    if is_polynomial(basis):
        if x.ndim != 1:
            raise ValueError(
                f"x has shape {x.shape}, but a polynomial has one input; pick a column"
            )
        return x
    if isinstance(basis, type) or not callable(basis):
        raise TypeError(
            f"basis is {basis!r}; pass PolynomialBasis(degree=...) "
            "or a function that returns a design matrix"
        )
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
    return Phi


def design_at(basis: Basis, x: object, size: int | None) -> tuple[Array, tuple[int, ...]]:
    """The design for points to predict at, and the shape that the predictions should have."""
    points = new_inputs(x)
    if is_polynomial(basis) or points.ndim == 0:
        return design(basis, points.reshape(-1), size), points.shape
    return design(basis, points, size), points.shape[:1]


def count_distinct(x: Array, enough: int) -> int:
    """The number of distinct inputs, counted no further than `enough`."""
    seen: set[float] = set()
    for start in range(0, len(x), 1024):
        seen.update(x[start : start + 1024].tolist())
        if len(seen) >= enough:
            return enough
    return len(seen)


def require_distinct(basis: Basis, x: Array, name: str = "x") -> None:
    """Without a penalty, a polynomial of order M needs M + 1 distinct inputs."""
    if is_polynomial(basis) and (found := count_distinct(x, basis.degree + 1)) <= basis.degree:
        raise ValueError(
            f"{name} has {found} distinct inputs, but degree {basis.degree} needs "
            f"{basis.degree + 1}; lower the degree, add data or pass a positive penalty"
        )
