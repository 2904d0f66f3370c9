"""Remember costly results between builds, under a hash of all that they depend on."""

import hashlib
import json
import sqlite3
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from _hooks.project import ROOT, read

T = TypeVar("T")


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    return digest(*(part for path in sorted(paths) for part in (path.name, read(path))))


def package_digest() -> str:
    """Changes whenever a number that `prmlbook` computes might."""
    return digest(digest_files((ROOT / "prmlbook").rglob("*.py")), _versions())


def load(key: str) -> Any:
    """The value stored under a key, or None."""
    row = _database().execute("select value from results where key = ?", (key,)).fetchone()
    return json.loads(row[0]) if row else None


def store(values: dict[str, Any]) -> None:
    with _database() as database:
        database.executemany(
            "replace into results values (?, ?)",
            ((key, json.dumps(value)) for key, value in values.items()),
        )


def cached(key: str, compute: Callable[[], T]) -> T:
    """The stored value, computed first if need be. It must survive a trip through JSON."""
    if (value := load(key)) is not None:
        return value
    store({key: compute()})
    return load(key)


@cache
def _versions() -> str:
    return digest(sys.version, *map(version, ("numpy", "matplotlib", "pandas")))


@cache
def _database() -> sqlite3.Connection:
    path = ROOT / ".cache" / "book.sqlite"
    path.parent.mkdir(exist_ok=True)
    database = sqlite3.connect(path, timeout=60, check_same_thread=False)
    database.execute("pragma synchronous = off")
    database.execute("create table if not exists results (key text primary key, value text)")
    return database
