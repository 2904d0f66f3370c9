"""Find a phrase with holes, such as `the mean is {}`, in the passages of a page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bookkit.source.statements import Part, Passage

GAP = r"[\s⟦⟧]*?"
HOLE = r"⟦[^⟧]*⟧"
PIECES = {
    "{}": f"({HOLE})",
    "{*}": rf"({HOLE}(?:(?:,? and |,? or |, | \| ){HOLE})*)",
    "...": r".*?",
    "'": "['’]",
}
PIECE = re.compile(r"\{\*?\}|\.\.\.|[^\s$]")


@dataclass(frozen=True)
class Match:
    passage: Passage
    start: int
    end: int
    holes: tuple[Part | tuple[Part, ...], ...]  # a tuple for each {*}

    def covers(self, part: Part) -> bool:
        text = self.passage.text
        return not (text[part.start : self.start] + text[self.end : part.end]).strip("⟦⟧ ")


def search(phrase: str, passages: list[Passage]) -> Iterator[Match]:
    """Spaces and $ count for nothing. A match starts in the prose or where maths starts."""
    pattern, kinds = _compiled(phrase)
    for passage in passages:
        position = 0
        while found := pattern.search(passage.text, position):
            if any(s.start + 1 < found.start() < s.end for s in passage.statements):
                position = found.start() + 1
                continue
            sides = [side for statement in passage.statements for side in statement.sides]
            holes: list[Part | tuple[Part, ...]] = []
            for number, kind in enumerate(kinds, 1):
                inside = tuple(s for s in sides if s.start in range(*found.span(number)))
                holes.append(inside if kind == "{*}" else inside[0])
            yield Match(passage, *found.span(), tuple(holes))
            position = found.end()


@cache
def _compiled(phrase: str) -> tuple[re.Pattern[str], list[str]]:
    pieces = PIECE.findall(phrase)
    if not pieces:
        raise ValueError("the phrase is empty")
    pattern = GAP.join(PIECES.get(piece) or re.escape(piece) for piece in pieces)
    before = r"(?<![\w\\])" if pieces[0].isalnum() else ""
    after = r"(?!\w)" if pieces[-1].isalnum() else ""
    holes = [piece for piece in pieces if piece in ("{}", "{*}")]
    return re.compile(before + pattern + after, re.DOTALL), holes
