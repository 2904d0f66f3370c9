"""Run a reader's program in the browser. The worker undoes its effects afterwards."""

import asyncio
import builtins
import contextlib
import io
import linecache
import random
import sys
import tempfile
import traceback
import types
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

FILE = "example.py"
MOST_CHARACTERS, MOST_LINES = 100_000, 2_000

Send = Callable[[dict[str, Any]], None]


class NoInput(Exception):
    """The program asked for the keyboard."""


class Output(io.TextIOBase):
    """Sends text at once, because a program that is stopped cannot flush."""

    encoding = "utf-8"

    def __init__(self, send: Send) -> None:
        self.send, self.characters, self.lines, self.full = send, MOST_CHARACTERS, MOST_LINES, False

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text and not self.full:
            kept = "".join(io.StringIO(text[: self.characters]).readlines()[: self.lines])
            self.characters -= len(kept)
            self.lines -= kept.count("\n")
            self.full = len(kept) < len(text)
            cut = {"characters": MOST_CHARACTERS, "lines": MOST_LINES} if self.full else None
            self.send({"text": kept, "cut": cut})
        return len(text)


class Keyboard(io.TextIOBase):
    def read(self, *_: object) -> NoReturn:
        raise NoInput("input() is not available in the browser")

    readline = read


def _refuse_to_schedule(*_: object, **__: object) -> NoReturn:
    raise RuntimeError("asyncio is not available in the browser")


def run(code: str, send: Send) -> dict[str, Any] | None:
    """None if the program ends well, and otherwise what went wrong."""
    linecache.cache[FILE] = (len(code), None, io.StringIO(code).readlines(), FILE)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, main.__dict__["__builtins__"] = FILE, builtins
    sys.argv, sys.stdin = [FILE], Keyboard()
    sys.stdout = sys.stderr = Output(send)
    # Every run starts from the same memory, so a program with no seed would repeat its numbers.
    random.seed()
    np.random.seed()
    sys.dont_write_bytecode = False  # files outlast the run, so the next import is quicker
    # The browser would call back after the run, into memory that has been put back.
    vars(asyncio.get_event_loop())["call_later"] = _refuse_to_schedule
    limit = sys.getrecursionlimit()
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        contextlib.chdir(folder),
    ):
        try:
            exec(compile(code, FILE, "exec"), main.__dict__)
        except SystemExit as stop:
            return _failure(stop) if stop.code else None
        except BaseException as error:
            if isinstance(error, MemoryError):
                main.__dict__.clear()  # to make room for the report
                traceback.clear_frames(error.__traceback__)
            return _failure(error)
        finally:
            sys.setrecursionlimit(limit)
    return None


def _failure(error: BaseException) -> dict[str, Any]:
    report = traceback.TracebackException.from_exception(error)
    _keep_own_frames(report)
    line = report.stack[-1].lineno if report.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    module = error.name if isinstance(error, ModuleNotFoundError) else None
    if module:
        report.__notes__ = None  # Pyodide's advice on installing does not apply here
    return {
        "traceback": "".join(report.format())[-MOST_CHARACTERS // 10 :],
        "line": line,
        "kinds": [kind.__name__ for kind in type(error).__mro__],
        "module": module,
    }


def _keep_own_frames(report: traceback.TracebackException) -> None:
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    for other in (report.__cause__, report.__context__, *(report.exceptions or ())):
        if other:
            _keep_own_frames(other)
