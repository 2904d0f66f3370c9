"""Sums, products, powers and the big operators."""

from fractions import Fraction
from functools import partial, reduce

from . import arithmetic, special
from .arithmetic import add, is_exact, multiply, power, squared_norm, whole
from .calculus import region
from .errors import EvaluationError, NoRange, TooLarge
from .nodes import Node, Symbol, Value, name_of, named, symbols_in
from .probability import ORDER
from .ranges import Each
from .scope import Scope, rule
from .symbols import is_applied

MOST_TERMS = 100_000
FUNCTIONS = arithmetic.FUNCTIONS | special.FUNCTIONS
INCREMENTS = (named("delta"), named("Delta"))

rule("number")(lambda scope, value: value)
rule("decimal")(lambda scope, value, places: value)
rule("fraction")(lambda scope, a, b: arithmetic.divide(scope.value(a), scope.value(b)))
rule("binomial")(lambda scope, n, k: arithmetic.binomial(scope.value(n), scope.value(k)))
rule("absolute")(lambda scope, tree: arithmetic.absolute(scope.value(tree)))
rule("norm")(lambda scope, tree: power(squared_norm(scope.value(tree)), Fraction(1, 2)))
rule("function")(lambda scope, name, *trees: FUNCTIONS[name](*map(scope.value, trees)))


@rule("add")
def _add(scope: Scope, *terms: tuple[str, Node]) -> Value:
    values = (scope.value(t) if sign == "+" else multiply(-1, scope.value(t)) for sign, t in terms)
    return reduce(add, values)


@rule("either")
def _either(scope: Scope, head: Node, application: Node, bracket: Node) -> Value:
    if is_applied(scope, head, application):
        return scope.value(application)
    return multiply(scope.value(head), scope.value(bracket))


@rule("product")
def _product(scope: Scope, *trees: Node) -> Value:
    factors: list[Node] = []
    for tree in trees:
        if factors and (increment := _increment(scope, factors[-1], tree)):
            factors[-1] = increment
        elif tree.kind != "either":
            factors.append(tree)
        else:
            head, application, bracket = tree.parts
            factors += [application] if is_applied(scope, head, application) else [head, bracket]
    return reduce(multiply, map(scope.value, factors))


def _increment(scope: Scope, first: Node, second: Node) -> Symbol | None:
    """δx and Δx are one symbol where a test binds delta_x or Delta_x."""
    if first not in INCREMENTS or not scope.knows(name := f"{name_of(first)}_{name_of(second)}"):
        return None
    if scope.knows(name_of(first)):
        raise EvaluationError(f"{name} may be one symbol or a product; bind only one of the two")
    return named(name)


@rule("power")
def _power(scope: Scope, base: Node, exponent: Node) -> Value:
    times = scope.value(exponent)
    # Even powers of σ and of a norm need no square root, and so stay exact.
    if isinstance(times, int) and times % 2 == 0:
        if isinstance(base, Symbol) and scope.has_square(base.name):
            return power(scope.lookup(base.name + "_sq"), times // 2)
        if base.kind == "norm":
            return power(squared_norm(scope.value(base.parts[0])), times // 2)
    return power(scope.value(base), times)


@rule("extreme")
def _extreme(scope: Scope, which: str, *trees: Node) -> Value:
    return reduce(partial(arithmetic.extreme, which), map(scope.value, trees))


@rule("big")
def _big(scope: Scope, name: str, lower: tuple[Node, ...], upper: Node | None, body: Node) -> Value:
    scopes = [scope]
    for index in lower:
        if upper and index.kind != "relation" and lower[-1].kind == "relation":
            index = Node("relation", (index, *lower[-1].parts[1:]))  # i, j = 1
        variable = index.parts[0] if index.kind == "relation" else index
        if not (counter := name_of(variable)):
            raise EvaluationError(f"{name} needs a variable")
        for part in symbols_in(body) if upper else ():
            if variable in part.indices and part.name in scope.context.symbols:
                raise EvaluationError(
                    f"{part.name} is bound to one value, but {counter} counts here; "
                    f"bind {part.base} to a list"
                )
        scopes = [
            outer.bind({counter: value})
            for outer in scopes
            for value in _values(outer, variable, index, upper)
        ]
    terms = [inner.value(body) for inner in scopes]
    if name in ("sum", "prod"):
        return reduce(add if name == "sum" else multiply, terms) if terms else int(name == "prod")
    best = reduce(partial(arithmetic.extreme, name[-3:]), terms)
    if name in ("min", "max"):
        return best
    winner = scopes[[float(term) for term in terms].index(float(best))].value(variable)
    return winner if is_exact(best) else multiply(winner, 1.0)


def _values(scope: Scope, variable: Node, index: Node, upper: Node | None) -> Value:
    _, relation, other = index.parts if index.kind == "relation" else (None, None, None)
    if (relation == "=") != (upper is not None):
        raise NoRange("a sum or product needs both of its limits or neither")
    if upper:
        values = range(whole(scope.value(other)), whole(scope.value(upper)) + 1)
        if values.stop - values.start > MOST_TERMS:
            raise TooLarge(f"more than {MOST_TERMS} terms")
        return values
    span = region(scope, other, None) if relation == "∈" else scope.range_of(name_of(variable))
    if not isinstance(span, Each):
        raise NoRange(f"{name_of(variable)} needs a finite range here")
    if relation in (None, "∈"):
        return span.values
    return [value for value in span.values if ORDER[relation](value, scope.value(other))]
