"""The labels of pandas series and data frames, which are honoured or refused but never dropped.

pandas itself is never imported: its objects are recognised by their attributes.
"""

import warnings
from collections.abc import Iterable, Sequence
from typing import Any, TypeGuard


def is_labelled(values: object) -> bool:
    """Whether this is a series or a data frame."""
    return hasattr(values, "iloc") and hasattr(values, "axes")


def is_list_of_labelled(values: object) -> TypeGuard[Sequence[Any]]:
    """Whether this is a list of series, such as some rows of a data frame, or of frames."""
    return isinstance(values, list | tuple) and len(values) > 0 and is_labelled(values[0])


def labels_of(values: Any, axis: int = 0) -> Any:
    """The pandas index along one axis, or None for anything without labels."""
    return values.axes[axis] if is_labelled(values) else None


def first_labels(*indexes: Any) -> Any:
    """The first index that is not None. The other arguments of a call are matched to it."""
    return next((index for index in indexes if index is not None), None)


def same_labels(first: Any, second: Any) -> bool:
    """Whether two pandas indexes, or tuples of labels, are the same and in the same order."""
    if hasattr(first, "equals") and hasattr(second, "equals"):
        return bool(first.equals(second))
    return list(first) == list(second)


def label_order(name: str, labels: Any, wanted: Any) -> list[int]:
    """Where each of the `wanted` labels stands among `labels`."""
    if same_labels(labels, wanted):
        return list(range(len(labels)))
    place = {label: i for i, label in enumerate(labels)}
    if len(place) == len(labels) == len(wanted) and place.keys() == set(wanted):
        return [place[label] for label in wanted]
    raise ValueError(
        f"{name} has the labels {_brief(labels)}, which do not match {_brief(wanted)} one to "
        "one; give both the same labels, or pass .to_numpy() to match by position"
    )


def aligned(name: str, values: Any, wanted: Any, axis: int = 0) -> Any:
    """`values` in the order of the `wanted` labels; unchanged if either side has no labels."""
    if axis == -1 and is_list_of_labelled(values):
        wanted = first_labels(wanted, labels_of(values[0], -1))
        return [aligned(name, row, wanted, -1) for row in values]
    if wanted is None or not is_labelled(values):
        return values
    axis %= values.ndim
    if same_labels(values.axes[axis], wanted):
        return values
    return values.take(label_order(name, values.axes[axis], wanted), axis=axis)


def aligned_square(name: str, matrix: Any, wanted: Any) -> Any:
    """As `aligned`, for both axes. With no `wanted` labels, the rows follow the columns."""
    if is_list_of_labelled(matrix) and matrix[0].ndim == 2:
        return [aligned_square(name, each, wanted) for each in matrix]
    wanted = first_labels(wanted, labels_of(matrix, -1))
    return aligned(name, aligned(name, matrix, wanted), wanted, -1)


def paired(name: str, values: Any, wanted: Any) -> Any:
    """As `aligned`, but rows with other labels, as in a lagged series, pair by position."""
    try:
        return aligned(name, values, wanted)
    except ValueError as error:
        if len(values) != len(wanted):
            raise
        warnings.warn(f"matching by position, since {error}", stacklevel=3)
        return values


def require_same_labels(name: str, parts: Iterable[Any]) -> None:
    """Refuse to stack series or frames whose labels differ, even if only in their order."""
    tables = [part for part in parts if is_labelled(part)]
    for table in tables[1:]:
        for first, other in zip(tables[0].axes, table.axes, strict=False):
            if not same_labels(first, other):
                raise ValueError(
                    f"{name} have different labels, {_brief(first)} and {_brief(other)}; "
                    "put them in one order with .reindex(labels)"
                )


def cells(name: str, table: Any) -> dict[Any, Any]:
    """A series as {label: value}, or a data frame as {(row, column): value}."""
    for labels in table.axes:
        if not labels.is_unique:
            repeated = _brief(labels[labels.duplicated()])
            raise ValueError(f"{name} repeats the labels {repeated}; keep one entry for each")
    if table.ndim == 1:
        return dict(table.items())
    rows = zip(table.index, table.to_numpy(dtype=object), strict=True)
    return {(i, j): value for i, row in rows for j, value in zip(table.columns, row, strict=True)}


def _brief(labels: Any) -> str:
    return f"[{', '.join(map(repr, labels[:6]))}{', ...' if len(labels) > 6 else ''}]"
