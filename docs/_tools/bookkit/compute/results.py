"""Everything that must be computed before the pages can be written."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bookkit.compute.answers import Answer, solve
from bookkit.compute.api import Documented, document
from bookkit.compute.examples import Example, run_example
from bookkit.compute.live_figures import LiveFigure, draw_every_setting
from bookkit.compute.worked_cases import WorkedCase, case_tasks
from bookkit.compute.workers import Task, run_all
from bookkit.source import Book, BookError, Directive

RUNS_AN_EXAMPLE = ("example", "figure", "table")


@dataclass(frozen=True)
class Results:
    """Each by the target of the directive that asks for it."""

    live_figures: dict[str, LiveFigure]
    examples: dict[str, Example]
    answers: dict[str, Answer]
    api: dict[str, Documented]
    cases: dict[str, dict[str, dict[str, WorkedCase]]]  # by chapter, section and test


def compute(book: Book) -> Results:
    # The slowest kind comes first, so that no worker is left alone with it at the end.
    groups = {
        "live_figures": book.directives("explorer"),
        "examples": book.directives(*RUNS_AN_EXAMPLE),
        "answers": book.directives("answer"),
        "api": book.directives("api"),
    }
    tasks = {"cases": case_tasks(book)}
    tasks |= {name: [_task(book, d) for d in directives] for name, directives in groups.items()}
    done = run_all([task for group in tasks.values() for task in group], book.root)
    results: dict[str, Any] = {
        name: {task.name: done[task] for task in group} for name, group in tasks.items()
    }
    return Results(**results)


def program(book: Book, directive: Directive) -> Path:
    """The file that a directive runs."""
    folder, _, name = directive.target.rpartition("/")
    stem = {"explorer": f"live_{name}", "answer": "answers"}.get(directive.kind, name)
    path = book.program(f"{folder}/{stem}")
    if not path.is_file():
        shown = path.relative_to(book.root).as_posix()
        raise BookError(f"{directive.place}: there is no file {shown}")
    return path


def _task(book: Book, directive: Directive) -> Task:
    name = directive.target
    if directive.kind == "api":
        return Task("reference", name, document, book.root / "prmlbook" / "__init__.py")
    path = program(book, directive)
    if directive.kind == "explorer":
        drawing = tuple(Path(__file__).with_name("explorers").glob("*.py"))
        return Task("live figure", name, draw_every_setting, path, drawing)
    if directive.kind == "answer":
        return Task("problem", name, solve, path)
    return Task("example", name, run_example, path, tuple(path.parent.glob("labels.yml")))
