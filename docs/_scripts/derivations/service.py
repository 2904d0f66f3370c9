"""What the page calls in the browser's Python, to read and check a reader's lines."""

from collections.abc import Callable
from functools import cache
from typing import Any

from bookkit import derivations

Send = Callable[[object], None]


def read(request: dict[str, str], send: Send) -> list[dict[str, Any]]:
    return derivations.read(*_arguments(request))


def check(request: dict[str, str], send: Send) -> None:
    for verdict in derivations.check(*_arguments(request)):
        send(verdict)


def _arguments(request: dict[str, str]) -> tuple[derivations.Derivation, str, str]:
    return _declared(request["source"])[request["exercise"]], request["text"], request["language"]


@cache
def _declared(source: str) -> dict[str, derivations.Derivation]:
    """The source is the section's derivations.py, and never the reader's text."""
    names: dict[str, Any] = {}
    exec(source, names)
    return names["DERIVATIONS"]
