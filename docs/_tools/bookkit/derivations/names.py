"""The names that a reader gives to quantities."""

from collections.abc import Collection, Iterable

from ..checker.errors import EvaluationError, Unbound
from ..checker.nodes import Node, Symbol, in_bold, name_of, squared, symbols_in, walk
from ..checker.scope import Context, Free, Scope
from ..checker.symbols import applier

# What the evaluator, or numpy under it, raises for a formula that has no meaning.
MEANINGLESS = (EvaluationError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError)


def head_of(tree: Node) -> Symbol | None:
    """The m of `m`, the s of `s^2` or the g of `g(x)`, if the tree can be a name."""
    if tree.kind == "either" and tree.parts[1].kind == "call":
        tree, left, right = tree.parts[1].parts
        if not all(map(name_of, left + right)):
            return None
    tree = squared(tree) or tree
    return tree if isinstance(tree, Symbol) and not tree.upright else None


def is_new(tree: Node, context: Context, spare: Collection[str] = ()) -> bool:
    """Whether the tree is a name that stands for nothing yet, or only for a `spare` function."""
    if (head := head_of(tree)) is None:
        return False
    scope = Scope(context)
    if tree.kind == "either" and head.name not in spare and applier(scope, head):
        return False
    listed = (
        scope.knows(in_bold(head.base)) or (head.base, len(head.indices)) in context.definitions
    )
    if head.indices and listed and not _is_labelled(head, context):
        return False
    try:
        scope.value(head)
    except Unbound as error:
        return error.name == head.name
    except (Free, *MEANINGLESS):
        pass
    return False


def is_deliberate(head: Symbol) -> bool:
    """Whether its marks are no slip of the hand, as in x̄, μ_{a|b}, S_{N+1} and θ^(N)."""
    marked = any(mark in head.base for mark in ("bar_", "_given", "_step"))
    return marked or any(index.kind == "add" for index in head.indices)


def _is_labelled(head: Symbol, context: Context) -> bool:
    """Whether its subscript is a random variable, as in the μ_x of a mean."""
    variables = getattr(context.symbols.get("p"), "ranges", ())
    return any(name_of(index) in variables for index in head.indices)


def define(context: Context, tree: Node, body: Node) -> None:
    context.define(tree, body)
    if (head := head_of(tree)) and _is_labelled(head, context):
        context.definitions.pop((head.base, len(head.indices)), None)


def spellings(symbol: Symbol) -> set[str]:
    """The names under which a symbol may be bound."""
    names = {symbol.name, symbol.name.removesuffix("_prime" * symbol.primes), symbol.name + "_sq"}
    return names | ({symbol.base, in_bold(symbol.base)} if symbol.indices else set())


def closure(trees: Iterable[Node], context: Context) -> list[Node]:
    """The trees, and the bodies of all the definitions that they lead to."""
    found = list(trees)
    for tree in found:
        bodies = [body for head, body in context.pinned.items() if head in walk(tree)]
        for symbol in symbols_in(tree):
            keys: list[str | tuple[str, int]] = [(symbol.base, len(symbol.indices))]
            for key in [*keys, *spellings(symbol)]:
                bodies += [definition.body for definition in context.definitions.get(key, ())]
        found += [b for b in dict.fromkeys(bodies) if isinstance(b, Node) and b not in found]
    return found
