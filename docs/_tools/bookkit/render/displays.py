"""Lay out a displayed formula.

A derivation is set one side at a time, and the stylesheet lines the sides up. Unlike one
`aligned` block, they can then break across the lines of a phone.
"""

import re
from collections.abc import Iterator

from bookkit.render.context import Context
from bookkit.render.html import Element, Tex, el
from bookkit.render.prose import render
from bookkit.source import Formula, Node, formula_id, tex
from bookkit.source.syntax import INLINE_MATHS


def display(formula: Formula, page: Context) -> Element:
    steps = tex.steps(formula.tex)
    if not steps:
        return el("span", _side(formula.tex, formula), class_="formula", data_tex=formula.tex)
    steps = tex.with_left_side(steps)
    kind = "formula steps" + (" reasoned" if any(step.reason for step in steps) else "")
    if tex.is_one_line(steps):
        kind += " one-line"
        steps = [step._replace(right=tex.INDENT.sub("", step.right)) for step in steps]
    rows = (
        el(
            "span",
            el("span", _side(step.left, formula), class_="step-left"),
            el("span", _side(step.right and "{}" + step.right, formula), class_="step-right"),
            el(
                "span", render(reason_words(step.reason, formula, page), page), class_="step-reason"
            ),
            class_="step",
        )
        for step in steps
    )
    return el("span", rows, class_=kind, data_tex=formula.tex)


def _side(side: str, formula: Formula) -> Tex | None:
    # A wide gap separates statements, so a line may break there.
    breakable = side.replace(r"\qquad", r"\qquad\allowbreak")
    return Tex(r"\displaystyle " + breakable, formula.line) if side else None


def reason_words(reason: str, formula: Formula, page: Context) -> Iterator[Node]:
    """Set `\\text{…}` as ordinary words, which can wrap and hold links."""
    for index, part in enumerate(tex.TEXT.split(reason)):
        pieces = INLINE_MATHS.split(part) if index % 2 else ["", part.strip() and part]
        for position, piece in enumerate(pieces):
            if piece and position % 2:
                yield Node("math", text=piece, line=formula.line)
            elif piece:
                yield from _words(piece, page)


def _words(text: str, page: Context) -> Iterator[Node]:
    plain = re.sub(r"\\([%&#_ ])", r"\1", text).replace("~", "\u00a0").replace("--", "–")
    for index, piece in enumerate(re.split(r"(\(\d+\.\d+\))", plain)):
        words, anchor = Node("text", text=piece), formula_id(piece[1:-1])
        if index % 2 and anchor in page.book.targets(page.language):
            yield Node("link", (words,), attrs={"class": "ref", "href": f"#{anchor}"})
        else:
            yield words
