"""The sums in the normal equations, with no rounding: every float is an integer times 2^e."""

from decimal import Decimal

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.chebyshev import chunks
from prmlbook._numerics.decimals import ZERO, Decimals, exactly

# Points times functions squared: about a minute's work.
MAX_WORK = 2 * 10**9
# 4096 products of two 20-bit integers add up to less than 2^53, so float64 sums them exactly.
_ROWS, _BITS = 4096, 20


def polynomial_sums(x: Array, t: Array, size: int, origin: float) -> Decimals:
    """Z^T Z, where Z has the columns (x - origin)^0, ..., (x - origin)^(size-1) and t."""
    if len(x) * size**2 > MAX_WORK:
        raise ValueError(
            f"x is too clustered, or t too close to a polynomial, for float64 at degree "
            f"{size - 1}, and exact arithmetic is limited to {MAX_WORK // size**2:,} points "
            "there; lower the degree or fit a subsample"
        )
    moments, cross, squares = np.full(2 * size - 1, ZERO), np.full(size, ZERO), ZERO
    with exactly():
        for part in chunks(len(x), _ROWS):
            X, x_unit = _as_integers(np.append(x[part], origin))
            X = X[:-1] - X[-1]
            T, t_unit = _as_integers(t[part])
            squares += (T @ T) * t_unit * t_unit
            power, unit = np.ones(len(X), dtype=object), Decimal(1)
            for k in range(2 * size - 1):
                moments[k] += power.sum() * unit
                if k < size:
                    cross[k] += (power @ T) * unit * t_unit
                power, unit = power * X, unit * x_unit
    gram = np.full((size + 1, size + 1), squares)
    gram[:size, :size] = moments[np.add.outer(np.arange(size), np.arange(size))]
    gram[size, :size] = gram[:size, size] = cross
    return gram


def matrix_sums(Phi: Array, t: Array) -> Decimals:
    """Z^T Z, where Z has the columns of Phi and t."""
    size = Phi.shape[1] + 1
    gram = np.full((size, size), ZERO)
    with exactly():
        for part in chunks(len(t), _ROWS):
            layers, exponents = _as_layers(np.column_stack([Phi[part], t[part]]))
            # Long multiplication, with a matrix product for each pair of layers.
            places = np.zeros((2 * len(layers) - 1, size, size), dtype=np.int64)
            for i, left in enumerate(layers):
                for j, right in enumerate(layers[: i + 1]):
                    product = (left.T @ right).astype(np.int64)
                    places[i + j] += product if i == j else product + product.T
            total = np.zeros((size, size), dtype=object)
            for place in places:
                total = (total << _BITS) + place.astype(object)
            units = np.array([_power_of_two(e) for e in exponents.tolist()])
            gram += total * units * units[:, None]
    return gram


def _as_integers(values: Array) -> tuple[Decimals, Decimal]:
    """Python integers, as small as they can be, and the unit that they count."""
    fractions, exponents = np.frexp(values)
    whole = np.ldexp(fractions, 53).astype(np.int64)
    present = whole != 0
    if not present.any():
        return whole.astype(object), Decimal(1)
    spare = np.where(present, np.frexp(whole & -whole)[1] - 1, 0)  # trailing zero bits
    exponents = exponents - 53 + spare
    least = int(exponents[present].min())
    shifts = np.where(present, exponents - least, 0)
    return (whole >> spare).astype(object) << shifts.astype(object), _power_of_two(least)


def _as_layers(Z: Array) -> tuple[list[Array], np.ndarray]:
    """The digits of Z in base 2^20, leading digit first, and each column's last exponent."""
    exponents = np.frexp(np.abs(Z).max(axis=0))[1]
    layers: list[Array] = []
    while not layers or Z.any():
        exponents = exponents - _BITS
        layers.append(np.trunc(np.ldexp(Z, -exponents)))
        Z = Z - np.ldexp(layers[-1], exponents)
    return layers, exponents


def _power_of_two(exponent: int) -> Decimal:
    return Decimal(2) ** exponent if exponent >= 0 else Decimal("0.5") ** -exponent
