"""Symbols, their subscripts, and the application of functions."""

import numpy as np

from .arithmetic import gamma, gaussian, power, whole
from .calculus import slope
from .calls import call, parameters
from .errors import EvaluationError
from .models import Model
from .nodes import Node, Symbol, constant, name_of, squared, symbol, walk
from .probability import probability
from .scope import Definition, Scope, rule
from .subscripts import element, family

BUILT_IN = {"Gamma": gamma, "cal_N": gaussian}


@rule("symbol")
def _symbol(scope: Scope, tree: Symbol):
    if not tree.indices or scope.knows(tree.name) or scope.knows(tree.name + "_sq"):
        return scope.lookup(tree.name)
    for definition in scope.context.definitions.get((tree.base, len(tree.indices)), ()):
        return _expand(scope, definition, definition.indices, tree.indices)
    indices = [scope.value(index) for index in tree.indices]
    if name := family(scope, tree):
        return element(scope, name, indices)
    if tree.base == "I" and len(indices) == 2:
        return int(indices[0] == indices[1])
    if tree.base == "cal_C" and len(indices) == 1:
        return indices[0]  # a class is known by its number
    raise EvaluationError(f"neither {tree.name} nor a vector {tree.base} is bound")


@rule("element")
def _element(scope: Scope, whole_array: Node, *indices: Node):
    inside = [part.base for part in walk(whole_array) if isinstance(part, Symbol)]
    first = 0 if any(name in scope.context.zero_axes for name in inside) else 1
    position = tuple(whole(scope.value(index)) - first for index in indices)
    if min(position) < 0:
        raise EvaluationError(f"subscripts count from {first} here")
    return scope.value(whole_array)[position]


@rule("bare")
def _bare(scope: Scope, function):
    """A function written without arguments takes the variables that its parameters name."""
    if isinstance(function, Model):
        return function.mass(scope, {name: scope.lookup(name) for name in function.ranges})
    names = [n if scope.knows(n) else "bold_" + n for n in parameters(function)]
    if len(names) == 1 and not scope.knows(names[0]):
        variables = list(getattr(scope.bound("p"), "ranges", ()))
        names = variables if len(variables) == 1 else parameters(function)
    return call(function, [scope.lookup(name) for name in names], scope.context.memo)


@rule("call")
def _call(scope: Scope, head: Node, left: tuple, right: tuple):
    function = applier(scope, head)
    if function is None:
        raise EvaluationError(f"{name_of(head)} is not bound to a function or a distribution")
    return function(left, right)


def is_applied(scope: Scope, head: Node, application: Node) -> bool:
    pinned = scope.context.pinned
    return applier(scope, head) is not None or any(part in pinned for part in walk(application))


def applier(scope: Scope, head: Node):
    """How to apply the head to argument trees, or None if it is not a function."""
    name = name_of(head)
    bound = scope.bound(name)
    defined = [] if name in scope.local else scope.context.definitions.get(name, [])
    if callable(bound) or isinstance(bound, Model) or any(d.left for d in defined):
        return lambda left, right: _apply(scope, name, defined, left, right)
    if scope.knows(name):
        return None
    if root := squared(head):
        inner = applier(scope, root)
        return inner and (lambda left, right: power(inner(left, right), 2))
    if head.primes:
        lower = symbol(head.stem, head.base, head.indices, head.primes - 1, head.upright)
        inner = applier(scope, lower)
        return inner and (
            lambda left, right: slope(
                scope, lambda x: inner((constant(x), *left[1:]), right), scope.value(left[0])
            )
        )
    if head.indices:
        return _member(scope, head)
    if name in BUILT_IN:
        return lambda left, right: BUILT_IN[name](*map(scope.value, left + right))
    return None


def _member(scope: Scope, head: Symbol):
    """One of a family of functions: V_D(r), or the component φ_j(x)."""
    for d in scope.context.definitions.get((head.base, len(head.indices)), ()):
        if d.left:
            return lambda left, right, d=d: _expand(
                scope, d, d.indices + d.left + d.right, head.indices + left + right
            )
    bound = scope.bound(head.base)
    if callable(bound) and len(parameters(bound)) > len(head.indices):
        return lambda left, right: _use(scope, bound, head.indices + left, right)
    if isinstance(bound, dict | np.ndarray):
        member = element(scope, head.base, [scope.value(index) for index in head.indices])
        if callable(member) or isinstance(member, Model):
            return lambda left, right: _use(scope, member, left, right)
    bold = "bold_" + head.base
    if vector := applier(scope, symbol(bold, bold, (), 0, False)):
        # Basis functions count from 0, as the weights do.
        return lambda left, right: vector(left, right)[whole(scope.value(head.indices[0]))]
    return None


def _use(scope: Scope, function, left: tuple, right: tuple):
    if isinstance(function, Model):
        return probability(scope, function, left, right)
    return call(function, [scope.value(tree) for tree in left + right], scope.context.memo)


def _apply(scope: Scope, name: str, defined: list[Definition], left: tuple, right: tuple):
    """The book gives one letter to many functions, and tells them apart by their arguments."""
    arguments, bound = left + right, scope.bound(name)
    fitting = [d for d in defined if (len(d.left), len(d.right)) == (len(left), len(right))]
    for d in fitting:
        if (set(d.left), set(d.right)) == (set(left), set(right)):
            return _expand(scope, d, d.left + d.right, d.left + d.right)
    tests = [_is_instance]
    if name == "p" and bound is None:
        tests += [lambda p, a: _is_instance(p, a) or (a in right and _may_replace(p, a, arguments))]
    elif bound is None:
        tests += [lambda p, a: _is_bold(p) == isinstance(scope.value(a), np.ndarray)]
        tests += [] if name in BUILT_IN else [lambda p, a: True]
    for fits in tests:
        for d in fitting:
            if all(map(fits, d.left + d.right, arguments)):
                return _expand(scope, d, d.left + d.right, arguments)
    if bound is not None:
        return _use(scope, bound, left, right)
    if name in BUILT_IN:
        return BUILT_IN[name](*map(scope.value, arguments))
    spelt = [", ".join(name_of(tree) or "…" for tree in side) for side in (left, right) if side]
    raise EvaluationError(f"{name}({' | '.join(spelt)}) is not defined")


def _is_bold(parameter: Node) -> bool:
    return "bold_" in name_of(parameter)


def _is_instance(parameter: Node, argument: Node) -> bool:
    """Whether the argument is the parameter under another mark: x_n for x, w_ML for w."""
    if argument.kind == "relation":
        return argument.parts[0] is parameter
    parameter, argument = squared(parameter) or parameter, squared(argument) or argument
    if not isinstance(argument, Symbol):
        return not _is_bold(parameter) or any(
            isinstance(part, Symbol) and part.stem == parameter.stem for part in walk(argument)
        )
    return parameter.base in (argument.stem, argument.base)


def _may_replace(parameter: Node, argument: Node, arguments: tuple) -> bool:
    """Whether a condition may stand for one of another name: σ² for v, but not w for β."""
    alike = _is_bold(parameter) == ("bold_" in (name_of(argument) or ""))
    return alike and parameter not in arguments


def _expand(scope: Scope, definition: Definition, names: tuple, arguments: tuple):
    arguments = tuple(a.parts[2] if a.kind == "relation" else a for a in arguments)
    if not isinstance(definition.body, Node):
        return _use(scope, definition.body, arguments, ())
    pairs = list(zip(names, arguments, strict=True))
    values = {}
    for name, argument in pairs:
        if name is argument:
            continue
        if getattr(name, "indices", ()) and getattr(argument, "base", None) == name.base:
            pairs += zip(name.indices, argument.indices, strict=True)  # C_j for C_k
        else:
            values[name_of(name)] = scope.value(argument)
    return scope.bind(values).value(definition.body)
