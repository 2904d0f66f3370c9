"""A basis at some inputs: the design matrix Phi, in the two forms that the fits can read."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, Generic, NamedTuple, Self, TypeVar

import numpy as np

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import ONE, Decimals, to_decimals
from prmlbook._numerics.double_double import length
from prmlbook._numerics.newton import Newton, leja_order
from prmlbook._numerics.series import Columns, Frame

# This many evenly spaced rows usually show where the inputs lie.
_SAMPLE = 2048
# Turning a float into a decimal takes as long as this many multiplications.
_CONVERSION = 10


@dataclass(frozen=True, eq=False)
class Design:
    rows: Array  # one for each observation
    size: int  # the number of basis functions

    def take(self, index: Any) -> Self:
        return replace(self, rows=self.rows[index])

    def decimals(self) -> Decimals:
        """Phi, at the current precision."""
        raise NotImplementedError

    def sums(self, t: Decimals, r: Decimals | None) -> Decimals:
        """[Phi, t]^T diag(r) [Phi, t], which holds Phi^T Phi, Phi^T t and t^T t."""
        Z = np.column_stack([self.decimals(), t])
        return (Z.T if r is None else Z.T * r) @ Z

    def work(self) -> int:
        """About how many multiplications it takes to form `sums` and solve with them."""
        return (len(self.rows) + self.size) * (self.size + 1) * (self.size + _CONVERSION)

    def frame(self) -> Frame:
        """The functions through which to evaluate a fit in float64."""
        raise NotImplementedError

    def rank(self) -> int | None:
        """How many of the leading columns are linearly independent, if that is known."""
        return None


class Matrix(Design):
    """The float64 matrix that a basis returned, column by column in memory."""

    def take(self, index: Any) -> Self:
        return replace(self, rows=np.asfortranarray(self.rows[index]))

    def decimals(self) -> Decimals:
        return +to_decimals(self.rows)  # written out in full, a tiny float has hundreds of digits

    def frame(self) -> Frame:
        return Columns()


@dataclass(frozen=True, eq=False)
class Powers(Design):
    """The powers of x, kept as x itself: rounding them to float64 would already lose digits."""

    domain: tuple[float, float]

    def decimals(self, size: int | None = None) -> Decimals:
        low, high = map(Decimal, self.domain)
        powers = np.full((size or self.size, len(self.rows)), ONE)
        powers[1:] = (to_decimals(self.rows) - low) / (high - low)
        return np.multiply.accumulate(powers).T

    def sums(self, t: Decimals, r: Decimals | None) -> Decimals:
        """Equation (1.123): entry (i, j) of Phi^T Phi is the sum of x^(i + j)."""
        K, powers = self.size, self.decimals(2 * self.size - 1)
        if r is not None:
            powers = powers * r[:, None]
        sums = np.full((K + 1, K + 1), (powers[:, 0] * t) @ t)
        sums[:K, :K] = powers.sum(axis=0)[np.add.outer(range(K), range(K))]
        sums[K, :K] = sums[:K, K] = t @ powers[:, :K]
        return sums

    def work(self) -> int:
        return len(self.rows) * 3 * (self.size + _CONVERSION)  # no route shortens the solve

    @property
    def sample(self) -> slice:
        return slice(None, None, len(self.rows) // _SAMPLE + 1)

    def frame(self) -> Newton:
        x = self.rows if len(self.rows) else np.array(self.domain)
        x = np.append([x.min(), x.max()], x[self.sample])
        return replace(self, rows=x).newton(np.ones(len(x)))[0]

    def newton(self, importance: Array) -> tuple[Newton, list[int]]:
        """Newton's polynomials for these inputs, and the rows that are their nodes."""
        nodes = leja_order(self.rows, importance, self.size)
        return Newton.through(self.rows[nodes], self.size, self.domain), nodes

    def rank(self) -> int:
        if len(np.unique(self.rows[self.sample])) >= self.size:
            return self.size
        return min(len(np.unique(self.rows)), self.size)


D = TypeVar("D", bound=Design, covariant=True)


class Data(NamedTuple, Generic[D]):
    design: D
    t: Array
    r: Array | None  # the weight of each observation, as in exercise 3.3; None if all are 1

    def take(self, index: Any) -> "Data[D]":
        return Data(
            self.design.take(index), self.t[index], None if self.r is None else self.r[index]
        )

    def outputs(self) -> "list[Data[D]]":
        """The data of each column of targets, where t may be the matrix T of section 3.1.5."""
        return [self._replace(t=t) for t in self.t.reshape(len(self.t), -1).T]

    def weights(self) -> Array:
        return np.broadcast_to(1.0, len(self.t)) if self.r is None else self.r

    def root_weights(self) -> Array:
        return self.weights() if self.r is None else np.sqrt(self.r)

    def root_total_weight(self) -> float:
        return len(self.t) ** 0.5 if self.r is None else length(np.sqrt(self.r))

    def log_weights(self) -> float:
        """The sum of ln r, which the weights add to twice a log likelihood."""
        return 0.0 if self.r is None else float(np.log(self.r).sum())


class Prior(NamedTuple):
    """A prior other than N(0, I / alpha). Its exponent is -alpha |whitener (w - mean)|^2 / 2."""

    mean: Array
    whitener: Array


def joined(*batches: Data[D]) -> Data[D]:
    """All the batches as one, in arrays of its own."""
    rows = np.concatenate([batch.design.rows.T for batch in batches], axis=-1).T
    weighted = any(batch.r is not None for batch in batches)
    return Data(
        replace(batches[0].design, rows=rows),
        np.concatenate([batch.t for batch in batches]),
        np.concatenate([batch.weights() for batch in batches]) if weighted else None,
    )
