"""One PDF while it is being written, and what the parts of a page may ask of it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bookkit.render.context import Context, Edition, address
from bookkit.render.expansions import expand
from bookkit.render.pdf import maths
from bookkit.render.pdf.markup import Code, call, placed, value
from bookkit.source import Node


class Document:
    def __init__(self, edition: Edition, language: str, public_url: str) -> None:
        self.edition, self.language = edition, language
        self.public_url = public_url  # empty if the site's address is not known
        self.pictures: dict[str, str] = {}  # SVG, by the name of its file
        self._anchors: set[str] = set()
        self._formulas: dict[str, str] = {}  # the first place of each
        self._converted: dict[str, str] = {}
        self._pending: list[Callable[[], str]] = []

    def maths(self, tex: str, place: str) -> Code:
        self._formulas.setdefault(tex, place)
        return placed(place, self._later(lambda: f"${self._converted[tex]}$"))

    def anchor(self, page: str, anchor: str = "") -> Code:
        """The label that links to this anchor will lead to."""
        self._anchors.add(name := f"{page}#{anchor}")
        return call("label", name)

    def target(self, page: str, anchor: str = "") -> Code:
        """A label in this PDF, or else an address on the site, or else `none`."""

        def found() -> str:
            for name in (f"{page}#{anchor}", f"{page}#"):
                if name in self._anchors:
                    return call("label", name)
            return value(self.url(page, anchor))

        return self._later(found)

    def url(self, page: str, anchor: str = "") -> str | None:
        if not self.public_url:
            return None
        return self.public_url + address(self.language, page) + (anchor and f"#{anchor}")

    def finish(self, source: str) -> str:
        """The source with its formulas and links, which need the whole document, filled in."""
        self._converted = maths.convert(self._formulas)
        return re.sub("\0(\\d+)\0", lambda mark: self._pending[int(mark[1])](), source)

    def _later(self, write: Callable[[], str]) -> Code:
        self._pending.append(write)
        return Code(f"\0{len(self._pending) - 1}\0")


@dataclass
class Section:
    """A page of the book, on its way into a PDF."""

    document: Document
    name: str
    # How each kind of directive is printed.
    directives: Mapping[str, Callable[[Node, "Section"], Code]]
    # What waits for the end of the chapter: hints, solutions and answers, by their kind.
    put_off: dict[str, list[Code]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.page = Context(self.document.edition, self.document.language, self.name, {})
        self.say = self.page.say

    def body(self) -> Node:
        return expand(self.page.book.page(self.page.language, self.name).body, self.page)

    def place(self, node: Node) -> str:
        return f"docs/{self.page.language}/{self.name}:{node.line}"

    def anchor(self, anchor: str = "") -> Code:
        return self.document.anchor(self.name, anchor)

    def target(self, anchor: str) -> Code:
        return self.document.target(self.name, anchor)
