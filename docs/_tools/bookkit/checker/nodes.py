"""The tree that a formula is read into."""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, TypeAlias

# A number, a Grid, a vector, a matrix, an outcome's name or a range: only the bindings tell which.
Value: TypeAlias = Any
Function: TypeAlias = Callable[..., Value]
ACCENT = re.compile("^(?:hat|tilde|bar)_")


@dataclass(frozen=True, eq=False)
class Node:
    kind: str
    parts: tuple[Any, ...]


@cache
def node(kind: str, *parts: Hashable) -> Node:
    """Equal subtrees are one object, so that they compare and hash in constant time."""
    return Node(kind, parts)


def constant(value: Value) -> Node:
    return Node("constant", (value,))


@dataclass(frozen=True, eq=False)
class Symbol(Node):
    r"""`\mathbf{w}^{\star}_j` has the stem bold_w, the base bold_w_star and one index."""

    kind: str = field(default="symbol", init=False)
    parts: tuple = field(default=(), init=False)
    stem: str = ""
    base: str = ""
    indices: tuple[Node, ...] = ()
    primes: int = 0
    upright: bool = False

    @cached_property
    def name(self) -> str:
        """The Python name of the whole symbol, such as bold_w_star_j."""
        spelt = "".join(map(_spell, self.indices))
        return self.base + (spelt and "_" + spelt) + "_prime" * self.primes

    @cached_property
    def letter(self) -> str:
        """The symbol under all its marks: bold_w, for ŵ and w* too."""
        return ACCENT.sub("", self.stem)

    @property
    def bold(self) -> bool:
        return self.letter.startswith("bold_")


@cache
def in_bold(name: str) -> str:
    """The name of the vector whose components have this name."""
    rest = ACCENT.sub("", name)
    return name if rest.startswith("bold_") else f"{name.removesuffix(rest)}bold_{rest}"


@cache
def symbol(
    stem: str, base: str, indices: tuple[Node, ...] = (), primes: int = 0, upright: bool = False
) -> Symbol:
    return Symbol(stem=stem, base=base, indices=indices, primes=primes, upright=upright)


def named(name: str) -> Symbol:
    return symbol(name, name, (), 0, False)


def _spell(index: Node) -> str:
    """Different subscripts must be spelt differently, or x_{n-1} would be x_{n+1}."""
    if isinstance(index, Symbol):
        return index.name
    if index.kind == "number":
        return str(index.parts[0])
    if index.kind == "product":
        return "".join(map(_spell, index.parts))
    if index.kind == "add":
        words = {"+": "_plus_", "-": "_minus_"}
        spelt = "".join(words[sign] + _spell(term) for sign, term in index.parts)
        return spelt.removeprefix("_plus_").removeprefix("_")
    parts = (_spell(part) if isinstance(part, Node) else str(part) for part in index.parts)
    return f"{index.kind}({', '.join(parts)})"


STYLES = {
    **{"mathbf": "bold_", "boldsymbol": "bold_", "mathcal": "cal_", "mathbb": "bb_"},
    **{"widetilde": "tilde_", "tilde": "tilde_", "widehat": "hat_", "hat": "hat_"},
    **{"overline": "bar_", "bar": "bar_", "mathrm": "", "text": "", "operatorname": ""},
}


def python_name(tex: str) -> str:
    name = re.sub(r"\\([a-z]+)\{", lambda style: STYLES[style[1]], tex)
    return re.sub(r"\\var|[\\}]", "", name).strip().replace(" ", "_")


def squared(tree: Node) -> Symbol | None:
    r"""The σ of `\sigma^2`, which the book also uses as a name in its own right."""
    if tree.kind == "power" and tree.parts[1] is node("number", 2):
        return tree.parts[0] if isinstance(tree.parts[0], Symbol) else None
    return None


def name_of(tree: Node) -> str:
    """The name under which a variable or a parameter is bound; empty if the tree is none."""
    if root := squared(tree):
        return root.name + "_sq"
    return tree.name if isinstance(tree, Symbol) else ""


@cache
def symbols_in(tree: Node) -> frozenset[Symbol]:
    return frozenset(part for part in walk(tree) if isinstance(part, Symbol))


def rewritten(tree: Any, change: Callable[[Node], Node]) -> Any:
    """The tree with `change` applied to each node, parts first. A symbol's indices are kept."""
    if isinstance(tree, tuple):
        return tuple(rewritten(part, change) for part in tree)
    if not isinstance(tree, Node):
        return tree
    parts = rewritten(tree.parts, change)
    return change(tree if parts == tree.parts else node(tree.kind, *parts))


def walk(tree: object) -> Iterator[Node]:
    if isinstance(tree, Node):
        yield tree
        yield from walk(tree.indices if isinstance(tree, Symbol) else tree.parts)
    elif isinstance(tree, tuple):
        for part in tree:
            yield from walk(part)
