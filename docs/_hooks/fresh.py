"""Compute with `prmlbook` in new processes, so that `mkdocs serve` sees an edited package."""

import logging
import multiprocessing
import os
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from _hooks import cache
from _hooks.project import ROOT, BookError

T = TypeVar("T")

log = logging.getLogger("mkdocs.hooks.fresh")


def compute_all(
    compute: Callable[[str], T], inputs: dict[str, list[Path]], noun: str
) -> dict[str, T]:
    """`compute(name)` for each name, unless the package and its input files are unchanged."""
    package = cache.package_digest()
    keys = {name: cache.digest(name, package, cache.digest_files(inputs[name])) for name in inputs}
    if stale := [name for name, key in keys.items() if cache.load(key) is None]:
        spawn = multiprocessing.get_context("spawn")
        workers = min(os.cpu_count() or 1, 1 + len(stale) // 8)
        with ProcessPoolExecutor(workers, mp_context=spawn) as pool:
            results = zip(stale, pool.map(compute, stale), strict=True)
            for count, (name, result) in enumerate(results, start=1):
                cache.store({keys[name]: result})
                log.info(f"Ran {noun} {count}/{len(stale)}: {name}")
    return {name: cache.load(key) for name, key in keys.items()}


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Report any failure by the file, the line and the cause."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == str(path)]
        cause = "".join(traceback.format_exception_only(error)).strip()
        place = path.relative_to(ROOT).as_posix() + "".join(lines[-1:])
        raise BookError(f"{place}: failed with {cause}") from None
