"""A sum without limits runs over the list that it subscripts, whichever letter counts."""

from typing import Any

from ..checker.nodes import Node, name_of, named, node, symbols_in
from .vocabulary import Vocabulary, plain


def with_ranges(tree: Any, vocabulary: Vocabulary) -> Any:
    """Where the list is declared as x_n, the i of `sum_i x_i` gets the range of n."""
    if isinstance(tree, tuple):
        return tuple(with_ranges(part, vocabulary) for part in tree)
    if not isinstance(tree, Node) or not tree.parts:
        return tree
    parts = with_ranges(tree.parts, vocabulary)
    if tree.kind == "big" and parts[2] is None:
        name, lower, upper, body = parts
        parts = name, tuple(_ranged(index, body, vocabulary) for index in lower), upper, body
    return tree if parts == tree.parts else node(tree.kind, *parts)


def _ranged(index: Node, body: Node, vocabulary: Vocabulary) -> Node:
    choices = [
        vocabulary.counted.get((plain(symbol.stem), len(symbol.indices), place), set())
        for symbol in symbols_in(body)
        for place, subscript in enumerate(symbol.indices)
        if subscript is index and plain(symbol.stem) in vocabulary
    ]
    shared = set.intersection(vocabulary.counters, *choices) if choices else set()
    if not shared or name_of(index) in shared:
        return index
    return node("relation", index, "∈", named(min(shared)))
