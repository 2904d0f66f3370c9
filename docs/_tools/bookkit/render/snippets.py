"""Show an example: its code, what it printed and what it drew."""

import re

from bookkit.compute.drawing import Drawing, standalone
from bookkit.compute.examples import Example
from bookkit.render.context import Context
from bookkit.render.html import Content, Element, Raw, el
from bookkit.render.prose import listing, render
from bookkit.render.runnable import runs_in_browser
from bookkit.source import BookError, Directive, Node

LONG_CODE = 20  # lines


def example(node: Node, page: Context) -> Element:
    """`::example`: the code comes first, unless it would push its figure out of view."""
    directive, result = _run(node, page)
    picture = _figure(node, page) if result["figure"] or directive.id else None
    parts = [_code_and_output(result, page), picture]
    is_long = len(result["code"].splitlines()) > LONG_CODE
    return _snippet(directive, result, reversed(parts) if is_long else parts)


def figure(node: Node, page: Context) -> Element:
    """`::figure`: the picture, with the code that drew it folded away."""
    directive, result = _run(node, page)
    return _snippet(directive, result, _figure(node, page), _folded_code(result, page))


def table(node: Node, page: Context) -> Element:
    """`::table`: a caption, over the table that an example printed or that follows."""
    directive = node.directive

    def captioned(rows: tuple[Node, ...]) -> Element:
        if not rows or rows[-1].kind != "table":
            raise BookError(f"{directive.place}: no table follows, and no program prints one")
        words = caption(node, page)
        return el("figure", words, render(rows, page), id=directive.id, class_="table")

    if not directive.target:
        return captioned(node.children[-1:])
    result = page.results.examples[directive.target]
    printed = captioned(page.blocks(result["output"]))
    return _snippet(directive, result, printed, _folded_code(result, page))


def caption(node: Node, page: Context, after: Content = None) -> Element:
    assert node.item
    number = caption_label(node.item.id, page)
    label: Content = [el("b", number, class_="caption-label"), " "] if number else None
    return el(
        "figcaption", label, el("span", render(node.field("caption"), page)), after and [" ", after]
    )


def caption_label(anchor: str, page: Context) -> str:
    """Such as `Figure 1.4`, or nothing for a figure or table without Bishop's number."""
    if not (numbered := re.fullmatch(r"(fig|table)-(\d+)-(\d+)", anchor)):
        return ""
    kind = page.say("Figure", "그림") if numbered[1] == "fig" else page.say("Table", "표")
    return f"{kind} {numbered[2]}.{numbered[3]}"


def picture(drawing: Drawing, alt: str) -> Element:
    attributes = {"class": "plot", "role": "img", "aria-label": alt} | drawing["attributes"]
    return el("div", el("svg", Raw(drawing["themed"]), **attributes), class_="picture")


def download_links(drawing: Drawing, name: str, page: Context) -> Element:
    """The browser makes the PNG from the SVG."""

    def label(kind: str) -> str:
        return page.say(f"Download this figure as {kind}", f"이 그림을 {kind} 파일로 내려받기")

    href = page.publish(f"figures/{name}.svg", standalone(drawing))
    svg = el("a", "SVG", href=href, download="", title=label("SVG"), aria_label=label("SVG"))
    png = el("button", "PNG", type="button", title=label("PNG"), aria_label=label("PNG"))
    return el("span", svg, png, class_="figure-download")


def output(printed: str) -> Element | None:
    # A browser drops one line break straight after <pre>.
    kept = "\n" + printed if printed.startswith("\n") else printed
    return el("pre", kept, class_="snippet-output", tabindex="0") if printed else None


def program_id(prefix: str, target: str) -> str:
    """Such as `example-gaussian-bell`, from the folder and the name of a program."""
    return "-".join([prefix, *target.split("/")[-2:]]).replace("_", "-")


def _run(node: Node, page: Context) -> tuple[Directive, Example]:
    assert isinstance(node.item, Directive)
    if not node.item.target:
        raise BookError(f"{node.item.place}: ::{node.item.kind} needs the name of a program")
    return node.item, page.results.examples[node.item.target]


def _snippet(directive: Directive, result: Example, *content: Content) -> Element:
    anchor = program_id("example", directive.target)
    runnable = "" if runs_in_browser(result["code"]) else None
    marks = {"data_example": directive.target, "data_runnable": runnable}
    return el("div", content, class_="snippet", id=anchor, **marks)


def _code_and_output(result: Example, page: Context) -> Element:
    code = listing(result["code"], "python", page)
    return el("div", code, output(result["output"]), class_="snippet-run")


def _folded_code(result: Example, page: Context) -> Element:
    summary = el("summary", page.say("Show the code", "코드 보기"))
    return el("details", summary, _code_and_output(result, page), class_="source")


def _figure(node: Node, page: Context) -> Element:
    directive, result = _run(node, page)
    if not result["figure"]:
        raise BookError(f"{directive.place}: {directive.target} draws no figure")
    if not directive.id.startswith("fig-"):
        raise BookError(f"{directive.place}: {directive.target} draws, so it needs a #fig-… id")
    drawing = result["figure"][page.language]
    words = caption(node, page, download_links(drawing, directive.id, page))
    return el("figure", picture(drawing, directive.field("alt")), words, id=directive.id)
