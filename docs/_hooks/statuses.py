"""Find which test checks which formula, by reading the decorators in tests/identities."""

import ast
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from _hooks.project import ROOT, read
from _hooks.source import formula_id

IDENTITIES = ROOT / "tests" / "identities"
EVALUATED = ("exact", "numeric", "definition")


@dataclass(frozen=True)
class Check:
    status: str
    module: str
    function: str


def test_files() -> list[Path]:
    # The checker's own tests declare formulas that are not in the book.
    return sorted(p for p in IDENTITIES.glob("test_*.py") if not p.name.startswith("test_checker"))


def declared(node: ast.stmt) -> list[tuple[str, str]]:
    """The (status, formula id) pairs that a statement's decorators name."""
    return [
        (call.func.id, formula_id(str(argument.value)))
        for call in getattr(node, "decorator_list", [])
        if isinstance(call, ast.Call)
        and isinstance(call.func, ast.Name)
        and call.func.id in EVALUATED
        for argument in call.args
        if isinstance(argument, ast.Constant)
    ]


def checks() -> dict[str, list[Check]]:
    """The checks of each formula, by its id."""
    found = defaultdict(list)
    for path in test_files():
        for node in ast.parse(read(path), filename=str(path)).body:
            if isinstance(node, ast.FunctionDef):
                for status, formula in declared(node):
                    found[formula].append(Check(status, path.stem, node.name))
    return dict(found)
