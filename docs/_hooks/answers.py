"""`::answer page/problem`: a short problem, with an answer that the library computes."""

import json
import math
import runpy
from fractions import Fraction
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from _hooks.book import Page
from _hooks.fresh import blaming, compute_all
from _hooks.project import DOCS, BookError
from _hooks.source import Directive

ANSWERS = DOCS / "_answers"


def answer_check(directive: Directive, page: Page) -> Element:
    values, shown = solutions(page)[directive.target]
    slips = set(values) - {"answer"}
    if unknown := set(directive.fields) - slips - {"question", "worked"}:
        raise BookError(f"{directive.place}: {directive.target} computes no slip {sorted(unknown)}")

    name = "answer-" + directive.target.replace("/", "-").replace("_", "-")
    form = Element("form", {"class": "answer-check", "id": name, "data-values": json.dumps(values)})
    SubElement(form, "p", id=f"{name}-question").text = directive.field("question")
    entry = SubElement(form, "div", {"class": "answer-entry", "data-search-exclude": ""})
    label = page.say("Your answer", "답")
    entry.text = page.raw(
        f'<input type="text" autocomplete="off" aria-describedby="{name}-question" '
        f'aria-label="{label}" placeholder="{label}">'
        f"<button>{page.say('Check', '확인')}</button>"
    )
    feedback = SubElement(form, "div", {"role": "status", "data-search-exclude": ""})
    SubElement(feedback, "p", {"class": "answer-verdict"})
    for slip in sorted(slips):
        SubElement(feedback, "p", {"data-slip": slip, "hidden": ""}).text = directive.field(slip)
    worked = SubElement(form, "details", {"class": "solution"})
    SubElement(worked, "summary").text = page.say("Answer", "정답")
    SubElement(SubElement(worked, "p"), "b").text = shown
    SubElement(worked, "p").text = directive.field("worked")
    return form


def solutions(page: Page) -> dict[str, tuple[dict[str, float], str]]:
    """For each problem of the book: its answer and slips as numbers, and its answer as text."""
    return page.book.once("answers", lambda: _solve_all(page.book.directives("answer")))


def _solve_all(problems: list[Directive]) -> dict[str, tuple[dict[str, float], str]]:
    inputs = {p.target: [p.file(_file(p.target)), Path(__file__)] for p in problems}
    return compute_all(_solve, inputs, "problem")


def _file(target: str) -> Path:
    return ANSWERS / f"{target.partition('/')[0]}.py"


def _solve(target: str) -> tuple[dict[str, float], str]:
    with blaming(_file(target)):
        exact = runpy.run_path(str(_file(target)))[target.partition("/")[2]]()
        values = {name: float(value) for name, value in exact.items()}
        for name, value in values.items():
            if not math.isfinite(value):
                raise ValueError(f"{target}: {name} is {value}, which nobody can type")
            if name != "answer" and math.isclose(value, values["answer"]):
                raise ValueError(f"{target}: the slip {name} gives the right answer")
    return values, _written(exact["answer"]).replace("-", "−")


def _written(answer: float | Fraction) -> str:
    value = float(answer)
    if math.isclose(value, round(value), rel_tol=1e-12):
        return str(round(value))
    decimal = f"{value:.4g}"
    sign = "=" if math.isclose(float(decimal), value, rel_tol=1e-12) else "≈"
    if isinstance(answer, Fraction) and answer.denominator < 10**6:
        return f"{answer} {sign} {decimal}"
    return decimal if sign == "=" else f"≈ {decimal}"
