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
            _placing(page) if figure["placing"] else None,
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


def _placing(page: Context) -> Element:
    how = page.say(
        "Press the picture to add a point, or a point to remove it. "
        "A mouse can drag one. Or use arrow keys and Enter.",
        "그림을 누르면 점이 생기고, 점을 누르면 지워진다. "
        "마우스로는 점을 끌어 옮길 수 있다. 방향키와 Enter도 쓸 수 있다.",
    )
    buttons = [page.say("Clear", "모두 지우기"), page.say("Start again", "처음으로")]
    made = (el("button", words, type="button") for words in buttons)
    return el("div", el("p", how), made, class_="explorer-placing")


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
