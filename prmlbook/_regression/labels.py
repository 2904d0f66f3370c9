"""Match the columns of a data frame to those that a fit or a basis saw first."""

import warnings
from collections.abc import Hashable
from typing import Any, TypeAlias

from prmlbook._labels import aligned, is_labelled, is_list_of_labelled

Labels: TypeAlias = tuple[Hashable, ...] | None


def column_labels(x: Any) -> Labels:
    return tuple(x.columns) if is_labelled(x) and x.ndim == 2 else None


def with_columns(name: str, x: Any, wanted: Labels) -> Any:
    """The wanted columns of a data frame, in that order. Unlabelled inputs pass unchanged."""
    if is_list_of_labelled(x):
        return aligned(name, x, wanted, -1)
    if wanted is None or not is_labelled(x):
        return x
    if x.ndim == 1:
        if len(wanted) == 1:
            return x
        x = x.to_frame().T  # one row of a data frame
    found = tuple(x.columns)
    if found == wanted:
        return x
    if len(found) == len(wanted) and not set(found) & set(wanted):
        unnamed = tuple(range(len(found))) in (found, wanted)
        if unnamed or len(found) == 1:
            warnings.warn(f"{name}'s columns {found} are taken as {wanted}", stacklevel=2)
            return x.set_axis(list(wanted), axis=1)
    if len(set(wanted)) < len(wanted) or any(found.count(label) != 1 for label in wanted):
        raise ValueError(
            f"{name} has the columns {list(found)}, but {list(wanted)} are needed, once each; "
            "rename them, or pass .to_numpy() to match by position"
        )
    return x.iloc[:, [found.index(label) for label in wanted]]
