"""Least squares and ridge regression (sections 1.1, 1.2.5 and 3.1)."""

import math
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import Gaussian
from prmlbook._inputs import Array, Values, brief, non_negative, read_only, unboxed
from prmlbook._labels import labels_of
from prmlbook._numerics.decimals import EPSILON, ZERO, digits, log, to_floats
from prmlbook._numerics.double_double import RESOLUTION, length
from prmlbook._regression.basis import Basis, name_of
from prmlbook._regression.design import Data, Design
from prmlbook._regression.labels import Labels, with_columns
from prmlbook._regression.model import Model
from prmlbook._regression.problem import Fit, Problem


class Curve:
    r"""A fitted curve $y(x, \mathbf{w})$, equation (1.1). Call it to predict.

    Curves come from `fit_least_squares`, `fit_lasso`, `Posterior.map_curve` and `Selection.curve`.

    A fit to $K$ columns of targets is the vector $\mathbf{y}(x, \mathbf{W})$ of equation (3.31).
    Its weights and predictions have a last axis of length $K$. Its errors and likelihood cover
    all the outputs, which share one $\beta$, as in equations (3.32) and (3.33).

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.fit_least_squares([0, 1, 2], [1, 2, 4], basis=pb.PolynomialBasis(degree=1))
        >>> round(line(3), 4), round(line.rms_error(), 4), line.beta
        (5.3333, 0.2357, 18.0)
    """

    def __init__(
        self,
        model: Model,
        data: Data[Design],
        *fits: Fit,  # one for each output
        labels: Any = None,  # of the outputs
        has_penalty: bool = True,
    ) -> None:
        self._model, self._functions, K = model, [fit.curve for fit in fits], len(fits)
        self._outputs, self._labels = data.t.shape[1:], labels if K > 1 else None
        with digits(50):
            self._squared_error = sum((fit.squared_error for fit in fits), ZERO)
            self._squared_targets = sum((fit.squared_targets for fit in fits), ZERO)
        self._penalised = fits[0].alpha > 0
        self._penalty = fits[0].alpha / fits[0].beta if has_penalty else None
        self._count, self._size = data.t.size, data.design.size * K
        self._root_total_weight = data.root_total_weight() * math.sqrt(K)
        self._log_weights = data.log_weights() * K
        if K > 1:  # now, because a curve does not keep its data
            with np.errstate(over="ignore", invalid="ignore"):
                scaled = self._residuals(data) * (data.root_weights() / math.sqrt(len(data.t)))
                scaled[[not fit.squared_error for fit in fits]] = 0
                self._noise_covariance = scaled @ scaled.T

    def __call__(self, x: ArrayLike) -> Values:
        """The curve's height at each input: a float for a scalar, else an array."""
        design, shape = self._model.design_at(x)
        values = np.stack([function.at(design)[0] for function in self._functions], axis=-1)
        return unboxed(values.reshape(shape + self._outputs))

    @property
    def basis(self) -> Basis:
        """The basis that the weights refer to."""
        return self._model.basis

    @property
    def penalty(self) -> float:
        r"""$\lambda$ of equation (1.4), or for the lasso (3.29)."""
        if self._penalty is None:
            raise ValueError("this curve was fitted with prior=, so it has no single penalty")
        return self._penalty

    @property
    def outputs(self) -> Labels:
        """The column labels of several targets, in the order of the last axis, or None."""
        return None if self._labels is None else tuple(self._labels)

    @property
    def weights(self) -> Array:
        r"""$\mathbf{w}$, with $w_0$ first. For several outputs, $\mathbf{W}$, of shape (M, K)."""
        return read_only(to_floats("the weights", self._weights()))

    @property
    def noise_covariance(self) -> Values:
        r"""The mean outer product of the residuals, equation (3.109), of shape (K, K).

        For one output it is a number, $1 / \beta_{\mathrm{ML}}$.
        """
        with digits(30):
            mean = self._noise_covariance if self._outputs else self._squared_error / self._count
            return read_only(to_floats("the noise covariance", mean))

    @property
    def error(self) -> float:
        r"""$E(\mathbf{w})$ on the training data, equation (1.2), without the penalty term."""
        with digits(30):
            return float(to_floats("the error", self._squared_error / 2))

    def rms_error(
        self,
        x: ArrayLike | None = None,
        t: ArrayLike | None = None,
        *,
        sample_weight: ArrayLike | None = None,
    ) -> float:
        r"""$E_{\mathrm{RMS}}$, equation (1.3), on the data given, or else the training data.

        Where the observations have weights, it is the root of the weighted mean square.
        """
        if x is None and t is None and sample_weight is None:
            with digits(30):
                error = self._squared_error.sqrt() / Decimal(self._root_total_weight)
                return float(to_floats("the RMS error", error))
        if x is None or t is None:
            raise TypeError("x or t is missing; pass both, or no arguments")
        t, K = with_columns("t", t, self.outputs), len(self._functions)
        data = self._model.read(x, t, sample_weight, several=K > 1)[1]
        if data.t.shape[1:] != self._outputs:
            raise ValueError(f"t has shape {data.t.shape}; pass a column for each of {K} outputs")
        pairs = zip(self._residuals(data), data.outputs(), strict=True)
        errors = [rms_errors(row[None], output, self._penalised)[0] for row, output in pairs]
        return math.hypot(*errors) / math.sqrt(K)

    @property
    def beta(self) -> float:
        r"""The noise precision $\beta_{\mathrm{ML}}$, equation (1.63). An exact fit has none."""
        with digits(30):
            return float(to_floats("beta", 1 / self._noise_variance))

    def predictive(self, x: ArrayLike) -> Gaussian:
        """The plug-in predictive distribution at each input, equation (1.64)."""
        plain = Gaussian(mean=self(x), variance=1 / self.beta)
        if not self._outputs:
            return Gaussian._adopting(plain._mean, plain._variance, x)
        rows = labels_of(x) if plain._mean.shape[:-1] == np.shape(x)[:1] else None
        return plain._named((*[rows] * (plain._mean.ndim - 1), self._labels))

    @property
    def log_likelihood(self) -> float:
        r"""Equation (1.62), at these weights and $\beta_{\mathrm{ML}}$."""
        each = 1 + math.log(2 * math.pi) + log(self._noise_variance)
        return (self._log_weights - self._count * each) / 2

    @property
    def aic(self) -> float:
        r"""$\ln p(\mathcal{D} \mid \mathbf{w}_{\mathrm{ML}}) - k$, equation (1.73).

        Larger is better. $k$ counts the weights and $\beta$. Most software reports $-2$ times this.
        """
        return -self._parameter_count("aic") + self.log_likelihood

    @property
    def bic(self) -> float:
        r"""As `aic`, with $(k / 2) \ln N$ in place of $k$. Larger is better."""
        cost = self._parameter_count("bic") / 2 * math.log(self._count)
        return self.log_likelihood - cost

    @property
    def _noise_variance(self) -> Decimal:
        with digits(30):
            if self._squared_error <= self._squared_targets * Decimal(EPSILON**2):
                raise ValueError(
                    "the fit is exact, up to the rounding of t, so the likelihood grows without "
                    "limit in beta; lower the degree, add data or use fit_bayesian"
                )
            return self._squared_error / self._count

    def _weights(self) -> Array:
        W = np.stack([function.weights()[0] for function in self._functions], axis=-1)
        return W.reshape(-1, *self._outputs)

    def _residuals(self, data: Data[Design]) -> Array:
        """y - t, one row for each output."""
        pairs = zip(self._functions, data.outputs(), strict=True)
        return np.vstack([function.residuals(data.design, output.t) for function, output in pairs])

    def _parameter_count(self, name: str) -> int:
        if self._penalised:
            raise ValueError(
                f"{name} is defined for maximum likelihood, but this fit has a penalty; "
                "fit with penalty=0, or compare by cross-validation or the evidence"
            )
        return self._size + 1

    def __repr__(self) -> str:
        penalty = "" if self._penalty is None else f", penalty={self._penalty:g}"
        outputs = f", outputs={list(self.outputs)}" if self.outputs else ""
        weights, basis = brief(self._weights()), name_of(self.basis)
        return f"Curve(weights={weights}, basis={basis}{penalty}{outputs})"


def fit_least_squares(
    x: ArrayLike,
    t: ArrayLike,
    *,
    basis: Basis,
    penalty: float = 0,
    sample_weight: ArrayLike | None = None,
) -> Curve:
    r"""Minimise the sum of squares (1.2), or with a penalty the ridge error (1.4).

    Args:
        x: Inputs, shape (N,), or (N, D) for a basis of several inputs. The curve matches the
            columns of later data frames to the labels of this one.
        t: Targets, shape (N,), or (N, K) for several outputs, equation (3.34). If both have a
            pandas index, rows are matched by it. Column labels become the curve's `outputs`.
        basis: A `PolynomialBasis`, or any callable that returns a design matrix.
        penalty: $\lambda \ge 0$. It covers $w_0$ too, so $\lambda = \alpha / \beta$ gives
            the MAP weights of equation (1.67).
        sample_weight: A weight $r_n \ge 0$ on each squared residual. It says that the noise in
            $t_n$ has variance $1 / (r_n \beta)$, so pass $1 / \sigma_n^2$ for error bars
            $\sigma_n$. A weight of 0 leaves the point out. Predictions are for a weight of 1.

    Raises:
        ValueError: If there is no penalty and the data do not determine the weights.

    Examples:
        >>> import prmlbook as pb
        >>> line = pb.PolynomialBasis(degree=1)
        >>> pb.fit_least_squares([0, 1, 2], [1, 2, 4], basis=line, penalty=1)
        Curve(weights=[0.8, 1.26667], basis=PolynomialBasis(degree=1), penalty=1)
        >>> pb.fit_least_squares([0, 1, 2], [[1, 0], [2, 3], [4, 0]], basis=line)(5).round(4)
        array([8.3333, 1.    ])
    """
    penalty = non_negative("penalty", penalty)
    model, data = Model(basis).read(x, t, sample_weight, several=True)
    # Equations (1.70) and (1.72) with alpha / beta = lambda. `equations` has them as code.
    # Each output is a fit of its own, equation (3.35).
    fits = [Problem(output).solve(alpha=penalty, beta=1) for output in data.outputs()]
    return Curve(model, data, *fits, labels=labels_of(t, -1))


def rms_errors(residuals: Array, data: Data[Design], penalised: bool) -> Array:
    """Equation (1.3) for each row of residuals."""
    shares = data.root_weights() / data.root_total_weight()
    errors = to_floats("the RMS error", np.array([length(shares * row) for row in residuals]))
    # Exact fits give 0, so that rounding does not choose among them.
    return errors if penalised else errors * (errors > RESOLUTION * length(shares * data.t))
