"""Find which test checks which formula, and the words that describe it to a reader."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bookkit.source.check_code import top_level
from bookkit.source.files import BookError, load_yaml, read
from bookkit.source.languages import LANGUAGES
from bookkit.source.nodes import formula_id, section_folder

EVALUATED = ("exact", "numeric", "definition")


@dataclass(frozen=True)
class Check:
    formula: str
    status: str
    section: str  # the page whose test file holds the check
    function: str
    lines: range  # of the function and its decorators, counted from 0


@dataclass(frozen=True)
class Description:
    """An entry of a section's checks.yml. The words are Markdown, by language."""

    title: dict[str, str]
    assumptions: dict[str, str]
    symbols: dict[str, str]  # the TeX for each argument of the test that the assumptions name


def read_descriptions(root: Path, section: str) -> dict[str, Description]:
    name = f"docs/_sections/{section_folder(section)}/checks.yml"
    entries = load_yaml(read(root / name), name) if (root / name).is_file() else {}
    if not isinstance(entries, dict):
        raise BookError(f"{name}: expected an entry under the name of each test")
    found = {}
    for test, entry in entries.items():
        try:
            title, assumptions = (
                {language: entry[part][language] for language in LANGUAGES}
                for part in ("title", "assumptions")
            )
            found[test] = Description(title, assumptions, entry.get("symbols", {}) | {})
        except (KeyError, TypeError):
            needs = "a title and assumptions, each in en and ko, and may map symbols"
            raise BookError(f"{name}: {test} needs {needs}") from None
    return found


def read_checks(path: Path, section: str) -> Iterator[Check]:
    for node in top_level(path):
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            lines = range(node.decorator_list[0].lineno - 1, node.end_lineno or 0)
            for status, formula in _declared(node):
                yield Check(formula, status, section, node.name, lines)


def _declared(function: ast.FunctionDef) -> Iterator[tuple[str, str]]:
    for decorator in function.decorator_list:
        match decorator:
            case ast.Call(func=ast.Name(id=status), args=arguments) if status in EVALUATED:
                yield from ((status, formula_id(ast.literal_eval(name))) for name in arguments)
