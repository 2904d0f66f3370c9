"""Every `::directive` that a page may use."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from _hooks import assets, listings, notebook_pages, snippets
from _hooks.book import Page
from _hooks.source import Directive


def _pending(directive: Directive, page: Page) -> Element:
    element = Element("p")
    element.text = f"[{directive.kind} {directive.target}] " + " / ".join(directive.fields.values())
    return element


DIRECTIVES: dict[str, Callable[[Directive, Page], Element]] = {
    "example": snippets.example,
    "figure": snippets.figure,
    "table": snippets.table,
    "explorer": _pending,
    "answer": _pending,
    "notebook": notebook_pages.notebook_view,
    "equations": listings.equation_index,
    "argued": listings.argued_formulas,
}

# These write Markdown in their place.
EXPANSIONS: dict[str, Callable[[Directive, Page], str]] = {
    "install": assets.install_line,
    "exercises": listings.exercise_index,
}
