"""The beta distribution, the conjugate prior for a coin (section 2.1.1)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions import parameters as exact
from prmlbook._distributions.categorical import Bernoulli
from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.parameters import Number
from prmlbook._distributions.points import extended_reals
from prmlbook._distributions.states import tally
from prmlbook._inputs import Array, Seed, Values, generator, interval_probability, unboxed
from prmlbook._numerics.gamma_information import dirichlet_divergence, dirichlet_entropy
from prmlbook._numerics.saddle_point import (
    LogDirichlet,
    density_from_log,
    in_blocks,
    with_complement,
)
from prmlbook._numerics.tails import BetaTails


@dataclass(frozen=True, kw_only=True)
class Beta:
    r"""The density proportional to $\mu^{a - 1} (1 - \mu)^{b - 1}$ on $[0, 1]$, equation (2.13).

    Integers and fractions give exact moments. Each parameter may be from $10^{-100}$ to
    $10^{100}$.

    Args:
        a: The effective number of observations of $x = 1$.
        b: The effective number of observations of $x = 0$.

    Examples:
        >>> import prmlbook as pb
        >>> posterior = pb.Beta(a=2, b=2).update([1, 1, 0, 1])
        >>> posterior, posterior.mean
        (Beta(a=5, b=3), Fraction(5, 8))
    """

    a: Number
    b: Number

    def __post_init__(self) -> None:
        object.__setattr__(self, "a", exact.positive_parameter("a", self.a))
        object.__setattr__(self, "b", exact.positive_parameter("b", self.b))

    @property
    def mean(self) -> Values:
        """$a / (a + b)$, equation (2.15)."""
        a, b = self._fractions
        return exact.like([self.a, self.b], a / (a + b))

    @property
    def variance(self) -> Values:
        """$ab / ((a + b)^2 (a + b + 1))$, equation (2.16)."""
        a, b = self._fractions
        return exact.like([self.a, self.b], a * b / ((a + b) ** 2 * (a + b + 1)))

    @property
    def mode(self) -> Values:
        """$(a - 1) / (a + b - 2)$, equation (2.269), or the end that the density rises towards."""
        a, b = self._fractions
        if a == b == 1:
            raise ValueError("there is no single mode: with a = b = 1 the density is flat")
        if a < 1 and b < 1:
            raise ValueError("there is no single mode: the density is infinite at both 0 and 1")
        peak = Fraction(a > b) if min(a, b) < 1 else (a - 1) / (a + b - 2)
        return exact.like([self.a, self.b], peak)

    def pdf(self, mu: ArrayLike) -> Values:
        """The density, equation (2.13). It is 0 outside $[0, 1]$."""
        return density_from_log(self.log_pdf(mu))

    def log_pdf(self, mu: ArrayLike) -> Values:
        """The log density."""

        def block(x: Array) -> Array:
            return np.where((x < 0) | (x > 1), -np.inf, self._log_pdf(*with_complement(x)))

        points = extended_reals("mu", mu)
        return unboxed(in_blocks(block, points.ravel(), 2).reshape(points.shape))

    def cdf(self, mu: ArrayLike) -> Values:
        """The probability of a value below `mu`."""
        return unboxed(self._tails.cdf(extended_reals("mu", mu)))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        """The ends `(low, high)` of the interval that holds this probability, with equal tails."""
        low, high = self._tails.interval(interval_probability(probability))
        return float(low), float(high)

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws."""
        return generator(rng).beta(float(self.a), float(self.b), sample_shape(n))

    def update(
        self,
        data: ArrayLike | None = None,
        *,
        successes: int | None = None,
        trials: int | None = None,
    ) -> "Beta":
        """The posterior, equation (2.18): the ones are added to $a$, and the zeros to $b$.

        Args:
            data: Observations, each 0 or 1, or `False` or `True`.
            successes: In place of `data`, the number of ones.
            trials: With `successes`, the number of observations.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Beta(a=1, b=1).update(successes=3, trials=10)
            Beta(a=4, b=8)
        """
        if data is not None and successes is None and trials is None:
            zeros, ones = tally("data", data, 2, "for totals, pass successes= and trials=")
        elif data is None and successes is not None and trials is not None:
            ones = exact.count("successes", successes)
            zeros = exact.count("trials", trials) - ones
            if zeros < 0:
                raise ValueError(f"successes is {successes}, more than the {trials} trials")
        else:
            raise TypeError("pass either data, or both successes= and trials=")
        return Beta(a=self.a + ones, b=self.b + zeros)

    def predictive(self) -> Bernoulli:
        """The distribution of the next observation, equations (2.19) and (2.20)."""
        return Bernoulli(mu=self.mean)

    def probability_above(self, other: "Beta") -> float:
        """The probability that a draw from this is larger than an independent draw from `other`.

        In an A/B test, it is the probability that this version has the higher rate. It is found
        by integration, not by sampling.

        Examples:
            >>> import prmlbook as pb
            >>> old = pb.Beta(a=1, b=1).update(successes=250, trials=5000)
            >>> new = pb.Beta(a=1, b=1).update(successes=290, trials=5000)
            >>> round(new.probability_above(old), 2)
            0.96
        """
        if not isinstance(other, Beta):
            raise TypeError(
                f"other must be a Beta, not {type(other).__name__}; "
                "for the probability above a number, use 1 - cdf(number)"
            )
        return 0.5 if self == other else self._tails.probability_above(other._tails)

    @property
    def _fractions(self) -> list[Fraction]:
        return exact.fractions([self.a, self.b])

    @cached_property
    def _log_pdf(self) -> LogDirichlet:
        return LogDirichlet(self._fractions)

    @cached_property
    def _tails(self) -> BetaTails:
        return BetaTails(*self._fractions)

    def _entropy(self) -> float:
        return dirichlet_entropy(self._fractions)

    def _divergence(self, q: "Beta") -> float:
        return dirichlet_divergence(self._fractions, q._fractions)
