"""Every `::directive` that a page may use."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from _hooks import answers, assets, equations, listings, live_figures, notebook_pages, snippets
from _hooks.book import Page
from _hooks.glossary import glossary_markdown
from _hooks.source import Directive

DIRECTIVES: dict[str, Callable[[Directive, Page], Element]] = {
    "example": snippets.example,
    "figure": snippets.figure,
    "table": snippets.table,
    "explorer": live_figures.explorer,
    "answer": answers.answer_check,
    "recall": equations.recalled,
    "notebook": notebook_pages.notebook_view,
    "equations": listings.equation_index,
    "argued": listings.argued_formulas,
}

# These write Markdown in their place.
EXPANSIONS: dict[str, Callable[[Directive, Page], str]] = {
    "glossary": lambda directive, page: glossary_markdown(page.book.language),
    "install": assets.install_line,
    "exercises": listings.exercise_index,
}
