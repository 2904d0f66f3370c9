"""A page for each file of formula checks, so that a reader can open a formula's test."""

import ast

from _hooks import statuses
from _hooks.book import Book
from _hooks.equations import STATUS_NAMES, check_page
from _hooks.listings import page_heading
from _hooks.project import read
from _hooks.source import Formula

# The capitals and apostrophes that the name of a Python function cannot carry.
NAMES = "library's numpy's scipy's Bayes Gaussian Gaussians Jensen's Kraft's Stirling's RMS"
SPELLINGS = {word.lower().replace("'", ""): word for word in NAMES.split()}


def check_pages(book: Book) -> dict[str, str]:
    """The Markdown of each page, by its name."""
    modules = {check.module for key in book.targets for check in book.checks.get(key, [])}
    return {
        check_page(path.stem): _page(f"tests/identities/{path.name}", read(path), book)
        for path in statuses.test_files()
        if path.stem in modules
    }


def _page(path: str, code: str, book: Book) -> str:
    """The whole file in order, cut before and after each test."""
    lines, shown, parts, title = code.split("\n"), 0, [], ""
    for node in ast.parse(code).body:
        formulas = [
            (status, formula)
            for status, name in statuses.declared(node)
            if isinstance(formula := book.targets.get(name), Formula)
        ]
        if not formulas or not isinstance(node, ast.FunctionDef):
            continue
        title = title or page_heading(formulas[0][1]).title
        start = node.decorator_list[0].lineno - 1
        parts += [
            _fenced(lines[shown:start]),
            f"## {_sentence(node.name)} {{#{node.name} lang=en}}",
            " · ".join(_mention(formula, status, book) for status, formula in formulas),
            _fenced(lines[start : node.end_lineno]),
        ]
        shown = node.end_lineno or start
    introduction = book.say(
        f"This is `{path}`. Each test supplies the symbols, and the checker evaluates the "
        "formula as the page prints it. See [what a check shows](../checks.md).",
        f"`{path}`의 내용이다. 테스트는 기호의 값만 주고, 검사기가 본문에 실린 수식을 그대로 "
        "계산한다. [검사로 알 수 있는 것](../checks.md)도 함께 보자.",
    )
    heading = f"# {book.say('Tests', '테스트')}: {title} {{#tests}}"
    return "\n\n".join([heading, introduction, *parts, _fenced(lines[shown:])])


def _sentence(test_name: str) -> str:
    words = " ".join(SPELLINGS.get(word, word) for word in test_name.split("_")[1:])
    return words[0].upper() + words[1:]


def _mention(formula: Formula, status: str, book: Book) -> str:
    label = f"({formula.number})" if formula.number else formula.id.removeprefix("eq-")
    return f"[{label}](#{formula.id}) {book.say(*STATUS_NAMES[status]).lower()}"


def _fenced(lines: list[str]) -> str:
    code = "\n".join(lines).strip("\n")
    return code and f"```python\n{code}\n```"
