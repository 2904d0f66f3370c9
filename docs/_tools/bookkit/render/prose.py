"""The HTML of ordinary Markdown. Formulas and directives have renderers of their own."""

import posixpath
import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import unquote, urlsplit

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from bookkit.render.context import Context, Link
from bookkit.render.html import Content, Element, Raw, Tex, el
from bookkit.source import BookError, Heading, Node
from bookkit.source.tex import SHORT

TAGS = {
    "paragraph": "p",
    "bullet_list": "ul",
    "ordered_list": "ol",
    "list_item": "li",
    "division": "div",
    "break": "br",
}
# A particle or punctuation must not be parted from the formula or reference that it touches.
OPENS = "(‘“"
CLOSES = {"math": re.compile(r"[가-힣,.;:)?’”]*"), "ref": re.compile(r"[가-힣]*")}


def render(nodes: Iterable[Node], page: Context) -> list[Content]:
    nodes = list(nodes)
    parts = [_node(node, page) for node in nodes]
    for index, node in enumerate(nodes):
        kind = node.attrs.get("class", node.kind)
        if kind in CLOSES and len(node.text) <= SHORT:
            _keep_together(parts, index, kind)
    return parts


def listing(code: str, language: str, page: Context) -> Element:
    """Material's copy button finds a listing by the nearest id, so each has its own."""
    page.listings += 1
    code_element = el("code", Raw(_highlighted(code.rstrip(), language)))
    return el("div", el("pre", code_element), class_="highlight", id=f"code-{page.listings}")


def _node(node: Node, page: Context) -> Content:
    match node.kind:
        case "text":
            return node.text
        case "math":
            return Tex(node.text, node.line)
        case "html":
            return Raw(node.text)
        case "code":
            return el("code", node.text)
        case "listing":
            return listing(node.text, node.attrs["language"] or "text", page)
        case "link":
            return el("a", render(node.children, page), **{**node.attrs, "href": _href(node, page)})
        case "heading":
            return _heading(node, page)
        case "box":
            return _box(node, page)
        case "formula":
            return page.renderers["formula"](node, page)
        case "directive":
            directive = node.directive
            if directive.kind not in page.renderers:
                raise BookError(f"{directive.place}: there is no directive ::{directive.kind}")
            return page.renderers[directive.kind](node, page)
    return el(TAGS.get(node.kind, node.kind), render(node.children, page), **node.attrs)


def _keep_together(parts: list[Content], index: int, kind: str) -> None:
    before = after = ""
    if kind == "math" and index and isinstance(text := parts[index - 1], str) and text:
        before = text[-1] if text[-1] in OPENS else ""
        parts[index - 1] = text.removesuffix(before)
    if index + 1 < len(parts) and isinstance(text := parts[index + 1], str):
        after = CLOSES[kind].findall(text)[0]
        parts[index + 1] = text.removeprefix(after)
    if before or after:
        parts[index] = el("span", before, parts[index], after, class_="unbroken")


def destination(link: Node, page: Context) -> Link | None:
    """None for another site. An equation, figure, table or exercise is found by its id alone."""
    url = urlsplit(link.attrs["href"])
    if url.scheme:
        return None
    anchor = unquote(url.fragment)
    if url.path:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(page.name), url.path))
    else:
        target = page.book.targets(page.language).get(anchor)
        name = target.page if target else page.name
    return Link(name, anchor, link.line)


def _href(link: Node, page: Context) -> str:
    to = destination(link, page)
    return page.link(*to) if to else link.attrs["href"]


def _heading(node: Node, page: Context) -> Element:
    heading = node.item
    assert isinstance(heading, Heading)
    label = page.say("Link to this heading", "이 제목의 링크")
    link = el("a", "#", class_="headerlink", href=f"#{heading.id}", title=label)
    return el(f"h{heading.level}", render(node.children, page), link, id=heading.id, **node.attrs)


def _box(node: Node, page: Context) -> Element:
    words, kind = render(node.title, page), node.attrs["kind"]
    if "folded" in node.attrs:
        name, head = "details", el("summary", words)
    else:
        name, head, kind = "div", el("p", words, class_="admonition-title"), f"admonition {kind}"
    return el(
        name, head if words else None, render(node.body, page), class_=kind, id=node.attrs["id"]
    )


@lru_cache(maxsize=4096)
def _highlighted(code: str, language: str) -> str:
    return highlight(code, get_lexer_by_name(language), _FORMATTER)


_FORMATTER = HtmlFormatter(nowrap=True)
