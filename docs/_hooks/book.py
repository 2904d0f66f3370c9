"""What one build knows about the book, and about the page being rendered."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from typing import Any, TypeVar

from _hooks import source, statuses
from _hooks.examples import run_examples
from _hooks.project import BookError, site_prefix
from _hooks.source import Directive, Item

T = TypeVar("T")

# Ids that mean one thing in the whole book, so that a link needs no page.
BOOK_WIDE = ("eq-", "fig-", "table-", "ex-")
RUNS_AN_EXAMPLE = ("example", "figure", "table")


class Book:
    """The book in one language."""

    def __init__(self, language: str, site_url: str) -> None:
        self.language = language
        self.site_url = site_url
        self.items = source.items(language)
        self.targets = _targets(self.items)
        self.checks = statuses.checks()
        self.examples = run_examples(self.directives(*RUNS_AN_EXAMPLE))
        # Files to publish beside the pages, by their address on the site.
        self.downloads: dict[str, str] = {}
        self._computed: dict[str, Any] = {}

    def directives(self, *kinds: str) -> list[Directive]:
        """The directives of these kinds that name a file."""
        return [i for i in self.items if isinstance(i, Directive) and i.kind in kinds and i.target]

    def once(self, name: str, compute: Callable[[], T]) -> T:
        """Work that the first page to ask does for the whole book."""
        if name not in self._computed:
            self._computed[name] = compute()
        return self._computed[name]

    def say(self, english: str, korean: str) -> str:
        return korean if self.language == "ko" else english

    def address(self, page: str) -> str:
        """Where a page such as `ch1/gaussian.md` is served, from the root of the site."""
        folder = "" if page == "index.md" else page.removesuffix(".md") + "/"
        return site_prefix(self.language) + folder


@dataclass
class Page:
    """What a directive may ask of the page that holds it."""

    book: Book
    name: str
    # Set by the Markdown extension: HTML that Markdown is to leave as it is.
    raw: Callable[[str], str] = str
    held_back: list[str] = field(default_factory=list)

    def say(self, english: str, korean: str) -> str:
        return self.book.say(english, korean)

    def url(self, address: str) -> str:
        """A link from this page to an address on the site. It works under any sub-path."""
        relative = posixpath.relpath("/" + address, "/" + self.book.address(self.name))
        return relative + "/" if address.endswith("/") or not address else relative

    def link(self, page: str, anchor: str) -> str:
        """A link as an author would write it, for MkDocs to resolve and validate."""
        here = "/" + posixpath.dirname(self.name)
        return f"{'' if page == self.name else posixpath.relpath('/' + page, here)}#{anchor}"

    def publish(self, path: str, text: str) -> str:
        """Put a file on this language's site, and return the link to it."""
        address = site_prefix(self.book.language) + path
        self.book.downloads[address] = text
        return escape(self.url(address))

    def late(self, html: str) -> str:
        """Stand in for bulky HTML, which MkDocs and the search index need not read."""
        self.held_back.append(html)
        return f"<!--late {len(self.held_back) - 1}-->"


def _targets(items: list[Item]) -> dict[str, Item]:
    targets: dict[str, Item] = {}
    for item in items:
        if item.id.startswith(BOOK_WIDE):
            if item.id in targets:
                raise BookError(f"{item.place}: #{item.id} is taken by {targets[item.id].place}")
            targets[item.id] = item
    return targets
