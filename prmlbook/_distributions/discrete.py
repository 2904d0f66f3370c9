"""Distributions over finitely many outcomes."""

from __future__ import annotations

import decimal
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook import _weights as w
from prmlbook._distributions import log_sums
from prmlbook._distributions.outcomes import (
    are_numbers,
    depth,
    in_order,
    is_missing,
    plain,
    standard_form,
)
from prmlbook._inputs import require_unmasked, whole_number
from prmlbook._labels import aligned, cells, is_labelled, label_order, labels_of


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Discrete:
    """A probability distribution over finitely many outcomes.

    Integer and `Fraction` weights give exact answers. One float among them gives float
    answers, held internally in a form that does not underflow. A joint distribution is
    one whose outcomes are tuples; an *axis* is a position in those tuples, or the name of a
    column if the samples came from a data frame.

    Args:
        weights: A non-negative weight for each outcome, as a mapping or a pandas series. They
            are normalised for you.

    Raises:
        ValueError: If a weight is negative, NaN or infinite, or if all are zero.

    Examples:
        >>> import prmlbook as pb
        >>> pb.Discrete({"red": 4, "blue": 6})
        Discrete({'red': 2/5, 'blue': 3/5})
    """

    _p: dict[Any, Any]
    # The names of the axes, if the data had them.
    _names: tuple[Any, ...] | None = None
    # Whether the outcomes came from data, so that nobody chose their order.
    _from_data: bool = False

    def __init__(self, weights: Mapping[Any, Any]) -> None:
        if is_labelled(weights) and np.ndim(weights) == 1:  # type: ignore[arg-type]
            index = labels_of(weights)
            declared = hasattr(index, "categories") and index.is_monotonic_increasing
            self._set(cells("weights", weights), _level_names(weights), from_data=not declared)
        elif isinstance(weights, Mapping):
            counted = isinstance(weights, Counter) and are_numbers(map(plain, weights))
            self._set(weights, None, from_data=counted)
        else:
            raise TypeError(
                "weights must map outcomes to numbers; for a list or a table of counts, use "
                "from_counts, and for observations, use from_samples"
            )

    @classmethod
    def from_samples(cls, samples: Iterable[Any], *, weights: ArrayLike | None = None) -> Discrete:
        """The fraction of the samples that equal each outcome.

        The outcomes are in the order of their first appearance, or in that of the categories
        of a pandas categorical.

        Args:
            samples: The observations. Rows become tuples, even those of a single column.
            weights: How much each observation counts; by default, 1. A series is matched to
                pandas samples by its index.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Discrete.from_samples(["b", "a", "b"], weights=[1, 2, 3])
            Discrete({'b': 2/3, 'a': 1/3})
        """
        if isinstance(samples, Mapping):
            raise TypeError("a mapping's counts would be ignored here; pass it to Discrete")
        require_unmasked("samples", samples)
        weights = aligned("weights", weights, labels_of(samples))
        names = None
        if hasattr(samples, "itertuples"):  # iterating over a data frame gives its column names
            names = tuple(labels_of(samples, 1))
            samples = samples.itertuples(index=False, name=None)
        outcomes = [plain(x) for x in samples]
        counts: Mapping[Any, Any]
        counts = Counter(outcomes) if weights is None else _totals(outcomes, weights)
        categories = getattr(getattr(samples, "dtype", None), "categories", None)
        if categories is not None:
            place = {plain(x): i for i, x in enumerate(categories)}
            counts = {x: counts[x] for x in sorted(counts, key=lambda x: place.get(x, -1))}
        return cls._of(counts, names, from_data=categories is None)

    @classmethod
    def from_counts(cls, counts: ArrayLike) -> Discrete:
        """The distribution $n_{ij} / N$ of a table of counts (1.5).

        The outcomes are the indices of a list or an array, the labels of a pandas series, or
        the pairs of row and column labels of a data frame such as a crosstab.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Discrete.from_counts([[1, 3], [2, 2]]).pmf((0, 1))
            Fraction(3, 8)
        """
        if is_labelled(counts):
            _require_no_totals(counts)
            return cls._of(cells("counts", counts), _level_names(counts), from_data=True)
        if isinstance(counts, list | tuple) and any(map(is_labelled, counts)):
            raise TypeError("the labels of these rows would be lost; join them in a data frame")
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
        """The probability $p(x)$ of an outcome: zero for one that is not listed.

        A list, an array or a series of outcomes gives an array, and so do the rows of a table.

        Examples:
            >>> import prmlbook as pb
            >>> pb.Discrete({1: 0.25, 2: 0.75}).pmf([2, 3])
            array([0.75, 0.  ])
        """
        return self._look_up(outcome, w.shown)

    def log_pmf(self, outcome: Any) -> Any:
        r"""$\ln p(x)$, which stays finite where a float $p(x)$ would round to zero."""
        return self._look_up(outcome, w.logarithm)

    def probability(self, event: Callable[[Any], Any]) -> Any:
        """The total probability of the outcomes for which `event` is true."""
        return self.expect(lambda x: bool(event(x)))

    def map(self, f: Callable[[Any], Any]) -> Discrete:
        """The distribution of $f(x)$."""
        return self._grouped(f, names=None)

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
        from_data = self._from_data
        for x, p in self._support.items():
            given = conditional if isinstance(conditional, Discrete) else conditional(x)
            if not isinstance(given, Discrete):
                raise TypeError(f"the conditional for {x!r} must be a Discrete, not {given!r}")
            shares = w.products([p] * len(given._p), given._p.values())
            pairs.update(zip(((x, y) for y in given._p), shares, strict=True))
            from_data |= given._from_data
        return Discrete._of(pairs, None, from_data=from_data)

    def marginal(self, axis: int | str, *more: int | str) -> Discrete:
        """The distribution of the given axes alone, by the sum rule (1.10)."""
        axes = [self._position(a) for a in (axis, *more)]
        names = itemgetter(*axes)(self._names) if more and self._names else None
        return self._grouped(itemgetter(*axes), names)

    def conditional(self, axis: int | str, value: Any) -> Discrete:
        """The distribution of the other axes, given that `axis` equals `value` (1.8)."""
        known, width = self._position(axis), self._width()
        if width < 2:
            raise ValueError("conditioning needs outcomes with at least two axes")
        value = plain(value)
        wanted = standard_form(value)
        kept = {x: p for x, p in self._p.items() if standard_form(x[known]) == wanted}
        if not any(kept.values()):
            raise ValueError(f"cannot condition on {value!r} at axis {axis}: probability zero")
        return self._reweighted(kept).marginal(*(i for i in range(width) if i != known))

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
        return self._reweighted(dict(zip(self._p, weights, strict=True)))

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

    def _entropy(self) -> decimal.Decimal:
        """Equation (1.98), in nats."""
        return log_sums.entropy([[p for p in self._p.values() if p]])

    def _divergence(self, q: Discrete) -> decimal.Decimal:
        """KL(self || q), the sum that corresponds to (1.113), in nats."""
        # Axes are matched by name, unless the two have no name in common.
        if q._names and len(q._names) > 1 and set(q._names) & set(self._names or ()):
            q = q.marginal(*label_order("q", q._names, self._names))
        for name, other_name, one, other in (("p", "q", self, q), ("q", "p", q, self)):
            for x in one._p:
                if x not in other._p:
                    raise ValueError(
                        f"p and q must list the same outcomes, but {x!r} is in {name} and not in "
                        f"{other_name}; if it is impossible there, list it with weight 0"
                    )
        return log_sums.divergence(list(self._p.values()), [q._p[x] for x in self._p])

    @classmethod
    def _of(cls, weights: Mapping[Any, Any], names: Any, *, from_data: bool) -> Discrete:
        self = cls.__new__(cls)
        self._set(weights, names, from_data=from_data)
        return self

    def _set(self, weights: Mapping[Any, Any], names: Any, *, from_data: bool) -> None:
        if not weights:
            raise ValueError("a distribution needs at least one outcome")
        outcomes = [plain(x) for x in weights]
        if any(map(is_missing, outcomes)):
            raise ValueError("an outcome is NaN or missing; drop those observations")
        (values,) = w.alike(w.weight(v, f"the weight of {x!r}") for x, v in weights.items())
        total = w.total(values)
        if total == 0:
            raise ValueError("all weights are zero, so they cannot be normalised")
        with decimal.localcontext(w.WIDE):
            p = {x: v / total for x, v in zip(outcomes, values, strict=True)}
        vars(self).update(_p=p, _names=names, _from_data=from_data)

    def _reweighted(self, weights: Mapping[Any, Any]) -> Discrete:
        return Discrete._of(weights, self._names, from_data=self._from_data)

    def _grouped(self, f: Callable[[Any], Any], names: Any) -> Discrete:
        groups = defaultdict(list)
        for x, p in self._p.items():
            groups[plain(f(x))].append(p)
        order = in_order(groups) if self._from_data else groups
        return Discrete._of(
            {y: w.total(groups[y]) for y in order}, names, from_data=self._from_data
        )

    def _look_up(self, outcome: Any, show: Callable[[Any], Any]) -> Any:
        """`show` of the probability of one outcome, or of each outcome in an array."""
        require_unmasked("outcome", outcome)
        example = next(iter(self._p))
        if is_labelled(outcome):
            if outcome.ndim == 2 or depth(standard_form(example)) > depth(outcome.iloc[0]):
                outcome = aligned("outcome", outcome, self._names, axis=-1)
            outcome = outcome.to_numpy(dtype=object)
        elif isinstance(outcome, range) and outcome not in self._p:
            outcome = list(outcome)
        elif hasattr(outcome, "to_list"):  # a pandas index
            outcome = outcome.to_list()
        x = plain(outcome)
        if x in self._p:
            return show(self._p[x])
        is_array = isinstance(outcome, list | np.ndarray)
        if is_array and depth(x) > depth(standard_form(example)):
            return np.array([self._look_up(part, show) for part in outcome])
        return show(self._by_standard_form.get(standard_form(x), self._zero))

    @cached_property
    def _by_standard_form(self) -> dict[Any, Any]:
        return {standard_form(x): p for x, p in self._p.items()}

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

    def _width(self) -> int:
        """The number of axes of a joint distribution."""
        widths = {len(x) if isinstance(x, tuple) else 0 for x in self._p}
        if len(widths) > 1 or 0 in widths:
            raise ValueError("not a joint distribution: outcomes must be tuples of one length")
        return widths.pop()

    def _position(self, axis: int | str) -> int:
        """The place of an axis in each outcome, counted from 0."""
        width = self._width()
        if isinstance(axis, str):
            names = [] if self._names is None else list(self._names)
            if names.count(axis) != 1:
                raise ValueError(f"{axis!r} does not name one axis; the names are {names}")
            return names.index(axis)
        if not -width <= axis < width:
            raise ValueError(f"axis {axis} is out of range for outcomes of length {width}")
        return axis % width


def _totals(outcomes: list[Any], weights: Any) -> dict[Any, Any]:
    """The total weight of the observations of each outcome."""
    require_unmasked("weights", weights)
    column = np.array(weights, dtype=object)
    if column.shape not in ((len(outcomes),), (len(outcomes), 1)):
        raise ValueError(
            f"weights has shape {column.shape}; pass one for each of the {len(outcomes)} samples"
        )
    groups = defaultdict(list)
    for n, (x, weight) in enumerate(zip(outcomes, column.flat, strict=True)):
        groups[x].append(w.weight(weight, f"the weight of sample {n}"))
    return {x: w.total(group) for x, group in groups.items()}


def _level_names(counts: Any) -> tuple[Any, ...] | None:
    """The names of the variables that a series or a crosstab counts, if it has them all."""
    if counts.ndim == 1:
        names = list(counts.index.names) if counts.index.nlevels > 1 else [None]
    else:
        names = [counts.index.name, counts.columns.name]
    return None if None in names else tuple(names)


def _require_no_totals(counts: Any) -> None:
    """Refuse a crosstab made with margins=True, whose totals would be counted as outcomes."""
    if counts.ndim != 2 or min(counts.shape) < 3 or counts.index[-1] != counts.columns[-1]:
        return
    n = counts.to_numpy(dtype=float)
    has_totals = all(np.allclose(m[:-1].sum(axis=0), m[-1], atol=0) for m in (n, n.T))
    if has_totals and isinstance(counts.index[-1], str):
        raise ValueError(f"the row and the column {counts.index[-1]!r} are totals; leave them out")


def _brief(p: Any) -> str:
    """A short fraction in full, and anything else to six digits."""
    if isinstance(p, Fraction) and p.denominator < 10**15:
        return str(p)
    p = w.wide(p)
    return f"{float(p):.6g}" if p == 0 or p.adjusted() > -300 else f"{p:.6g}"
