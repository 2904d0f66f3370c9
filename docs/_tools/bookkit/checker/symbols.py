"""Symbols, their subscripts, and the application of functions."""

import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from .arithmetic import gamma, gaussian, power
from .calculus import slope
from .calls import call, parameters
from .distributions import DISTRIBUTIONS
from .errors import EvaluationError, Unbound
from .models import Model
from .nodes import (
    Node,
    Symbol,
    Value,
    constant,
    in_bold,
    name_of,
    named,
    node,
    squared,
    symbol,
    symbols_in,
    walk,
)
from .probability import probability
from .scope import Definition, Free, Scope, only, rule
from .special import bessel, conjugate, digamma, is_complex, logistic
from .subscripts import element, family, locate, zero_axes

Trees: TypeAlias = tuple[Node, ...]
# Takes the arguments before the bar and those after it.
Applier: TypeAlias = Callable[[Trees, Trees], Value]
BUILT_IN: dict[str, Callable[..., Value]] = {
    **{"Gamma": gamma, "psi": digamma, "sigma": logistic, "cal_N": gaussian},
    **DISTRIBUTIONS,
}
CONSTANTS = {"pi": math.pi, "e": math.e}


@rule("symbol")
def _symbol(scope: Scope, tree: Symbol) -> Value:
    if tree.upright and tree.name == "i":
        return 1j
    if tree.name in CONSTANTS and isinstance(scope.bound(tree.name), np.ndarray | dict):
        return CONSTANTS[tree.name]  # the list is for π_k
    if tree.stem.startswith("bar_") and is_complex(unbarred := _unbarred(scope, tree)):
        return conjugate(unbarred)
    if not tree.indices or scope.knows(tree.name) or scope.knows(tree.name + "_sq"):
        return scope.lookup(tree.name)
    if defined := scope.context.definitions.get((tree.base, len(tree.indices))):
        definition = only(defined, tree.name)
        return _expand(scope, definition, definition.indices, tree.indices)
    if name := family(scope, tree):
        return element(scope, tree, name)
    if in_bold(tree.base) == "bold_I" and len(tree.indices) == 2:  # the built-in identity
        return int(scope.value(tree.indices[0]) == scope.value(tree.indices[1]))
    if tree.base in scope.context.classes and len(tree.indices) == 1:
        return scope.value(tree.indices[0])
    advice = ""
    if tree.base.endswith("_step"):
        advice = "; a superscript in brackets numbers a step, and a power has no brackets"
    elif tree.base in scope.context.ranges:
        advice = f'; if its subscript is its value, declare classes="{tree.base}"'
    raise Unbound(tree.name, f"neither {tree.name} nor a vector {tree.base} is bound{advice}")


def _unbarred(scope: Scope, tree: Symbol) -> Value:
    """The value of z, if z̄ has no meaning of its own."""
    asked = f"under {tree.name}"  # in case z is defined through z̄
    if any(map(scope.knows, (tree.name, tree.base, in_bold(tree.base), asked))):
        return None
    stem, base = (name.removeprefix("bar_") for name in (tree.stem, tree.base))
    try:
        return scope.bind({asked: 0}).value(symbol(stem, base, tree.indices, tree.primes))
    except Free as variable:
        if any(map(is_complex, variable.points)):
            raise
        return None
    except EvaluationError:
        return None


@rule("bare")
def _bare(scope: Scope, function: Value) -> Value:
    """A function written without arguments takes the variables that its parameters name."""
    if isinstance(function, Model):
        return function.mass(scope, {name: scope.lookup(name) for name in function.ranges})
    memo, key = scope.context.memo, ("parameters", id(function))
    if key not in memo:
        memo[key] = parameters(function), function  # kept alive, so that its id stays its own
    names = [name.removesuffix("_") for name in memo[key][0]]
    if unknown := [name for name in names if not scope.knows(name)]:
        raise EvaluationError(
            f"a function stands without arguments, and its parameter {unknown[0]} is not bound; "
            "name its parameters after the symbols, such as x or bold_w"
        )
    return call(function, [scope.lookup(name) for name in names], memo)


@rule("call")
def _call(scope: Scope, head: Node, left: Trees, right: Trees) -> Value:
    function = applier(scope, head)
    if function is None:
        name = name_of(head)
        raise Unbound(name, f"{name} is not bound to a function or a distribution")
    return function(left, right)


@rule("is applied")
def is_applied(scope: Scope, head: Node, application: Node) -> bool:
    pinned = scope.context.pinned
    if pinned and any(part in pinned for part in _undecorated(application)):
        return True
    return applier(scope, head) is not None


def _undecorated(application: Node) -> list[Node]:
    """f(x)^2, and the f(x) inside it."""
    for count, part in enumerate(parts := list(walk(application)), 1):
        if part.kind in ("call", "functional"):
            return parts[:count]
    return []


def applier(scope: Scope, head: Node) -> Applier | None:
    """How to apply the head to argument trees, or None if it is not a function."""
    name = name_of(head)
    if not name:
        return _under_superscript(scope, *head.parts)
    bound = scope.bound(name)
    defined = [] if name in scope.local else scope.context.definitions.get(name, [])
    if callable(bound) or isinstance(bound, Model) or any(d.left for d in defined):
        return lambda left, right: _apply(scope, name, defined, left, right)
    if scope.knows(name):
        return None
    if not isinstance(head, Symbol):
        root = applier(scope, head.parts[0])  # s²(x) is the square of s(x)
        return root and (lambda left, right: power(root(left, right), 2))
    if head.primes:
        lower = symbol(head.stem, head.base, head.indices, head.primes - 1, head.upright)
        inner = applier(scope, lower)
        return inner and (lambda left, right: _prime(scope, inner, left, right))
    if head.indices:
        return _member(scope, head)
    # An italic U is no distribution, and beside a variance σ², σ is the deviation.
    if name in BUILT_IN and (head.upright or name[1:]) and not scope.knows(name + "_sq"):
        return lambda left, right: _built_in(scope, name, left, right)
    return None


def _built_in(scope: Scope, name: str, left: Trees, right: Trees) -> Value:
    if name in DISTRIBUTIONS:
        _, *wanted = parameters(DISTRIBUTIONS[name])
        if (len(left), len(right)) != (1, len(wanted)):
            raise EvaluationError(f"{name} takes one variable, a bar, and then {', '.join(wanted)}")
    elif len(left + right) != (count := len(parameters(BUILT_IN[name]))):
        raise EvaluationError(f"the built-in {name} takes {count} arguments; bind it to another")
    return BUILT_IN[name](*map(scope.value, left + right))


def _under_superscript(scope: Scope, root: Symbol, exponent: Node) -> Applier | None:
    inverse = f"{root.name}_inverse"
    if exponent is node("add", ("-", node("number", 1))) and scope.knows(inverse):
        return applier(scope, named(inverse))
    if applier(scope, root):
        raise EvaluationError(
            f"a superscript on the function {root.name} may be a power or an inverse; "
            f"bind {inverse}, or put the power after the arguments"
        )
    return None


def _prime(scope: Scope, function: Applier, left: Trees, right: Trees) -> Value:
    if len(left) != 1:
        raise EvaluationError(r"a prime does not say which argument varies; write \partial")
    return slope(scope, lambda x: function((constant(x),), right), scope.value(left[0]))


def _member(scope: Scope, head: Symbol) -> Applier | None:
    """One of a family of functions: V_D(r), or the component φ_j(x)."""
    defined = scope.context.definitions.get((head.base, len(head.indices)), [])
    if functions := [d for d in defined if d.left]:
        d = only(functions, head.name)
        names = d.indices + d.left + d.right
        return lambda left, right: _expand(scope, d, names, head.indices + left + right)
    bound = scope.bound(head.base)
    if callable(bound) and len(parameters(bound)) > len(head.indices):
        return lambda left, right: _use(scope, bound, head.indices + left, right)
    if isinstance(bound, dict | np.ndarray):
        member = element(scope, head, head.base)
        if callable(member) or isinstance(member, Model):
            return lambda left, right: _use(scope, member, left, right)
    if head.base == "I" and not (head.upright or scope.knows("I")) and _is_order(head.indices):
        return lambda left, right: _bessel(scope, head.indices + left + right)
    name = in_bold(head.base)
    vector = applier(scope, named(name))
    if vector is None:
        return None

    def component(left: Trees, right: Trees) -> Value:
        array, indices = vector(left, right), [scope.value(index) for index in head.indices]
        return array[locate(name, np.shape(array), indices, zero_axes(scope, head, name))]

    return component


def _is_order(indices: Trees) -> bool:
    """I_0(m) and I_n(m) are Bessel functions, but I_{ij} and I_{12} are Kronecker's."""
    first, *others = indices
    return (
        not others and first.kind != "product" and (first.kind != "number" or first.parts[0] < 10)
    )


def _bessel(scope: Scope, trees: Trees) -> Value:
    if len(trees) != 2:
        raise EvaluationError("a Bessel function takes one argument")
    return bessel(*map(scope.value, trees))


def _use(scope: Scope, function: Value, left: Trees, right: Trees) -> Value:
    if isinstance(function, Model):
        return probability(scope, function, left, right)
    return call(function, [scope.value(tree) for tree in left + right], scope.context.memo)


def _apply(scope: Scope, name: str, defined: list[Definition], left: Trees, right: Trees) -> Value:
    """A function takes its arguments by place. A density is known by their letters."""
    arguments, bound = left + right, scope.bound(name)
    fitting = [d for d in defined if (len(d.left), len(d.right)) == (len(left), len(right))]
    if name in scope.context.densities or isinstance(bound, Model):
        if same := [d for d in fitting if (set(d.left), set(d.right)) == (set(left), set(right))]:
            fitting, arguments = same, same[0].left + same[0].right
        else:
            fitting = [d for d in fitting if all(map(_is_instance, d.left + d.right, arguments))]
    elif fitting and bound is not None:
        raise EvaluationError(f"{name} is both bound and defined; keep one of them")
    elif fitting[1:] or (fitting and name in BUILT_IN):
        vectors = [isinstance(scope.value(tree), np.ndarray) for tree in arguments]
        fitting = [d for d in fitting if list(map(_is_bold, d.left + d.right)) == vectors]
    if fitting:
        d = only(fitting, name)
        return _expand(scope, d, d.left + d.right, arguments)
    if bound is not None:
        return _use(scope, bound, left, right)
    if name in BUILT_IN:
        return _built_in(scope, name, left, right)
    spelt = [", ".join(name_of(tree) or "…" for tree in side) for side in (left, right) if side]
    raise EvaluationError(
        f"{name}({' | '.join(spelt)}) is not defined; bind that head, or define it in using="
    )


def _is_bold(parameter: Node) -> bool:
    return isinstance(parameter, Symbol) and parameter.bold


def _is_instance(parameter: Node, argument: Node) -> bool:
    """Whether the argument is the parameter under another mark: x_n for x, w_ML for w."""
    if argument.kind == "relation":
        return argument.parts[0] is parameter
    if squared(parameter) and squared(argument):
        parameter, argument = parameter.parts[0], argument.parts[0]
    if not isinstance(parameter, Symbol):  # σ² takes a number or an expression, but not σ
        return not isinstance(argument, Symbol)
    argument = squared(argument) or argument
    if isinstance(argument, Symbol):
        return parameter.base in (argument.letter, argument.base)
    return not parameter.bold or any(s.letter == parameter.letter for s in symbols_in(argument))


def _expand(
    scope: Scope, definition: Definition, names: tuple[Node, ...], arguments: tuple[Node, ...]
) -> Value:
    arguments = tuple(a.parts[2] if a.kind == "relation" else a for a in arguments)
    if not isinstance(definition.body, Node):
        return _use(scope, definition.body, arguments, ())
    pairs = list(zip(names, arguments, strict=True))
    values = {}
    for name, argument in pairs:
        if name is argument:
            continue
        if (
            isinstance(name, Symbol)
            and isinstance(argument, Symbol)
            and name.base == argument.base
            and name.base in scope.context.classes
        ):
            pairs += zip(name.indices, argument.indices, strict=True)  # C_j for C_k
        else:
            values[name_of(name)] = scope.value(argument)
    return scope.bind(values).value(definition.body)
