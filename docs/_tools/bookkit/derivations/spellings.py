"""Rewrite the tokens of other people's notation, such as numpy's, as those of ours."""

from dataclasses import replace

from .tokens import Token, closing, depth_change

# What can follow the star of w*, and cannot begin a factor.
AFTER_STAR = ("close", "relation", "define", "comma", "sup", "over", "prime")


def respelt(line: list[Token]) -> list[Token]:
    line = _without_infix_choose(line)
    found: list[Token] = []
    for at, token in enumerate(line):
        before, after = found[-1] if found else token, line[at + 1] if line[at + 1 :] else None
        if token.kind == "transposed":  # t.T
            found += [replace(token, kind="sup"), replace(token, kind="letter", text="T")]
        elif before.kind == "letter" and token.kind == "times" and _is_star(token, after):
            found += [replace(token, kind="sup"), replace(token, kind="star")]
        else:
            found.append(token)
    return found


def _is_star(token: Token, after: Token | None) -> bool:
    if token.gap or token.end - token.start > 1 or after is None:
        return False
    return after.kind in AFTER_STAR or (after.kind == "sign" and bool(after.gap))


def _without_infix_choose(line: list[Token]) -> list[Token]:
    """`(N choose m)` is `binom(N, m)`, but `choose(N, m)` is that already."""
    opened: list[int] = []
    for at, token in enumerate(line):
        if token.kind == "choose":
            binom = replace(token, kind="binary", text="binom")
            if not opened or opened[-1] == at - 1 or _takes_two(line, at + 1):
                return _without_infix_choose([*line[:at], binom, *line[at + 1 :]])
            start, end = opened[-1], closing(line, opened[-1])
            inside = [*line[start + 1 : at], replace(token, kind="comma"), *line[at + 1 : end]]
            call = [replace(line[start], text="("), *inside, replace(line[end], text=")")]
            binom = replace(binom, gap=line[start].gap)
            return _without_infix_choose([*line[:start], binom, *call, *line[end + 1 :]])
        opened = (
            [*opened, at] if token.kind == "open" else opened[: len(opened) + depth_change(token)]
        )
    return line


def _takes_two(line: list[Token], at: int) -> bool:
    """Whether a bracket with a comma opens here."""
    opens = line[at:] and line[at].kind == "open"
    return bool(opens) and any(token.kind == "comma" for token in line[at : closing(line, at)])
