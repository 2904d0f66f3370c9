"""What the parts of one page may ask while it is rendered."""

import posixpath
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bookkit.compute.assets import wheel_address
from bookkit.compute.results import Results
from bookkit.render.html import Content
from bookkit.source import Book, Node, parse, parse_words


@dataclass(frozen=True)
class Edition:
    """The book, what was computed for it, and where it is published."""

    book: Book
    results: Results
    site_url: str
    repository: str  # empty if there is none to link to
    pdf_sizes: Mapping[str, int] = field(default_factory=dict)  # by address, once they are made

    @property
    def wheel_url(self) -> str:
        return self.site_url + wheel_address(self.book.version)


class Link(NamedTuple):
    page: str
    anchor: str
    line: int


def site_prefix(language: str) -> str:
    """Korean is served at the root, and any other language in a folder."""
    return "" if language == "ko" else f"{language}/"


def address(language: str, page: str) -> str:
    """Where a page such as `ch1/gaussian.md` is served, from the root of the site."""
    return site_prefix(language) + ("" if page == "index.md" else page.removesuffix(".md") + "/")


def pdf_address(volume: str, language: str) -> str:
    return f"pdf/{volume}-{language}.pdf"


@dataclass
class Context:
    edition: Edition
    language: str
    name: str
    # How each kind of directive, and a formula, is rendered.
    renderers: Mapping[str, Callable[[Node, "Context"], Content]]
    links: list[Link] = field(default_factory=list)
    # Files to publish beside the page, by their address on the site.
    files: dict[str, bytes] = field(default_factory=dict)
    listings: int = 0
    recalled: Counter[str] = field(default_factory=Counter)

    @property
    def book(self) -> Book:
        return self.edition.book

    @property
    def results(self) -> Results:
        return self.edition.results

    def say(self, english: str, korean: str) -> str:
        return korean if self.language == "ko" else english

    def blocks(self, markdown: str) -> tuple[Node, ...]:
        return parse(markdown, self.language, self.name).body.children

    def words(self, markdown: str) -> tuple[Node, ...]:
        return parse_words(markdown, self.language, self.name)

    def url(self, to: str) -> str:
        """A link from this page to an address on the site. It works under any sub-path."""
        relative = posixpath.relpath("/" + to, "/" + address(self.language, self.name))
        return relative + "/" if to.endswith("/") or not to else relative

    def link(self, page: str, anchor: str = "", line: int = 0) -> str:
        """A link to a page in this language. The build fails unless it arrives."""
        self.links.append(Link(page, anchor, line))
        here = page == self.name and anchor
        return ("" if here else self.url(address(self.language, page))) + (anchor and f"#{anchor}")

    def relative(self, page: str) -> str:
        """The name by which Markdown on this page refers to another."""
        return posixpath.relpath("/" + page, "/" + posixpath.dirname(self.name))

    def publish(self, path: str, text: str) -> str:
        """Put a file on this language's site, and return the link to it."""
        self.files[site_prefix(self.language) + path] = text.encode()
        return self.url(site_prefix(self.language) + path)
