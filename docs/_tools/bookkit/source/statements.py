"""Find what a page states among its words: inline maths, and numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bookkit.source.nodes import Directive, Node, Page
from bookkit.source.numerals import DIGITS, SPELT
from bookkit.source.tex import TOKEN

WORDS = {"text", "math", "code", "html", "break", "link", "em", "strong"}
SIGN = re.compile(r"[=<>]|\\(?:equiv|neq?|[lg]eq?|propto|approx|simeq|to|in|ll|gg|sim)")
OPENING, CLOSING = ("(", "[", "{", r"\{"), (")", "]", "}", r"\}")
LABEL = r"(?i:\b(?:section|chapter|step|exercise|figure|table|equation)s?\s[\d.]*\d)"
NUMBER = re.compile(
    rf"{LABEL}|(?P<number>(?<![\w.])(?:(?<![^\s(])[-−])?{DIGITS}(?:/{DIGITS})?%?)|(?P<word>{SPELT})"
)


@dataclass(frozen=True, eq=False)
class Part:
    """A number, a side of a relation or its sign, with its position in the passage's text."""

    text: str
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Statement:
    """A number in digits, a number in words or a piece of inline maths."""

    kind: str  # number, word or maths
    text: str
    place: str
    passage: "Passage"
    sides: tuple[Part, ...]
    signs: tuple[Part, ...] = ()

    @property
    def start(self) -> int:
        return self.sides[0].start

    @property
    def end(self) -> int:
        return self.sides[-1].end


@dataclass(eq=False)
class Passage:
    """A paragraph, a line of a directive or a row of a table.

    Its text has ⟦ and ⟧ around each number and each side of its maths, and | between cells.
    """

    within: tuple[Node, ...]  # the nodes around its words, outermost first
    text: str = ""
    statements: list[Statement] = field(default_factory=list)

    def inside(self, kind: str) -> Node | None:
        return next((node for node in self.within if node.kind == kind), None)

    @property
    def problem(self) -> Directive | None:
        node = self.inside("directive")
        return node.directive if node and node.directive.kind == "answer" else None

    def _write(self, text: str, marked: bool = False) -> Part:
        start = len(self.text)
        self.text += f"⟦{text}⟧" if marked else text
        return Part(text.strip(), start, len(self.text))

    def _add(self, node: Node, path: str) -> None:
        place = f"{path}:{node.line}"
        if node.kind == "math":
            parts = [self._write(t, n % 2 == 0) for n, t in enumerate(split_chain(node.text))]
            sides, signs = tuple(parts[::2]), tuple(parts[1::2])
            self.statements.append(Statement("maths", node.text, place, self, sides, signs))
        elif node.kind == "text":
            position = 0
            for match in NUMBER.finditer(node.text):
                if match.lastgroup:
                    self._write(node.text[position : match.start()])
                    sides, position = (self._write(match[0], marked=True),), match.end()
                    self.statements.append(Statement(match.lastgroup, match[0], place, self, sides))
            self._write(node.text[position:])
        elif node.kind == "code" or node.attrs.get("class") == "ref":
            self._write(node.plain)
        else:
            for child in node.children:
                self._add(child, path)


def word_blocks(node: Node, within: tuple[Node, ...] = ()) -> Iterator[tuple[Node, ...]]:
    """Each node that holds words, after the nodes around it."""
    within = (*within, node)
    if any(child.kind in WORDS for child in node.children):
        yield within
    for child in node.children:
        if child.kind not in WORDS:
            yield from word_blocks(child, within)


def passages(page: Page) -> list[Passage]:
    found: list[Passage] = []
    for within in word_blocks(page.body):
        if within[-2].kind == "tr" and found and found[-1].within[-2] is within[-2]:
            found[-1]._write(" | ")
        else:
            found.append(Passage(within))
        for node in within[-1].children:
            if node.kind in WORDS:
                found[-1]._add(node, page.path)
    return found


def split_chain(tex: str) -> list[str]:
    """The sides of a relation with its signs between them. `p(F = o)` is one side."""
    depth, parts = 0, [""]
    for token in TOKEN.findall(tex):
        depth += (token in OPENING) - (token in CLOSING)
        if depth == 0 and SIGN.fullmatch(token):
            parts += [token, ""]
        else:
            parts[-1] += token
    return parts
