"""Matrices and vectors written out entry by entry, or block by block."""

from dataclasses import dataclass

import numpy as np

from .arithmetic import Identity, Row, Unsized, is_zero, multiply, scalar, transpose
from .errors import ShapeError
from .nodes import Function, Node, Value, named, symbols_in
from .scope import Scope, rule

ZERO = named("bold_0")


@dataclass
class Blocks(Unsized):
    """Rows of blocks. None is a zero block, which like an Identity has no size of its own."""

    rows: list[list[Value]]

    def parts(self) -> list[Value]:
        return [cell for row in self.rows for cell in row if cell is not None]

    def _each(self, function: Function) -> list[list[Value]]:
        return [[None if cell is None else function(cell) for cell in row] for row in self.rows]

    def scaled(self, factor: Value) -> "Blocks":
        return Blocks(self._each(lambda cell: multiply(factor, cell)))

    def transposed(self) -> "Blocks":
        return Blocks(list(map(list, zip(*self._each(transpose), strict=True))))

    def fit(self, height: int | None = None, width: int | None = None) -> np.ndarray:
        heights, widths = self.sizes(height, width)
        if not all(heights + widths):
            raise ShapeError(self.ADVICE)
        matrix = np.block(
            [
                [_filled(cell, down, across) for cell, across in zip(row, widths, strict=True)]
                for row, down in zip(self.rows, heights, strict=True)
            ]
        )
        if any(np.ndim(cell) == 2 or isinstance(cell, Identity) for cell in self.parts()):
            return matrix
        if matrix.shape[1] == 1:
            return matrix[:, 0]
        return matrix[0].view(Row) if len(matrix) == 1 else matrix

    def sizes(self, height: int | None, width: int | None) -> tuple[list[int], list[int]]:
        """The height of each row of blocks and the width of each column, or 0 if unknown."""
        heights, widths = [0] * len(self.rows), [0] * len(self.rows[0])
        cells = [(i, j, cell) for i, row in enumerate(self.rows) for j, cell in enumerate(row)]
        for i, j, cell in cells:
            if cell is not None and not isinstance(cell, Identity):
                _settle(heights, i, _shape(cell)[0])
                _settle(widths, j, _shape(cell)[1])
        squares = [(i, j) for i, j, cell in cells if isinstance(cell, Identity)]
        diagonal = [(i, i) for i in range(len(heights))] if len(heights) == len(widths) else []
        for _ in cells:  # each pass carries a size at least one block further
            for i, j in squares:
                _settle(heights, i, widths[j])
                _settle(widths, j, heights[i])
            for sizes, total in ((heights, height), (widths, width)):
                if total and sizes.count(0) == 1:
                    sizes[sizes.index(0)] = max(total - sum(sizes), 0)
        for i, j in diagonal:  # a zero on the diagonal is square, unless something says otherwise
            heights[i], widths[j] = heights[i] or widths[j], widths[j] or heights[i]
        return heights, widths


def _settle(sizes: list[int], place: int, size: int) -> None:
    if size and sizes[place] not in (0, size):
        raise ShapeError(f"blocks of sizes {sizes[place]} and {size} do not line up")
    sizes[place] = sizes[place] or size


def _shape(cell: Value) -> tuple[int, ...]:
    if not isinstance(cell, np.ndarray):
        scalar(cell)
        return 1, 1
    if cell.ndim > 2:
        raise ShapeError("a block is a number, a vector or a matrix")
    return cell.shape if cell.ndim == 2 else (1, len(cell))[:: 1 if isinstance(cell, Row) else -1]


def _filled(cell: Value, height: int, width: int) -> np.ndarray:
    if isinstance(cell, Identity):
        return cell.like(np.empty(height))
    return np.array(np.zeros((height, width), int) if cell is None else cell, object).reshape(
        height, width
    )


def _cell(scope: Scope, tree: Node) -> Value:
    value = scope.value(tree)
    return None if is_zero(value) and ZERO in symbols_in(tree) else value


@rule("matrix")
def _matrix(scope: Scope, *rows: tuple[Node, ...]) -> Value:
    if len(set(map(len, rows))) > 1:
        raise ShapeError("the rows of a matrix differ in length")
    return _assembled([[_cell(scope, tree) for tree in row] for row in rows])


@rule("row")
def _row(scope: Scope, *trees: Node) -> Value:
    cells = [_cell(scope, tree) for tree in trees]
    if any(cell is None or isinstance(cell, np.ndarray | Identity) for cell in cells):
        return _assembled([cells])
    return np.array(cells, dtype=object).view(Row)  # these may be outcomes, such as (r, a)


def _assembled(rows: list[list[Value]]) -> Value:
    blocks = Blocks(rows)
    if all(map(all, blocks.sizes(None, None))):
        return blocks.fit()
    parts = blocks.parts()
    if not parts:
        return 0
    diagonal = [row[i] for i, row in enumerate(rows) if len(row) == len(rows) == len(parts)]
    if diagonal and all(isinstance(c, Identity) and c == diagonal[0] for c in diagonal):
        return diagonal[0]
    return blocks
