"""Run each example once for both languages, unless nothing that it depends on has changed."""

import contextlib
import io
import logging
import multiprocessing
import os
import runpy
import tempfile
import traceback
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypedDict

import yaml

from _hooks import cache
from _hooks.project import DOCS, BookError, read
from _hooks.source import Directive

EXAMPLES = DOCS / "_examples"
RUNNER = [DOCS / "_hooks" / name for name in ("examples.py", "figures.py", "book.mplstyle")]

log = logging.getLogger("mkdocs.hooks.examples")


class Result(TypedDict):
    code: str
    output: str
    figure: dict[str, str]  # an SVG for each language; empty if nothing was drawn


def run_examples(directives: list[Directive]) -> dict[str, Result]:
    shared = cache.digest(cache.package_digest(), cache.digest_files(RUNNER))
    keys = {}
    for directive in directives:
        path = EXAMPLES / f"{directive.target}.py"
        if not path.is_file():
            raise BookError(f"{directive.place}: no file docs/_examples/{directive.target}.py")
        inputs = [path, *path.parent.glob("labels.yml")]
        keys[directive.target] = cache.digest(shared, cache.digest_files(inputs))

    if stale := [name for name, key in keys.items() if cache.load(key) is None]:
        # New processes, so that `mkdocs serve` sees an edited package.
        spawn = multiprocessing.get_context("spawn")
        workers = min(os.cpu_count() or 1, 1 + len(stale) // 12)
        with ProcessPoolExecutor(workers, mp_context=spawn) as pool:
            results = zip(stale, pool.map(_run, stale), strict=True)
            for count, (name, result) in enumerate(results, start=1):
                cache.store({keys[name]: result})
                log.info(f"Ran example {count}/{len(stale)}: {name}")
    return {name: cache.load(key) for name, key in keys.items()}


def korean_labels(folder: Path) -> dict[str, str]:
    table = folder / "labels.yml"
    if not table.is_file():
        return {}
    # Every key is text: a label such as "no" must not become a boolean.
    return yaml.load(read(table), yaml.BaseLoader) or {}


def _run(name: str) -> Result:
    from _hooks import figures  # matplotlib is slow to import, and a rebuild has no use for it

    path = EXAMPLES / f"{name}.py"
    printed = io.StringIO()
    try:
        with (
            tempfile.TemporaryDirectory() as scratch,
            contextlib.chdir(scratch),
            contextlib.redirect_stdout(printed),
            warnings.catch_warnings(action="error"),
            figures.house_style(),
        ):
            runpy.run_path(str(path), run_name="__main__")
            figure = figures.save_current(korean_labels(path.parent))
    except figures.FigureError as error:
        raise BookError(f"docs/_examples/{name}.py: {error}") from None
    except (Exception, SystemExit) as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        place = f"docs/_examples/{name}.py" + (f":{lines[-1]}" if lines else "")
        cause = "".join(traceback.format_exception_only(error)).strip()
        raise BookError(f"{place}: the example failed with {cause}") from None
    return {"code": read(path), "output": printed.getvalue(), "figure": figure}
