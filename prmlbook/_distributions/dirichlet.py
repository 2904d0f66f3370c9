"""The Dirichlet distribution, the conjugate prior for a die (section 2.2.1)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions import parameters as exact
from prmlbook._distributions.beta import Beta
from prmlbook._distributions.categorical import Categorical
from prmlbook._distributions.gaussian import sample_shape
from prmlbook._distributions.parameters import Number
from prmlbook._distributions.states import at_each_vector, by_state, state_vectors, tally
from prmlbook._inputs import Array, Seed, Values, generator, whole_number
from prmlbook._numerics.gamma_information import dirichlet_divergence, dirichlet_entropy
from prmlbook._numerics.saddle_point import LogDirichlet, density_from_log


@dataclass(frozen=True, kw_only=True)
class Dirichlet:
    r"""The density proportional to $\prod_k \mu_k^{\alpha_k - 1}$, equation (2.38).

    The states are numbered from 0 to $K - 1$, and a pandas vector must be labelled with these
    numbers. Integers and fractions give moments as arrays of `Fraction`, which `.astype(float)`
    converts. Below, $\alpha_0$ is the sum of the parameters, equation (2.39).

    Args:
        alpha: The effective number of observations of each state, from $10^{-100}$ to
            $10^{100}$. They are kept as a tuple.

    Examples:
        >>> import prmlbook as pb
        >>> posterior = pb.Dirichlet(alpha=[1, 1, 1]).update([0, 2, 2, 2])
        >>> posterior, posterior.predictive().pmf(1)
        (Dirichlet(alpha=(2, 1, 4)), Fraction(1, 7))
    """

    alpha: Sequence[Number] | Array

    def __post_init__(self) -> None:
        alpha = (exact.positive_parameter(*entry) for entry in exact.entries("alpha", self.alpha))
        object.__setattr__(self, "alpha", tuple(alpha))

    @property
    def mean(self) -> Values:
        r"""$\alpha_k / \alpha_0$ for each state, equation (2.273)."""
        return exact.like(self.alpha, exact.shares(self.alpha))

    @property
    def variance(self) -> Values:
        r"""$\alpha_k (\alpha_0 - \alpha_k) / (\alpha_0^2 (\alpha_0 + 1))$, equation (2.274)."""
        return exact.indicator_variance(tuple(self.alpha), 1 / (self._total + 1))

    @property
    def covariance(self) -> Values:
        """The matrix of equations (2.274) and (2.275)."""
        return exact.indicator_covariance(tuple(self.alpha), 1 / (self._total + 1))

    @property
    def mode(self) -> Values:
        r"""$(\alpha_k - 1) / (\alpha_0 - K)$. It needs every $\alpha_k \ge 1$, and one above 1."""
        if min(self.alpha) < 1:
            raise ValueError(
                "there is no mode: an alpha is below 1, so the density is infinite on the boundary"
            )
        if max(self.alpha) == 1:
            raise ValueError("there is no single mode: every alpha is 1, so the density is flat")
        return exact.like(self.alpha, exact.shares(a - 1 for a in self._fractions))

    def pdf(self, mu: ArrayLike) -> Values:
        """The density at a vector that sums to 1, or at each row, equation (2.38).

        It is 0 where an entry is negative, and where one factor is 0 and another is infinite.
        A vector with another sum is refused. With hundreds of states the density can be too
        large for a float, so use `log_pdf`.
        """
        return density_from_log(self.log_pdf(mu))

    def log_pdf(self, mu: ArrayLike) -> Values:
        """The log density."""

        def block(x: Array) -> Array:
            totals = x.sum(axis=0)
            miss = np.abs(totals - 1)
            if not miss.max() <= exact.SUM_TOLERANCE:
                raise ValueError(
                    f"mu sums to {totals[miss.argmax()]:.9g}, not 1; divide it by its sum"
                )
            if miss.max() > 1e-14:  # dividing by less would add more error than it removes
                x = x / np.where(miss > 1e-14, totals, 1)
            return self._log_pdf(x)

        return at_each_vector(block, state_vectors("mu", mu, len(self.alpha)))

    def marginal(self, k: int) -> Beta:
        r"""The distribution of $\mu_k$ alone: a beta with $\alpha_k$ and $\alpha_0 - \alpha_k$."""
        if whole_number("k", k, 0) >= len(self.alpha):
            raise ValueError(f"k is {k}; pass a state from 0 to {len(self.alpha) - 1}")
        rest = self._total - self._fractions[k]
        return Beta(a=self.alpha[k], b=exact.like(self.alpha, rest))

    def interval(self, probability: float = 0.95) -> tuple[Array, Array]:
        """Arrays `(low, high)`: the interval of each marginal. They do not hold jointly."""
        ends = np.array([self.marginal(k).interval(probability) for k in range(len(self.alpha))])
        return ends[:, 0], ends[:, 1]

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent vectors of probabilities, of shape `(n, K)`."""
        random, alpha = generator(rng), np.array(self.alpha, dtype=float)
        if alpha.max() >= 0.1:
            return random.dirichlet(alpha, sample_shape(n))
        # Below that, numpy rounds entries under 1e-16 to 0. So normalise gamma draws in logarithms:
        # a Gam(a) draw is a Gam(a + 1) draw times uniform^(1/a).
        shape = sample_shape(n) + alpha.shape
        logs = np.log(random.standard_gamma(alpha + 1, shape))
        logs -= random.standard_exponential(shape) / alpha
        draws = np.exp(logs - logs.max(axis=-1, keepdims=True))
        return draws / draws.sum(axis=-1, keepdims=True)

    def update(
        self, data: ArrayLike | None = None, *, counts: ArrayLike | None = None
    ) -> "Dirichlet":
        r"""The posterior, equation (2.41): the count of each state is added to its $\alpha_k$.

        Args:
            data: Observations, each a state from 0 to $K - 1$.
            counts: In place of `data`, how often each state occurred. The result of pandas'
                `value_counts` is matched by its labels.
        """
        if (data is None) == (counts is None):
            raise TypeError("pass either data or counts=")
        states = len(self.alpha)
        if counts is None:
            advice = "for the total of each state, such as the sum of 1-of-K rows, pass counts="
            m = tally("data", data, states, advice)
        else:
            given = exact.entries("counts", by_state("counts", counts, states))
            m = [exact.count(*entry) for entry in given]
            if len(m) != states:
                raise ValueError(f"counts has {len(m)} entries; pass one for each of {states}")
        return Dirichlet(alpha=[a + k for a, k in zip(self.alpha, m, strict=True)])

    def predictive(self) -> Categorical:
        """The distribution of the next observation, whose probabilities are the mean."""
        return Categorical(mu=self.mean)

    @cached_property
    def _fractions(self) -> list[Fraction]:
        return exact.fractions(self.alpha)

    @cached_property
    def _total(self) -> Fraction:
        return sum(self._fractions, Fraction(0))

    @cached_property
    def _log_pdf(self) -> LogDirichlet:
        return LogDirichlet(self._fractions)

    def _entropy(self) -> float:
        return dirichlet_entropy(self._fractions)

    def _divergence(self, q: "Dirichlet") -> float:
        if len(self.alpha) != len(q.alpha):
            raise ValueError(f"p has {len(self.alpha)} states and q has {len(q.alpha)}")
        return dirichlet_divergence(self._fractions, q._fractions)
