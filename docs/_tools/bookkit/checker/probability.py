"""Probabilities, expectations and entropies under a test's distribution."""

import math
import operator
from collections.abc import Callable
from functools import partial

import numpy as np

from .arithmetic import divide, is_zero, ln, log, multiply, subtract, transpose
from .calculus import region
from .calls import parameters
from .errors import EvaluationError
from .models import Joint, Model, hashable
from .modes import mode
from .nodes import Node, Symbol, Value, name_of, walk
from .notation import FUNCTIONALS
from .ranges import Each, Interval, Range
from .scope import Scope, rule

ORDER = {
    **{"<": operator.lt, "≤": operator.le, ">": operator.gt, "≥": operator.ge},
    **{"=": operator.eq, "≠": operator.ne},
}


def probability(
    scope: Scope, model: Model, left: tuple[Node, ...], right: tuple[Node, ...]
) -> Value:
    given = _events(scope, model, right)
    wanted = _events(scope, model, left, by_position=not right)
    if wanted.keys() & given.keys():
        raise EvaluationError("a variable stands on both sides of the bar")
    return _conditioned(scope, model, _mass(scope, model, wanted | given), given)


def _conditioned(scope: Scope, model: Model, joint: Value, given: dict[str, Value]) -> Value:
    if not given:
        return joint
    evidence = _mass(scope, model, given)
    if is_zero(evidence):
        scope.context.impossible = True
        return math.nan
    return divide(joint, evidence)


def _mass(scope: Scope, model: Model, events: dict[str, Value]) -> Value:
    if name := next((name for name, event in events.items() if isinstance(event, Range)), None):
        return events[name].total(scope, lambda x, inner: _mass(inner, model, events | {name: x}))
    return model.mass(scope, events)


def _events(
    scope: Scope, model: Model, trees: tuple[Node, ...], by_position: bool = False
) -> dict[str, Value]:
    """The value, or the range of values, that each argument gives to a variable."""
    events = [_event(scope, model, tree) for tree in trees]
    if None in events and by_position and len(trees) == len(model.ranges):
        places = list(zip(model.ranges, events, trees, strict=True))
        if all(event is None or event[0] == name for name, event, _ in places):
            return dict(event or (name, scope.value(tree)) for name, event, tree in places)
    if None in events:
        unknown = name_of(trees[events.index(None)]) or "an argument"
        raise EvaluationError(
            f"{unknown} is none of the variables {list(model.ranges)}; write which, as in p(x = a)"
        )
    found = dict(filter(None, events))
    if len(found) < len(events):
        raise EvaluationError("two arguments speak of the same variable")
    return found


def _event(scope: Scope, model: Model, tree: Node) -> tuple[str, Value] | None:
    if tree.kind == "all":  # a < x < b
        (low, first, variable), (_, second, high) = (link.parts for link in tree.parts)
        span = _restrict(scope, model.ranges[variable.name], second, high)
        return variable.name, _restrict(scope, span, {"<": ">", "≤": "≥"}[first], low)
    if tree.kind == "relation":
        variable, relation, other = tree.parts
        if (name := name_of(variable)) not in model.ranges:
            return None
        if relation != "=":
            return name, _restrict(scope, model.ranges[name], relation, other)
        spelt = isinstance(other, Symbol) and not scope.knows(other.name)
        if spelt and _has_outcome(model.ranges[name], other.name):
            return name, other.name
        return name, scope.value(other)
    label = tree.parts[0] if tree.kind == "constant" else name_of(tree)
    if isinstance(tree, Symbol):
        for name in (tree.name, tree.base, tree.letter):  # x_n and x* are values of x
            if name in model.ranges:
                return name, scope.value(tree)
        if isinstance(scope.bound(tree.name), str):
            label = scope.bound(tree.name)
    owners = [name for name, span in model.ranges.items() if _has_outcome(span, label)]
    is_symbol = isinstance(tree, Symbol) and scope.knows(tree.name)
    if owners and is_symbol and not isinstance(scope.bound(name_of(tree)), str):
        raise EvaluationError(f"{label} is both a symbol and an outcome; rename the outcome")
    if owners[1:]:
        raise EvaluationError(f"{label} is an outcome of {owners}; write {owners[0]} = {label}")
    return (owners[0], label) if owners else None


def _has_outcome(span: Range, label: Value) -> bool:
    labels = [value for value in getattr(span, "values", ()) if isinstance(value, str)]
    return isinstance(label, str) and label in labels


def _restrict(scope: Scope, span: Range, relation: str, tree: Node) -> Range:
    if relation == "∈" and tree.kind == "row":
        low, high = tree.parts
        return _restrict(scope, _restrict(scope, span, ">", low), "<", high)
    if relation == "∈":
        return region(scope, tree, span)
    end = scope.value(tree)
    if not isinstance(span, Interval):
        return Each(*(value for value in span.points() if ORDER[relation](value, end)))
    below = {"<": True, "≤": True, ">": False, "≥": False}[relation]
    return span.between(*((span.low, span.clip(end)) if below else (span.clip(end), span.high)))


@rule("functional")
def _functional(
    scope: Scope,
    name: str,
    below: tuple[Node, ...],
    left: tuple[Node, ...],
    right: tuple[Node, ...],
) -> Value:
    if name not in FUNCTIONALS:
        raise EvaluationError(
            f"{name} may be a product or a functional; bind that head, or write round brackets"
        )
    if name == "KL":
        return _divergence(scope, *left, *right)
    # E_q[…] and H[q] name the distribution itself.
    others = [t for t in below + left if isinstance(scope.bound(name_of(t)), Model)]
    others = others if name == "H" else [tree for tree in others if tree in below]
    model = scope.bound(name_of(others[0]) if others else "p")
    if not isinstance(model, Model):
        raise EvaluationError(f"{name.removeprefix('bb_')}[…] needs a Joint or a Density")
    if name in ("H", "I"):
        return _information(scope, model, name, () if others else left, right)
    given = _events(scope, model, right)
    if name == "mode":
        variable = name_of(left[0])
        if left[1:] or variable not in model.ranges.keys() - given.keys():
            raise EvaluationError(f"mode[…] needs one of the variables {list(model.ranges)}")
        span = model.ranges[variable]
        return mode(scope, span, lambda x, inner: _mass(inner, model, given | {variable: x}))
    names = [name_of(tree) for tree in below if tree not in others]
    if not names:
        names = [variable for variable in model.ranges if variable not in given]
    if not set(names) <= set(model.ranges) or len(left) > 1 + (name == "cov"):
        raise EvaluationError(f"cannot average over {names} with {len(left)} arguments")

    def average(term: Callable[[Scope], Value]) -> Value:
        total = model.weigh(scope.bind(given), names, given, term)
        return _conditioned(scope, model, total, given)

    def compute() -> Value:
        means = [average(partial(Scope.value, tree=tree)) for tree in left]
        if name == "bb_E":
            return means[0]

        def spread(inner: Scope) -> Value:
            offsets = [subtract(inner.value(t), mean) for t, mean in zip(left, means, strict=True)]
            return multiply(offsets[0], transpose(offsets[-1]))

        return average(spread)

    if not isinstance(model, Joint):
        return compute()
    # An inner average is the same at each outcome of an outer one. The memo keeps the scope
    # alive, so that the ids in the key stay unique.
    outer = tuple((n, id(value)) for n, value in scope.local.items() if n not in model.ranges)
    held = tuple(id(scope.local.get(n)) for n in model.ranges if n not in names and n not in given)
    key = (name, below, left, right, outer, held, scope.depth, *map(hashable, given.values()))
    memo = scope.context.memo
    if key not in memo or (isinstance(memo[key][0], float) and np.isnan(memo[key][0])):
        memo[key] = compute(), scope
    return memo[key][0]


def _logarithm(scope: Scope, value: Value) -> Value:
    return log(value, scope.lookup("log_base")) if scope.knows("log_base") else ln(value)


def _information(
    scope: Scope, model: Model, name: str, left: tuple[Node, ...], right: tuple[Node, ...]
) -> Value:
    names, given = [name_of(t) for t in left] or list(model.ranges), [name_of(t) for t in right]
    fixed = _events(scope, model, tuple(tree for tree in right if tree.kind == "relation"))
    given = [variable for variable in given if variable]
    if not set(names + given) <= set(model.ranges) or (name == "I" and len(names) != 2):
        raise EvaluationError(f"{name}[…] needs variables among {list(model.ranges)}")

    def surprise(inner: Scope) -> Value:
        def p(*variables: str) -> Value:
            values = {v: inner.lookup(v) for v in (*variables, *given)} | fixed
            return model.mass(inner, values) if values else 1

        if name == "H":
            return multiply(-1, _logarithm(inner, divide(p(*names), p())))
        together, apart = divide(p(*names), p(names[0])), divide(p(names[1]), p())
        return _logarithm(inner, divide(together, apart))

    return _conditioned(scope, model, model.weigh(scope, names + given, fixed, surprise), fixed)


def _divergence(scope: Scope, p: Node, q: Node) -> Value:
    calls = [part for part in walk(p) if part.kind == "call"]
    names = [name_of(argument) for call in calls for argument in call.parts[1]]
    if not names:
        first = scope.bound(name_of(p))
        if not (isinstance(first, Model) or callable(first)):
            raise EvaluationError("KL needs distributions or functions, or their arguments")
        names = list(first.ranges) if isinstance(first, Model) else parameters(first)
    names = list(dict.fromkeys(names))

    def total(inner: Scope, rest: list[str]) -> Value:
        if not rest:
            weight = inner.value(p)
            return multiply(weight, _logarithm(inner, divide(weight, inner.value(q))))
        return inner.range_of(rest[0]).total(
            inner, lambda x, deeper: total(deeper.bind({rest[0]: x}), rest[1:])
        )

    return total(scope, names)
