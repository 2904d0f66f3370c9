"""A displayed formula, with its number and the mark that says how it was checked."""

import logging
from xml.etree.ElementTree import Element, SubElement

from _hooks.book import Page
from _hooks.inline import maths
from _hooks.source import Directive, Formula

log = logging.getLogger("mkdocs.hooks.equations")

STATUS_NAMES = {
    "exact": ("Checked exactly", "정확한 계산으로 검사함"),
    "numeric": ("Checked numerically", "수치 계산으로 검사함"),
    "definition": ("Definition", "정의"),
    "argued": ("Argued in prose", "본문에서 논증함"),
}


def equation(formula: Formula, page: Page) -> Element:
    element = Element("div", {"class": "equation", "id": formula.id})
    element.append(maths(formula.tex, display=True))
    margin = SubElement(element, "span", {"class": "equation-margin", "data-search-exclude": ""})
    if formula.name:
        element.set("data-name", formula.name)
    if formula.number:
        element.set("data-number", formula.number)
        number = SubElement(margin, "a", {"class": "equation-number", "href": f"#{formula.id}"})
        number.text = f"({formula.number})"
    margin.extend(status_mark(formula, page))
    return element


def recalled(directive: Directive, page: Page) -> Element:
    """`::recall eq-1-39`: show again a formula whose home is elsewhere."""
    formula = page.book.targets.get(directive.target)
    if not isinstance(formula, Formula):
        log.warning(f"{directive.place}: there is no formula #{directive.target}")
        return Element("div")
    element = equation(formula, page)
    element.set("id", f"recalled-{formula.id}")
    return element


def status_mark(formula: Formula, page: Page, *, in_words: bool = False) -> list[Element]:
    """A link to the formula's test, or to the reason why it has none.

    A formula still being written has no mark. It is the test suite that insists on one.
    """
    if formula.argued:
        status, href = "argued", page.link("checks.md", f"why-{formula.id}")
    elif checks := page.book.checks.get(formula.id):
        check = checks[0]
        status, href = check.status, page.link(check_page(check.module), check.function)
    else:
        return []
    name = page.say(*STATUS_NAMES[status])
    detail = formula.argued or page.say("open the test", "테스트 보기")
    mark = Element("a", {"class": "status", "data-status": status, "href": href})
    mark.set("title", f"{name}: {detail}")
    if in_words:
        mark.text = name
    else:
        mark.set("aria-label", f"{name}: {detail}")
    return [mark]


def check_page(module: str) -> str:
    return f"checks/{module.removeprefix('test_').replace('_', '-')}.md"
