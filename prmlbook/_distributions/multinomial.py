"""How often each of K states occurs in N draws (section 2.2)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prmlbook._distributions import log_sums
from prmlbook._distributions import parameters as exact
from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.parameters import Number
from prmlbook._distributions.states import at_each_vector, state_vectors
from prmlbook._inputs import Array, Seed, Values, generator, unboxed
from prmlbook._numerics.saddle_point import LogMultinomial


@dataclass(frozen=True, kw_only=True)
class Multinomial:
    r"""The counts $m_1, \dots, m_K$ of the states in $N$ independent draws, equation (2.34).

    Args:
        trials: $N$, below $2^{53}$.
        mu: The $K$ probabilities, which sum to 1. They are kept as a tuple.

    Examples:
        >>> import prmlbook as pb
        >>> from fractions import Fraction
        >>> pb.Multinomial(trials=3, mu=[Fraction(1, 3)] * 3).pmf([1, 1, 1])
        Fraction(2, 9)
    """

    trials: int
    mu: Sequence[Number] | Array

    def __post_init__(self) -> None:
        object.__setattr__(self, "trials", exact.count("trials", self.trials))
        object.__setattr__(self, "mu", exact.probability_vector("mu", self.mu))

    @property
    def mean(self) -> Values:
        r"""$N \mu_k$ for each state."""
        return exact.like(self.mu, [self.trials * p for p in self._probabilities])

    @property
    def variance(self) -> Values:
        r"""$N \mu_k (1 - \mu_k)$ for each state."""
        return exact.indicator_variance(tuple(self.mu), Fraction(self.trials))

    @property
    def covariance(self) -> Values:
        r"""The matrix with the variances on its diagonal and $-N \mu_j \mu_k$ elsewhere."""
        return exact.indicator_covariance(tuple(self.mu), Fraction(self.trials))

    def pmf(self, counts: ArrayLike) -> Values:
        """The probability of a vector of counts, or of each row. It is 0 unless they sum to $N$.

        One vector gives a `Fraction` if `mu` is exact, up to 1000 trials and 4000 digits.
        """
        m = state_vectors("counts", counts, len(self.mu))
        log_pmf = self.log_pmf(m)
        if m.ndim > 1 or not exact.has_exact_pmf(self.trials, tuple(self.mu)):
            return unboxed(np.exp(log_pmf))
        if log_pmf == -math.inf:
            return Fraction(0)
        pairs = zip(self._probabilities, map(int, m), strict=True)
        return math.factorial(self.trials) * math.prod(p**k / math.factorial(k) for p, k in pairs)

    def log_pmf(self, counts: ArrayLike) -> Values:
        """The log probability."""
        return at_each_vector(self._log_pmf, state_vectors("counts", counts, len(self.mu)))

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> NDArray[np.integer]:
        """Independent vectors of counts, of shape `(n, K)`."""
        p = np.array(self._probabilities, dtype=float)
        return generator(rng).multinomial(self.trials, p, size=sample_shape(n))

    @cached_property
    def _probabilities(self) -> list[Fraction]:
        return exact.shares(self.mu)

    @cached_property
    def _log_pmf(self) -> LogMultinomial:
        return LogMultinomial(self.trials, self._probabilities)

    def _entropy(self) -> float:
        raise TypeError(
            "the entropy of a Multinomial has no closed form; list the vectors of counts and "
            "their probabilities in a Discrete"
        )

    def _divergence(self, q: "Multinomial") -> float:
        return divergence_of_counts(self, q)


def divergence_of_counts(p: Any, q: Any) -> float:
    """KL(p || q) in nats, for two binomials or two multinomials: N times that of one draw."""
    sizes = [(each.trials, len(each._probabilities)) for each in (p, q)]
    if sizes[0] != sizes[1]:
        raise ValueError(
            f"p and q must have the same numbers of trials and states, not {sizes[0]} and "
            f"{sizes[1]}"
        )
    one_draw = float(log_sums.divergence(p._probabilities, q._probabilities))
    return p.trials * one_draw if p.trials else 0.0
