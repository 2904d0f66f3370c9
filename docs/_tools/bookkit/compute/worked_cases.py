"""One small case of each formula's test, as the checker computed it. All mathematics is TeX."""

import importlib
import sys
from importlib.metadata import distributions
from pathlib import Path
from typing import TypeAlias, TypedDict

from bookkit.compute.workers import Task
from bookkit.source import Book

# Besides those that every task depends on.
PACKAGES = ("hypothesis", "lark", "mpmath", "scikit-learn", "scipy")

Table: TypeAlias = list[list[str]]  # the first row is the header


class Point(TypedDict):
    at: dict[str, str]  # the variables that stand free in the formula
    lines: list[tuple[str, str, str]]  # a relation, the side after it, and that side's value


class Evaluation(TypedDict):
    bindings: dict[str, str]
    tables: dict[str, Table]
    using: list[tuple[str, str]]  # each definition, and what it defines
    points: list[Point]


class WorkedCase(TypedDict):
    drawn: dict[str, tuple[str, str]]  # by argument: a function's variables, and the value
    evaluations: dict[str, Evaluation]  # by formula
    failure: str


def case_tasks(book: Book) -> list[Task]:
    """One for each chapter, since importing the tests costs as much as running them."""
    folder, bookkit = book.root / "tests" / "identities", Path(__file__).parents[1]
    tools = [*bookkit.glob("checker/*.py"), *bookkit.glob("checker/*.lark")]
    tools += [*bookkit.glob("source/*.py"), *folder.glob("*.py"), folder.with_name("project.py")]
    stated = (
        *(f"{formula.id} {formula.tex}" for formula in book.formulas()),
        *(found.version for name in PACKAGES for found in distributions(name=name)),
    )
    found = []
    for chapter in book.manifest.chapters:
        if sections := [name for name in chapter.pages if book.tests_of(name)]:
            files = (*tools, *(folder / chapter.folder).glob("*.py"))
            inline = (text for name in sections for text in (name, *book.read_by_checks(name)))
            path, texts = folder / "worked_cases.py", (*stated, *inline)
            found.append(Task("checks", chapter.folder, _work_through, path, files, texts))
    return found


def _work_through(path: Path, folder: str) -> dict[str, dict[str, WorkedCase]]:
    sys.path.insert(0, str(path.parents[2]))
    cases = importlib.import_module("tests.identities.worked_cases")
    (chapter,) = (c for c in cases.BOOK.manifest.chapters if c.folder == folder)
    return cases.work_through(chapter.pages)
