"""Tell the statements that need a check from settings and labels, which need none."""

import re
from dataclasses import dataclass

from bookkit.checker.printed import is_closed
from bookkit.source.statements import Statement

_LETTER = r"(?:\\(?!sqrt)[a-z]+\{\\?[a-zA-Z]+\}|\\?[a-zA-Z]+)"
LETTER = re.compile(rf"{_LETTER}(?:_[a-z])?|\\sigma\^2")
NAME = re.compile(rf"{_LETTER}(?:_\w|_\{{[^ ]*\}})?(?:\^2)?'*(?:\([^()]*\))?")
WHOLE = re.compile(r"-?\d+|\\mathbf\{0\}|-?\\infty")
# After these words even M = 3, or a plain 1, is a result.
_RESULT = "gives?|get|picks?|chooses?|finds?|leaves|so|hence|therefore|mean|variance"
ANNOUNCED = re.compile(rf"\b(?:{_RESULT})(?: order)? $", re.IGNORECASE)
STATED = re.compile(rf"\b(?:{_RESULT}|is|are) $", re.IGNORECASE)


@dataclass(frozen=True)
class Claim:
    """A number, an expression, or the link of a chain that follows side `index`."""

    statement: Statement
    index: int = 0

    @property
    def sides(self):
        return self.statement.sides[self.index : self.index + 2]

    @property
    def sign(self):
        return self.statement.signs[self.index]

    @property
    def is_arithmetic(self) -> bool:
        return len(self.sides) == 2 and all(is_closed(side.text) for side in self.sides)

    @property
    def needs_check(self) -> bool:
        statement = self.statement
        before = statement.passage.text[: statement.start]
        if statement.signs:
            return self._is_result(before)
        if statement.kind == "word" or not re.search(r"\d", statement.text):
            return False
        if statement.kind == "maths" and not is_closed(statement.text):
            return False
        block = statement.passage.within[-1]
        if block.kind in ("heading", "title") or block.attrs.get("name") == "decimals":
            return False
        is_data = block.kind == "td" or block.attrs.get("name") == "question"
        is_plain = statement.text in ("0", "1") or before.lower().endswith("order ")
        return is_data or not is_plain or bool(ANNOUNCED.search(before))

    def _is_result(self, before: str) -> bool:
        left, right = (side.text for side in self.sides)
        if not (left and right):
            return False
        if self.is_arithmetic or STATED.search(before):
            return True
        if self.sign.text in ("=", r"\approx", r"\simeq", r"\propto", r"\equiv"):
            is_given = WHOLE.fullmatch(right) and not self.statement.passage.problem
            is_setting = LETTER.fullmatch(left) and (LETTER.fullmatch(right) or is_given)
            return not (is_setting and self.sign.text == "=")
        return not all(NAME.fullmatch(side) or WHOLE.fullmatch(side) for side in (left, right))

    def __str__(self) -> str:
        statement, text = self.statement, self.statement.passage.text
        start, end = self.sides[0].start, self.sides[-1].end
        pieces = (text[:start][-45:], text[start:end], text[end:][:25])
        before, claim, after = (" ".join(re.sub("[⟦⟧]", "", p).split()) for p in pieces)
        return f"{statement.place}: {before} ⟦{claim}⟧ {after}"


def claims_of(statement: Statement) -> list[Claim]:
    return [Claim(statement, index) for index in range(len(statement.signs) or 1)]
