"""Entropy, divergence and mutual information."""

import decimal
import math
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook import _weights as w
from prmlbook._distributions import log_sums
from prmlbook._distributions.beta import Beta
from prmlbook._distributions.binomial import Binomial
from prmlbook._distributions.categorical import OneDraw
from prmlbook._distributions.density import Density
from prmlbook._distributions.dirichlet import Dirichlet
from prmlbook._distributions.discrete import Discrete
from prmlbook._distributions.gamma import Gamma
from prmlbook._distributions.gaussian import Gaussian
from prmlbook._distributions.multinomial import Multinomial
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian
from prmlbook._inputs import Array, real_array, unboxed
from prmlbook._labels import is_labelled, same_labels

Continuous = Density | Gaussian | MultivariateGaussian
# Each has its own formulas, and is compared only with another of its family.
Family = Beta | Binomial | Dirichlet | Gamma | Multinomial
Distribution = Discrete | OneDraw | Continuous | Family

# How far from 1 a list of probabilities may sum: enough for float32, or five printed digits.
_SUM_TOLERANCE = 1e-4
_INTEGRATE = "to integrate a density of one variable, pass Density(pdf, low, high)"


def entropy(p: Distribution | ArrayLike, *, base: float = math.e) -> Any:
    r"""The entropy $-\sum_x p(x) \ln p(x)$ (1.98), with $0 \ln 0 = 0$.

    For a continuous distribution it is the differential entropy (1.104), which may be
    negative. For a joint distribution it is the joint entropy.

    Args:
        p: A distribution, or probabilities that sum to 1 as a list, an array or a series.
            For counts or observations, make a `Discrete` first.
        base: The base of the logarithm: $e$ for nats, 2 for bits.

    Returns:
        A float, or an array of the same shape for a `Gaussian` that holds arrays.

    Examples:
        >>> import prmlbook as pb
        >>> pb.entropy(pb.Discrete({"a": 4, "b": 2, "c": 1, "d": 1}), base=2)
        1.75
        >>> pb.entropy([0.5, 0.5], base=2)
        1.0
    """
    unit = _unit(base)
    if isinstance(p, Continuous | Family):
        return unboxed(np.divide(p._entropy(), float(unit)))
    if not isinstance(p, Discrete | OneDraw) and np.size(p) > log_sums.FEW:
        return _in_units(log_sums.float_entropy(_probabilities("p", p)), unit)
    return _in_units(_discrete("p", p)._entropy(), unit)


def conditional_entropy(joint: Discrete, *, given: int | str, base: float = math.e) -> float:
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
    if _axes(joint) < 2:
        raise ValueError("conditional entropy needs outcomes with at least two axes")
    # H[x, y] - H[x] is the same in algebra, but cancels when y is nearly a function of x.
    known, rows = joint._position(given), defaultdict(list)
    for outcome, probability in joint._support.items():
        rows[outcome[known]].append(probability)
    return _in_units(log_sums.entropy(list(rows.values())), unit)


def kl_divergence(
    p: Distribution | ArrayLike, q: Distribution | ArrayLike, *, base: float = math.e
) -> Any:
    r"""The Kullback–Leibler divergence $\mathrm{KL}(p \,\|\, q)$ (1.113).

    It is never negative, and it is infinite if $q$ is zero at an outcome where $p$ is not.

    Args:
        p: The distribution that the data come from, or its probabilities as for `entropy`.
        q: The model, of the same kind. Outcomes are matched by name, and the outcomes of a
            list are 0, 1, 2 and so on. A `Density` and a single `Gaussian` may be mixed.
        base: The base of the logarithm: $e$ for nats, 2 for bits.

    Returns:
        A float, or an array of the broadcast shape for Gaussians that hold arrays.

    Raises:
        ValueError: If only one of the two lists an outcome. To say that an outcome is
            impossible, list it with weight zero. Also if a `Density` q underflows to zero
            where p still has probability; a `Gaussian` q never does.

    Examples:
        >>> import prmlbook as pb
        >>> two_headed, fair = pb.Discrete({"H": 1, "T": 0}), pb.Discrete({"H": 1, "T": 1})
        >>> pb.kl_divergence(two_headed, fair, base=2), pb.kl_divergence(fair, two_headed)
        (1.0, inf)
    """
    unit = _unit(base)
    if isinstance(p, Family) or isinstance(q, Family):
        return _family_divergence(p, q) / float(unit)
    if isinstance(p, Continuous) or isinstance(q, Continuous):
        return unboxed(_continuous_divergence(p, q) / float(unit))
    if _are_long_and_matched(p, q):
        fast = log_sums.float_divergence(_probabilities("p", p), _probabilities("q", q))
        if fast is not None:
            return _in_units(fast, unit)
    return _in_units(_discrete("p", p)._divergence(_discrete("q", q)), unit)


def mutual_information(joint: Discrete, *, base: float = math.e) -> float:
    r"""The mutual information $\mathrm{I}[x, y]$ (1.120) of a distribution over pairs.

    It is exactly zero when `joint.is_independent()`, and never negative.

    From samples it is biased upwards, because every distinct value is an outcome of its own.
    Put measurements into a few bins first, and compare with the result for shuffled pairs.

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
    present = log_sums.divergence(list(p.values()), q)
    # A pair that never occurs adds its q alone.
    return _in_units(w.total([present, _absent_mass(p, p_x, p_y)]), unit)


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


def _family_divergence(p: Any, q: Any) -> float:
    if type(p) is not type(q):
        raise TypeError(
            f"there is no formula for the divergence between {_kind(p)} and {_kind(q)}; "
            "pass two of one family, or make each a Density or a Discrete"
        )
    return p._divergence(q)


def _continuous_divergence(p: Any, q: Any) -> Any:
    if isinstance(p, Gaussian) and isinstance(q, Density):
        p = Density._of_gaussian(p)
    kinds = [(Gaussian, Gaussian), (MultivariateGaussian,) * 2, (Density, Density | Gaussian)]
    if not any(isinstance(p, first) and isinstance(q, second) for first, second in kinds):
        raise TypeError(
            "p and q must both be discrete, both be a Gaussian or a Density, or both be "
            f"MultivariateGaussian, not {_kind(p)} and {_kind(q)}; {_INTEGRATE}"
        )
    return p._divergence(q)


def _probabilities(name: str, values: Any) -> Array:
    """A list of probabilities, normalised. Counts are refused: they look like observations."""
    if hasattr(values, "pdf"):
        raise TypeError(
            f"{name} is a {_kind(values)}, for which there is no formula here; {_INTEGRATE}"
        )
    advice = "for counts, use Discrete.from_counts, and for observations, Discrete.from_samples"
    try:
        p = real_array(name, values)
    except TypeError as error:
        raise TypeError(
            f"{name} must be a distribution or a list of probabilities, but {error}. "
            f"For a mapping, use Discrete; {advice}"
        ) from None
    if p.ndim == 0:
        raise TypeError(f"{name} is a single number; pass the probability of every outcome")
    if (p < 0).any():
        raise ValueError(f"{name} contains the negative probability {p.min():g}")
    if abs(p.sum() - 1) > _SUM_TOLERANCE:
        raise ValueError(f"the probabilities in {name} sum to {p.sum():.6g}, not 1; {advice}")
    return p / p.sum()


def _discrete(name: str, values: Any) -> Discrete:
    if isinstance(values, Discrete):
        return values
    if isinstance(values, OneDraw):
        return values._as_discrete()
    _probabilities(name, values)
    return Discrete.from_counts(values)


def _are_long_and_matched(p: Any, q: Any) -> bool:
    """Whether two long lists of probabilities have the same outcomes in the same order."""
    if np.size(p) <= log_sums.FEW or np.shape(p) != np.shape(q):
        return False
    if is_labelled(p) and is_labelled(q):
        return all(map(same_labels, p.axes, q.axes))
    return not (is_labelled(p) or is_labelled(q))


def _axes(joint: Discrete) -> int:
    if not isinstance(joint, Discrete):
        raise TypeError(
            f"the joint distribution must be a Discrete, not {_kind(joint)}; "
            "for a table, use Discrete.from_counts"
        )
    return joint._width()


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
