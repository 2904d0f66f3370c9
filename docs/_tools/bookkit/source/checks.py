"""Find which test checks which formula, from the decorators in a section's test file."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bookkit.source.files import read
from bookkit.source.nodes import formula_id

EVALUATED = ("exact", "numeric", "definition")


@dataclass(frozen=True)
class Check:
    formula: str
    status: str
    section: str  # the page whose test file holds the check
    function: str
    lines: range  # of the function and its decorators, counted from 0


def read_checks(path: Path, section: str) -> Iterator[Check]:
    """A section that is still being written may have no test file yet."""
    for node in ast.parse(read(path) if path.is_file() else "", filename=str(path)).body:
        if isinstance(node, ast.FunctionDef) and node.decorator_list:
            lines = range(node.decorator_list[0].lineno - 1, node.end_lineno or 0)
            for status, formula in _declared(node):
                yield Check(formula, status, section, node.name, lines)


def _declared(function: ast.FunctionDef) -> Iterator[tuple[str, str]]:
    for decorator in function.decorator_list:
        match decorator:
            case ast.Call(func=ast.Name(id=status), args=arguments) if status in EVALUATED:
                yield from ((status, formula_id(ast.literal_eval(name))) for name in arguments)
