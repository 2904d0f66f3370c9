"""One draw from two states or from K states (sections 2.1 and 2.2)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prmlbook._distributions import parameters as exact
from prmlbook._distributions.discrete import Discrete
from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.parameters import Number
from prmlbook._distributions.points import extended_reals
from prmlbook._distributions.states import is_state
from prmlbook._inputs import Array, Seed, Values, generator, unboxed


class OneDraw:
    """What the Bernoulli and the categorical distribution share: a table of probabilities."""

    _probabilities: list[Fraction]
    _parameters: Sequence[Number]

    @property
    def mode(self) -> int:
        """The most probable state. It is an error if several states tie."""
        largest = max(self._probabilities)
        first, *others = (k for k, p in enumerate(self._probabilities) if p == largest)
        if others:
            raise ValueError(f"there is no single mode: states {first} and {others[0]} tie")
        return first

    def pmf(self, x: ArrayLike) -> Values:
        """The probability of each state in `x`, and 0 for anything else. Arrays give floats."""
        index = self._index(x)
        if index.ndim == 0:
            return exact.like(self._parameters, [*self._probabilities, Fraction(0)][int(index)])
        return np.array([*self._probabilities, 0], dtype=float)[index]

    def log_pmf(self, x: ArrayLike) -> Values:
        """The log probability. Its sum over a sample is the log likelihood."""
        return unboxed(self._logarithms[self._index(x)])

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> NDArray[np.integer]:
        """Independent draws of the state, as integers."""
        p = np.array(self._probabilities, dtype=float)
        return generator(rng).choice(len(p), size=sample_shape(n), p=p)

    @cached_property
    def _logarithms(self) -> Array:
        logs = [
            math.log1p(p - 1) if p > 0.5 else math.log(p) if p else -math.inf
            for p in self._probabilities
        ]
        return np.array([*logs, -math.inf])

    def _index(self, x: ArrayLike) -> NDArray[np.intp]:
        """Each state as an index, with K for anything that is not a state."""
        points, states = extended_reals("x", x), len(self._probabilities)
        return np.where(is_state(points, states), points, states).astype(np.intp)

    def _as_discrete(self) -> Discrete:
        return Discrete(dict(enumerate(self._probabilities)))


@dataclass(frozen=True, kw_only=True)
class Bernoulli(OneDraw):
    r"""One toss of a coin: $\mu^x (1 - \mu)^{1 - x}$ for $x$ = 0 or 1, equation (2.2).

    Args:
        mu: $\mu$, the probability that $x = 1$. A `Fraction` gives exact results.

    Examples:
        >>> import prmlbook as pb
        >>> coin = pb.Bernoulli(mu=0.25)
        >>> coin.pmf(0), coin.variance
        (0.75, 0.1875)
    """

    mu: Number

    def __post_init__(self) -> None:
        mu = exact.probability_parameter("mu", self.mu)
        vars(self).update(mu=mu, _parameters=[mu], _probabilities=[1 - Fraction(mu), Fraction(mu)])

    @property
    def mean(self) -> Values:
        r"""$\mu$, equation (2.3)."""
        return self.pmf(1)

    @property
    def variance(self) -> Values:
        r"""$\mu (1 - \mu)$, equation (2.4)."""
        return self.pmf(1) * self.pmf(0)


@dataclass(frozen=True, kw_only=True)
class Categorical(OneDraw):
    r"""One roll of a die: state $k$ has probability $\mu_k$, equation (2.26).

    The states are numbered from 0 to $K - 1$. As in the book, the moments are those of the
    1-of-$K$ vector $\mathbf{x}$, which has a 1 at the state drawn and 0 elsewhere. For states
    with names, use `Discrete`.

    Args:
        mu: The $K$ probabilities, which sum to 1. They are kept as a tuple.

    Examples:
        >>> import prmlbook as pb
        >>> die = pb.Categorical(mu=[0.5, 0.125, 0.375])
        >>> die.pmf(2), die.mode
        (0.375, 0)
    """

    mu: Sequence[Number] | Array

    def __post_init__(self) -> None:
        mu = exact.probability_vector("mu", self.mu)
        vars(self).update(mu=mu, _parameters=mu, _probabilities=exact.shares(mu))

    @property
    def mean(self) -> Values:
        r"""The vector $\boldsymbol{\mu}$, equation (2.28)."""
        return exact.like(self._parameters, self._probabilities)

    @property
    def variance(self) -> Values:
        r"""$\mu_k (1 - \mu_k)$ for each state."""
        return exact.indicator_variance(self._parameters, Fraction(1))

    @property
    def covariance(self) -> Values:
        r"""The matrix with the variances on its diagonal and $-\mu_j \mu_k$ elsewhere."""
        return exact.indicator_covariance(self._parameters, Fraction(1))
