"""Turn the figure that an example drew into an SVG for each language."""

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import matplotlib
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.text import Text

NUMBER = re.compile(r"[−-]?\d+(?:\.\d+)?")
MATHS = re.compile(r"\$[^$]+\$")
# One letter is a symbol. Two, unless they name a function, are a word.
WORD = re.compile(r"\b(?!(?:ln|exp|log|sin|cos|var|cov)\b)[A-Za-z]{2,}")


class FigureError(Exception):
    pass


@contextmanager
def house_style() -> Iterator[None]:
    matplotlib.use("svg")
    with plt.style.context(Path(__file__).with_name("book.mplstyle")), patch.object(plt, "show"):
        try:
            yield
        finally:
            plt.close("all")


def save_current(korean_labels: dict[str, str]) -> dict[str, str]:
    """The open figure in both languages, or nothing if there is none."""
    if not plt.get_fignums():
        return {}
    if len(plt.get_fignums()) > 1:
        raise FigureError("an example may draw one figure; use plt.subplots for several panels")
    missing: set[str] = set()

    def in_korean(label: str) -> str:
        if label in korean_labels:
            return korean_labels[label]
        if (pattern := NUMBER.sub("{}", label)) in korean_labels:
            return korean_labels[pattern].format(*NUMBER.findall(label))
        if WORD.search(MATHS.sub("", label)):
            missing.add(label)
        return label

    figure = plt.gcf()
    for text in figure.findobj(Text):
        if MATHS.search(text.get_text()):
            # The maths font is small for its size.
            text.set_fontsize(1.15 * float(text.get_fontsize()))
    drawn = {"en": _svg(figure, _english), "ko": _svg(figure, in_korean)}
    if missing:
        raise FigureError(f"labels.yml has no Korean for the figure labels {sorted(missing)}")
    return drawn


def _english(label: str) -> str:
    if MATHS.search(label) and WORD.search(MATHS.sub("", label)):
        raise FigureError(f"the label {label!r} mixes words and maths; use one or the other")
    return label


def _svg(figure: Figure, translate: Callable[[str], str]) -> str:
    get_text, draw_text = Text.get_text, RendererSVG.draw_text

    def draw(renderer: RendererSVG, *args: Any, ismath: bool = False, **options: Any) -> None:
        # Maths becomes outlines, to match the page's formulas. Words stay text, in the
        # reader's font, so the build needs no Korean one.
        with matplotlib.rc_context({"svg.fonttype": "path" if ismath else "none"}):
            draw_text(renderer, *args, **options | {"ismath": ismath})

    out = io.StringIO()
    with (
        patch.object(Text, "get_text", lambda text: translate(get_text(text))),
        patch.object(RendererSVG, "draw_text", draw),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure.savefig(out, format="svg")
    return _compact(out.getvalue())


def _compact(svg: str) -> str:
    """Drop what a browser does not need. Figures are a large part of a page's weight."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>", "", svg, flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r"font-family: [^;\"]*;? ?", "", svg)
    svg = re.sub(r' (?:x|y)="[^"]*"', lambda m: re.sub(r"(\.\d)\d+", r"\1", m[0]), svg)
    svg = re.sub(r"\s*\n\s*", " ", svg).replace("> <", "><")
    svg = re.sub(r' d="([^"]*)"( transform="scale)?', _short_path, svg)
    return svg.replace("<svg ", '<svg font-family="sans-serif" stroke-linejoin="round" ', 1)


def _short_path(path: re.Match[str]) -> str:
    """Rewrite an outline in small relative steps, which compress to half the size."""
    digits = -1 if path[2] else 1  # a glyph is drawn 6400 units high, and then scaled down
    steps, here, start = [], np.zeros(2), np.zeros(2)
    for command, numbers in re.findall(r"([MLQCz])([^MLQCz]*)", path[1]):
        points = np.array(numbers.split(), dtype=float).reshape(-1, 2).round(digits)
        steps.append(command.lower() + " ".join(f"{v:zg}" for v in (points - here).ravel()))
        here = start if command == "z" else points[-1]
        start = here if command == "M" else start
    return f' d="{"".join(steps).replace(" -", "-")}"{path[2] or ""}'
