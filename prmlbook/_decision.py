"""Turning a posterior and a table of losses into a decision."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from prmlbook._distributions.discrete import Discrete
from prmlbook._distributions.outcomes import are_numbers, in_order, plain
from prmlbook._labels import cells, is_labelled
from prmlbook._weights import number, shown

Loss = Mapping[Any, Mapping[Any, Any]] | Sequence[Sequence[Any]] | np.ndarray


def expected_loss(posterior: Discrete, loss: Loss | None = None) -> dict[Any, Any]:
    r"""The expected loss $\sum_k L_{kj}\,p(\mathcal{C}_k \mid x)$ of each decision $j$ (1.81).

    Args:
        posterior: The probability of each of the $K$ classes.
        loss: $L_{kj}$, read as `loss[truth][decision]`. A mapping or a data frame has one
            row for each class, names the same decisions in every row, and is matched by its
            labels. A matrix has shape (K, K), and its rows and columns follow
            `posterior.outcomes`. Classes that come from data are taken in ascending order if
            they are numbers, and otherwise refused unless already sorted. Negative entries are
            gains. The default is the 0–1 loss, which counts mistakes.

    Returns:
        Each decision with its expected loss, exact if the probabilities and losses are.

    Raises:
        ValueError: If the rows are not the posterior's classes, if they disagree about the
            decisions, or if a loss is NaN or infinite.

    Examples:
        >>> import prmlbook as pb
        >>> posterior = pb.Discrete({"ill": 1, "well": 4})
        >>> pb.expected_loss(posterior, [[0, 1000], [1, 0]])
        {'ill': Fraction(4, 5), 'well': Fraction(200, 1)}
    """
    if not isinstance(posterior, Discrete):
        raise TypeError(
            f"the posterior must be a Discrete, not {type(posterior).__name__}; "
            "pass a mapping or a series to Discrete, or a list to Discrete.from_counts"
        )
    if loss is None:
        risk = {j: 1 - p for j, p in posterior.items()}
        if risk[mode := posterior.mode] < 0.25:  # 1 - p cancels, so add up the other classes
            risk[mode] = posterior.probability(lambda k: k is not mode)
        return risk
    columns = _columns(_rows(loss, posterior), posterior.outcomes)
    return {j: posterior.expect(column.__getitem__) for j, column in columns.items()}


def decide(posterior: Discrete, loss: Loss | None = None, *, reject_cost: Any = None) -> Any:
    r"""The decision of least expected loss (1.81), or `None` if it is best to reject.

    A tie between decisions goes to the one listed first. A tie with `reject_cost` is
    rejected, so that under the 0–1 loss a cost $\lambda$ rejects exactly when the largest
    posterior is at most $\theta = 1 - \lambda$. Use fractions where ties matter.

    Args:
        posterior: The probability of each class.
        loss: As for `expected_loss`. With the default, the most probable class wins.
        reject_cost: The loss $\lambda$ of declining to decide, whatever the true class.
            By default nothing is rejected.

    Examples:
        >>> import prmlbook as pb
        >>> posterior = pb.Discrete({"ill": 1, "well": 4})
        >>> loss = {"ill": {"treat": 0, "wait": 1000}, "well": {"treat": 1, "wait": 0}}
        >>> pb.decide(posterior), pb.decide(posterior, loss)
        ('well', 'treat')
        >>> pb.decide(posterior, loss, reject_cost=0.5) is None
        True
    """
    risk = expected_loss(posterior, loss)
    # In floats, 1 - p can make two different probabilities look tied; the mode cannot.
    best = posterior.mode if loss is None else min(risk, key=risk.__getitem__)
    if reject_cost is None:
        return best
    if None in risk:
        raise ValueError("a decision named None could not be told from a rejection")
    return None if risk[best] >= shown(number(reject_cost, "reject_cost")) else best


def _rows(loss: Any, posterior: Discrete) -> dict[Any, Any]:
    """Any kind of loss table as a mapping, loss[truth][decision]."""
    if isinstance(loss, Mapping):
        return {
            plain(k): cells("the loss", row) if is_labelled(row) else row for k, row in loss.items()
        }
    if is_labelled(loss) and loss.ndim == 2:
        table = cells("the loss", loss)
        return {k: {j: table[k, j] for j in loss.columns} for k in loss.index}
    classes = posterior.outcomes
    # Data list the first or the commonest class first, which is seldom the order of the matrix.
    ordered = tuple(in_order(classes)) if posterior._from_data else classes
    rows = _label(loss, ordered)
    if ordered != classes and not are_numbers(classes):
        raise ValueError(
            f"the classes came from data in the order {list(classes)}, which the loss matrix may "
            "not follow; give the loss as a mapping loss[truth][decision] or as a data frame"
        )
    return rows


def _columns(rows: dict[Any, Any], classes: tuple[Any, ...]) -> dict[Any, dict[Any, Any]]:
    """For each decision, its loss under each class."""
    if missing := [k for k in classes if k not in rows]:
        raise ValueError(f"the loss has no row for {missing}; its rows are {list(rows)}")
    if extra := [k for k in rows if k not in classes]:
        raise ValueError(f"the loss has rows for {extra}, which the posterior does not list")
    first = next(iter(rows.values()))
    for k, row in rows.items():
        if not isinstance(row, Mapping):
            raise TypeError(f"the loss row for {k!r} must map decisions to losses, not {row!r}")
        if set(row) != set(first):
            raise ValueError(
                f"every row of the loss must name the same decisions, but the row for {k!r} "
                f"has {list(row)} and the first has {list(first)}"
            )
    if not first:
        raise ValueError("the loss names no decisions")
    return {
        j: {k: number(rows[k][j], f"the loss of deciding {j!r} when {k!r} is true") for k in rows}
        for j in first
    }


def _label(matrix: Any, classes: tuple[Any, ...]) -> dict[Any, dict[Any, Any]]:
    """Name the rows and columns of a square matrix after the classes."""
    if not isinstance(matrix, list | tuple | np.ndarray):
        raise TypeError(f"the loss must be a mapping or a matrix, not {type(matrix).__name__}")
    if any(map(is_labelled, matrix)):
        raise TypeError("the loss has labelled rows; pass a mapping from each class to its row")
    table = np.array(plain(matrix), dtype=object)
    size = len(classes)
    if table.shape != (size, size):
        raise ValueError(
            f"a loss matrix for {size} classes must have shape ({size}, {size}), not "
            f"{table.shape}; for other decisions, give a mapping loss[truth][decision]"
        )
    return {k: dict(zip(classes, row, strict=True)) for k, row in zip(classes, table, strict=True)}
