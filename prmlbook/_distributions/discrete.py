"""Distributions over finitely many outcomes."""

from __future__ import annotations

import decimal
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook import _weights as w
from prmlbook._inputs import require_unmasked, whole_number


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Discrete:
    """A probability distribution over finitely many outcomes.

    Integer and `Fraction` weights give exact answers. One float among them gives float
    answers, held internally in a form that does not underflow. A joint distribution is
    one whose outcomes are tuples; an *axis* is a position in those tuples.

    Args:
        weights: A non-negative weight for each outcome. They are normalised for you.

    Raises:
        ValueError: If a weight is negative, NaN or infinite, or if all are zero.

    Examples:
        >>> import prmlbook as pb
        >>> pb.Discrete({"red": 4, "blue": 6})
        Discrete({'red': 2/5, 'blue': 3/5})
    """

    _p: dict[Any, Any]

    def __init__(self, weights: Mapping[Any, Any]) -> None:
        if not isinstance(weights, Mapping):
            raise TypeError("weights must map outcomes to numbers; for data, use from_samples")
        if not weights:
            raise ValueError("a distribution needs at least one outcome")
        outcomes = [w.plain(x) for x in weights]
        if any(_has_nan(x) for x in outcomes):
            raise ValueError("an outcome is NaN or missing; drop those observations")
        (values,) = w.alike(w.weight(v, f"the weight of {x!r}") for x, v in weights.items())
        total = w.total(values)
        if total == 0:
            raise ValueError("all weights are zero, so they cannot be normalised")
        with decimal.localcontext(w.WIDE):
            p = {x: v / total for x, v in zip(outcomes, values, strict=True)}
        object.__setattr__(self, "_p", p)

    @classmethod
    def from_samples(cls, samples: Iterable[Any]) -> Discrete:
        """The fraction of the samples that equal each outcome. Rows become tuples."""
        if isinstance(samples, Mapping):
            raise TypeError("a mapping's counts would be ignored here; pass it to Discrete")
        require_unmasked("samples", samples)
        if hasattr(samples, "itertuples"):  # iterating over a data frame gives its column names
            samples = samples.itertuples(index=False, name=None)
        return cls(Counter(w.plain(x) for x in samples))

    @classmethod
    def from_counts(cls, counts: ArrayLike) -> Discrete:
        """The distribution $n_{ij} / N$ of a table of counts (1.5), over its indices.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Discrete.from_counts([[1, 3], [2, 2]]).pmf((0, 1))
            Fraction(3, 8)
        """
        require_unmasked("counts", counts)
        table = np.array(counts, dtype=object)
        if table.ndim == 0:
            raise TypeError("counts must be a list or an array; pass a mapping to Discrete")
        return cls({i[0] if table.ndim == 1 else i: n for i, n in np.ndenumerate(table)})

    @property
    def outcomes(self) -> tuple[Any, ...]:
        """The outcomes in the order given, those of probability zero included."""
        return tuple(self._p)

    def items(self) -> list[tuple[Any, Any]]:
        """Each outcome with its probability."""
        return [(x, w.shown(p)) for x, p in self._p.items()]

    def pmf(self, outcome: Any) -> Any:
        """The probability $p(x)$ of one outcome: zero for one that is not listed."""
        return w.shown(self._p.get(w.plain(outcome), self._zero))

    def log_pmf(self, outcome: Any) -> float:
        r"""$\ln p(x)$, which stays finite where a float $p(x)$ would round to zero."""
        return w.logarithm(self._p.get(w.plain(outcome), self._zero))

    def probability(self, event: Callable[[Any], Any]) -> Any:
        """The total probability of the outcomes for which `event` is true."""
        return self.expect(lambda x: bool(event(x)))

    def map(self, f: Callable[[Any], Any]) -> Discrete:
        """The distribution of $f(x)$."""
        groups = defaultdict(list)
        for x, p in self._p.items():
            groups[w.plain(f(x))].append(p)
        return Discrete({y: w.total(ps) for y, ps in groups.items()})

    def joint(self, conditional: Discrete | Callable[[Any], Discrete]) -> Discrete:
        r"""The distribution of pairs $(x, y)$ by the product rule, $p(y \mid x)p(x)$ (1.11).

        Args:
            conditional: A function from $x$ to the distribution of $y$, or a single
                distribution if $y$ is independent of $x$.

        Examples:
            >>> import prmlbook as pb
            >>> coin = pb.Discrete({0: 1, 1: 1})
            >>> coin.joint(coin).map(sum)
            Discrete({0: 1/4, 1: 1/2, 2: 1/4})
        """
        pairs: dict[Any, Any] = {}
        for x, p in self._support.items():
            given = conditional if isinstance(conditional, Discrete) else conditional(x)
            if not isinstance(given, Discrete):
                raise TypeError(f"the conditional for {x!r} must be a Discrete, not {given!r}")
            shares = w.products([p] * len(given._p), given._p.values())
            pairs.update(zip(((x, y) for y in given._p), shares, strict=True))
        return Discrete(pairs)

    def marginal(self, axis: int, *more: int) -> Discrete:
        """The distribution of the given axes alone, by the sum rule (1.10)."""
        self._width(axis, *more)
        return self.map(itemgetter(axis, *more))

    def conditional(self, axis: int, value: Any) -> Discrete:
        """The distribution of the other axes, given that `axis` equals `value` (1.8)."""
        width = self._width(axis)
        if width < 2:
            raise ValueError("conditioning needs outcomes with at least two axes")
        value = w.plain(value)
        kept = {x: p for x, p in self._p.items() if x[axis] == value}
        if not any(kept.values()):
            raise ValueError(f"cannot condition on {value!r} at axis {axis}: probability zero")
        return Discrete(kept).marginal(*(i for i in range(width) if i != axis % width))

    def is_independent(self) -> bool:
        """Whether the joint is the product of its marginals (to nine digits, for floats)."""
        marginals = [self.marginal(i)._support for i in range(self._width())]
        support = self._support
        if len(support) != math.prod(len(m) for m in marginals):
            return False
        slack = 0 if isinstance(self._zero, Fraction) else decimal.Decimal("1e-9")
        with decimal.localcontext(w.WIDE):
            return all(
                abs(math.prod(m[v] for m, v in zip(marginals, x, strict=True)) - p) <= slack * p
                for x, p in support.items()
            )

    def evidence(self, likelihood: Callable[[Any], Any]) -> Any:
        r"""The probability of the data, $\sum_x p(\mathcal{D} \mid x)p(x)$ (1.13)."""
        return w.shown(w.total(self._times(likelihood)))

    def update(self, likelihood: Callable[[Any], Any]) -> Discrete:
        r"""The posterior, by Bayes' theorem (1.12). The prior is left as it was.

        Args:
            likelihood: A function from each outcome $x$ to $p(\mathcal{D} \mid x)$.

        Raises:
            ValueError: If a likelihood is negative or not finite, or the evidence is zero.

        Examples:
            >>> from fractions import Fraction
            >>> import prmlbook as pb
            >>> orange = {"red": Fraction(3, 4), "blue": Fraction(1, 4)}
            >>> pb.Discrete({"red": 4, "blue": 6}).update(lambda box: orange[box])
            Discrete({'red': 2/3, 'blue': 1/3})
        """
        weights = self._times(likelihood)
        if not any(weights):
            raise ValueError("the evidence has probability zero: no possible outcome explains it")
        return Discrete(dict(zip(self._p, weights, strict=True)))

    def expect(self, f: Callable[[Any], Any]) -> Any:
        r"""$\mathbb{E}[f] = \sum_x p(x)f(x)$ (1.33), for $f$ giving a number or an array.

        Outcomes of probability zero are not passed to `f`.
        """
        return w.shown(w.average(*self._columns(f)))

    @property
    def mean(self) -> Any:
        r"""$\mathbb{E}[x]$: a number, or an array if the outcomes are tuples."""
        return self.expect(lambda x: x)

    @property
    def variance(self) -> Any:
        r"""$\operatorname{var}[x]$ (1.38): a number, or one for each axis."""
        # The shortcut (1.39) subtracts two nearly equal numbers when the mean is large.
        p, x = self._columns(lambda x: x)
        with decimal.localcontext(w.WIDE):
            return w.shown(w.average(p, w.centred(p, x) ** 2))

    @property
    def mode(self) -> Any:
        """The most probable outcome; the first listed, if several tie."""
        return max(self._p, key=self._p.__getitem__)

    def covariance(
        self, f: Callable[[Any], Any] | None = None, g: Callable[[Any], Any] | None = None
    ) -> Any:
        r"""$\operatorname{cov}[f, g]$, for numbers (1.41) or vectors (1.42).

        With no argument the outcomes are pairs $(x, y)$ and the result is
        $\operatorname{cov}[x, y]$. With one function it is $\operatorname{cov}[f, f]$.

        Returns:
            A number, or an array of shape (D, E) for vectors of lengths D and E.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Discrete({(0, 0): 1, (1, 1): 1}).covariance()
            Fraction(1, 4)
        """
        if f is None:
            if g is not None or self._width() != 2:
                raise ValueError("covariance needs a function f unless the outcomes are pairs")
            f, g = itemgetter(0), itemgetter(1)
        p, a, b = self._columns(f, g or f)
        with decimal.localcontext(w.WIDE):
            rows = zip(w.centred(p, a), w.centred(p, b), strict=True)
            outer = np.array([np.multiply.outer(u, v) for u, v in rows], dtype=object)
        return w.shown(w.average(p, outer))

    def sample(self, size: int, *, rng: np.random.Generator | int | None = None) -> list[Any]:
        """A list of `size` independent draws. `rng` is a numpy generator or a seed."""
        size = whole_number("size", size, 0)
        outcomes, p = self.outcomes, [float(p) for p in self._p.values()]
        return [outcomes[i] for i in np.random.default_rng(rng).choice(len(p), size=size, p=p)]

    def __eq__(self, other: object) -> bool:
        return self._support == other._support if isinstance(other, Discrete) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._support.items()))

    def __repr__(self) -> str:
        entries = [f"{x!r}: {_brief(p)}" for x, p in list(self._p.items())[:20]]
        if len(self._p) > 20:
            entries.append(f"... {len(self._p) - 20} more")
        return f"Discrete({{{', '.join(entries)}}})"

    @property
    def _zero(self) -> Any:
        return type(next(iter(self._p.values())))(0)

    @property
    def _support(self) -> dict[Any, Any]:
        return {x: p for x, p in self._p.items() if p}

    def _times(self, likelihood: Callable[[Any], Any]) -> list[Any]:
        if not callable(likelihood):
            raise TypeError("likelihood must be a function of the outcome, as in lambda x: p[x]")
        factors = (
            w.weight(likelihood(x), f"the likelihood of {x!r}") if p else p
            for x, p in self._p.items()
        )
        return w.products(self._p.values(), factors)

    def _columns(self, *functions: Callable[[Any], Any]) -> list[np.ndarray]:
        support = self._support
        return w.columns(list(support.values()), *([f(x) for x in support] for f in functions))

    def _width(self, *axes: int) -> int:
        """The number of axes of a joint distribution, which must include `axes`."""
        widths = {len(x) if isinstance(x, tuple) else 0 for x in self._p}
        if len(widths) > 1 or 0 in widths:
            raise ValueError("not a joint distribution: outcomes must be tuples of one length")
        (width,) = widths
        for axis in axes:
            if not -width <= axis < width:
                raise ValueError(f"axis {axis} is out of range for outcomes of length {width}")
        return width


def _has_nan(outcome: Any) -> bool:
    if isinstance(outcome, tuple):
        return any(_has_nan(part) for part in outcome)
    # NaN is unequal to itself, and pandas' missing value is neither equal nor unequal.
    same = outcome == outcome
    return same is not True and same is not np.True_


def _brief(p: Any) -> str:
    """A short fraction in full, and anything else to six digits."""
    if isinstance(p, Fraction) and p.denominator < 10**15:
        return str(p)
    p = w.wide(p)
    return f"{float(p):.6g}" if p == 0 or p.adjusted() > -300 else f"{p:.6g}"
