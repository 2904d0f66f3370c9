"""Draw a live figure at its starting settings: legends, axes and marks."""

from collections.abc import Iterator, Sequence
from html import escape

from bookkit.compute.drawing import Drawing, in_page_colours
from bookkit.compute.explorers.marks import WIDTH, Panel, Words
from bookkit.compute.explorers.model import Explorer

LEFT, RIGHT = 92, 26
FONT, LINE = 26, 36  # the picture takes 336 px of a 360 px screen, where the font comes to 10 px
SWATCH, GAP = 46, 22


def in_language(words: str | Words, language: str) -> str:
    return escape(words if isinstance(words, str) else words[language == "ko"])


def picture(explorer: Explorer, frame: list[str], language: str, *, setting: bool) -> Drawing:
    """A picture that goes without its sliders has their `setting` written beneath it."""
    parts, top, paths = [], 4, iter(frame)
    for panel in explorer.panels:
        legend, rows = _legend(panel, language)
        parts.append(f'<g transform="translate({LEFT} {top})">{legend}</g>')
        top += rows * LINE + 14
        parts.append(
            f'<g transform="translate({LEFT} {top})">'
            f"{_axes(panel, language)}{_marks(panel, paths)}</g>"
        )
        top += panel.height + LINE * (bool(panel.x.ticks) + bool(panel.x.label)) + 16
    if setting:
        words, rows = _setting(explorer, language)
        parts.append(f'<g transform="translate({LEFT} {top})">{words}</g>')
        top += rows * LINE + 8
    content, width = "".join(parts), LEFT + WIDTH + RIGHT
    attributes = {
        "width": f"{width / 2:g}pt",
        "height": f"{top / 2:g}pt",
        "viewBox": f"0 0 {width} {top}",
        "font-family": "sans-serif",
        "font-size": str(FONT),
    }
    return {"attributes": attributes, "themed": in_page_colours(content), "plain": content}


def _marks(panel: Panel, paths: Iterator[str]) -> str:
    marks = "".join(
        f'<path data-mark="{mark.name}" style="{mark.style()}" d="{next(paths)}"/>'
        for mark in panel.marks
    )
    # A nested picture clips whatever leaves the panel. Its limits say what a pixel is worth.
    limits = f"{panel.x.low} {panel.x.high} {panel.y.low} {panel.y.high}"
    return f'<svg width="{WIDTH}" height="{panel.height}" data-limits="{limits}">{marks}</svg>'


def _legend(panel: Panel, language: str) -> tuple[str, int]:
    entries = []
    for mark in panel.marks:
        if mark.label:
            label = in_language(mark.label, language)
            swatch = f'<path d="{mark.swatch()}" style="{mark.style()}"/>'
            text = f'<text x="{SWATCH}" y="9">{label}</text>'
            entries.append((swatch + text, SWATCH + _width(label)))
    return _in_rows(entries)


def _setting(explorer: Explorer, language: str) -> tuple[str, int]:
    entries = []
    for control in explorer.controls:
        label = (
            in_language(control.label, language) + ":\N{NO-BREAK SPACE}"
        )  # LibreOffice drops a space
        value = (
            f'<tspan data-slider="{control.name}">{escape(control.shown(control.start))}</tspan>'
        )
        widest = max(_width(label + control.shown(each)) for each in control.values)
        entries.append((f'<text y="9">{label}{value}</text>', widest + GAP))
    return _in_rows(entries)


def _width(words: str) -> int:
    """The reader's font is unknown, so allow for a wide one."""
    return round(FONT * sum(1 if letter >= "가" else 0.57 for letter in words))


def _in_rows(entries: Sequence[tuple[str, int]]) -> tuple[str, int]:
    """Set entries of these widths side by side, and count the rows that they fill."""
    placed, x, rows = [], WIDTH, 0
    for entry, width in entries:
        if x + width > WIDTH:
            x, rows = 0, rows + 1
        placed.append(f'<g transform="translate({x} {rows * LINE - LINE // 2})">{entry}</g>')
        x += width + GAP
    return "".join(placed), rows


def _axes(panel: Panel, language: str) -> str:
    bottom, lines, texts = panel.height, "", []

    def text(x: float, y: float, words: str, anchor: str = "middle", turn: int = 0) -> None:
        place = f"translate({x:.0f} {y:.0f})" + f" rotate({turn})" * bool(turn)
        if words:
            texts.append(f'<text transform="{place}" text-anchor="{anchor}">{words}</text>')

    for tick in panel.x.ticks:
        x = WIDTH * float(panel.x.share(tick))
        lines += f"M{x:.0f} {bottom}v7"
        text(x, bottom + 33, f"{tick:g}".replace("-", "−"))
    for tick in panel.y.ticks:
        y = bottom * (1 - float(panel.y.share(tick)))
        lines += f"M0 {y:.0f}h-7"
        text(-12, y + 9, f"{tick:g}".replace("-", "−"), "end")
    lines += f"M0 {bottom}h{WIDTH}" * bool(panel.x.ticks) + f"M0 0v{bottom}" * bool(panel.y.ticks)
    below = bottom + 32 + LINE * bool(panel.x.ticks)
    text(WIDTH / 2, below, in_language(panel.x.label, language))
    text(-66, bottom / 2, in_language(panel.y.label, language), turn=-90)
    axes = f'<path d="{lines}" style="fill:none;stroke:#000000;stroke-width:1.4"/>'
    return axes + "".join(texts)
