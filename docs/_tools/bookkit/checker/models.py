"""Distributions over named variables. They share no code with prmlbook."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np

from .arithmetic import EXACT, Grid, add, floats, multiply, where
from .calls import call, rounded
from .errors import EvaluationError
from .nodes import Function, Value
from .notation import expression
from .ranges import Each, Interval, Range, range_for

if TYPE_CHECKING:
    from .scope import Scope


def hashable(value: Value) -> Value:
    if isinstance(value, Grid):
        raise EvaluationError("a finite distribution cannot be integrated; use a Density")
    return tuple(map(hashable, value)) if isinstance(value, np.ndarray | list) else value


class Model:
    ranges: dict[str, Range]

    def mass(self, scope: Scope, values: dict[str, Value]) -> Value:
        """The probability or density of the given values, with the other variables summed out."""
        raise NotImplementedError

    def weigh(
        self,
        scope: Scope,
        names: list[str],
        given: dict[str, Value],
        term: Callable[[Scope], Value],
    ) -> Value:
        """The sum or integral over the named variables of p(names, given) term(scope)."""
        raise NotImplementedError


class Joint(Model):
    """A finite distribution: `Joint("x y", {(0, 1): weight, ...})`."""

    def __init__(self, names: str, weights: Mapping[Any, Value]) -> None:
        self.names = names.split()
        total: Value = sum(weights.values())
        if total <= 0 or min(weights.values()) < 0:
            raise ValueError("weights must not be negative, and one must be positive")
        total = Fraction(total) if isinstance(total, EXACT) else total
        self.table = {outcome: weight / total for outcome, weight in weights.items()}
        self.rows = {o if self.names[1:] else (o,): p for o, p in self.table.items()}
        if any(len(row) != len(self.names) for row in self.rows):
            raise ValueError(f"each outcome needs one value for each of {self.names}")
        self.ranges = {name: Each(*self.values(name)) for name in self.names}
        self._lifted = {
            name: dict(zip(self.values(name), self.ranges[name].points(), strict=True))
            for name in self.names
        }
        self._marginals: dict[tuple[str, ...], dict[Any, Value]] = {}

    def __repr__(self) -> str:
        table = ", ".join(f"{outcome}: {p}" for outcome, p in self.table.items())
        return f"Joint({' '.join(self.names)!r}, {{{table}}})"

    def __mul__(self, other: Joint) -> Joint:
        pairs = itertools.product(self.rows.items(), other.rows.items())
        return Joint(" ".join(self.names + other.names), {a + b: p * q for (a, p), (b, q) in pairs})

    def sample(self, name: str, size: int) -> Joint:
        """The distribution of a data set of independent draws."""
        draws = itertools.product(self.table, repeat=size)
        return Joint(name, {draw: math.prod(map(self.table.get, draw)) for draw in draws})

    def values(self, name: str) -> list[Value]:
        return list(dict.fromkeys(row[self.names.index(name)] for row in self.rows))

    def marginal(self, names: str) -> dict[Any, Value]:
        table = self._marginal(tuple(names.split()))
        return {row if row[1:] else row[0]: p for row, p in table.items()}

    def _marginal(self, names: tuple[str, ...]) -> dict[Any, Value]:
        if names not in self._marginals:
            table: dict[Any, Value] = defaultdict(int)
            for row, p in self.rows.items():
                table[tuple(row[self.names.index(name)] for name in names)] += p
            self._marginals[names] = dict(table)
        return self._marginals[names]

    def mass(self, scope: Scope, values: dict[str, Value]) -> Value:
        return self._marginal(tuple(values)).get(tuple(map(hashable, values.values())), 0)

    def weigh(
        self,
        scope: Scope,
        names: list[str],
        given: dict[str, Value],
        term: Callable[[Scope], Value],
    ) -> Value:
        wanted, total = tuple(map(hashable, given.values())), 0
        for row, p in self._marginal((*names, *given)).items():
            if p and row[len(names) :] == wanted:
                values = {n: self._lifted[n][value] for n, value in zip(names, row, strict=False)}
                total = add(total, multiply(p, term(scope.bind(values))))
        return total


class Density(Model):
    """A continuous or mixed distribution: a function of the variables or TeX, then the ranges."""

    def __init__(self, function: Function | str, /, **ranges: Value) -> None:
        self.function = function
        self.ranges = {n.removesuffix("_"): range_for(n, given) for n, given in ranges.items()}
        if not self.ranges:
            raise ValueError("give each variable a range, such as x=Line()")

    def __repr__(self) -> str:
        return f"Density over {', '.join(self.ranges)}"

    def mass(self, scope: Scope, values: dict[str, Value]) -> Value:
        if missing := next((name for name in self.ranges if name not in values), None):
            return self.ranges[missing].total(
                scope, lambda v, inner: self.mass(inner, values | {missing: v})
            )
        for name, span in self.ranges.items():
            if isinstance(span, Each) and hashable(values[name]) not in hashable(span.values):
                return 0
        if isinstance(self.function, str):
            density = scope.bind(values).value(expression(self.function))
        else:
            arguments = [rounded(values[name]) for name in self.ranges]
            density = call(self.function, arguments, scope.context.memo)
        for name, span in self.ranges.items():
            if isinstance(span, Interval) and not isinstance(span.low, Grid):
                x = floats(values[name])
                inside = (floats(span.low) <= x) & (x <= floats(span.high))
                density = where(inside, density, 0.0)
        return density

    def weigh(
        self,
        scope: Scope,
        names: list[str],
        given: dict[str, Value],
        term: Callable[[Scope], Value],
    ) -> Value:
        if not names:
            return multiply(self.mass(scope, given), term(scope))
        name, *rest = names
        return self.ranges[name].total(
            scope, lambda v, inner: self.weigh(inner.bind({name: v}), rest, given | {name: v}, term)
        )
