"""What the page asks for: the setting of an exercise, how lines were read, and their verdicts."""

from collections.abc import Iterator
from typing import Any

from .exercise import Derivation
from .limits import CHARACTERS, LINES
from .messages import say
from .statements import statements
from .vocabulary import vocabulary_of
from .working import Working


def describe(derivation: Derivation, language: str) -> dict[str, Any]:
    return {
        "symbols": [
            {"tex": name.tex, "typed": name.typed, "meaning": getattr(name, language)}
            for name in derivation.symbols
        ],
        "assumptions": derivation.assumptions.of(language),
        "goals": [goal.shown or goal.tex for goal in derivation.targets],
        "start": derivation.start,
        "limits": {"lines": LINES, "characters": CHARACTERS},
    }


def read(derivation: Derivation, text: str, language: str) -> list[dict[str, Any]]:
    """How each line is read. Nothing is evaluated, and there are no words in the answer."""
    vocabulary = vocabulary_of(derivation)
    return [
        {"line": line.number, "tex": statement.tex_of(line)}
        for statement in statements(text, vocabulary)
        for line in statement.lines
    ]


def check(derivation: Derivation, text: str, language: str) -> Iterator[dict[str, Any]]:
    """A verdict for each line. A span counts the code points of its line."""
    vocabulary = vocabulary_of(derivation)
    found = statements(text, vocabulary)
    working = Working(derivation, language)
    for at, statement in enumerate(found):
        continued = any(below.continues for below in found[at + 1 : at + 2])
        verdict = working.judge(statement, continued=continued)
        first, last = statement.lines[0], statement.lines[-1]
        if first is not last:
            verdict.notes.append(say("runs on", language, first=first.number, last=last.number))
        for line in statement.lines:
            start, end = verdict.span or (0, 0)
            start, end = max(start, line.start) - line.start, min(end, line.end) - line.start
            yield {
                "line": line.number,
                "verdict": verdict.word,
                "tex": statement.tex_of(line),
                "message": " ".join(verdict.notes if line is last else verdict.notes[-1:]),
                "span": [start, end] if start < end else None,
                "given": verdict.given if line is last else [],
                "sides": verdict.sides if line is last else [],
                "reached": verdict.reached if line is last else [],
                "defines": verdict.defines,
            }
