"""Split a line into its mathematical clauses, and leave out its words and reasons."""

import itertools
from dataclasses import dataclass, field

from .messages import Unread
from .tokens import CONNECTIVES, OPERATIONS, Token, depth_change

PROSE = ("word", "note")
OPERATORS = ("sign", "times", "over")
RELATIONS = ("relation", "define")
SEPARATORS = {
    **dict.fromkeys(("comma", "semicolon", "colon", "stop", "break"), "claim"),
    **{"implies": "implied", "iff": "equivalent"},
}


@dataclass
class Clause:
    role: str  # claim, name, where, condition, implied or equivalent
    tokens: list[Token] = field(default_factory=list)

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)


def mathematics(line: list[Token]) -> list[Token]:
    """The line without the reason at its end."""
    depth, opened, begun = 0, 0, False
    for at, token in enumerate(line):
        before = line[at - 1] if at else token
        role = CONNECTIVES.get(token.text) if token.kind == "word" else None
        if token.kind == "open" and not depth:
            opened = at
            if begun and token.gap and _is_aside(line[at:], before):
                return line[:at]
        depth += depth_change(token)
        # Without words after it, a sign such as // or a dash may be meant as arithmetic.
        if token.kind == "comment" or (token.kind == "aside" and Clause("", line[at:]).has(*PROSE)):
            return line[:at]
        if token.kind not in PROSE:
            begun |= token.kind not in SEPARATORS
        elif depth and token.kind == "note" and opened == 0:
            return []
        elif begun and not depth:
            apart = (token.gap > 1 or before.kind in SEPARATORS) and token.text not in OPERATIONS
            if (
                token.kind == "note"
                and line[at + 1 :]
                and line[at + 1].kind in (*RELATIONS, "break")
            ):
                continue
            if token.kind == "note" or role == "reason" or (apart and not role):
                return line[:at]
    return line


def _is_aside(rest: list[Token], before: Token) -> bool:
    """Whether the rest of a line is one bracket with words or a formula's number in it."""
    while rest[-1].kind in ("stop", "break", "comma"):
        rest = rest[:-1]
    depths = list(itertools.accumulate(map(depth_change, rest)))
    if depths[-1] or 0 in depths[:-1] or before.kind in (*OPERATORS, *RELATIONS):
        return False
    inside = Clause("", rest[1:-1])
    if len(rest) == 3 and rest[1].kind == "number":
        return "." in rest[1].text and rest[1].text[0] != "0" and rest[0].gap > 1
    # In (sigam^2 + 1) the word is a misspelt symbol, but (non-negative) is prose.
    if rest[3:] and rest[2].kind in (*OPERATORS, "sup", "sub") and rest[3].kind not in PROSE:
        return False
    if inside.has(*RELATIONS) and CONNECTIVES.get(rest[1].text) in ("condition", "where"):
        return False
    return inside.has(*PROSE) and (rest[1].kind in PROSE or not inside.has(*OPERATORS))


def clauses(line: list[Token]) -> list[Clause]:
    found, depth = [Clause("claim")], 0
    for at, token in enumerate(line := _unbracketed(line)):
        after = line[at + 1] if line[at + 1 :] else None
        depth += depth_change(token)
        current = found[-1]
        if token.kind == "note" and not depth:
            continue
        if token.kind == "word":
            role = CONNECTIVES.get(token.text)
            # Words may open a line, unless they stand where a symbol would.
            operand = after and (not after.gap or after.kind in (*RELATIONS, "times", "over"))
            operand = operand and after and after.kind not in SEPARATORS
            if depth or (role is None and operand) or token.text in OPERATIONS:
                raise Unread("word", token.span)
            if role and role != "reason":
                found.append(Clause(role))
            elif current.tokens:
                raise Unread("word", token.span)
        elif depth or token.kind not in SEPARATORS:
            current.tokens.append(token)
        elif token.kind != "break" or not (after and after.kind in (*OPERATORS, *RELATIONS)):
            shared = current.role in ("name", "where") and token.kind == "comma"
            found.append(Clause(current.role if shared else SEPARATORS[token.kind]))
    # "for all i" and "for i = 1, …, N" say only what is assumed anyway.
    for at, clause in enumerate(found):
        if clause.role == "condition" and any(later.has("dots") for later in found[at:]):
            found = found[:at]
            break
    return [c for c in found if c.tokens and (c.role != "condition" or c.has("relation"))]


def _unbracketed(line: list[Token]) -> list[Token]:
    """A last bracket that holds a relation, as in `… (n != m)`, is a condition."""
    depth, relates = 0, False
    for at in reversed(range(1, len(line)) if line and line[-1].kind == "close" else ()):
        relates |= depth == -1 and line[at].kind == "relation"
        if depth := depth + depth_change(line[at]):
            continue
        if relates and line[at].gap and line[at - 1].text not in ("p", "P"):
            return [*line[:at], Token("word", "if", *line[at].span, 1), *line[at + 1 : -1]]
        break
    return line
