"""`::explorer name`: the live figure that `live_<name>.py` describes."""

import json

from bookkit.compute.live_figures import Reading, Slider
from bookkit.render.context import Context
from bookkit.render.html import Element, el
from bookkit.render.snippets import caption, download_links, picture
from bookkit.source import Directive, Node


def explorer(node: Node, page: Context) -> Element:
    directive = node.directive
    figure = page.results.live_figures[directive.target]
    drawing = figure["picture"][page.language]
    public = page.book.manifest.public_name(directive.target)
    downloads = download_links(figure["download"][page.language], _hyphenated(public), page)
    sliders = (_slider(slider, page) for slider in figure["sliders"])
    readouts = (_readout(readout, page) for readout in figure["readouts"])
    return el(
        "figure",
        el(
            "div",
            picture(drawing, directive.field("alt")),
            el("div", sliders, class_="explorer-controls"),
            el("dl", readouts, class_="explorer-readouts", aria_live="polite"),
        ),
        caption(node, page, downloads),
        class_="explorer",
        id=explorer_id(directive),
        data_name=directive.target.rpartition("/")[2],
        data_frames=page.publish(f"explorers/{public}.json", figure["frames"]),
    )


def explorer_id(directive: Directive) -> str:
    return _hyphenated(directive.target.rpartition("/")[2])


def _hyphenated(name: str) -> str:
    return "explorer-" + name.replace("_", "-").replace("/", "-")


def _slider(slider: Slider, page: Context) -> Element:
    control = el(
        "input",
        type="range",
        name=slider["name"],
        min="0",
        max=str(len(slider["values"]) - 1),
        value=str(slider["start"]),
        autocomplete="off",
        data_shown=json.dumps(slider["shown"]),
        data_values=json.dumps(slider["values"]),
    )
    value = el("b", slider["shown"][slider["start"]], aria_hidden="true")
    return el("label", el("span", page.say(*slider["label"])), control, value)


def _readout(readout: Reading, page: Context) -> Element:
    value = el("dd", readout["start"], data_readout=readout["name"])
    return el("div", el("dt", page.say(*readout["label"])), value)
