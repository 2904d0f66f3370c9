"""The tree that a formula is read into."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property


@dataclass(frozen=True, eq=False)
class Node:
    kind: str
    parts: tuple


@cache
def node(kind: str, *parts) -> Node:
    """Equal subtrees are one object, so that they compare and hash in constant time."""
    return Node(kind, parts)


def constant(value) -> Node:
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


@cache
def symbol(stem: str, base: str, indices=(), primes=0, upright=False) -> Symbol:
    return Symbol(stem=stem, base=base, indices=indices, primes=primes, upright=upright)


def named(name: str) -> Symbol:
    return symbol(name, name, (), 0, False)


def _spell(index: Node) -> str:
    if isinstance(index, Symbol):
        return index.name
    return str(index.parts[0]) if index.kind == "number" else "?"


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


def name_of(tree: Node) -> str | None:
    """The name under which a variable or a parameter is bound, if the tree is one."""
    if root := squared(tree):
        return root.name + "_sq"
    return tree.name if isinstance(tree, Symbol) else None


def walk(tree) -> Iterator[Node]:
    if isinstance(tree, Node):
        yield tree
        yield from walk(tree.indices if isinstance(tree, Symbol) else tree.parts)
    elif isinstance(tree, tuple):
        for part in tree:
            yield from walk(part)
