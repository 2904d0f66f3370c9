"""Indexes made from the pages, so that they cannot fall behind them."""

import re
from collections.abc import Iterable
from typing import TypeVar
from xml.etree.ElementTree import Element, SubElement

from _hooks import source
from _hooks.book import Page
from _hooks.equations import status_mark
from _hooks.inline import maths
from _hooks.source import Directive, Formula, Heading, Item

Numbered = TypeVar("Numbered", bound=Item)


def equation_index(directive: Directive, page: Page) -> Element:
    """`::equations`: each numbered equation with its name, formula, page and status."""
    index = Element("div", {"class": "equation-index"})
    for formula in _by_number(i for i in page.book.items if isinstance(i, Formula) and i.number):
        entry = SubElement(index, "div", {"class": "index-entry"})
        title = SubElement(entry, "p")
        number = SubElement(title, "a", href=page.link(formula.page, formula.id))
        number.text, number.tail = f"({formula.number})", f" {formula.name}"
        entry.append(maths(formula.tex, display=True))
        where = SubElement(entry, "p", {"class": "index-where"})
        section = page_heading(formula)
        SubElement(where, "a", href=page.link(section.page, section.id)).text = section.title
        where.extend(status_mark(formula, page, in_words=True))
    return index


def argued_formulas(directive: Directive, page: Page) -> Element:
    """`::argued`: the formulas that no test evaluates, each with its reason."""
    listing = Element("ul")
    argued = [i for i in page.book.items if isinstance(i, Formula) and i.argued]
    for formula in _by_number(f for f in argued if f.number) + [f for f in argued if not f.number]:
        entry = SubElement(listing, "li", id=f"why-{formula.id}")
        link = SubElement(entry, "a", href=page.link(formula.page, formula.id))
        link.text = f"({formula.number})" if formula.number else page_heading(formula).title
        link.tail = f": {formula.argued}"
    return listing


def exercise_index(directive: Directive, page: Page) -> str:
    """`::exercises`: every exercise, and the section that it follows."""
    rows = [page.say("| No. | Exercise | Section |", "| 번호 | 문제 | 절 |"), "|---|---|---|"]
    for exercise in _by_number(i for i in page.book.items if re.fullmatch(r"ex-\d+-\d+", i.id)):
        assert isinstance(exercise, Heading)
        label, _, title = exercise.title.partition(": ")
        section = page_heading(exercise)
        rows.append(
            f"| {label.split()[-1]} | [{title}](#{exercise.id}) "
            f"| [{section.title}]({page.link(section.page, section.id)}) |"
        )
    return "\n".join(rows)


def page_heading(item: Item) -> Heading:
    """The title of the page that holds an item."""
    return next(i for i in source.page_items(item.language, item.page) if isinstance(i, Heading))


def _by_number(items: Iterable[Numbered]) -> list[Numbered]:
    return sorted(items, key=lambda item: [int(part) for part in item.id.split("-")[1:]])
