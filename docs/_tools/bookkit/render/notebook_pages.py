"""Show a notebook on the site, through mkdocs-jupyter's template.

Its plugin reads only notebooks that are files under docs/, and compiles the template anew for
each. We compile it once, and fill each cell with the HTML that the section itself has.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import nbformat
from jinja2 import Template
from nbformat import NotebookNode

from bookkit.render import notebooks
from bookkit.render.context import Context
from bookkit.render.displays import display
from bookkit.render.html import Content, el, write
from bookkit.render.notebooks import Cell, Program
from bookkit.render.prose import listing, render
from bookkit.render.snippets import output, picture
from bookkit.source import Formula, Heading, Page


@dataclass(frozen=True)
class NotebookView:
    document: NotebookNode
    # By the id of each cell: what was typed into it, then each of its outputs.
    cells: dict[str, list[Content]]

    def html(self, typeset: Mapping[str, str]) -> str:
        written = {key: [write(p, typeset) for p in parts] for key, parts in self.cells.items()}
        shown = nbformat.from_dict({**self.document, "cells": self.document.cells[1:]})
        return template().render(nb=shown, resources=_resources(), html=written)


def notebook_page(section: Page, page: Context) -> tuple[str, Content, NotebookView]:
    """The Markdown of the page's title, the buttons under it, and the notebook."""
    cells = notebooks.cells(section, page)
    document = notebooks.notebook(cells, page.language)
    text = nbformat.v4.writes(document, split_lines=False)
    href = page.publish(page.name.removesuffix(".md") + ".ipynb", text)
    download = page.say("Download the .ipynb", ".ipynb 내려받기")
    back = page.say("Read the section", "본문 읽기")
    buttons = el(
        "p",
        el("a", download, class_="md-button md-button--primary", href=href, download=""),
        el("a", back, class_="md-button", href=page.link(section.name)),
    )
    # The page has a title of its own, in place of the first cell.
    pairs = zip(document.cells[1:], cells[1:], strict=True)
    view = NotebookView(document, {made.id: _cell(cell, page) for made, cell in pairs})
    title = f"# {page.say('Notebook', '노트북')}: {section.title.title} {{#{section.title.id}}}"
    return f"---\nhide: [toc]\n---\n{title}", buttons, view


def _cell(cell: Cell, page: Context) -> list[Content]:
    if isinstance(cell, Program):
        parts: list[Content] = [listing(cell.code, "python", page)]
        if cell.result and cell.result["output"]:
            parts.append(output(cell.result["output"]))
        if cell.result and cell.result["figure"]:
            parts.append(picture(cell.result["figure"][page.language], cell.alt))
        return parts
    if isinstance(formula := cell.item, Formula):
        name = el("p", render(page.words(formula.name or ""), page))
        number = f"({formula.number})"
        return [[name, el("p", display(formula, page), number, class_="notebook-equation")]]
    if isinstance(cell.item, Heading):
        cell = replace(cell, item=replace(cell.item, level=2))
    return [render([cell], page)]


def _resources() -> dict[str, Any]:
    shown = ("code", "markdown", "input", "output")
    return {"global_content_filter": {f"include_{part}": True for part in shown}}


@cache
def template() -> Template:
    """Slow to import and to compile, so the build asks for it while the examples run."""
    from mkdocs_jupyter.config import settings
    from nbconvert.exporters.html import HTMLExporter

    paths = [str(Path(__file__).parent), settings.templates_dir]
    exporter = HTMLExporter(template_file="notebook.html.j2", extra_template_paths=paths)
    for name in ("highlight_code", "filter_data_type"):  # named by blocks that we replace
        exporter.register_filter(name, lambda value: value)
    return exporter.template
