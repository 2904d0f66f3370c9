"""`::answer problem`: a short problem, with an answer that the library computes."""

import json
import re

from bookkit.render.context import Context
from bookkit.render.html import Element, el
from bookkit.render.prose import render
from bookkit.render.snippets import program_id
from bookkit.source import BookError, Node


def answer_check(node: Node, page: Context) -> Element:
    directive = node.directive
    answer = page.results.answers[directive.target]
    slips = set(answer["values"]) - {"answer"}
    if unknown := set(directive.fields) - slips - {"question", "decimals", "worked"}:
        raise BookError(f"{directive.place}: {directive.target} computes no slip {sorted(unknown)}")

    def paragraph(field: str, **attributes: str) -> Element:
        return el("p", render(node.field(field), page), **attributes)

    name, label = program_id("answer", directive.target), page.say("Your answer", "답")
    entry = el(
        "input",
        type="text",
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        aria_describedby=f"{name}-question",
        aria_label=label,
        placeholder=label,
    )
    status = [el("p", class_="answer-reading"), el("p", class_="answer-verdict")]
    hints = (paragraph(slip, data_slip=slip, hidden="") for slip in sorted(slips))
    return el(
        "form",
        el("p", render(question(node, page), page), id=f"{name}-question"),
        el("div", entry, el("button", page.say("Check", "확인")), class_="answer-entry"),
        el("div", status, hints, role="status"),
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
        data_decimals=directive.fields.get("decimals"),
    )


def question(node: Node, page: Context) -> tuple[Node, ...]:
    """One line, `decimals`, sets the precision that is asked for and the one that is checked."""
    words, decimals = node.field("question"), node.directive.fields.get("decimals")
    if decimals is None:
        return words
    if not re.fullmatch("[1-9]", decimals):
        raise BookError(f"{node.directive.place}: decimals is from 1 to 9, not {decimals!r}")
    places = "place" if decimals == "1" else "places"
    asked = page.say(
        f"Give {decimals} decimal {places}.", f"소수점 아래 {decimals}자리까지 구하라."
    )
    return (*words, Node("text", text=f" {asked}"))
