"""Tell whether an integral's value can be trusted, by finding it again on other nodes.

The checker's rules suit the book's smooth, quickly falling integrands. A reader's may have a
kink, a narrow peak or a heavy tail, or may diverge. Then its value depends on the nodes.
"""

from copy import copy
from dataclasses import replace

import numpy as np

from ..checker.arithmetic import entries
from ..checker.models import Model
from ..checker.nodes import Node, Value, name_of, walk
from ..checker.ranges import Interval, Line, Range
from ..checker.scope import Context, Scope
from .names import MEANINGLESS

STRETCH, SHIFT = 1.13, 0.07  # small, so that a rule that was good stays good


def _moved(ranges: dict[str, Range]) -> dict[str, Range]:
    found = {name: copy(span) for name, span in ranges.items()}
    for span in found.values():
        if isinstance(span, Interval):
            span.centre = None if span.centre is None else span.centre + SHIFT * span.scale
            span.scale *= STRETCH
    return found


def drift(context: Context, tree: Node, free: dict[str, Value], value: Value) -> float:
    """How far the value of a tree moves when the nodes of its integrals do."""
    integrals = [part.parts for part in walk(tree) if part.kind == "integral"]
    ranges = _moved({name_of(variable): Line() for variable, *_ in integrals} | context.ranges)
    for variable, _, upper, _ in integrals:
        if upper and isinstance(span := ranges[name_of(variable)], Interval):
            # Only a cut moves the nodes between finite limits. It brings one at the centre too.
            span.breaks = [*span.breaks, SHIFT]
    symbols = dict(context.symbols)
    for name, model in context.symbols.items():
        if isinstance(model, Model):
            symbols[name] = copy(model)
            symbols[name].ranges = _moved(model.ranges)
    try:
        scope = Scope(replace(context, symbols=symbols, ranges=ranges, memo={})).bind(free)
        with np.errstate(all="ignore"):
            return distance(scope.value(tree), value)
    except MEANINGLESS:
        return 0.0  # no second value, so no evidence against the first


def distance(a: Value, b: Value) -> float:
    return float(np.max(np.abs(np.array(entries(a), float) - np.array(entries(b), float))))
