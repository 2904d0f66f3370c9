"""The model of a page: a tree of nodes, some of which are items that the book can refer to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bookkit.source.files import BookError
from bookkit.source.tex import without_text


@dataclass(frozen=True, kw_only=True)
class Item:
    """A heading, formula or directive. It stays equal to itself when it moves down the page."""

    language: str
    page: str
    line: int = field(compare=False)
    id: str

    @property
    def place(self) -> str:
        return f"docs/{self.language}/{self.page}:{self.line}"


@dataclass(frozen=True, kw_only=True)
class Heading(Item):
    level: int
    title: str  # Markdown
    optional: bool = False  # a first reading may skip its section


@dataclass(frozen=True, kw_only=True)
class Formula(Item):
    tex: str
    number: str | None
    name: str | None
    argued: str | None
    key: bool = False  # a result to remember, not working
    label: str = ""  # Bishop's number, or else F1, F2, … down the page

    @property
    def skeleton(self) -> str:
        """The mathematics alone, which must be the same in both languages."""
        return " ".join(without_text(self.tex).split())


@dataclass(frozen=True, kw_only=True)
class Directive(Item):
    """A block such as `::figure boxes #fig-1-9`, with its `key: value` lines.

    A target that names a program is its path from docs/_sections, such as `ch1/probability/boxes`.
    """

    kind: str
    target: str
    fields: dict[str, str] = field(compare=False)

    def field(self, name: str) -> str:
        if not self.fields.get(name):
            raise BookError(f"{self.place}: ::{self.kind} {self.target} needs a line '{name}: …'")
        return self.fields[name]


@dataclass(frozen=True, slots=True)
class Node:
    """A part of a page.

    Blocks are heading, paragraph, formula, directive, box (which may start with a title),
    listing, division, blockquote, bullet_list, ordered_list, list_item, and table, thead, tbody,
    tr, th and td. A directive holds a field for each of its lines. Words are text, math, code,
    html, break, link, em and strong.
    """

    kind: str
    children: tuple["Node", ...] = ()
    text: str = ""
    attrs: Mapping[str, str] = field(default_factory=dict)
    line: int = field(default=0, compare=False)
    item: Item | None = None

    def walk(self) -> Iterator["Node"]:
        """This node and all within it, in reading order."""
        stack = [self]
        while stack:
            yield (node := stack.pop())
            stack += reversed(node.children)

    @property
    def plain(self) -> str:
        """The words alone, with any maths as its TeX."""
        return "".join(node.text for node in self.walk() if node.kind != "html")

    @property
    def title(self) -> tuple["Node", ...]:
        """The words of a box's title, if it has one."""
        return next((child.children for child in self.children if child.kind == "title"), ())

    @property
    def body(self) -> tuple["Node", ...]:
        """A box without its title."""
        return tuple(child for child in self.children if child.kind != "title")

    @property
    def directive(self) -> Directive:
        assert isinstance(self.item, Directive)
        return self.item

    def field(self, name: str) -> tuple["Node", ...]:
        """The words of a line that this directive must have."""
        self.directive.field(name)
        return next(child.children for child in self.children if child.attrs.get("name") == name)


@dataclass(frozen=True)
class Page:
    language: str
    name: str  # such as ch1/gaussian.md
    meta: dict[str, Any]
    body: Node

    @property
    def path(self) -> str:
        return f"docs/{self.language}/{self.name}"

    @cached_property
    def items(self) -> tuple[Item, ...]:
        return tuple(node.item for node in self.body.walk() if node.item)

    @property
    def title(self) -> Heading:
        if not self.items or not isinstance(self.items[0], Heading):
            raise BookError(f"{self.path}: a page starts with its title, such as # Title {{#id}}")
        return self.items[0]

    @property
    def outline(self) -> object:
        """All that other pages may read of this one. An edit that keeps it reaches no other."""
        return self.items, [n.attrs["id"] for n in self.body.walk() if "id" in n.attrs]


def formula_id(name: str) -> str:
    """The id of the formula that a number such as `1.39`, or a name, stands for."""
    return "eq-" + name.removeprefix("eq-").replace(".", "-")


def section_folder(page: str) -> str:
    """The folder under docs/_sections that belongs to a page such as `ch1/curve-fitting.md`."""
    return page.removesuffix(".md").replace("-", "_")
