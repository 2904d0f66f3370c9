"""Make each section's notebook from its page: the same examples, with their outputs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import nbformat
from nbformat import NotebookNode, v4

from bookkit.compute.drawing import standalone
from bookkit.compute.examples import Example
from bookkit.compute.results import RUNS_AN_EXAMPLE
from bookkit.render.context import Context
from bookkit.render.labels import with_labels
from bookkit.source import Directive, Formula, Heading, Node, Page

PROSE = ("paragraph", "bullet_list", "ordered_list")
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


@dataclass(frozen=True)
class Program:
    """A code cell. Any other cell is a block of the page."""

    code: str
    result: Example | None = None
    alt: str = ""


Cell = Node | Program


def notebook_name(section: str) -> str:
    return f"notebooks/{section}"


def has_examples(section: Page) -> bool:
    return any(map(_runs_an_example, section.items))


def cells(section: Page, page: Context) -> list[Cell]:
    found: list[Cell] = []
    context: list[Cell] = []  # the heading and equations that lead up to the next example
    title, *rest = _with_previous(with_labels(section.body, page))
    for previous, node in rest:
        if isinstance(node.item, Heading):
            context = [node]
        elif isinstance(node.item, Formula) and node.item.number:
            context.append(node)
        elif _runs_an_example(node.item):
            found += [*context, *_example(node, previous, page)]
            context = []
    needs_pandas = any(isinstance(c, Program) and "import pandas" in c.code for c in found)
    return [title[1], *_install(page, needs_pandas), *found]


def notebook(all_cells: list[Cell], language: str) -> NotebookNode:
    """Built without nbformat's helpers, each of which validates all that it is given."""
    made = [_cell(cell, language) | {"id": f"cell-{n}"} for n, cell in enumerate(all_cells)]
    version = {"nbformat": v4.nbformat, "nbformat_minor": v4.nbformat_minor}
    return nbformat.from_dict({**version, "metadata": METADATA, "cells": made})


def _runs_an_example(item: object) -> bool:
    return isinstance(item, Directive) and item.kind in RUNS_AN_EXAMPLE and bool(item.target)


def _with_previous(parent: Node) -> Iterator[tuple[Node | None, Node]]:
    """Each heading, formula and directive, with the block before it."""
    for previous, node in zip((None, *parent.children), parent.children, strict=False):
        yield from [(previous, node)] if node.item else _with_previous(node)


def _install(page: Context, needs_pandas: bool) -> list[Cell]:
    code = (
        "from importlib.metadata import distributions\n\n"
        "installed = {package.name: package.version for package in distributions()}\n"
        f'if installed.get("prmlbook") != "{page.book.version}":\n'
        f"    %pip install {page.edition.wheel_url}"
    )
    if needs_pandas:
        code += '\nif "pandas" not in installed:\n    %pip install pandas'
    note = page.say(
        "The first cell installs whatever this kernel lacks. Each of the others runs on its own.",
        "첫 셀은 이 커널에 없는 패키지를 설치한다. 나머지 셀은 저마다 따로 실행할 수 있다.",
    )
    return [*page.blocks(note), Program(code)]


def _example(node: Node, previous: Node | None, page: Context) -> Iterator[Cell]:
    directive = node.directive
    result = page.results.examples[directive.target]
    if directive.kind == "example" and previous and previous.kind in PROSE:
        yield _without_links(previous)
    yield Program(result["code"].rstrip(), result, directive.fields.get("alt", ""))
    if "caption" in directive.fields:
        yield _without_links(Node("paragraph", node.field("caption")))


def _without_links(node: Node) -> Node:
    """A downloaded notebook has no neighbouring pages, so links to them become their words."""
    inside = node.kind == "link" and "://" not in node.attrs["href"]
    kind, attrs = ("span", {}) if inside else (node.kind, node.attrs)
    return Node(kind, tuple(map(_without_links, node.children)), node.text, attrs, node.line)


def _cell(cell: Cell, language: str) -> dict[str, object]:
    if isinstance(cell, Node):
        return {"cell_type": "markdown", "metadata": {}, "source": _markdown(cell)}
    outputs: list[dict[str, object]] = []
    if cell.result and cell.result["output"]:
        outputs.append({"output_type": "stream", "name": "stdout", "text": cell.result["output"]})
    if cell.result and cell.result["figure"]:
        data = {
            "image/svg+xml": standalone(cell.result["figure"][language]),
            "image/png": cell.result["png"],  # Jupyter hides SVG until a notebook is trusted
            "text/plain": cell.alt,
        }
        outputs.append({"output_type": "display_data", "data": data, "metadata": {}})
    code = {"source": cell.code, "outputs": outputs, "execution_count": None}
    return {"cell_type": "code", "metadata": {}, **code}


def _markdown(node: Node) -> str:
    parts = list(map(_markdown, node.children))
    inner = "".join(parts)
    match node:
        case Node(item=Heading(level=level)):
            return f"{'#' * min(level, 2)} {inner}"
        case Node(item=Formula() as formula):
            return f"{formula.name}\n\n$$\n{formula.tex} \\tag{{{formula.number}}}\n$$"
        case Node(kind="bullet_list" | "ordered_list"):
            return "\n".join(f"{'-' if node.kind == 'bullet_list' else '1.'} {p}" for p in parts)
        case Node(kind="link"):
            return f"[{inner}]({node.attrs['href']})"
        case Node(kind="text"):
            return re.sub(r"([\\`*_$<])", r"\\\1", node.text)
    mark = {"math": "$", "code": "`", "em": "*", "strong": "**"}.get(node.kind, "")
    return mark + node.text + inner + mark
