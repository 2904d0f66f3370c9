"""The contents and the indexes. They are made from the pages, so they cannot fall behind them."""

import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from bookkit.render.context import Context
from bookkit.render.displays import display
from bookkit.render.equations import status_mark
from bookkit.render.html import Content, Element, el
from bookkit.render.prose import render
from bookkit.source import Heading, Item, Node

Numbered = TypeVar("Numbered", bound=Item)


def contents(node: Node, page: Context) -> Iterator[Element]:
    """`::contents`: each part of each chapter, with what it asks and its pages."""
    for chapter in page.book.manifest.chapters:
        title = f"{chapter.number}. {chapter.title[page.language]}"
        rows = (
            [
                el("dt", part.title[page.language]),
                el(
                    "dd",
                    part.summary[page.language],
                    el("ul", (el("li", _page_link(name, page)) for name in part.pages)),
                ),
            ]
            for part in chapter.parts
        )
        yield el("div", el("h3", title, id=chapter.folder), el("dl", rows), class_="contents")


def equation_index(node: Node, page: Context) -> Element:
    """`::equations`: each numbered equation with its name, formula, page and status."""
    entries = (
        el(
            "div",
            el(
                "p",
                el("a", f"({formula.number})", href=page.link(formula.page, formula.id)),
                " ",
                _words(formula.name or "", page),
            ),
            display(formula, page),
            el(
                "p",
                _page_link(formula.page, page),
                status_mark(formula, page, in_words=True),
                class_="index-where",
            ),
            class_="index-entry",
        )
        for formula in _by_number(f for f in page.book.formulas(page.language) if f.number)
    )
    return el("div", entries, class_="equation-index")


def argued_formulas(node: Node, page: Context) -> Element:
    """`::argued`: the formulas that no test evaluates, each with its reason."""
    argued = [formula for formula in page.book.formulas(page.language) if formula.argued]
    entries = []
    for formula in _by_number(f for f in argued if f.number) + [f for f in argued if not f.number]:
        section = page.book.page(page.language, formula.page).title.title
        label = _words(f"({formula.number})" if formula.number else section, page)
        link = el("a", label, href=page.link(formula.page, formula.id))
        reason = _words(formula.argued or "", page)
        entries.append(el("li", link, ": ", reason, id=f"why-{formula.id}"))
    return el("ul", entries)


def exercise_index(node: Node, page: Context) -> Element:
    """`::exercises`: every exercise, and the section that it follows."""
    items = page.book.items(page.language)
    rows = []
    for exercise in _by_number(item for item in items if re.fullmatch(r"ex-\d+-\d+", item.id)):
        assert isinstance(exercise, Heading)
        label, _, title = exercise.title.partition(": ")
        link = el("a", _words(title, page), href=page.link(exercise.page, exercise.id))
        cells: list[Content] = [label.split()[-1], link, _page_link(exercise.page, page)]
        rows.append(el("tr", (el("td", cell) for cell in cells)))
    names = page.say("No. Exercise Section", "번호 문제 절").split()
    return el("table", el("thead", el("tr", (el("th", n) for n in names))), el("tbody", rows))


def _page_link(name: str, page: Context) -> Element:
    title = page.book.page(page.language, name).title
    return el("a", _words(title.title, page), href=page.link(name))


def _words(markdown: str, page: Context) -> Content:
    return render(page.words(markdown), page)


def _by_number(items: Iterable[Numbered]) -> list[Numbered]:
    return sorted(items, key=lambda item: [int(part) for part in item.id.split("-")[1:]])
