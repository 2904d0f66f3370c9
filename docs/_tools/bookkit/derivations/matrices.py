"""Write each way of typing a matrix in one way: commas between cells, semicolons between rows."""

from dataclasses import replace

from .cursor import STARTS
from .tokens import MATRIX, Token, closing

# What a cell can end with. Among the tokens of one level, an inner bracket is only its opening.
ENDS = ("letter", "number", "open", "prime", "bang", "star", "bar", "bars")


def with_cells(line: list[Token]) -> list[Token]:
    r"""Inside a `pmatrix`, & and \\ part the cells. Elsewhere they are only layout."""
    found: list[Token] = []
    opened: list[str] = []
    for token in line:
        if opened[-1:] == [MATRIX]:
            if token.kind == "break":
                token = replace(token, kind="semicolon")
            elif token.kind == "close" and found[-1].kind == "semicolon":
                found.pop()
            elif token.after and token.kind != "close":
                found.append(replace(token, kind=token.after, text=""))
        if token.kind == "open":
            opened.append(token.text)
        elif token.kind == "close":
            del opened[-1:]
        found.append(token)
    return found


def is_in_matrix(line: list[Token]) -> bool:
    """Whether a `pmatrix` is still open at the end of the line."""
    kinds = [token.kind for token in line if token.text == MATRIX]
    return kinds.count("open") > kinds.count("close")


def lacks_commas(level: list[Token]) -> bool:
    """Whether a space may part the cells of every row, as in `[A B; C -D]`."""
    spaced = [False]
    for before, token, after in zip(level, level[1:], level[2:], strict=False):
        if token.kind == "comma":
            return False
        if token.kind == "semicolon":
            spaced.append(False)
        begins = token.kind in (*STARTS, "bar", "bars") or (token.kind == "sign" and not after.gap)
        spaced[-1] |= bool(token.gap) and before.kind in ENDS and begins
    return all(spaced)


def unnested(line: list[Token], at: int) -> list[Token]:
    """The line with `[a, b; c, d]` for a `[[a, b], [c, d]]` that opens at `at`."""
    end, start = closing(line, at), at + 1
    cells: list[Token] = []
    while line[start].kind == "open":
        stop = closing(line, start)
        row = line[start + 1 : stop]
        if not any(token.kind == "comma" for token in row):
            break
        if stop + 1 == end and cells:
            return [*line[: at + 1], *cells, *row, *line[end:]]
        if line[stop + 1].kind != "comma":
            break
        cells += [*row, replace(line[stop + 1], kind="semicolon")]
        start = stop + 2
    return line
