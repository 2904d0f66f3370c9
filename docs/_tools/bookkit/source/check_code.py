"""Take a section's test file apart: what some of its tests need, and what they read of the page."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from bookkit.source.files import BookError, read
from bookkit.source.nodes import Page
from bookkit.source.phrases import search
from bookkit.source.statements import passages


def top_level(path: Path) -> list[ast.stmt]:
    """A section that is still being written may have no test file yet."""
    try:
        return _parsed(read(path) if path.is_file() else "")
    except SyntaxError as error:
        raise BookError(f"{'/'.join(path.parts[-4:])}:{error.lineno}: {error.msg}") from None


def needed_by(path: Path, tests: Iterable[str]) -> list[ast.stmt]:
    """These tests, with the imports and definitions that they use, however indirectly."""
    return _needed(tuple(top_level(path)), tuple(tests))


def read_from(page: Page, code: list[ast.stmt]) -> Iterator[str]:
    """The numbers and inline maths that this code can take from the page, by `page.…(phrase)`."""
    if calls := [call for node in code for call in _calls_on_page(node)]:
        every = passages(page)
        for method, phrase in calls:
            found = every
            if isinstance(phrase, ast.Constant) and method != "table":
                found = [match.passage for match in search(str(phrase.value), every)]
            yield from (statement.text for passage in found for statement in passage.statements)


@lru_cache(maxsize=256)
def _parsed(code: str) -> list[ast.stmt]:
    return ast.parse(code).body


@lru_cache(maxsize=256)
def _needed(statements: tuple[ast.stmt, ...], tests: tuple[str, ...]) -> list[ast.stmt]:
    defining = defaultdict(list)
    for node in statements:
        for name in _defined(node):
            defining[name].append(node)
    needed, wanted = set(), [node for name in tests for node in defining[name]]
    while wanted:
        if (node := wanted.pop()) not in needed:
            needed.add(node)
            wanted += (each for name in _used(node) for each in defining[name])
    return [node for node in statements if node in needed]


def _defined(node: ast.stmt) -> list[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name.partition(".")[0] for alias in aliases]
        case ast.Assign(targets=targets):
            return [name for target in targets for name in _names(target)]
    # Any other statement, such as a loop, may change whatever it names. The page cannot change.
    return [name for name in _names(node) if name != "page"]


def _used(node: ast.AST) -> set[str]:
    """A variable that a function assigns is its own, even if a helper has the same name."""
    if isinstance(node, ast.Name):
        return {node.id}
    if not isinstance(node, ast.FunctionDef):
        return set().union(*map(_used, ast.iter_child_nodes(node)))
    targets = (each for line in node.body if isinstance(line, ast.Assign) for each in line.targets)
    parts = (part for target in targets for part in ast.walk(target))
    own = {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
    inside = set().union(*map(_used, node.body)) - own
    return inside.union(_used(node.args), *map(_used, node.decorator_list))


def _names(node: ast.AST) -> list[str]:
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name)]


@lru_cache(maxsize=4096)
def _calls_on_page(node: ast.stmt) -> list[tuple[str, ast.expr]]:
    found = []
    for part in ast.walk(node):
        match part:
            case ast.Call(func=ast.Attribute(value=ast.Name(id="page"), attr=method), args=given):
                found += [(method, each) for each in (given if method == "defines" else given[:1])]
    return found
