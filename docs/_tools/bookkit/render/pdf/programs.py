"""What the book's programs give: code, output, tables, figures and stills of live figures."""

import re

from bookkit.compute.cache import digest
from bookkit.compute.drawing import Drawing, standalone
from bookkit.render.live_figures import explorer_id
from bookkit.render.pdf.blocks import blocks
from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, call, join
from bookkit.render.pdf.words import markdown, words
from bookkit.render.snippets import caption_label, program_id
from bookkit.source import Node

LABEL_SIZE = 8.5  # points
WIDEST = 410  # points, which is the width of the text
TRY_IT = ("Try it.", "직접 해 보기.")


def example(node: Node, section: Section) -> Code:
    target = node.directive.target
    result = section.page.results.examples[target]
    program = call(
        "listing",
        result["code"].rstrip(),
        section.place(node),
        language="python",
        name=f"{target.rpartition('/')[2]}.py",
        output=result["output"].rstrip(),
        anchor=section.anchor(program_id("example", target)),
    )
    return join([program, figure(node, section) if result["figure"] else ""])


def figure(node: Node, section: Section) -> Code:
    """The code that only draws is left to the site."""
    drawing = section.page.results.examples[node.directive.target]["figure"]
    picture = _picture(drawing[section.page.language], 12.5, node, section)
    return call("illustration", picture, _caption(node, section), section.anchor(node.directive.id))


def table(node: Node, section: Section) -> Code:
    target, rows = node.directive.target, node.children[-1:]
    if target:
        rows = section.page.blocks(section.page.results.examples[target]["output"])
    caption, anchor = _caption(node, section), section.anchor(node.directive.id)
    return call("captioned-table", blocks(rows, section), caption, anchor)


def still(node: Node, section: Section) -> Code:
    """A live figure at its first setting. What its caption asks the reader to move is marked."""
    live, say = section.page.results.live_figures[node.directive.target], section.say
    drawing, anchor = live["download"][section.page.language], explorer_id(node.directive)
    readouts = [
        (markdown(say(*readout["label"]), section), readout["start"])
        for readout in live["readouts"]
    ]
    tasks, space = node.field("caption"), " "
    if tasks[0].kind == "strong" and tasks[0].plain in TRY_IT:
        tasks, space = tasks[1:], ""
    online = markdown(say("On the website:", "웹사이트에서:"), section)
    caption = [
        call("caption-label", say("Live figure, at one setting", "움직이는 그림의 한 장면")),
        words(node.field("alt"), section),
        " ",
        call("strong", call("refer", section.document.url(section.name, anchor), online)),
        space,
        words(tasks, section),
    ]
    font_size = float(drawing["attributes"]["font-size"]) / 2  # it is drawn at twice its size
    picture = _picture(drawing, font_size * 1.05, node, section)
    return call("illustration", picture, join(caption), section.anchor(anchor), readouts=readouts)


def _caption(node: Node, section: Section) -> Code:
    label = caption_label(node.directive.id, section.page)
    return join([label and call("caption-label", label), words(node.field("caption"), section)])


def _picture(drawing: Drawing, font_size: float, node: Node, section: Section) -> Code:
    """Scaled so that the labels of all figures have one size."""
    drawing = drawing.copy()
    drawing["attributes"] = drawing["attributes"] | {"font-family": "Pretendard"}
    svg = standalone(drawing)
    section.document.pictures[name := f"{digest(svg)}.svg"] = svg
    width = float(re.sub("pt$", "", drawing["attributes"]["width"])) * LABEL_SIZE / font_size
    alt = Node("field", node.field("alt")).plain
    return call("image", name, width=Code(f"{min(width, WIDEST):.1f}pt"), alt=alt)
