"""Draft the web pages that come of one written page: itself, its notebook, problems and tests."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from bookkit.compute.fonts import TEXT_FONTS
from bookkit.render import check_pages, notebooks, problem_sheets
from bookkit.render.context import Context, Edition, address
from bookkit.render.derivations import with_derivations
from bookkit.render.directives import RENDERERS
from bookkit.render.expansions import expand
from bookkit.render.html import Content, Element, Tex, flatten, walk, write
from bookkit.render.notebook_pages import NotebookView, notebook_page
from bookkit.render.prose import render
from bookkit.render.repository import report_link, source_link
from bookkit.render.search_entries import Entry, page_entries
from bookkit.render.search_index import repeats_the_book
from bookkit.source import Heading, Node, Page, other_language, parse

DEEPEST_IN_CONTENTS = 3
# The class that KaTeX's HTML carries when it uses each font.
MATHS_FONTS = {
    "KaTeX_Main-Regular": "katex",
    "KaTeX_Math-Italic": "mathnormal",
    "BookBold": "mathbf",
    "KaTeX_Math-BoldItalic": "boldsymbol",
    "BookBlackboard": "mathbb",
    "KaTeX_Caligraphic-Regular": "mathcal",
    "KaTeX_SansSerif-Regular": "mathsf",
    "KaTeX_Size1-Regular": "small-op",
    "KaTeX_Size2-Regular": "large-op",
}


class Landmark(NamedTuple):
    level: int
    id: str
    title: str


@dataclass(frozen=True)
class WebPage:
    """All that the theme needs of a page."""

    language: str
    name: str
    html: str
    headings: list[Landmark]
    meta: dict[str, Any]

    @property
    def address(self) -> str:
        return address(self.language, self.name)


class Draft:
    """A page that is whole but for the setting of its formulas."""

    def __init__(
        self,
        page: Context,
        source: Page,
        origin: Page,
        after: Content = None,
        notebook: NotebookView | None = None,
    ) -> None:
        self.context, self.origin, self.notebook = page, origin, notebook
        self.meta = dict(source.meta)
        self.body = with_derivations(expand(source.body, page), page)
        self.content = list(flatten([render(self.body.children, page), after]))
        parts = list(walk([self.content, notebook.cells.values() if notebook else None]))
        self.formulas = [part for part in parts if isinstance(part, Tex)]
        self.ids = {part.attributes.get("id") for part in parts if isinstance(part, Element)}

    def entries(self) -> list[Entry]:
        page, blocks = self.context, self.body.children
        only_title = repeats_the_book(page.book, page.name)
        return page_entries(blocks[:1] if only_title else blocks, page.results.examples)

    def finish(self, typeset: Mapping[str, str]) -> WebPage:
        page = self.context
        html = write(self.content, typeset) + (self.notebook.html(typeset) if self.notebook else "")
        headings = [
            Landmark(item.level, item.id, Node("title", page.words(item.title)).plain)
            for node in self.body.walk()
            if isinstance(item := node.item, Heading) and item.level <= DEEPEST_IN_CONTENTS
        ]
        meta = self.meta | {
            "translation": page.url(address(other_language(page.language), page.name)),
            "fonts": self._fonts(typeset),
            "source": source_link(self.origin, page),
            "report": report_link(headings[0].title, page),
        }
        return WebPage(page.language, page.name, html, headings, meta)

    def _fonts(self, typeset: Mapping[str, str]) -> list[str]:
        """The fonts to ask for early, so that their arrival does not move the text."""
        html = "".join({typeset[formula.tex] for formula in self.formulas})
        maths = [f"{font}.woff2" for font, name in MATHS_FONTS.items() if f'{name}"' in html]
        text = TEXT_FONTS if self.context.language == "en" else []
        return [f"assets/fonts/{name}" for name in text + maths]


def drafts(edition: Edition, language: str, name: str, checks: bool = True) -> Iterator[Draft]:
    book, written = edition.book, edition.book.page(language, name)

    def context(page_name: str) -> Context:
        return Context(edition, language, page_name, RENDERERS)

    yield (main := Draft(context(name), written, written))
    if name in book.manifest.sections and notebooks.has_examples(written):
        page = context(notebooks.notebook_name(name))
        main.meta["notebook"] = main.context.link(page.name)
        title, buttons, view = notebook_page(written, page)
        yield Draft(page, parse(title, language, page.name), written, buttons, view)
    if problem_sheets.has_exercises(written):
        page = context(problem_sheets.sheet_name(name))
        main.meta["problems"] = main.context.link(page.name)
        yield Draft(page, problem_sheets.sheet(written, page), written)
    if checks and book.tests_of(name):
        page = context(check_pages.check_page_name(book, name))
        yield Draft(page, parse(check_pages.check_page(name, page), language, page.name), written)
