"""Take TeX apart just far enough to lay out a derivation and to compare languages."""

import re
from collections.abc import Iterator
from typing import NamedTuple

TOKEN = re.compile(r"\\\\(?:\[[\d.]+[a-z]{2}\])?|\\[a-zA-Z]+|\\.|.", re.DOTALL)
ALIGNED = re.compile(r"\\begin\{aligned\}((?:(?!\{aligned\}).)*)\\end\{aligned\}", re.DOTALL)
RELATION = re.compile(r"[=<>]|\\(?:le|ge|propto|approx)\b")
INDENT = re.compile(r"^(?:\\q?quad\b\s*)+")
SHORT = 32  # characters of TeX that never need to break
SHORT_SIDE = 28  # and that leave room on a phone for a right side too
TEXT = re.compile(r"\\text\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}")


class Step(NamedTuple):
    """One line of an `aligned` block: `left & right && reason`."""

    left: str
    right: str
    reason: str


def without_text(tex: str) -> str:
    return TEXT.sub(r"\\text{}", tex)


def steps(tex: str) -> list[Step] | None:
    """The lines of a formula that is one `aligned` block, or None for any other."""
    block = ALIGNED.fullmatch(tex)
    if not block:
        return None
    found = []
    for row in filter(None, _split(block[1], "\\\\")):
        cells = list(_split(row, "&"))
        has_reason = len(cells) > 2 and not cells[-2]
        reason = cells.pop() if has_reason else ""
        left, *rest = cells
        # Further columns alternate left and right sides of more statements.
        right = "".join(
            (r" \qquad " if index % 2 and cell else " ") + cell for index, cell in enumerate(rest)
        )
        found.append(Step(left, right.strip(), reason))
    return found


def with_left_side(found: list[Step]) -> list[Step]:
    """Move a short opening expression, given a line of its own, beside the first step."""
    if len(found) > 1:
        first, second, *rest = found
        alone = not (first.left or first.reason or second.left or RELATION.search(first.right))
        if alone and len(first.right) <= SHORT_SIDE and RELATION.match(second.right):
            return [second._replace(left=first.right), *rest]
    return found


def is_one_line(found: list[Step]) -> bool:
    """Whether these are one short statement, broken only so that it fits a phone."""
    first, *rest = found
    links = sum(bool(RELATION.match(step.right)) for step in found)
    return (
        links <= 1
        and not first.reason
        and all(not step.left and not step.reason for step in rest)
        and all(RELATION.match(step.right) or INDENT.match(step.right) for step in rest)
    )


def without_working(tex: str) -> str:
    """The two ends of a chain of three or more equalities. Anything else is left as it is."""
    found = steps(tex) or []
    opens = [i for i, step in enumerate(found) if RELATION.match(step.right)]
    one_chain = not any(step.left for step in found[1:])
    if len(opens) < 3 or not one_chain or any(found[i].right[0] != "=" for i in opens):
        return tex
    kept = [*found[: opens[0]], *found[opens[-1] :]]
    return " ".join([found[0].left, *(INDENT.sub("", step.right) for step in kept)]).strip()


def _split(tex: str, separator: str) -> Iterator[str]:
    """Split at separators outside any braces or inner environment."""
    depth, part = 0, ""
    for token in TOKEN.findall(tex):
        depth += (token in ("{", r"\begin")) - (token in ("}", r"\end"))
        if depth == 0 and token.startswith(separator):
            yield part.strip()
            part = ""
        else:
            part += token
    yield part.strip()
