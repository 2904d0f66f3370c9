"""Draw a live figure at its starting settings: legends, axes and marks."""

from collections.abc import Iterator
from html import escape

from bookkit.compute.drawing import Drawing
from bookkit.compute.explorers.marks import WIDTH, Panel, Words
from bookkit.compute.explorers.model import Explorer

LEFT, RIGHT = 92, 22
FONT, LINE = 24, 34


def in_language(words: str | Words, language: str) -> str:
    return escape(words if isinstance(words, str) else words[language == "ko"])


def picture(explorer: Explorer, frame: list[str], language: str) -> Drawing:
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
    content, size = "".join(parts), f"0 0 {LEFT + WIDTH + RIGHT} {top}"
    attributes = {"viewBox": size, "font-family": "sans-serif", "font-size": str(FONT)}
    return {"attributes": attributes, "themed": content, "plain": content}


def _marks(panel: Panel, paths: Iterator[str]) -> str:
    marks = "".join(
        f'<path data-mark="{mark.name}" style="{mark.style()}" d="{next(paths)}"/>'
        for mark in panel.marks
    )
    # A nested picture clips whatever leaves the panel. Its limits say what a pixel is worth.
    limits = f"{panel.x.low} {panel.x.high} {panel.y.low} {panel.y.high}"
    return f'<svg width="{WIDTH}" height="{panel.height}" data-limits="{limits}">{marks}</svg>'


def _legend(panel: Panel, language: str) -> tuple[str, int]:
    entries, x, rows = [], WIDTH, 0
    for mark in panel.marks:
        if mark.label:
            label = in_language(mark.label, language)
            # The reader's font is unknown, so allow for a wide one.
            width = 46 + round(FONT * sum(1 if c >= "가" else 0.57 for c in label))
            if x + width > WIDTH:
                x, rows = 0, rows + 1
            entries.append(
                f'<g transform="translate({x} {rows * LINE - LINE // 2})">'
                f'<path d="{mark.swatch()}" style="{mark.style()}"/>'
                f'<text x="46" y="8">{label}</text></g>'
            )
            x += width + 22
    return "".join(entries), rows


def _axes(panel: Panel, language: str) -> str:
    bottom, lines, texts = panel.height, "", []

    def text(x: float, y: float, words: str, anchor: str = "middle", turn: int = 0) -> None:
        place = f"translate({x:.0f} {y:.0f}) rotate({turn})"
        texts.append(f'<text transform="{place}" text-anchor="{anchor}">{words}</text>')

    for tick in panel.x.ticks:
        x = WIDTH * float(panel.x.share(tick))
        lines += f"M{x:.0f} {bottom}v7"
        text(x, bottom + 31, f"{tick:g}".replace("-", "−"))
    for tick in panel.y.ticks:
        y = bottom * (1 - float(panel.y.share(tick)))
        lines += f"M0 {y:.0f}h-7"
        text(-12, y + 8, f"{tick:g}".replace("-", "−"), "end")
    lines += f"M0 {bottom}h{WIDTH}" * bool(panel.x.ticks) + f"M0 0v{bottom}" * bool(panel.y.ticks)
    below = bottom + 30 + LINE * bool(panel.x.ticks)
    text(WIDTH / 2, below, in_language(panel.x.label, language))
    text(-68, bottom / 2, in_language(panel.y.label, language), turn=-90)
    return f'<path d="{lines}" fill="none" stroke="currentColor" stroke-width="1.4"/>' + "".join(
        texts
    )
