"""Show an example: its code, what it printed and what it drew."""

import re
from html import escape
from xml.etree.ElementTree import Element, SubElement

import markdown
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from _hooks.book import Page
from _hooks.examples import Result
from _hooks.inline import InlineMaths
from _hooks.project import BookError
from _hooks.source import Directive

# The colours of book.mplstyle, which the stylesheet adjusts for each colour scheme.
THEMED = {
    "#000000": "currentColor",
    "#ffffff": "var(--paper)",
    "#0072b2": "var(--plot-0)",
    "#d55e00": "var(--plot-1)",
    "#009e73": "var(--plot-2)",
    "#7f7f7f": "var(--plot-7)",
}


def example(directive: Directive, page: Page) -> Element:
    """`::example`: the code comes first, because the code is the point."""
    result = page.book.examples[directive.target]
    snippet = _snippet(directive)
    SubElement(snippet, "div", {"class": "snippet-run"}).text = page.raw(_listing(result))
    if result["figure"] or directive.id:
        snippet.append(_figure(directive, page))
    return snippet


def figure(directive: Directive, page: Page) -> Element:
    """`::figure`: the picture, with the code that drew it folded away."""
    snippet = _snippet(directive)
    snippet.extend([_figure(directive, page), _folded_code(directive, page)])
    return snippet


def table(directive: Directive, page: Page) -> Element:
    """`::table`: a caption, over the table that an example printed or that follows."""
    holder = Element("figure", {"id": directive.id, "class": "table"})
    holder.append(caption(directive, page))
    if not directive.target:
        holder.set("data-takes-next-table", "")
        return holder
    printed = page.book.examples[directive.target]["output"]
    html = markdown.markdown(printed, extensions=["tables", InlineMaths()])
    SubElement(holder, "div").text = page.raw(html)
    snippet = _snippet(directive)
    snippet.extend([holder, _folded_code(directive, page)])
    return snippet


def caption(directive: Directive, page: Page) -> Element:
    element = Element("figcaption")
    if numbered := re.fullmatch(r"(fig|table)-(\d+)-(\d+)", directive.id):
        kind = page.say("Figure", "그림") if numbered[1] == "fig" else page.say("Table", "표")
        label = SubElement(element, "b", {"class": "caption-label"})
        label.text, label.tail = f"{kind} {numbered[2]}.{numbered[3]}", " "
    SubElement(element, "span").text = directive.field("caption")
    return element


def inline_svg(svg: str, *, name: str, alt: str) -> str:
    """A figure that takes the page's colours, with ids that no other figure has."""
    svg = re.sub(r'( id="|href="#|url\(#)', rf"\g<1>{name}-", svg)
    svg = re.sub(r"(?<=: )#[0-9a-f]{6}", lambda colour: THEMED.get(colour[0], colour[0]), svg)
    return svg.replace("<svg ", f'<svg class="plot" role="img" aria-label="{escape(alt)}" ', 1)


def download_link(svg: str, name: str, page: Page) -> str:
    # A page supplies the background; a file opened alone needs its own.
    standalone = svg.replace("<svg ", '<svg style="background: #fff" ', 1)
    href = page.publish(f"figures/{name}.svg", standalone)
    label = page.say("Download this figure as SVG", "이 그림을 SVG 파일로 내려받기")
    return (
        f'<a class="figure-download" href="{href}" download title="{label}" '
        f'aria-label="{label}" data-search-exclude>SVG</a>'
    )


def highlighted(code: str) -> str:
    return highlight(code, PythonLexer(), HtmlFormatter(wrapcode=True))


def _snippet(directive: Directive) -> Element:
    name = re.sub(r"[/_]", "-", directive.target)
    return Element(
        "div", {"class": "snippet", "id": f"example-{name}", "data-example": directive.target}
    )


def _listing(result: Result) -> str:
    printed = f'<pre class="snippet-output" tabindex="0">{escape(result["output"])}</pre>'
    return highlighted(result["code"]) + (printed if result["output"] else "")


def _folded_code(directive: Directive, page: Page) -> Element:
    details = Element("details", {"class": "source"})
    summary = SubElement(details, "summary", {"data-search-exclude": ""})
    summary.text = page.say("Show the code", "코드 보기")
    listing = _listing(page.book.examples[directive.target])
    SubElement(details, "div", {"class": "snippet-run"}).text = page.raw(listing)
    return details


def _figure(directive: Directive, page: Page) -> Element:
    drawn = page.book.examples[directive.target]["figure"]
    if not drawn:
        raise BookError(f"{directive.place}: {directive.target} draws no figure")
    if not directive.id.startswith("fig-"):
        raise BookError(f"{directive.place}: {directive.target} draws, so it needs a #fig-… id")
    svg = drawn[page.book.language]
    element = Element("figure", {"id": directive.id})
    picture = page.late(inline_svg(svg, name=directive.id, alt=directive.field("alt")))
    SubElement(element, "div", {"class": "picture"}).text = page.raw(picture)
    element.append(words := caption(directive, page))
    words[-1].tail = " " + page.raw(download_link(svg, directive.id, page))
    return element
