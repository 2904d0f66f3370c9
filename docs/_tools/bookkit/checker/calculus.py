"""Integrals and derivatives."""

from fractions import Fraction
from functools import cache, partial, reduce
from itertools import pairwise

import numpy as np

from .arithmetic import (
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
from .nodes import (
    Function,
    Node,
    Symbol,
    Value,
    constant,
    in_bold,
    name_of,
    named,
    symbols_in,
    walk,
)
from .ranges import Each, Interval, Line, Range, Union, as_range
from .scope import RULES, Scope, rule
from .subscripts import family, position

# Central differences of orders 6 and 8. Both are exact for a polynomial of degree 6 or less.
SIXTH = (Fraction(3, 4), Fraction(-3, 20), Fraction(1, 60), 0)
EIGHTH = (Fraction(4, 5), Fraction(-1, 5), Fraction(4, 105), Fraction(-1, 280))
# These stand in turn for an infinite end of [F]_a^b, until F settles.
FAR = [2.0**k for k in (5, 6, 7, 8, 9, 12, 16, 24, 48, 64, 128)]


@rule("integral")
def _integral(
    scope: Scope, variable: Node, lower: tuple[Node, ...], upper: Node | None, body: Node
) -> Value:
    name = name_of(variable)
    if not name or len(lower) > 1 or (upper and not lower):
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


def limited(span: Interval, low: Value, high: Value) -> Interval:
    """New limits for a variable. Its old ends become breaks, since a density may jump there."""
    result = span.between(low, high)
    result.breaks += [end for end in (span.low, span.high) if np.all(np.isfinite(floats(end)))]
    return result


def region(scope: Scope, tree: Node, span: Range | None) -> Range:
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
        return Union(parts)
    return found


@rule("at")
def _at(scope: Scope, body: Node, lower: tuple[Node, ...], upper: Node | None) -> Value:
    def value_at(places: list[tuple[Node, ...]]) -> Value:
        values = [(variable, scope.value(tree)) for variable, tree in places]

        def within(far: float) -> Value:
            inner = scope
            for variable, value in values:
                inner = move(inner, variable, np.sign(value) * far if _is_far(value) else value)
            return inner.value(body)

        if not any(_is_far(value) for _, value in values):
            return within(0)
        for near, far in pairwise(map(within, FAR)):
            pairs = zip(entries(near), entries(far), strict=True)
            if all(np.allclose(floats(a), floats(b), rtol=1e-12, atol=1e-14) for a, b in pairs):
                return far
        raise EvaluationError("the bracket does not settle at infinity")

    start = [place.parts[::2] for place in lower]
    if upper is None:
        return value_at(start)
    end = upper.parts[::2] if upper.kind == "relation" else (start[0][0], upper)
    return subtract(value_at([end]), value_at(start))


def _is_far(value: Value) -> bool:
    return isinstance(value, float) and bool(np.isinf(value))


def move(scope: Scope, variable: Node, value: Value) -> Scope:
    """Give a variable a new value. For a component, that changes its vector."""
    name = name_of(variable)
    if not name:
        raise EvaluationError("only a variable can be given a value")
    component = isinstance(variable, Symbol) and variable.indices and not scope.knows(name)
    if component and isinstance(variable, Symbol) and (vector := family(scope, variable)):
        array = scope.lookup(vector).copy()
        array[position(scope, variable, vector, array)] = value
        return scope.bind({vector: array})
    return scope.bind({name: value})


@rule("derivative")
def _derivative(scope: Scope, variable: Node | None, body: Node) -> Value:
    if variable is None and scope.context.nabla:
        variable = named(scope.context.nabla)
    order, inner = 1, body
    while inner.kind == "derivative" and inner.parts[0] in (None, variable):
        order, inner = order + 1, inner.parts[1]
    applied = inner.kind == "either" and RULES["is applied"](scope, *inner.parts[:2])
    if applied and inner.parts[1].kind == "call":
        # ∇E(w*) is the gradient of E at w*, not the gradient of a constant.
        head, (at, *others), given = inner.parts[1].parts
        if not others and (variable is None or _is_marked(at, name_of(variable))):

            def function(x: Value) -> Value:
                return scope.value(Node("call", (head, (constant(x),), given)))

            for _ in range(order):
                function = partial(slope, scope, function)
            return function(scope.value(at))
    if variable is None:
        raise EvaluationError('∇ has no subscript; declare its variable, as in nabla="bold_w"')
    if at := _marked_point(variable, body):
        raise EvaluationError(
            f"this may be the derivative at {at.name} or that of a constant; "
            r"write \left. … \right\rvert_{x = a}"
        )
    return slope(scope, lambda x: move(scope, variable, x).value(body), scope.value(variable))


def _is_marked(tree: Node, name: str) -> bool:
    """Whether the tree is the variable under a mark, as w* and ŵ are w."""
    return isinstance(tree, Symbol) and not tree.indices and tree.letter == name != tree.name


@cache
def _marked_point(variable: Node, body: Node) -> Symbol | None:
    """An argument such as w*, in a body that does not mention w itself."""
    if not isinstance(variable, Symbol):
        return None
    names = {variable.base, in_bold(variable.base)} if variable.indices else {variable.name}
    if any(part.base in names for part in symbols_in(body)):
        return None
    calls = (part.parts for part in walk(body) if part.kind == "call")
    arguments = (argument for _, left, right in calls for argument in left + right)
    return next((a for a in arguments if any(_is_marked(a, name) for name in names)), None)


def slope(scope: Scope, function: Function, x: Value) -> Value:
    """The derivative or the gradient, exact wherever two orders of differences agree exactly."""
    if isinstance(x, np.ndarray):

        def along(index: tuple[int, ...]) -> Value:
            def moved(component: Value) -> Value:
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
    return each(lambda entry: inexact(floats(entry)), eighth)
