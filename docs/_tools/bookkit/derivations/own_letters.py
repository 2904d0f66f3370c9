"""Letters that read differently once the reader has named them, such as d, Σ and θ^(N)."""

import itertools
from dataclasses import replace

from .clauses import RELATIONS, Clause
from .cursor import Cursor
from .tokens import Token, closing
from .vocabulary import Vocabulary


def extended(vocabulary: Vocabulary, clause: Clause) -> Vocabulary:
    """The vocabulary with the letter that the clause names, if it is `letter = …`."""
    first, *rest = clause.tokens
    left = list(itertools.takewhile(lambda token: token.kind not in RELATIONS, rest))
    sign = rest[len(left) :]
    if first.kind not in ("letter", "d") or not sign or sign[0].text not in ("=", ":="):
        return vocabulary
    if (scripts := _scripts(left)) is None or first.text in ("e", "pi", "partial"):
        return vocabulary
    letter = {first.text}
    free = vocabulary.is_free(first.text)
    if "step" in scripts and (free or clause.role == "name" or sign[0].kind == "define"):
        vocabulary = replace(vocabulary, stepped=vocabulary.stepped | letter)
    return replace(vocabulary, own=vocabulary.own | letter) if free else vocabulary


def _scripts(line: list[Token]) -> set[str] | None:
    """Which scripts follow a letter, or None if something else does."""
    found, at = set(), 0
    while at < len(line):
        if line[at].kind in ("sub", "sup") and line[at + 1 :]:
            numbered = (line[at].kind, line[at + 1].text) == ("sup", "(")
            found.add("step" if numbered else line[at].kind)
            at = closing(line, at + 1) + 1
        elif line[at].kind == "letter" and not line[at].gap and found == {"sub"}:  # Σ_aa
            at += 1
        else:
            return None
    return found


def with_letter_d(line: list[Token], vocabulary: Vocabulary) -> list[Token]:
    """Where d is a symbol, it is a differential only in a derivative or at an integral's end."""
    if vocabulary.is_free("d"):
        return line
    found = list(line)
    for at in reversed(range(len(line))):
        if (line[at].kind, line[at].text) == ("d", "d") and not _is_differential(found, at):
            found[at] = replace(line[at], kind="letter")
    return found


def _is_differential(line: list[Token], at: int) -> bool:
    cursor = Cursor(line, Vocabulary(), at)
    before = [token.kind for token in line[:at]]
    if line[at].bold:
        return False
    if before[-2:] == ["binary", "open"]:
        below = closing(line, at - 1) + 2
        return any(token.kind == "d" for token in line[below : below + 1])
    if cursor.peek(1).kind != "letter" or cursor.peek(1).gap:
        return cursor.is_derivative()
    under = before[-1:] == ["over"] or before[-2:] == ["close", "open"]
    return "integral" in before or (under and "d" in before) or cursor.is_derivative()
