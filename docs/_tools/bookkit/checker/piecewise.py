"""Definitions by cases."""

from functools import reduce

import numpy as np

from .arithmetic import Grid, conform, entries, floats, is_exact, scalar, subtract, where
from .errors import EvaluationError, NoRange
from .nodes import Node, Value, name_of
from .probability import ORDER
from .ranges import Each
from .scope import Scope, rule


@rule("cases")
def _cases(scope: Scope, *cases: tuple[Node, Node | None]) -> Value:
    """A case is evaluated only if it applies, so the others may divide by zero."""
    result: Value = None
    covered: Value = np.False_
    for tree, condition in cases:
        applies = ~covered if condition is None else _is_true(scope, condition)
        if not np.any(applies):
            continue
        value = scope.value(tree)
        if np.any(both := applies & covered) and _differ(value, result, both):
            raise EvaluationError("two cases apply at once, and their values differ")
        result = value if result is None else where(applies, value, result)
        covered = covered | applies
    if not np.all(covered):
        raise EvaluationError(r"no case applies; add one for \text{otherwise}")
    return result


def _differ(a: Value, b: Value, nodes: Value) -> bool:
    gaps = entries(subtract(a, b))
    return any(np.any(nodes & (abs(floats(gap)) > (0 if is_exact(gap) else 1e-9))) for gap in gaps)


def _is_true(scope: Scope, condition: Node) -> Value:
    """A numpy truth value, or one for each node of the enclosing integrals."""
    if condition.kind in ("all", "any"):
        join = np.logical_and if condition.kind == "all" else np.logical_or
        return reduce(join, (_is_true(scope, part) for part in condition.parts))
    if condition.kind == "every":
        variable, inner = condition.parts
        if not isinstance(span := scope.range_of(name := name_of(variable)), Each):
            raise NoRange(f"{name} needs a finite range here")
        truths = (_is_true(scope.bind({name: value}), inner) for value in span.values)
        return reduce(np.logical_and, truths, np.True_)
    left, relation, right = condition.parts
    a, b = scope.value(left), scope.value(right)
    if relation in "=≠" and (isinstance(a, np.ndarray) or isinstance(b, np.ndarray)):
        gaps = entries(subtract(*conform(a, b)))
        return reduce(np.logical_and, (floats(gap) == 0 for gap in gaps)) == (relation == "=")
    if isinstance(scalar(a), Grid) | isinstance(scalar(b), Grid):
        return ORDER[relation](floats(a), floats(b))
    return np.bool_(ORDER[relation](a, b))
