"""HTML as a small tree. Text is escaped unless it is wrapped in `Raw`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from typing import TypeAlias

VOID = ("br", "input")


@dataclass(frozen=True, slots=True)
class Raw:
    html: str


@dataclass(frozen=True, slots=True)
class Tex:
    """A formula. KaTeX sets those of many pages at once, before any page is written out."""

    tex: str
    line: int


@dataclass(slots=True)
class Element:
    name: str
    attributes: dict[str, str]
    children: list["Html"]


Html: TypeAlias = Element | Raw | Tex | str
Content: TypeAlias = Html | Iterable["Content"] | None


def el(name: str, /, *content: Content, **attributes: str | None) -> Element:
    """`class_` is written as `class` and `data_tex` as `data-tex`. None is left out."""
    given = {k.rstrip("_").replace("_", "-"): v for k, v in attributes.items() if v is not None}
    return Element(name, given, list(flatten(content)))


def walk(content: Content) -> Iterator[Html]:
    stack = list(flatten(content))
    while stack:
        yield (part := stack.pop())
        if isinstance(part, Element):
            stack += part.children


def write(content: Content, typeset: Mapping[str, str]) -> str:
    """The text of the HTML, given that of each formula."""
    out: list[str] = []

    def add(part: Html) -> None:
        if isinstance(part, str):
            out.append(escape(part, quote=False))
        elif isinstance(part, Element):
            attributes = "".join(f' {k}="{escape(v)}"' for k, v in part.attributes.items())
            out.append(f"<{part.name}{attributes}>")
            for child in part.children:
                add(child)
            out.append("" if part.name in VOID else f"</{part.name}>")
        else:
            out.append(part.html if isinstance(part, Raw) else typeset[part.tex])

    for part in flatten(content):
        add(part)
    return "".join(out)


def flatten(content: Content) -> Iterator[Html]:
    if isinstance(content, Element | str | Raw | Tex):
        yield content
    elif content is not None:
        for part in content:
            yield from flatten(part)
