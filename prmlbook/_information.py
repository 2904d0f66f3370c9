"""Entropy, divergence and mutual information."""

import decimal
import math
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any

import numpy as np

from prmlbook import _weights as w
from prmlbook._distributions.density import Density
from prmlbook._distributions.discrete import Discrete
from prmlbook._distributions.gaussian import Gaussian
from prmlbook._inputs import unboxed

# Below this, two terms of a power series are good to twenty digits. Above it, so is a logarithm
# taken in the fifty digits of `w.WIDE`.
_SMALL = Decimal("1e-10")
# Two inexact probabilities this close differ only by rounding, which would swamp a tiny total.
_NOISE = Decimal("1e-40")


def entropy(p: Discrete | Density | Gaussian, *, base: float = math.e) -> Any:
    r"""The entropy $-\sum_x p(x) \ln p(x)$ (1.98), with $0 \ln 0 = 0$.

    For a `Density` or a `Gaussian` it is the differential entropy (1.104), which may be
    negative. For a joint distribution it is the joint entropy.

    Args:
        p: The distribution.
        base: The base of the logarithm: $e$ for nats, 2 for bits.

    Returns:
        A float, or an array of the same shape for a `Gaussian` that holds arrays.

    Examples:
        >>> import prmlbook as pb
        >>> pb.entropy(pb.Discrete({"a": 4, "b": 2, "c": 1, "d": 1}), base=2)
        1.75
    """
    unit = _unit(base)
    if isinstance(p, Discrete):
        return _in_units(_weighted_entropy(p._support.values()), unit)
    if isinstance(p, Gaussian):
        return unboxed(
            (1 + math.log(2 * math.pi) + np.log(p.variance)) / 2 / float(unit)
        )  # (1.110)
    if isinstance(p, Density):
        return p.expect(lambda x: -math.log(p.pdf(x))) / float(unit)
    raise TypeError(f"entropy needs a Discrete, a Density or a Gaussian, not {_kind(p)}")


def conditional_entropy(joint: Discrete, *, given: int, base: float = math.e) -> float:
    r"""The entropy $\mathrm{H}[y \mid x]$ (1.111) that is left once one variable is known.

    Args:
        joint: A distribution over tuples.
        given: The axis that is known. For pairs $(x, y)$, 0 gives $\mathrm{H}[y \mid x]$ and
            1 gives $\mathrm{H}[x \mid y]$. For longer tuples, all other axes are unknown.
        base: The base of the logarithm: $e$ for nats, 2 for bits.

    Examples:
        >>> import prmlbook as pb
        >>> face_and_parity = pb.Discrete({(k, k % 2): 1 for k in range(8)})
        >>> pb.conditional_entropy(face_and_parity, given=1, base=2)
        2.0
    """
    unit = _unit(base)
    if _axes(joint, given) < 2:
        raise ValueError("conditional entropy needs outcomes with at least two axes")
    # H[x, y] - H[x] is the same in algebra, but cancels when y is nearly a function of x.
    rows = defaultdict(list)
    for outcome, probability in joint._support.items():
        rows[outcome[given]].append(probability)
    return _in_units(w.total(_weighted_entropy(row) for row in rows.values()), unit)


def kl_divergence(p: Discrete | Gaussian, q: Discrete | Gaussian, *, base: float = math.e) -> Any:
    r"""The Kullback–Leibler divergence $\mathrm{KL}(p \,\|\, q)$ (1.113).

    It is never negative, and it is infinite if $q$ is zero at an outcome where $p$ is not.

    Args:
        p: The distribution that the data come from.
        q: The model: a `Discrete` that lists the same outcomes in any order, or a
            `Gaussian` if `p` is one.
        base: The base of the logarithm: $e$ for nats, 2 for bits.

    Returns:
        A float, or an array of the broadcast shape for Gaussians that hold arrays.

    Raises:
        ValueError: If only one of the two lists an outcome. To say that an outcome is
            impossible, list it with weight zero.

    Examples:
        >>> import prmlbook as pb
        >>> two_headed, fair = pb.Discrete({"H": 1, "T": 0}), pb.Discrete({"H": 1, "T": 1})
        >>> pb.kl_divergence(two_headed, fair, base=2), pb.kl_divergence(fair, two_headed)
        (1.0, inf)
    """
    unit = _unit(base)
    if isinstance(p, Gaussian) and isinstance(q, Gaussian):
        return unboxed(_gaussian_divergence(p, q) / float(unit))
    if not (isinstance(p, Discrete) and isinstance(q, Discrete)):
        raise TypeError(
            f"p and q must both be Discrete or both be Gaussian, not {_kind(p)} and {_kind(q)}"
        )
    for name, other_name, one, other in (("p", "q", p, q), ("q", "p", q, p)):
        for x in one._p:
            if x not in other._p:
                raise ValueError(
                    f"p and q must list the same outcomes, but {x!r} is in {name} and not in "
                    f"{other_name}; if it is impossible there, list it with weight 0"
                )
    pairs = zip(*w.alike(p._p.values(), (q._p[x] for x in p._p)), strict=True)
    return _in_units(w.total(_excess(a, b) for a, b in pairs), unit)


def mutual_information(joint: Discrete, *, base: float = math.e) -> float:
    r"""The mutual information $\mathrm{I}[x, y]$ (1.120) of a distribution over pairs.

    It is exactly zero when `joint.is_independent()`, and never negative.

    Args:
        joint: A distribution over pairs $(x, y)$. For longer tuples, choose two axes with
            `joint.marginal(i, j)`.
        base: The base of the logarithm: $e$ for nats, 2 for bits.

    Examples:
        >>> import prmlbook as pb
        >>> pb.mutual_information(pb.Discrete({(0, 0): 1, (1, 1): 1}), base=2)
        1.0
    """
    unit = _unit(base)
    if (width := _axes(joint)) != 2:
        raise ValueError(f"mutual information needs pairs, but the outcomes have length {width}")
    if joint.is_independent():
        return 0.0
    p, p_x, p_y = joint._support, joint.marginal(0)._support, joint.marginal(1)._support
    q = w.products((p_x[x] for x, _ in p), (p_y[y] for _, y in p))
    terms = [_excess(a, b) for a, b in zip(p.values(), q, strict=True)]
    # A pair that never occurs adds its q alone.
    return _in_units(w.total([*terms, _absent_mass(p, p_x, p_y)]), unit)


def _absent_mass(pairs: Iterable[Any], p_x: dict[Any, Any], p_y: dict[Any, Any]) -> Decimal:
    """The total of p(x) p(y) over the pairs that are not listed, without visiting them."""
    present = defaultdict(set)
    for x, y in pairs:
        present[x].add(y)
    likeliest_first = sorted(p_y, key=p_y.__getitem__, reverse=True)
    with decimal.localcontext(w.WIDE):
        # tails[k] is the probability of all but the k likeliest values of y. Subtracting from
        # the tail that starts at a row's first gap, and not from 1, keeps a tiny remainder.
        tails = [*accumulate((p_y[y] for y in reversed(likeliest_first)), initial=0)][::-1]
        total = Decimal(0)
        for x, row in present.items():
            k = next((k for k, y in enumerate(likeliest_first) if y not in row), len(p_y))
            rest = sum(p_y[y] for y in row.difference(likeliest_first[:k]))
            total += w.wide(p_x[x] * (tails[k] - rest))
        return total


def _weighted_entropy(weights: Iterable[Fraction | Decimal]) -> Decimal:
    """The entropy of positive weights once normalised, times their total."""
    *others, largest = sorted(map(w.wide, weights))
    with decimal.localcontext(w.WIDE):
        rest = sum(others, Decimal(0))
        total, r = largest + rest, rest / largest
        # ln(1 + r), which must not be lost when the likeliest outcome is all but certain.
        surprise = r - r**2 / 2 if r < _SMALL else (1 + r).ln()
        return largest * surprise + sum(p * (total / p).ln() for p in others)


def _excess(p: Any, q: Any) -> Decimal:
    """One outcome's p ln(p/q) + q - p.

    The added q - p sums to zero over the outcomes, and makes each term non-negative. So
    nothing cancels when two distributions are close, and the total cannot round below zero.
    """
    if p == 0:
        return w.wide(q)
    if q == 0:
        return Decimal("Infinity")
    with decimal.localcontext(w.WIDE):
        d = w.wide((q - p) / p)
        if isinstance(p, Decimal) and abs(d) < _NOISE:
            return Decimal(0)
        return w.wide(p) * (d**2 / 2 - d**3 / 3 if abs(d) < _SMALL else d - w.wide(q / p).ln())


def _gaussian_divergence(p: Gaussian, q: Gaussian) -> np.ndarray:
    """The result of Exercise 1.30, as a part for the widths and a part for the means."""
    shapes = np.shape(p.mean), np.shape(q.mean)
    try:
        np.broadcast_shapes(*shapes)
    except ValueError:
        raise ValueError(f"p and q have shapes {shapes[0]} and {shapes[1]}, which differ") from None
    with np.errstate(over="ignore", invalid="ignore", divide="ignore"):
        d = np.subtract(p.variance, q.variance) / q.variance
        # d - ln(1 + d) cancels for nearly equal variances, so its series takes over there.
        log_ratio = np.where(abs(d) < 0.5, np.log1p(d), np.log(p.variance) - np.log(q.variance))
        widths = np.where(abs(d) < 1e-4, d**2 / 2 - d**3 / 3 + d**4 / 4, d - log_ratio)
        return (widths + (np.subtract(p.mean, q.mean) / q.std) ** 2) / 2


def _axes(joint: Discrete, *needed: int) -> int:
    if not isinstance(joint, Discrete):
        raise TypeError(
            f"the joint distribution must be a Discrete, not {_kind(joint)}; "
            "for a table, use Discrete.from_counts"
        )
    return joint._width(*needed)


def _unit(base: float) -> Decimal:
    """The size of the chosen unit in nats."""
    value = w.number(base, "base")
    if value <= 1:
        raise ValueError(f"base must be greater than 1, but is {base}")
    return Decimal(1) if base == math.e else w.WIDE.ln(w.wide(value))


def _in_units(nats: Decimal, unit: Decimal) -> float:
    return float(w.WIDE.divide(nats, unit))


def _kind(value: object) -> str:
    return type(value).__name__
