"""`::explorer name`: the live figure that docs/_explorers/name.py describes."""

import json
import runpy
from html import escape
from typing import TYPE_CHECKING, TypedDict
from xml.etree.ElementTree import Element, SubElement

from _hooks.book import Page
from _hooks.fresh import blaming, compute_all
from _hooks.project import DOCS, LANGUAGES
from _hooks.snippets import caption, download_link, inline_svg
from _hooks.source import Directive

if TYPE_CHECKING:
    from _hooks.explorers import Explorer

EXPLORERS = DOCS / "_explorers"


class Built(TypedDict):
    frames: str  # JSON, which the browser fetches when the figure is near
    picture: dict[str, str]  # by language, as are the controls
    controls: dict[str, str]


def explorer(directive: Directive, page: Page) -> Element:
    name, language = directive.target, page.book.language
    built = page.book.once("explorers", lambda: _build_all(page.book.directives("explorer")))[name]
    anchor = "explorer-" + name.replace("_", "-")
    figure = Element("figure", {"class": "explorer", "id": anchor, "data-name": name})
    figure.set("data-frames", page.publish(f"explorers/{name}.json", built["frames"]))
    svg = built["picture"][language]
    picture = inline_svg(svg, name=anchor, alt=directive.field("alt"))
    body = f'<div class="picture">{picture}</div>{built["controls"][language]}'
    SubElement(figure, "div").text = page.raw(page.late(body))
    figure.append(words := caption(directive, page))
    words[-1].tail = " " + page.raw(download_link(svg, anchor, page))
    return figure


def _build_all(directives: list[Directive]) -> dict[str, Built]:
    machinery = [DOCS / "_hooks/live_figures.py", *(DOCS / "_hooks/explorers").glob("*.py")]
    inputs = {d.target: [d.file(EXPLORERS / f"{d.target}.py"), *machinery] for d in directives}
    return compute_all(_build, inputs, "live figure")


def _build(name: str) -> Built:
    from _hooks.explorers.picture import picture  # brings numpy, which a rebuild can do without

    path = EXPLORERS / f"{name}.py"
    with blaming(path):
        figure: Explorer = runpy.run_path(str(path))["EXPLORER"]
        # Most strings recur from one setting to the next, so each is sent once.
        strings: dict[str, int] = {}
        frames = [[strings.setdefault(s, len(strings)) for s in frame] for frame in figure.frames()]
        start = figure.frame([control.start for control in figure.controls])
        data = {"strings": list(strings), "frames": frames}
        return {
            "frames": json.dumps(data, separators=(",", ":"), ensure_ascii=False),
            "picture": {language: picture(figure, start, language) for language in LANGUAGES},
            "controls": {language: _controls(figure, start, language) for language in LANGUAGES},
        }


def _controls(figure: "Explorer", start: list[str], language: str) -> str:
    from _hooks.explorers.picture import in_language

    sliders = "".join(
        f"<label><span>{in_language(control.label, language)}</span>"
        f'<input type="range" name="{control.name}" min="0" max="{len(control.values) - 1}" '
        f'value="{list(control.values).index(control.start)}" autocomplete="off" '
        f'data-shown="{escape(json.dumps([control.shown(v) for v in control.values]))}" '
        f'data-values="{escape(json.dumps([str(v) for v in control.values]))}">'
        f'<b aria-hidden="true">{control.shown(control.start)}</b></label>'
        for control in figure.controls
    )
    readouts = "".join(
        f"<div><dt>{in_language(readout.label, language)}</dt>"
        f'<dd data-readout="{readout.name}">{value}</dd></div>'
        for readout, value in zip(figure.readouts, start[-len(figure.readouts) :], strict=True)
    )
    return (
        f'<div class="explorer-controls">{sliders}</div>'
        f'<dl class="explorer-readouts" aria-live="polite">{readouts}</dl>'
    )
