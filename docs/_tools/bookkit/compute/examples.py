"""Run each example once for both languages."""

import contextlib
import io
import runpy
import tempfile
import warnings
from pathlib import Path
from typing import Any, TypedDict

from bookkit.compute.cache import digest
from bookkit.compute.drawing import Drawing
from bookkit.source.files import load_yaml, read


class Example(TypedDict):
    code: str
    output: str
    figure: dict[str, Drawing]  # by language; empty if nothing was drawn
    png: str  # the same figure in base 64, with the labels that the code gives it


def run_example(path: Path, target: str) -> Example:
    from bookkit.compute import figures  # matplotlib is slow to import, and only workers need it

    labels = path.with_name("labels.yml")
    korean = load_yaml(read(labels), labels.name) if labels.is_file() else {}
    with figures.house_style():
        _, output = execute(path)
        figure, png = figures.save_current(korean, id_prefix=f"f{digest(target)[:5]}")
    return {"code": read(path), "output": output, "figure": figure, "png": png}


def execute(path: Path) -> tuple[dict[str, Any], str]:
    """Run a program in an empty folder, and return its variables and what it printed."""
    printed = io.StringIO()
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        contextlib.redirect_stdout(printed),
        warnings.catch_warnings(action="error"),
    ):
        variables = runpy.run_path(str(path), run_name="__main__")
    return variables, printed.getvalue()
