"""The blocks of ordinary Markdown."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import groupby

from bookkit.render.pdf.displays import equation
from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, call, join, placed
from bookkit.render.pdf.words import words
from bookkit.source import BookError, Heading, Node
from bookkit.source.statements import WORDS

AFTER_THE_FIGURES = ("exercises", "check")  # headings that no figure may float past
LISTS = ("bullet_list", "ordered_list")


def blocks(nodes: Iterable[Node], section: Section) -> Code:
    return join(_each(list(nodes), section))


def _each(nodes: list[Node], section: Section) -> Iterator[Code]:
    printed = (node for node in nodes if node.attrs.get("class") != "screen-only")
    # A list with no blank lines holds bare words among its blocks.
    for are_words, run in groupby(printed, lambda node: node.kind in WORDS):
        if are_words:
            yield words(run, section)
        else:
            yield from _kept_together(deque(run), section)


def _kept_together(rest: deque[Node], section: Section) -> Iterator[Code]:
    """Each block, but a paragraph goes with all the formulas and tables that it leads into."""
    follows_heading = False
    while rest:
        node, shown = rest.popleft(), []
        is_prose = node.kind == "paragraph" and not _is_note(node)
        while is_prose and rest and _is_shown(rest[0]):
            shown.append(placed(section.place(rest[0]), _block(rest.popleft(), section)))
        if shown:
            code = call("leading-in", words(node.children, section), join(shown))
        elif is_prose and _introduces(rest[0].kind if rest else "", follows_heading):
            code = call("introducing", words(node.children, section))
        else:
            code = _block(node, section)
        yield placed(section.place(node), code)
        follows_heading = node.kind == "heading"


def _introduces(following: str, follows_heading: bool) -> bool:
    # A directive may float, and would stay behind if its text moved to the next page.
    return following in LISTS or (follows_heading and following != "directive")


def _is_shown(node: Node) -> bool:
    if node.kind == "directive":
        return node.directive.kind == "recall"
    return node.kind in ("formula", "table")


def _is_note(paragraph: Node) -> bool:
    return paragraph.attrs.get("class") in ("optional-note", "cited")


def heading(node: Node, section: Section, deeper: int = 1) -> Code:
    """A page's title lies one level below its chapter's."""
    assert isinstance(node.item, Heading)
    top = [call("mark", section.anchor())] * (node.item.level == 1)
    title, level = words(node.children, section), node.item.level + deeper
    flush = call("place.flush") if node.item.id in AFTER_THE_FIGURES else ""
    return join([flush, call("titled", level, title, section.anchor(node.item.id), *top)])


def table(node: Node, section: Section) -> Code:
    rows = [row.children for part in node.children for row in part.children]
    sides = [cell.attrs.get("style", "left").removeprefix("text-align:") for cell in rows[0]]
    cells = [[words(cell.children, section) for cell in row] for row in rows]
    return call("ruled-table", cells, map(Code, sides), section.place(node))


def _block(node: Node, section: Section) -> Code:
    match node.kind:
        case "paragraph":
            return call("small-note" if _is_note(node) else "par", words(node.children, section))
        case "heading":
            return heading(node, section)
        case "formula":
            return equation(node, section)
        case "directive":
            if node.directive.kind not in section.directives:
                kind = node.directive.kind
                raise BookError(f"{node.directive.place}: the PDF has no form for ::{kind}")
            return section.directives[node.directive.kind](node, section)
        case "box":
            title = words(node.title, section) if node.title else None
            body, anchor = _each(list(node.body), section), section.anchor(node.attrs["id"])
            return call("aside", node.attrs["kind"], title, body, anchor)
        case "listing":
            language = node.attrs["language"] or None
            return call("listing", node.text.rstrip(), section.place(node), language=language)
        case "table":
            return table(node, section)
        case "bullet_list":
            return call("list", *(blocks(i.children, section) for i in node.children), tight=False)
        case "ordered_list":
            items = (blocks(item.children, section) for item in node.children)
            return call("enum", *items, tight=False, start=int(node.attrs.get("start", 1)))
        case "blockquote":
            return call("quote", blocks(node.children, section), block=True)
        case "division":
            return blocks(node.children, section)
    raise BookError(f"{section.place(node)}: the PDF has no form for a {node.kind}")
