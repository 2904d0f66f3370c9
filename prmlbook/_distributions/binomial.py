"""The number of heads in N tosses (section 2.1)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from prmlbook._distributions import parameters as exact
from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.multinomial import divergence_of_counts
from prmlbook._distributions.parameters import Number
from prmlbook._distributions.points import extended_reals
from prmlbook._distributions.states import is_state
from prmlbook._inputs import Seed, Values, generator, interval_probability, unboxed
from prmlbook._numerics.saddle_point import LogMultinomial, in_blocks
from prmlbook._numerics.tails import BetaTails

_RUN = 4096  # adding this many probabilities costs about as much as integrating one tail


@dataclass(frozen=True, kw_only=True)
class Binomial:
    r"""The distribution $\binom{N}{m} \mu^m (1 - \mu)^{N - m}$ of equation (2.9).

    If `mu` is a `Fraction`, so are the moments. So are `pmf` and `cdf` of a single number, up to
    1000 trials and 4000 digits.

    Args:
        trials: $N$, below $2^{53}$.
        mu: $\mu$, the probability of heads in one toss.

    Examples:
        >>> import prmlbook as pb
        >>> heads = pb.Binomial(trials=10, mu=0.25)
        >>> heads.mean, round(heads.pmf(2), 4), heads.interval(0.9)
        (2.5, 0.2816, (0, 5))
    """

    trials: int
    mu: Number

    def __post_init__(self) -> None:
        object.__setattr__(self, "trials", exact.count("trials", self.trials))
        object.__setattr__(self, "mu", exact.probability_parameter("mu", self.mu))

    @property
    def mean(self) -> Values:
        r"""$N \mu$, equation (2.11)."""
        return exact.like([self.mu], self.trials * Fraction(self.mu))

    @property
    def variance(self) -> Values:
        r"""$N \mu (1 - \mu)$, equation (2.12)."""
        heads, tails = self._probabilities
        return exact.like([self.mu], self.trials * heads * tails)

    @property
    def mode(self) -> int:
        r"""The whole part of $(N + 1) \mu$. It is an error if two counts tie."""
        peak = (self.trials + 1) * Fraction(self.mu)
        if peak.denominator == 1 and 0 < self.mu < 1:
            raise ValueError(f"there is no single mode: the counts {peak - 1} and {peak} tie")
        return min(math.floor(peak), self.trials)

    def pmf(self, m: ArrayLike) -> Values:
        """The probability of `m` heads, equation (2.9). It is 0 for a count that cannot occur."""
        counts = extended_reals("m", m)
        if counts.ndim == 0 and exact.has_exact_pmf(self.trials, self._parameters):
            return self._exact(int(counts)) if is_state(counts, self.trials + 1) else Fraction(0)
        return unboxed(np.exp(self.log_pmf(counts)))

    def log_pmf(self, m: ArrayLike) -> Values:
        """The log probability."""
        counts, n = extended_reals("m", m), float(self.trials)
        result = in_blocks(lambda k: self._log_pmf(np.stack([k, n - k])), counts.ravel(), 2)
        return unboxed(result.reshape(counts.shape))

    def cdf(self, m: ArrayLike) -> Values:
        """The probability of `m` heads or fewer."""
        counts = np.floor(extended_reals("m", m)).clip(-1, float(self.trials))
        if counts.ndim == 0 and exact.has_exact_pmf(self.trials, self._parameters):
            return sum(map(self._exact, range(int(counts) + 1)), Fraction(0))
        result = np.where(counts < 0, 0.0, 1.0)
        runs = np.where((counts >= 0) & (counts < self.trials), counts // _RUN, -1)
        for run in np.unique(runs[runs >= 0]):
            start, here = run * _RUN, runs == run
            steps = (counts[here] - start).astype(np.intp)
            sums = np.cumsum(self.pmf(start + np.arange(steps.max() + 1.0)))
            result[here] = np.minimum(self._tail(int(start) - 1) + sums[steps], 1)
        return unboxed(result)

    def interval(self, probability: float = 0.95) -> tuple[int, int]:
        """The counts `(low, high)` that hold at least this probability, both ends included.

        They are the quantiles that leave at most half of the rest on each side.
        """
        tail = (1 - interval_probability(probability)) / 2
        rounding = 1e-13 * tail  # so that an exact tie counts as reached
        return (
            self._first(lambda m: self._tail(m) >= tail - rounding),
            self._first(lambda m: self._tail(m, above=True) <= tail + rounding),
        )

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> NDArray[np.integer]:
        """Independent counts."""
        return generator(rng).binomial(self.trials, float(self.mu), sample_shape(n))

    @property
    def _parameters(self) -> list[Number]:
        return [self.mu, 1 - self.mu]

    @property
    def _probabilities(self) -> list[Fraction]:
        return [Fraction(self.mu), 1 - Fraction(self.mu)]

    @cached_property
    def _log_pmf(self) -> LogMultinomial:
        return LogMultinomial(self.trials, self._probabilities)

    def _exact(self, m: int) -> Fraction:
        heads, tails = self._probabilities
        return math.comb(self.trials, m) * heads**m * tails ** (self.trials - m)

    def _tail(self, m: int, *, above: bool = False) -> float:
        """The probability of at most m heads, or of more than m, for m < N."""
        if m < 0 or self.mu in (0, 1):
            return float(above == (m < self.trials * self.mu))
        # There are more than m heads if the (m + 1)th smallest of N uniform numbers is below μ.
        beta = BetaTails(Fraction(m + 1), Fraction(self.trials - m))
        return beta.tail_at(Fraction(self.mu), upper=not above)

    def _first(self, reached: Callable[[int], bool]) -> int:
        """The smallest count that passes the test, or else N. It takes at most 53 halvings."""
        low, high = 0, self.trials
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if reached(middle) else (middle + 1, high)
        return low

    def _entropy(self) -> float:
        raise TypeError(
            "the entropy of a Binomial has no closed form; to add up its terms, "
            "use entropy(p.pmf(range(p.trials + 1)))"
        )

    def _divergence(self, q: "Binomial") -> float:
        return divergence_of_counts(self, q)
