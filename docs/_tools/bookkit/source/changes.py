"""Find the files that have changed since a build."""

import os
from collections.abc import Iterable
from pathlib import Path

Snapshot = dict[str, tuple[int, int]]


def snapshot(paths: Iterable[str]) -> Snapshot:
    """When each of these files, and each file in these folders, was written, and its size."""
    found: Snapshot = {}
    for path in paths:
        if os.path.isdir(path):
            found |= snapshot(e.path for e in os.scandir(path) if not _is_scratch(e.name))
        elif os.path.isfile(path):
            status = os.stat(path)
            found[path] = (status.st_mtime_ns, status.st_size)
    return found


def changed(before: Snapshot, after: Snapshot) -> set[Path]:
    return {Path(path) for path, _ in before.items() ^ after.items()}


def _is_scratch(name: str) -> bool:
    """Bytecode, and the swap and backup files of editors."""
    return name == "__pycache__" or name.startswith(".") or name.endswith("~")
