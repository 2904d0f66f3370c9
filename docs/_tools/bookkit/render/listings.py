"""The contents and the indexes. They are made from the pages, so they cannot fall behind them."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from bookkit.render.context import Context
from bookkit.render.displays import display
from bookkit.render.equations import status_mark
from bookkit.render.html import Content, Element, el
from bookkit.render.labels import label_from
from bookkit.render.problem_sheets import difficulty_mark, has_exercises, sheet_name
from bookkit.render.prose import render
from bookkit.source import Item, Node
from bookkit.source.exercises import Exercise, exercises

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
    """`::equations`: a chapter's numbered equations. The whole book's would be too heavy a page."""
    chapter = node.directive.field("chapter") + "."
    numbered = (
        f for f in page.book.formulas(page.language) if (f.number or "").startswith(chapter)
    )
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
        for formula in _by_number(numbered)
    )
    return el("div", entries, class_="equation-index")


def argued_formulas(node: Node, page: Context) -> Element:
    """`::argued`: the formulas that no test evaluates, each with its reason."""
    argued = [formula for formula in page.book.formulas(page.language) if formula.argued]
    entries = []
    for formula in _by_number(f for f in argued if f.number) + [f for f in argued if not f.number]:
        label = f"({label_from(formula, page)})"
        link = el("a", label, href=page.link(formula.page, formula.id))
        reason = _words(formula.argued or "", page)
        entries.append(el("li", link, ": ", reason, id=f"why-{formula.id}"))
    return el("ul", entries)


def exercise_index(node: Node, page: Context) -> Iterator[Element]:
    """`::exercises`: each chapter's exercises, how hard they are, and their problem sheets."""
    names = page.say("No. Exercise Level Section", "번호 문제 난이도 절").split()
    for chapter in page.book.manifest.chapters:
        sections = [page.book.page(page.language, name) for name in chapter.pages]
        found = [exercise for section in sections for exercise in exercises(section.body)]
        rows = (_exercise_row(exercise, page) for exercise in sorted(found, key=lambda e: e.order))
        yield el("h2", f"{chapter.number}. {chapter.title[page.language]}", id=chapter.folder)
        yield el("table", el("thead", el("tr", (el("th", n) for n in names))), el("tbody", rows))
        sheets = (
            el("li", _page_link(section.name, page, to=sheet_name(section.name)))
            for section in filter(has_exercises, sections)
        )
        title = page.say("Problem sheets by section", "절별 문제지")
        yield from (el("h3", title, id=f"{chapter.folder}-sheets"), el("ul", sheets))


def _exercise_row(exercise: Exercise, page: Context) -> Element:
    heading = exercise.item
    title = _words(heading.title.partition(": ")[2], page)
    cells: list[Content] = [
        exercise.number,
        el("a", title, href=page.link(heading.page, heading.id)),
        difficulty_mark(exercise, page),
        _page_link(heading.page, page),
    ]
    return el("tr", (el("td", cell) for cell in cells))


def _page_link(name: str, page: Context, to: str = "") -> Element:
    title = page.book.page(page.language, name).title
    return el("a", _words(title.title, page), href=page.link(to or name))


def _words(markdown: str, page: Context) -> Content:
    return render(page.words(markdown), page)


def _by_number(items: Iterable[Numbered]) -> list[Numbered]:
    return sorted(items, key=lambda item: [int(part) for part in item.id.split("-")[1:]])
