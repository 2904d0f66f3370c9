"""`::answer problem`: a short problem, with an answer that the library computes."""

import json

from bookkit.render.context import Context
from bookkit.render.html import Element, el
from bookkit.render.prose import render
from bookkit.render.snippets import program_id
from bookkit.source import BookError, Node


def answer_check(node: Node, page: Context) -> Element:
    directive = node.directive
    answer = page.results.answers[directive.target]
    slips = set(answer["values"]) - {"answer"}
    if unknown := set(directive.fields) - slips - {"question", "worked"}:
        raise BookError(f"{directive.place}: {directive.target} computes no slip {sorted(unknown)}")

    def paragraph(field: str, **attributes: str) -> Element:
        return el("p", render(node.field(field), page), **attributes)

    name, label = program_id("answer", directive.target), page.say("Your answer", "답")
    entry = el(
        "input",
        type="text",
        autocomplete="off",
        aria_describedby=f"{name}-question",
        aria_label=label,
        placeholder=label,
    )
    hints = (paragraph(slip, data_slip=slip, hidden="") for slip in sorted(slips))
    return el(
        "form",
        paragraph("question", id=f"{name}-question"),
        el("div", entry, el("button", page.say("Check", "확인")), class_="answer-entry"),
        el("div", el("p", class_="answer-verdict"), hints, role="status"),
        el(
            "details",
            el("summary", page.say("Answer", "정답")),
            el("p", el("b", answer["written"])),
            paragraph("worked"),
            class_="solution",
            id=node.attrs["id"],
        ),
        class_="answer-check",
        id=name,
        data_values=json.dumps(answer["values"]),
    )
