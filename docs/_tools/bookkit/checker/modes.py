"""Where a distribution is highest."""

from collections.abc import Callable

import numpy as np

from .arithmetic import Grid, entries, floats, lift
from .errors import EvaluationError
from .nodes import Value
from .ranges import Each, PositiveDefinite, Range, Simplex, Term
from .scope import Scope

# The height at each row of an array of points.
Heights = Callable[[np.ndarray], np.ndarray]
NO_MODE = "the distribution has no single highest point"


def mode(scope: Scope, span: Range, mass: Term) -> Value:
    if isinstance(span, Each):
        masses = [mass(value, scope) for value in span.values]
        if masses.count(highest := max(masses)) > 1:
            raise EvaluationError(NO_MODE)
        return span.values[masses.index(highest)]
    if scope.depth or isinstance(span, PositiveDefinite):
        raise EvaluationError("no mode is found under an integral, or for a matrix")
    variables: list[Value] = []
    span.total(scope, lambda x, _: variables.append(x) or 0)  # type: ignore[func-returns-value]
    nodes = np.vstack([np.column_stack(list(map(floats, entries(x)))) for x in variables])
    is_vector = isinstance(variables[0], np.ndarray)

    def heights(points: np.ndarray) -> np.ndarray:
        x = np.array([Grid(column) for column in points.T])
        found = floats(mass(x if is_vector else x[0], scope.deeper()))
        return np.broadcast_to(np.where(np.isnan(found), 0.0, found), len(points))

    axes = np.eye(nodes.shape[1])
    axes = axes[:-1] - axes[-1] if isinstance(span, Simplex) else axes
    at_nodes = heights(nodes)
    start = nodes[np.argmax(at_nodes)]
    width = np.median(np.linalg.norm(nodes - start, axis=1)) or 1.0
    peak = _polished(heights, _climb(heights, start, axes * width), axes * width * 1e-6)
    (top,) = heights(peak[None])
    ties = nodes[at_nodes >= top * (1 - 1e-12)]
    # At a pole, the density falls at once on every side.
    beside = heights(peak + np.vstack([axes, -axes]) * width * 1e-9).max()
    if not 0 < top < 1.001 * beside < np.inf or np.any(np.abs(ties - peak) > 1e-3 * width):
        raise EvaluationError(NO_MODE)
    return lift(peak if is_vector else peak[0])


def _climb(heights: Heights, point: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """Move to the highest of the points around, and look closer when none is higher."""
    moves = (np.indices([5] * len(axes)).reshape(len(axes), -1).T - 2) @ axes / 8
    for _ in range(1000):
        found = heights(point + moves)
        if found.max() > found[len(found) // 2]:
            point = point + moves[np.argmax(found)]
        elif np.abs(moves := moves / 3).max() < 1e-13 * np.abs(axes).max():
            return point
    raise EvaluationError(NO_MODE)


def _polished(heights: Heights, point: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """A smooth peak is flat to rounding over eight digits. One Newton step adds three."""

    def slopes(at: np.ndarray) -> np.ndarray:
        return (heights(at + axes) - heights(at - axes)) / 2

    curvature = np.array([slopes(point + axis) - slopes(point - axis) for axis in axes]) / 2
    if not np.isfinite(curvature).all():
        return point
    step = np.linalg.lstsq(curvature, -slopes(point), rcond=None)[0]
    before, after = heights(np.array([point, moved := point + step @ axes]))
    return moved if after >= before * (1 - 1e-13) else point
