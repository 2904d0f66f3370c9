"""Match pandas labels: columns between fitting and predicting, and rows between x and t."""

from collections.abc import Hashable
from typing import Any, TypeAlias

Labels: TypeAlias = tuple[Hashable, ...] | None


def _has_labels(values: object) -> bool:
    return hasattr(values, "iloc")  # without importing pandas


def column_labels(x: Any) -> Labels:
    return tuple(x.columns) if _has_labels(x) and x.ndim == 2 else None


def with_columns(name: str, x: Any, wanted: Labels) -> Any:
    """The wanted columns of a data frame, in that order. Unlabelled inputs pass unchanged."""
    if wanted is None or not _has_labels(x):
        return x
    if x.ndim == 1:
        if len(wanted) == 1:
            return x
        x = x.to_frame().T  # one row of a data frame
    found = tuple(x.columns)
    if found == wanted:
        return x
    if len(set(wanted)) < len(wanted) or any(found.count(label) != 1 for label in wanted):
        raise ValueError(
            f"{name} has the columns {list(found)}, but {list(wanted)} are needed, once each; "
            "rename them, or pass .to_numpy() to match by position"
        )
    return x.iloc[:, [found.index(label) for label in wanted]]


def with_rows(name: str, values: Any, *others: Any) -> Any:
    """`values` in the row order of the first of `others` that has an index."""
    index = next((other.index for other in others if _has_labels(other)), None)
    if index is None or not _has_labels(values) or len(values) != len(index):
        return values
    if values.index.equals(index):
        return values
    if not (index.is_unique and index.isin(values.index).all()):
        raise ValueError(
            f"{name} has an index that does not match the other data row for row; "
            "take them from one table, or pass .to_numpy() to match by position"
        )
    return values.loc[index]
