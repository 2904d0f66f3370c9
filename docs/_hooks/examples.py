"""Run each example once for both languages."""

import contextlib
import io
import runpy
import tempfile
import warnings
from pathlib import Path
from typing import TypedDict

import yaml

from _hooks.fresh import blaming, compute_all
from _hooks.project import DOCS, read
from _hooks.source import Directive

EXAMPLES = DOCS / "_examples"
RUNNER = [DOCS / "_hooks" / name for name in ("examples.py", "figures.py", "book.mplstyle")]


class Result(TypedDict):
    code: str
    output: str
    figure: dict[str, str]  # an SVG for each language; empty if nothing was drawn


def run_examples(directives: list[Directive]) -> dict[str, Result]:
    inputs = {}
    for directive in directives:
        path = directive.file(EXAMPLES / f"{directive.target}.py")
        inputs[directive.target] = [path, *path.parent.glob("labels.yml"), *RUNNER]
    return compute_all(_run, inputs, "example")


def _run(name: str) -> Result:
    from _hooks import figures  # matplotlib is slow to import, and a rebuild has no use for it

    path = EXAMPLES / f"{name}.py"
    printed = io.StringIO()
    with (
        blaming(path),
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        contextlib.redirect_stdout(printed),
        warnings.catch_warnings(action="error"),
        figures.house_style(),
    ):
        runpy.run_path(str(path), run_name="__main__")
        figure = figures.save_current(_korean_labels(path.parent))
    return {"code": read(path), "output": printed.getvalue(), "figure": figure}


def _korean_labels(folder: Path) -> dict[str, str]:
    table = folder / "labels.yml"
    if not table.is_file():
        return {}
    # Every key is text: a label such as "no" must not become a boolean.
    return yaml.load(read(table), yaml.BaseLoader) or {}
