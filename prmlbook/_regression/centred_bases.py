"""Bases that repeat one shape at several centres (section 3.1)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._inputs import Array, brief, column, new_inputs, positive


@dataclass(frozen=True, init=False, repr=False)
class CentredBasis:
    centres: tuple[float, ...]
    width: float
    constant: bool

    def __init__(self, *, centres: ArrayLike, width: float, constant: bool = True) -> None:
        if not isinstance(constant, bool | np.bool_):
            raise TypeError(f"constant is {constant!r}; pass True or False")
        if np.isscalar(centres):  # it could be meant as the number of functions
            raise TypeError(
                f"centres is {centres!r}; pass a list of positions, such as np.linspace(0, 1, 9)"
            )
        object.__setattr__(self, "centres", tuple(column("centres", centres).tolist()))
        object.__setattr__(self, "width", positive("width", width))
        object.__setattr__(self, "constant", bool(constant))

    def __call__(self, x: ArrayLike) -> Array:
        r"""The design matrix $\boldsymbol{\Phi}$, equation (3.16); for a scalar, one row."""
        points = new_inputs(x)
        columns = np.ones((self.constant + len(self.centres), *points.shape))
        with np.errstate(over="ignore", under="ignore"):
            for j, centre in enumerate(self.centres, start=self.constant):
                columns[j] = self._shape((points - centre) / self.width)
        return np.moveaxis(columns, 0, -1)

    def _shape(self, a: Array) -> Array:
        raise NotImplementedError

    def __repr__(self) -> str:
        constant = "" if self.constant else ", constant=False"
        name = type(self).__name__
        return f"{name}(centres={brief(self.centres)}, width={self.width:g}{constant})"


class GaussianBasis(CentredBasis):
    r"""The bumps $\phi_j(x) = \exp\{-(x - \mu_j)^2 / (2 s^2)\}$ of equation (3.4).

    Args:
        centres: The $\mu_j$, one for each bump.
        width: $s > 0$, not its square.
        constant: Whether $\phi_0(x) = 1$ comes first.

    Examples:
        >>> import prmlbook as pb
        >>> pb.GaussianBasis(centres=[0, 1], width=0.5)([0, 0.5]).round(4).tolist()
        [[1.0, 1.0, 0.1353], [1.0, 0.6065, 0.6065]]
    """

    def _shape(self, a: Array) -> Array:
        return np.exp(-0.5 * a * a)


class SigmoidBasis(CentredBasis):
    r"""The steps $\phi_j(x) = \sigma((x - \mu_j) / s)$ of equations (3.5) and (3.6).

    Args:
        centres: The $\mu_j$, where each step is half way up.
        width: $s > 0$.
        constant: Whether $\phi_0(x) = 1$ comes first.

    Examples:
        >>> import prmlbook as pb
        >>> pb.SigmoidBasis(centres=[0, 1], width=0.5, constant=False)(0).round(4).tolist()
        [0.5, 0.1192]
    """

    def _shape(self, a: Array) -> Array:
        return 1 / (1 + np.exp(-a))
