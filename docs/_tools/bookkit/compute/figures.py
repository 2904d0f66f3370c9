"""Turn the figure that an example drew into an SVG for each language."""

import base64
import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

import matplotlib
import matplotlib.pyplot as plt
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.mathtext import MathTextParser
from matplotlib.text import Text

from bookkit.compute.drawing import Drawing
from bookkit.compute.svg import compact
from bookkit.source import LANGUAGES

NUMBER = re.compile(r"[−-]?\d+(?:\.\d+)?")
MATHS = re.compile(r"\$[^$]+\$")
# One letter is a symbol. Two, unless they name a function, are a word.
WORD = re.compile(r"\b(?!(?:ln|exp|log|sin|cos|var|cov)\b)[A-Za-z]{2,}")
SVG_DPI, PNG_DPI = 72, 100

# A parser remembers its formulas, but matplotlib makes a new one each time that it draws.
_shared_parser = cache(MathTextParser)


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


def save_current(korean_labels: dict[str, str], id_prefix: str) -> tuple[dict[str, Drawing], str]:
    """The open figure in both languages and as a PNG, or nothing if there is none."""
    if not plt.get_fignums():
        return {}, ""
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
    with _laid_out_on_demand(figure) as lay_out:
        english, labels = _svg(figure, _english, lay_out)
        png = _png(figure)
        drawings = dict.fromkeys(LANGUAGES, compact(english, id_prefix))
        if any(in_korean(label) != label for label in labels):
            drawings["ko"] = compact(_svg(figure, in_korean, lay_out)[0], id_prefix)
    if missing:
        raise FigureError(f"labels.yml has no Korean for the figure labels {sorted(missing)}")
    return drawings, png


@contextmanager
def _laid_out_on_demand(figure: Figure) -> Iterator[Callable[[], None]]:
    """While a figure has a layout engine, every `savefig` draws it twice."""
    engine = figure.get_layout_engine()
    figure.set_dpi(SVG_DPI)
    with matplotlib.rc_context({"figure.constrained_layout.use": False}):
        figure.set_layout_engine(None)
        yield lambda: engine.execute(figure) if engine else None


def _png(figure: Figure) -> str:
    """In base 64, with the layout that the figure was last drawn in."""
    out = io.BytesIO()
    figure.savefig(out, format="png", dpi=PNG_DPI, transparent=False, facecolor="white")
    return base64.b64encode(out.getvalue()).decode()


def _english(label: str) -> str:
    if MATHS.search(label) and WORD.search(MATHS.sub("", label)):
        raise FigureError(f"the label {label!r} mixes words and maths; use one or the other")
    return label


def _svg(
    figure: Figure, translate: Callable[[str], str], lay_out: Callable[[], None]
) -> tuple[str, set[str]]:
    """The SVG, and the labels in it."""
    get_text, draw_text = Text.get_text, RendererSVG.draw_text
    labels: set[str] = set()
    drawn: set[str] = set()

    def text(artist: Text) -> str:
        labels.add(label := translate(get_text(artist)))
        return label

    def draw(renderer: RendererSVG, *args: Any, ismath: bool = False, **options: Any) -> None:
        drawn.add(args[3])
        # Maths becomes outlines, to match the page's formulas. Words stay text, in the
        # reader's font, so the build needs no Korean one.
        matplotlib.rcParams["svg.fonttype"] = "path" if ismath else "none"
        draw_text(renderer, *args, **options | {"ismath": ismath})

    out = io.StringIO()
    with (
        patch.object(Text, "get_text", text),
        patch.object(RendererSVG, "draw_text", draw),
        patch("matplotlib.textpath.MathTextParser", _shared_parser),
        matplotlib.rc_context(),
        warnings.catch_warnings(),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        lay_out()
        figure.savefig(out, format="svg", dpi=PNG_DPI)
    svg, translated = out.getvalue(), {line for label in labels for line in label.split("\n")}
    if drawn - translated or ("<text" in svg and not drawn):
        raise FigureError(
            f"matplotlib {matplotlib.__version__} no longer draws labels through Text.get_text "
            "and RendererSVG.draw_text, which bookkit/compute/figures.py replaces"
        )
    return svg, labels
