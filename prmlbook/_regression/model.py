"""Read a caller's inputs, targets and weights for a basis, the same way in every call."""

from typing import NamedTuple

from prmlbook._inputs import new_inputs, observations, pairs
from prmlbook._labels import aligned, first_labels, labels_of, paired
from prmlbook._regression.basis import Basis, design, has_one_input, own_columns
from prmlbook._regression.design import Data, Design
from prmlbook._regression.labels import Labels, column_labels, with_columns


class Model(NamedTuple):
    """A basis, and what its first data settled."""

    basis: Basis
    columns: Labels = None
    size: int | None = None  # the number of basis functions

    def read(
        self,
        x: object,
        t: object,
        sample_weight: object,
        names: tuple[str, str, str] = ("x", "t", "sample_weight"),
        *,
        several: bool = False,
    ) -> tuple["Model", Data[Design]]:
        """The model, now settled, and the data without the observations of weight zero.

        With `several`, t may have a column for each of several outputs.
        """
        columns = self.columns or own_columns(self.basis)[0] or column_labels(x)
        x = with_columns(names[0], x, columns)
        index = first_labels(labels_of(x), labels_of(t))
        inputs, targets = pairs(x, paired(names[1], t, index), names[:2], several=several)
        r = None
        if sample_weight is not None:
            r = observations(names[2], aligned(names[2], sample_weight, index))
            if r.shape != targets.shape[:1]:
                raise ValueError(
                    f"{names[2]} has shape {r.shape}; pass one weight for each of the "
                    f"{len(targets)} targets"
                )
            if r.min() < 0 or not r.any():
                raise ValueError(
                    f"{names[2]} is negative somewhere or zero everywhere; "
                    "pass weights of 0 or more, with at least one above 0"
                )
            inputs, targets, r = inputs[r > 0], targets[r > 0], r[r > 0]
        Phi = design(self.basis, inputs, self.size)
        return Model(self.basis, columns, Phi.size), Data(Phi, targets, r)

    def design_at(self, x: object) -> tuple[Design, tuple[int, ...]]:
        """The design for points to predict at, and the shape that the predictions should have."""
        points = new_inputs(with_columns("x", x, self.columns or own_columns(self.basis)[0]))
        if has_one_input(self.basis) or points.ndim == 0:
            return design(self.basis, points.reshape(-1), self.size), points.shape
        return design(self.basis, points, self.size), points.shape[:1]
