"""Integrals and derivatives."""

from fractions import Fraction
from functools import reduce

import numpy as np

from .arithmetic import (
    Grid,
    add,
    divide,
    each,
    entries,
    floats,
    inexact,
    is_exact,
    multiply,
    subtract,
)
from .errors import EvaluationError
from .nodes import Node, Symbol, constant, name_of, named
from .ranges import Each, Interval, Line, as_range
from .scope import Scope, rule
from .subscripts import family, position

# Central differences of orders 6 and 8. Both are exact for a polynomial of degree 6 or less.
SIXTH = (Fraction(3, 4), Fraction(-3, 20), Fraction(1, 60), 0)
EIGHTH = (Fraction(4, 5), Fraction(-1, 5), Fraction(4, 105), Fraction(-1, 280))
FAR = 256.0  # stands for an infinite end of [F]_a^b, where F has long since settled


@rule("integral")
def _integral(scope: Scope, variable: Node, lower: tuple, upper: Node | None, body: Node):
    name = name_of(variable)
    if name is None or len(lower) > 1 or (upper and not lower):
        raise EvaluationError("an integral needs a variable, and two limits, a region or neither")
    ranges = scope.context.ranges
    span = ranges.get(name) or ranges.get(getattr(variable, "base", name)) or Line()
    if upper:
        span = span if isinstance(span, Interval) else Line()
        span = limited(span, scope.value(lower[0]), scope.value(upper))
    elif lower:
        span = region(scope, lower[0], span)
    if isinstance(span, Each):
        raise EvaluationError(f"{name} has a finite range, so it cannot be integrated over")
    return span.total(scope, lambda x, inner: inner.bind({name: x}).value(body))


def limited(span: Interval, low, high) -> Interval:
    """New limits for a variable. Its old ends become breaks, since a density may jump there."""
    result = span.between(low, high)
    result.breaks += [end for end in (span.low, span.high) if np.all(np.isfinite(floats(end)))]
    return result


def region(scope: Scope, tree: Node, span):
    """The range that a tree names, cut like the variable's own."""
    name = name_of(tree)
    found = scope.context.ranges.get(name) or as_range(scope.value(tree))
    if found is None:
        raise EvaluationError(f"{name} is not a region")
    if isinstance(span, Interval):
        parts = getattr(found, "parts", [found])
        for number, part in enumerate(parts := list(parts)):
            if isinstance(part, Interval) and not part.breaks:
                parts[number] = limited(span, part.low, part.high)
        return as_range(parts)
    return found


@rule("at")
def _at(scope: Scope, body: Node, lower: tuple, upper: Node | None):
    def value_at(places) -> object:
        inner = scope
        for variable, tree in places:
            value = scope.value(tree)
            if isinstance(value, float) and np.isinf(value):
                value = FAR if value > 0 else -FAR
            inner = move(inner, variable, value)
        return inner.value(body)

    start = [place.parts[::2] for place in lower]
    if upper is None:
        return value_at(start)
    end = upper.parts[::2] if upper.kind == "relation" else (start[0][0], upper)
    return subtract(value_at([end]), value_at(start))


def move(scope: Scope, variable: Node, value) -> Scope:
    """Give a variable a new value. For a component, that changes its vector."""
    name = name_of(variable)
    if getattr(variable, "indices", ()) and not scope.knows(name):
        name = family(scope, variable) or name
        if name != variable.name:
            array = scope.lookup(name).copy()
            array[position(scope, name, array, list(map(scope.value, variable.indices)))] = value
            value = array
    return scope.bind({name: value})


@rule("derivative")
def _derivative(scope: Scope, variable: Node | None, body: Node):
    application = body.parts[1] if body.kind == "either" else body
    if application.kind == "call":
        # ∇E(w*) is the gradient of E at w*, not the gradient of a constant.
        head, left, right = application.parts
        at = left[0]
        marked = isinstance(at, Symbol) and not at.indices and at.stem == name_of(variable or at)
        if len(left + right) == 1 and (variable is None or (marked and at is not variable)):
            return slope(
                scope,
                lambda x: scope.value(Node("call", (head, (constant(x),), ()))),
                scope.value(at),
            )
    variable = variable or named("bold_w" if scope.knows("bold_w") else "bold_x")
    return slope(scope, lambda x: move(scope, variable, x).value(body), scope.value(variable))


def slope(scope: Scope, function, x):
    """The derivative or the gradient, exact wherever two orders of differences agree exactly."""
    if isinstance(x, np.ndarray):

        def along(index):
            def moved(component):
                point = x.copy()
                point[index] = component
                return function(point)

            return slope(scope, moved, x[index])

        parts = np.array([along(index) for index in np.ndindex(x.shape)], dtype=object)
        return parts.reshape(x.shape + parts.shape[1:])
    # Short steps near zero, where logarithms and reciprocals turn sharply.
    size = np.abs(floats(x))
    step = inexact(
        2 ** np.round(np.log2(np.maximum(np.clip(size, 1 / 32, 1 / 4), size / 64) / 128))
    )
    step = Fraction(step) if is_exact(x) else step
    rises = [subtract(function(x + k * step), function(x - k * step)) for k in (1, 2, 3, 4)]
    sixth, eighth = (
        divide(reduce(add, map(multiply, weights, rises)), step) for weights in (SIXTH, EIGHTH)
    )
    if is_exact(eighth) and entries(sixth) == entries(eighth):
        return eighth
    scope.context.rough = True
    return each(lambda entry: entry if isinstance(entry, Grid) else float(entry), eighth)
