"""Make each section's notebook from its page: the same examples, with their outputs."""

import json
import re
import textwrap
from typing import Any

from _hooks import assets, source
from _hooks.book import RUNS_AN_EXAMPLE, Book
from _hooks.inline import REFERENCE
from _hooks.source import Directive, Formula, Heading

Cell = dict[str, Any]


def notebook_name(page: str) -> str:
    return f"notebooks/{page}"


def sections_with_examples(book: Book) -> list[str]:
    return sorted({d.page for d in book.directives(*RUNS_AN_EXAMPLE) if "/" in d.page})


def notebook(book: Book, page: str) -> str:
    """The text of the .ipynb file."""
    items = source.page_items(book.language, page)
    lines = source.page_text(book.language, page).split("\n")
    title, *rest = items
    assert isinstance(title, Heading)
    cells: list[Cell] = []
    context: list[Cell] = []  # the heading and equations that lead up to the next example
    for item in rest:
        if isinstance(item, Heading):
            context = [_text(f"## {item.title}", heading=item.id)]
        elif isinstance(item, Formula) and item.number:
            context.append(_text(f"{item.name}\n\n$$\n{item.tex} \\tag{{{item.number}}}\n$$"))
        elif isinstance(item, Directive) and item.kind in RUNS_AN_EXAMPLE and item.target:
            cells += [*context, *_example(item, book, lines)]
            context = []
    needs_pandas = any("import pandas" in cell["source"] for cell in cells)
    cells = [_text(f"# {title.title}", heading=title.id), *_install(book, needs_pandas), *cells]
    document = {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
        },
        "cells": [cell | {"id": f"cell-{index}"} for index, cell in enumerate(cells)],
    }
    return json.dumps(document, ensure_ascii=False, indent=1)


def _install(book: Book, needs_pandas: bool) -> list[Cell]:
    sources = {"prmlbook": book.site_url + assets.wheel_address()}
    if needs_pandas:
        sources["pandas"] = "pandas"
    code = "from importlib.util import find_spec\n" + "".join(
        f'\nif find_spec("{name}") is None:\n    %pip install {where}'
        for name, where in sources.items()
    )
    note = book.say(
        "The first cell installs whatever this kernel lacks. Each of the others runs on its own.",
        "첫 셀은 이 커널에 없는 패키지를 설치한다. 나머지 셀은 저마다 따로 실행할 수 있다.",
    )
    return [_text(note), _code(code, [])]


def _example(directive: Directive, book: Book, lines: list[str]) -> list[Cell]:
    result = book.examples[directive.target]
    outputs: list[Cell] = []
    if result["output"]:
        outputs.append({"output_type": "stream", "name": "stdout", "text": result["output"]})
    if result["figure"]:
        svg = result["figure"][book.language]
        data = {"image/svg+xml": svg, "text/plain": directive.field("alt")}
        outputs.append({"output_type": "display_data", "data": data, "metadata": {}})

    before = textwrap.dedent("\n".join(lines[: directive.line - 1]).rstrip().split("\n\n")[-1])
    is_prose = directive.kind == "example" and not re.match(r"#|\$\$|::|!!!|\?\?\?|\|", before)
    introduction = [_text(before)] if is_prose else []
    caption = [_text(directive.fields["caption"])] if "caption" in directive.fields else []
    return [*introduction, _code(result["code"].rstrip(), outputs), *caption]


def _text(markdown: str, **metadata: str) -> Cell:
    # A downloaded notebook has no neighbouring pages, so links become their words.
    markdown = re.sub(REFERENCE, lambda reference: reference[0][1:-1], markdown)
    markdown = re.sub(r"\[([^\[\]]+)\]\((?:[\w./-]+\.md)?(?:#[\w.-]+)?\)", r"\1", markdown)
    return {"cell_type": "markdown", "metadata": metadata, "source": markdown}


def _code(code: str, outputs: list[Cell]) -> Cell:
    return {
        "cell_type": "code",
        "metadata": {},
        "execution_count": None,
        "source": code,
        "outputs": outputs,
    }
