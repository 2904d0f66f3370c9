"""Elements of vectors, matrices and other families."""

import numpy as np

from .arithmetic import lift, whole
from .calls import call
from .errors import EvaluationError
from .nodes import Symbol
from .ranges import as_range
from .scope import Scope


def family(scope: Scope, tree: Symbol) -> str | None:
    """The name of the thing that x_n is an element of: x, or else bold x."""
    plain = tree.base + "_prime" * tree.primes
    bound = scope.bound(plain)
    if isinstance(bound, np.ndarray | dict):
        return plain
    accent, _, letter = plain.partition("_")
    bold = f"{accent}_bold_{letter}" if accent in ("hat", "tilde", "bar") else "bold_" + plain
    if plain.startswith("bold_") and scope.knows(plain):
        return plain
    if scope.knows(bold):
        return bold
    return plain if callable(bound) else None


def position(scope: Scope, name: str, array, indices: list) -> tuple[int, ...]:
    """Where in the array the subscripts point."""
    if np.ndim(array) > 1 and len(indices) == 1 and 10 < whole(indices[0]) < 100:
        indices = list(divmod(indices[0], 10))  # A_{12}
    zero_axes = scope.context.zero_axes
    axes = next((zero_axes[n] for n in (name, "_".join(name.split("_")[:2])) if n in zero_axes), ())
    found = tuple(whole(index) - (axis not in axes) for axis, index in enumerate(indices))
    shape = np.shape(array)
    if len(found) > len(shape) or not all(0 <= i < n for i, n in zip(found, shape, strict=False)):
        raise EvaluationError(f"{name}, of shape {shape}, has no element {indices}")
    return found


def element(scope: Scope, name: str, indices: list):
    bound = scope.bound(name)
    if callable(bound):
        return call(bound, indices, scope.context.memo)
    if isinstance(bound, dict):
        key = tuple(indices) if indices[1:] else indices[0]
        if key not in bound:
            raise EvaluationError(f"{name} has no element {key}")
        return as_range(bound[key]) or lift(bound[key])
    array = scope.lookup(name)
    return array[position(scope, name, array, indices)]
