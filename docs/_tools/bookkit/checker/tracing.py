"""A case that remembers what it read and computed, so that a reader can be shown it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from .arithmetic import entries
from .claims import Case, Where
from .errors import EvaluationError
from .layout import flatten
from .nodes import Node, Value
from .notation import expression, read, syntax
from .scope import Free, Scope

# Below this, a float is rounding error.
NOISE = 1e-9


@dataclass(frozen=True)
class Side:
    relation: str  # the TeX that joins it to the side before; empty if it opens a statement
    tex: str
    tree: Node


# The values of the free variables, and of each side there.
Point: TypeAlias = tuple[dict[str, Value], list[tuple[Side, Value]]]


@cache
def sides(tex: str) -> tuple[Side, ...]:
    """Every side of a formula, in reading order."""
    flat, found = flatten(tex), []
    for number, statement in enumerate(syntax(flat).children):
        claims = [step.claim for step in read(tex) if step.statement == number]
        chains = claims[0].parts if claims[0].kind == "iff" else [claims]
        for opening, chain, links in zip(["", r"\iff"], statement.children, chains, strict=False):
            trees = links
            if links[0].kind == "relation":
                trees = [links[0].parts[0], *(link.parts[2] for link in links)]
            relations = [opening, *map(str, chain.children[1::2])]
            for relation, side, tree in zip(relations, chain.children[::2], trees, strict=True):
                text = flat[side.meta.start_pos : side.meta.end_pos]
                # `flatten` parts a star from a transpose, and TeX refuses two superscripts.
                found.append(Side(relation, text.replace(r"\star}^{", r"\star "), tree))
    return tuple(found)


def is_trivial(value: Value) -> bool:
    """Whether every entry is 0 or ±1, which hide most mistakes."""
    numbers = (entry for entry in entries(value) if not isinstance(entry, str))
    return all(min(abs(entry), abs(abs(entry) - 1)) < NOISE for entry in numbers)


class _Watched(dict):
    """Notes the keys whose values are read."""

    def __init__(self, contents: dict) -> None:
        super().__init__(contents)
        self.asked: set = set()

    def __getitem__(self, key: Hashable) -> Value:
        self.asked.add(key)
        return super().__getitem__(key)

    def get(self, key: Hashable, default: Value = None) -> Value:
        self.asked.add(key)
        return super().get(key, default)

    def used(self) -> dict:
        return {key: value for key, value in self.items() if key in self.asked}


class Traced(Case):
    def __init__(self, case: Case) -> None:
        vars(self).update(vars(case))
        context = self.context
        context.symbols = self.symbols = _Watched(context.symbols)
        context.definitions = self.definitions = _Watched(context.definitions)
        context.pinned = self.pinned = _Watched(context.pinned)
        # For each side, its value at each point of the free variables.
        self.computed: dict[Node, dict[tuple, tuple[dict, object]]] = defaultdict(dict)

    def _side(self, tree: Node, free: dict, where: Where) -> Value:
        value = super()._side(tree, free, where)
        self.computed[tree][where] = (free, value)
        return value

    def points(self, tex: str) -> list[Point]:
        """The free variables and the sides' values at one point, or at two where one varies."""
        first = self._point(sides(tex), {}, avoid={})
        if not self.varying:
            return [first]
        varied = {name: value for name, value in first[0].items() if name in self.varying}
        held = {name: value for name, value in first[0].items() if name not in varied}
        return [first, self._point(sides(tex), held, avoid=varied)]

    def _point(self, every: tuple[Side, ...], point: dict, avoid: dict) -> Point:
        def freedom(side: Side) -> int:
            return max(len(free) for free, _ in self.computed[side.tree].values())

        def dullness(record: tuple[dict, object]) -> tuple:
            free, value = record
            repeats = len(free) - len(set(map(repr, free.values())))
            return is_trivial(value), sum(map(_is_zero, free.values())), repeats, -len(free)

        values = {}
        evaluated = [side for side in every if self.computed[side.tree]]
        for side in sorted(evaluated, key=freedom, reverse=True):
            records = [
                (free, value)
                for free, value in self.computed[side.tree].values()
                if _agree(free, point) and not (avoid.keys() & free and _agree(free, avoid))
            ]
            if records:
                free, values[side] = min(records, key=dullness)
                point = point | free
        return point, [(side, values[side]) for side in every if side in values]

    def bindings(self, tex: str) -> Iterator[tuple[str, object]]:
        """Each symbol that the formula read, and then each that a definition gave one value."""
        yield from self.symbols.used().items()
        whole_sides = {getattr(side.tree, "name", None) for side in sides(tex)}
        for name, (definition, *_) in self.definitions.used().items():
            if isinstance(name, str) and not definition.left and name not in whole_sides:
                with suppress(Free, EvaluationError):  # it depends on a variable of a sum
                    yield name, Scope(self.context).lookup(name)

    def inner_values(self, tex: str, heads: dict) -> Iterator[tuple[str, object]]:
        """The heads, such as H[x], that were given a number and are only part of a side."""
        inner = self.pinned.used().keys() - {side.tree for side in sides(tex)}
        return ((head, value) for head, value in heads.items() if expression(head) in inner)


def _agree(a: dict, b: dict) -> bool:
    return all(entries(a[name]) == entries(b[name]) for name in a.keys() & b.keys())


def _is_zero(value: Value) -> bool:
    return all(entry == 0 for entry in entries(value))
