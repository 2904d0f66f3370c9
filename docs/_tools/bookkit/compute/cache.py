"""Remember costly results between builds, under a hash of all that they depend on."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from bookkit.source import read

T = TypeVar("T")


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:32]


def digest_files(paths: Iterable[Path]) -> str:
    return digest(*(part for path in sorted(paths) for part in (path.name, read(path))))


class Cache:
    """Values must survive a trip through JSON. Any thread or process may share the file."""

    def __init__(self, root: Path) -> None:
        self.path = root / ".cache" / "book.sqlite"

    def load(self, keys: Iterable[str]) -> dict[str, Any]:
        """The values that are stored under any of these keys."""
        query = "select key, value from results where key in (select value from json_each(?))"
        with closing(self._connect()) as database:
            rows = database.execute(query, (json.dumps(list(keys)),))
            return {key: json.loads(value) for key, value in rows}

    def store(self, values: dict[str, Any]) -> None:
        rows = ((key, json.dumps(value)) for key, value in values.items())
        with closing(self._connect()) as database, database:
            database.executemany("replace into results values (?, ?)", rows)

    def get(self, key: str, compute: Callable[[], T]) -> T:
        if key not in (found := self.load([key])):
            found[key] = compute()
            self.store(found)
        return found[key]

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(exist_ok=True)
        database = sqlite3.connect(self.path, timeout=60)
        database.execute("pragma synchronous = off")
        database.execute("create table if not exists results (key text primary key, value text)")
        return database
