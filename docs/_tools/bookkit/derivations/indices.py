"""A sum without limits runs over the list that it subscripts, whichever letter counts."""

from ..checker.nodes import Node, name_of, named, node, rewritten, symbols_in
from .vocabulary import Vocabulary, plain


def with_ranges(tree: Node, vocabulary: Vocabulary) -> Node:
    """Where the list is declared as x_n, the i of `sum_i x_i` gets the range of n."""

    def change(part: Node) -> Node:
        if part.kind != "big" or part.parts[2] is not None:
            return part
        name, lower, upper, body = part.parts
        lower = tuple(_ranged(index, body, vocabulary) for index in lower)
        return node("big", name, lower, upper, body)

    return rewritten(tree, change)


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
