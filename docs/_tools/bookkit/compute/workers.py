"""Compute with `prmlbook` in new processes, so that a running server sees an edited package."""

import gc
import logging
import multiprocessing
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from bookkit.compute.cache import Cache, digest, digest_files
from bookkit.source import BookError

TASKS_PER_WORKER = 8  # fewer do not repay the start of a process

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task:
    """`function(path, name)`, where `path` is the program and `name` the directive's target."""

    noun: str
    name: str
    function: Callable[[Path, str], Any]
    path: Path
    other_inputs: tuple[Path, ...] = ()
    texts: tuple[str, ...] = ()  # inputs that are not whole files

    def key(self, shared: str) -> str:
        files = digest_files([self.path, *self.other_inputs])
        return digest(self.noun, self.name, shared, files, *self.texts)


def run_all(tasks: Sequence[Task], root: Path) -> dict[Task, Any]:
    """The result of each task. It runs again only if something that it depends on has changed."""
    cache, shared = Cache(root), _shared_inputs(root)
    keys = {task: task.key(shared) for task in tasks}
    results = cache.load(keys.values())
    if stale := [task for task, key in keys.items() if key not in results]:
        workers = min(os.cpu_count() or 1, 1 + len(stale) // TASKS_PER_WORKER)
        spawn = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(workers, spawn, initializer=_start_worker)
        try:
            running = {pool.submit(_run, task, root): task for task in stale}
            for count, done in enumerate(as_completed(running), start=1):
                task = running[done]
                results[keys[task]] = done.result()
                cache.store({keys[task]: done.result()})
                log.info(f"Ran {task.noun} {count}/{len(stale)}: {task.name}")
        finally:
            pool.shutdown(cancel_futures=True)
    return {task: results[key] for task, key in keys.items()}


def _shared_inputs(root: Path) -> str:
    """Changes whenever the library, the code that runs it, or the packages beneath them do."""
    here = Path(__file__).parent
    files = [*(root / "prmlbook").rglob("*.py"), *here.glob("*.py"), here / "book.mplstyle"]
    packages = map(version, ("numpy", "matplotlib", "pandas", "griffelib"))
    return digest(digest_files(files), sys.version, *packages)


def _start_worker() -> None:
    os.environ["OMP_NUM_THREADS"] = "1"  # each core has a worker already
    gc.set_threshold(100_000)  # a figure is many small objects, and collecting often is slow


def _run(task: Task, root: Path) -> Any:
    with _blaming(task.path, root):
        return task.function(task.path, task.name)


@contextmanager
def _blaming(path: Path, root: Path) -> Iterator[None]:
    """Report any failure by the file, the line and the cause."""
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == str(path)]
        cause = "".join(traceback.format_exception_only(error)).strip()
        place = path.relative_to(root).as_posix() + "".join(lines[-1:])
        raise BookError(f"{place}: failed with {cause}") from None
