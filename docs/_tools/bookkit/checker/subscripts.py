"""Elements of vectors, matrices and other families."""

import numpy as np

from .arithmetic import lift, whole
from .calls import call, parameters
from .errors import EvaluationError
from .nodes import Node, Symbol, Value, in_bold, node, symbols_in
from .ranges import as_range
from .scope import Scope, rule


def family(scope: Scope, tree: Symbol) -> str | None:
    """The name of what x_n is an element of: a list or dict x, the vector x, or a function x."""
    plain = tree.base + "_prime" * tree.primes
    bound = scope.bound(plain)
    if isinstance(bound, np.ndarray | dict):
        return plain
    counts = (len(tree.indices), len(_apart(tree.indices))) if callable(bound) else ()
    function = bool(counts) and len(parameters(bound)) in counts
    vector = in_bold(plain)
    if not scope.knows(vector):
        return plain if function else None
    if function and vector != plain:
        raise EvaluationError(
            f"{tree.name} may come from the function {plain} or from the vector {vector}; "
            f"bind {tree.name} itself, or define it in using="
        )
    return vector


def _apart(indices: tuple[Node, ...]) -> tuple[Node, ...]:
    """The subscripts of A_{12} or A_{1j}, if each digit and letter is one."""
    found: list[Node] = []
    for index in indices:
        if index.kind == "number":
            found += [node("number", int(digit)) for digit in str(index.parts[0])]
        else:
            found += _apart(index.parts) if index.kind == "product" else [index]
    return tuple(found)


def _subscripts(scope: Scope, tree: Symbol, wanted: int | None) -> list[Value]:
    """Only what is written can be taken apart, and only where more subscripts are needed."""
    indices = tree.indices
    if len(indices) != wanted and len(_apart(indices)) == wanted:
        indices = _apart(indices)
    return [scope.value(index) for index in indices]


def zero_axes(scope: Scope, tree: Symbol, name: str) -> tuple[int, ...]:
    """The axes that count from 0. A marked vector, such as w*, counts as w does."""
    declared = scope.context.zero_axes
    if name in declared:
        return tuple(declared[name])
    inherited = tuple(declared.get(in_bold(tree.letter), ())) if name == in_bold(name) else ()
    if inherited and tree.base.endswith("_step"):
        raise EvaluationError(f"say which axes of {name} count from 0: from_zero(…, axes=[…])")
    return inherited


def position(scope: Scope, tree: Symbol, name: str, array: Value) -> tuple[int, ...]:
    """Where in the array the subscripts point. A plain letter is a number, a bold one is not."""
    shape = np.shape(array)
    indices = _subscripts(scope, tree, None if tree.bold else len(shape))
    if tree.bold and len(indices) >= len(shape):
        raise EvaluationError(
            f"{tree.name} is bold, so it is no number in {name}, of shape {shape}; "
            "bind a list of vectors, or define it in using="
        )
    if not tree.bold and len(indices) != len(shape):
        raise EvaluationError(f"{name}, of shape {shape}, needs {len(shape)} subscripts")
    return locate(name, shape, indices, zero_axes(scope, tree, name))


def locate(
    name: str, shape: tuple[int, ...], indices: list[Value], from_zero: tuple[int, ...]
) -> tuple[int, ...]:
    found = tuple(whole(index) - (axis not in from_zero) for axis, index in enumerate(indices))
    if len(found) > len(shape) or not all(0 <= i < n for i, n in zip(found, shape, strict=False)):
        raise EvaluationError(f"{name}, of shape {shape}, has no element {indices}")
    return found


def element(scope: Scope, tree: Symbol, name: str) -> Value:
    bound = scope.bound(name)
    if callable(bound):
        return call(bound, _subscripts(scope, tree, len(parameters(bound))), scope.context.memo)
    if isinstance(bound, dict):
        sizes = {len(key) if isinstance(key, tuple) else 1 for key in bound}
        if sizes >= {len(tree.indices), len(_apart(tree.indices))} != {len(tree.indices)}:
            raise EvaluationError(f"{tree.name} may have one subscript or more; add commas")
        indices = _subscripts(scope, tree, None if len(tree.indices) in sizes else max(sizes))
        key = tuple(indices) if indices[1:] else indices[0]
        if key not in bound:
            raise EvaluationError(f"{name} has no element {key}")
        return as_range(bound[key]) or lift(bound[key])
    array = scope.lookup(name)
    return array[position(scope, tree, name, array)]


@rule("element")
def _of_expression(scope: Scope, tree: Node, *indices: Node) -> Value:
    """(AB)_{ij} counts as its vectors and matrices do, if they agree."""
    origins = {
        int(axis not in zero_axes(scope, part, part.name))
        for part in symbols_in(tree)
        if part.bold and scope.knows(part.name)
        for axis in range(1 if callable(scope.bound(part.name)) else np.ndim(scope.value(part)))
    }
    if len(origins) > 1:
        raise EvaluationError(
            "these subscripts may count from 0 or from 1; "
            "give the expression a name, and declare it with from_zero() if need be"
        )
    array = scope.value(tree)
    if len(indices) != np.ndim(array):
        indices = _apart(indices)
    if len(indices) != np.ndim(array):
        raise EvaluationError(f"an expression of shape {np.shape(array)} has the wrong subscripts")
    values = [scope.value(index) for index in indices]
    return array[locate("the expression", array.shape, values, (0, 1) if origins == {0} else ())]
