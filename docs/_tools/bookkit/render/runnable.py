"""Which examples the Python in the browser can run."""

import ast
import sys
from functools import cache

AVAILABLE = {"numpy", "prmlbook", *sys.stdlib_module_names}


@cache
def runs_in_browser(code: str) -> bool:
    """Whether it uses only what is there. `prmlbook.plot` is there, but needs matplotlib."""
    return all(
        parts[0] in AVAILABLE and parts[:2] != ["prmlbook", "plot"]
        for parts in (name.split(".") for name in _names_used(ast.parse(code)))
    )


def _names_used(tree: ast.AST) -> set[str]:
    """The full names of all that a program imports, and of the attributes that it reads there."""
    names: set[str] = set()
    bound: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
        elif isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
            bound |= {alias.asname or alias.name: alias.name for alias in node.names}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and (owner := ast.unparse(node.value)) in bound:
            names.add(f"{bound[owner]}.{node.attr}")
    return names
