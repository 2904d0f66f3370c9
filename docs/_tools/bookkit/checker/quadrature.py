"""Double-exponential and trapezoidal rules for one variable.

Each shape of interval has a quick rule of 100 to 160 nodes. It gives nine digits or more for a
smooth integrand whose features are no narrower than a third of the scale (a twentieth of a finite
interval). A thorough rule, with several times the nodes, reaches narrower peaks, stronger
singularities at the ends, and tails that fall only as a power.
"""

from functools import cache
from typing import TypeAlias

import numpy as np

from .nodes import Function

Rule: TypeAlias = tuple[np.ndarray, np.ndarray]  # nodes and weights


def _rule(low: float, high: float, step: float, node: Function, slope: Function) -> Rule:
    u = np.arange(low, high + step / 2, step)
    return node(u), step * slope(u)


def unit(reach: float, step: float) -> Rule:
    """On (0, 1). It is symmetric, so its nodes in reverse are their distances from 1."""
    return _rule(
        *(-reach, reach, step),
        lambda u: 1 / (1 + np.exp(-np.pi * np.sinh(u))),
        lambda u: np.pi / 4 * np.cosh(u) / np.cosh(np.pi / 2 * np.sinh(u)) ** 2,
    )


# The quick rule, and then the thorough one.
UNIT = unit(3.5, 1 / 16), unit(5.25, 1 / 64)
HALF_LINE = (
    _rule(
        *(-4, 7, 1 / 14),
        lambda u: np.exp(u - np.exp(-u)),
        lambda u: np.exp(u - np.exp(-u)) * (1 + np.exp(-u)),
    ),
    _rule(
        *(-4.875, 3.75, 1 / 96),
        lambda u: np.exp(4 * np.sinh(u)),
        lambda u: np.exp(4 * np.sinh(u)) * 4 * np.cosh(u),
    ),
)
LINE = (
    _rule(-3.5, 3.5, 1 / 16, lambda u: 3 * np.sinh(u), lambda u: 3 * np.cosh(u)),
    _rule(
        *(-5, 5, 1 / 48),
        lambda u: 3 * np.sinh(np.sinh(u)),
        lambda u: 3 * np.cosh(np.sinh(u)) * np.cosh(u),
    ),
)


@cache
def hermite(order: int) -> Rule:
    nodes, weights = np.polynomial.hermite_e.hermegauss(order)
    return nodes, weights * np.exp(nodes**2 / 2)


def is_settled(terms: np.ndarray) -> bool:
    """Whether the terms have died away at both ends, and every second one gives the same sum.

    Halving the step of these rules squares their error, so four digits here mean eight.
    """
    terms = np.where(np.isfinite(terms), terms, 0.0)
    size = np.abs(terms).sum(axis=0).max()
    halves = np.abs(terms[::2].sum(axis=0) - terms[1::2].sum(axis=0)).max()
    return bool(np.abs(terms[[0, -1]]).max() <= 1e-10 * size and halves <= 1e-4 * size)


def total(terms: np.ndarray) -> np.ndarray:
    bad = ~np.isfinite(terms)
    if not bad.any():
        return terms.sum(axis=0)
    # Far out, densities underflow and their ratios are 0/0. Such nodes are left out only
    # where the integrand has already died away at the nodes beside them.
    terms = np.where(bad, 0.0, terms)
    beside = np.roll(bad, 1, axis=0) | np.roll(bad, -1, axis=0)
    harmless = np.abs(terms * beside).max(axis=0) <= 2e-7 * np.abs(terms).sum(axis=0)
    return np.where(harmless & ~bad.all(axis=0), terms.sum(axis=0), np.nan)
