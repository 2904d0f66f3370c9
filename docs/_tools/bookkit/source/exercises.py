"""The exercises of a page, each cut into its parts, and how hard each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from pathlib import Path

from bookkit.source.files import BookError, load_yaml, read
from bookkit.source.nodes import Heading, Node

RATINGS = "docs/_data/difficulty.yml"
# Bishop's exercise 1.5, our extra exercise 1.X2, our programming task 1.P3.
EXERCISE_ID = re.compile(r"ex-(\d+)-([xp]?)(\d+)")


@dataclass(frozen=True)
class Exercise:
    heading: Node
    statement: tuple[Node, ...]
    help: tuple[Node, ...]  # the hint, the solution, and whatever follows them

    @property
    def item(self) -> Heading:
        assert isinstance(self.heading.item, Heading)
        return self.heading.item

    @property
    def id(self) -> str:
        return self.item.id

    @property
    def number(self) -> str:
        """Such as `1.5` or `1.X2`."""
        return self.id.removeprefix("ex-").replace("-", ".").upper()

    @property
    def order(self) -> tuple[int, int, int]:
        """Within a chapter, Bishop's come first, then our exercises, then our tasks."""
        ((chapter, kind, number),) = EXERCISE_ID.findall(self.id)
        return int(chapter), ["", "x", "p"].index(kind), int(number)


def exercises(body: Node) -> Iterator[Exercise]:
    for index, node in enumerate(body.children):
        if isinstance(node.item, Heading) and EXERCISE_ID.fullmatch(node.item.id):
            blocks = tuple(takewhile(lambda b: b.kind != "heading", body.children[index + 1 :]))
            statement = tuple(takewhile(lambda b: b.attrs.get("kind") != "hint", blocks))
            yield Exercise(node, statement, blocks[len(statement) :])


def introduction(body: Node) -> list[Node]:
    """What stands before the first exercise. It may define the model or the symbols of several."""
    rest = dropwhile(lambda node: not (node.item and node.item.id == "exercises"), body.children)
    next(rest, None)
    return list(takewhile(lambda node: node.kind != "heading", rest))


def read_difficulty(root: Path) -> dict[str, int]:
    """From 1 to 3, by the exercise's id."""
    listed = load_yaml(read(root / RATINGS), RATINGS) if (root / RATINGS).is_file() else {}
    if unknown := set(listed) - {"1", "2", "3"}:
        raise BookError(f"{RATINGS}: a difficulty is 1, 2 or 3, not {unknown.pop()}")
    return {
        "ex-" + number.replace(".", "-").lower(): int(rating)
        for rating, numbers in listed.items()
        for number in numbers
    }
