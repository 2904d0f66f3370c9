"""A displayed formula. The template takes the first of its layouts that fits the page."""

import re
from dataclasses import replace

from bookkit.render.displays import reason_words
from bookkit.render.labels import label_from
from bookkit.render.pdf.document import Section
from bookkit.render.pdf.markup import Code, Value, call
from bookkit.render.pdf.words import words
from bookkit.source import Formula, Node, tex
from bookkit.source.statements import split_chain

OPENING = re.compile(f"{tex.INDENT.pattern}|^")


def equation(node: Node, section: Section) -> Code:
    assert isinstance(node.item, Formula)
    return _display(node.item, section, section.anchor(node.item.id))


def recalled(node: Node, section: Section) -> Code:
    formula = section.page.book.targets(section.page.language)[node.directive.target]
    assert isinstance(formula, Formula)
    if node.directive.fields.get("show") == "result":
        formula = replace(formula, tex=tex.without_working(formula.tex))
    return _display(formula, section, None)


def _display(formula: Formula, section: Section, anchor: Code | None) -> Code:
    def side(written: str) -> Code | None:
        return section.document.maths(written, formula.place) if written else None

    def row(step: tex.Step) -> Value:
        reason = list(reason_words(step.reason, formula, section.page))
        # As in TeX's `aligned`, a sign that opens the right side has something before it.
        is_aligned = written[1:] or step.left
        right = OPENING.sub(r"\g<0>{}", step.right) if is_aligned else step.right
        return side(step.left), side(right), words(reason, section) if reason else None

    written = tex.steps(formula.tex) or [tex.Step("", formula.tex, "")]
    layouts = dict.fromkeys(map(tuple, _layouts(written)))
    number = f"({label_from(formula, section.page)})"
    home = None if anchor else section.document.target(formula.page, formula.id)
    return call(
        "displayed",
        [[row(step) for step in layout] for layout in layouts],
        call("refer", home, number),
        anchor=anchor,
        key=formula.key,
        own=not formula.number,
        place=formula.place,
    )


def _layouts(written: list[tex.Step]) -> list[list[tex.Step]]:
    """The widest first. The pages break their lines for a phone, and paper has more room."""
    joined: list[tex.Step] = []
    for step in written:
        if joined and not step.left and not joined[-1].reason and tex.INDENT.match(step.right):
            right = f"{joined[-1].right} {tex.INDENT.sub('', step.right)}"
            joined[-1] = tex.Step(joined[-1].left, right, step.reason)
        else:
            joined.append(step)
    return [_with_left_side(joined), joined, written]


def _with_left_side(steps: list[tex.Step]) -> list[tex.Step]:
    """Move an opening expression of any length beside the first step, or align its own sign."""
    match steps:
        case [("", opening, ""), ("", step, reason), *rest] if tex.RELATION.match(step):
            left, *right = split_chain(opening)
            if not right:
                return [tex.Step(opening, step, reason), *rest]
            return [tex.Step(left, "".join(right), ""), *steps[1:]]
    return steps
