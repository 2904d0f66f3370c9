"""Write Typst. A book's own text only ever enters it as a string, so it is never read as markup."""

import re
from collections.abc import Iterable
from typing import TypeAlias


class Code(str):
    """An expression in Typst."""


Value: TypeAlias = str | int | bool | Iterable["Value"] | None


def value(given: Value) -> str:
    match given:
        case Code():
            return given
        case str():
            return '"' + re.sub(r'["\\]', r"\\\g<0>", given).replace("\n", r"\n") + '"'
        case None | bool() | int():
            return str(given).lower()
    return "(" + "".join(f"{value(each)}," for each in given) + ")"


def call(function: str, /, *arguments: Value, **named: Value) -> Code:
    """A call of one of Typst's functions, or of one in the folder `template`."""
    options = (f"{name.replace('_', '-')}: {value(given)}" for name, given in named.items())
    return Code(f"{function}({', '.join([*map(value, arguments), *options])})")


def join(parts: Iterable[str]) -> Code:
    """Content, from plain text and expressions."""
    return Code("[" + "".join(f"#{value(part)};" for part in parts if part) + "]")


def placed(place: str, code: Code) -> Code:
    """The code, on a line that starts with its place in the book, for `place_of` to find."""
    return Code(f"(/*\n{place}*/{code})")


def place_of(source: str, line: int) -> str | None:
    """The place in the book that a line of the Typst source came from."""
    places = re.findall(r"^(docs/\S+)\*/", "\n".join(source.split("\n")[:line]), re.MULTILINE)
    return places[-1] if places else None
