"""The Wishart distribution, the conjugate prior for a precision matrix (section 2.3.6)."""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import LOG_TWO_PI, sample_shape
from prmlbook._distributions.multivariate_gaussian import MultivariateGaussian, with_exponent
from prmlbook._inputs import Array, Seed, Values, brief, generator, number, real_array, unboxed
from prmlbook._labels import aligned, aligned_square, labels_of
from prmlbook._numerics.cholesky import factorise, symmetric
from prmlbook._numerics.double_double import two_product
from prmlbook._numerics.saddle_point import NARROW_SHAPE, GammaProduct


class Wishart:
    r"""The density $\mathcal{W}(\boldsymbol{\Lambda} \mid \mathbf{W}, \nu)$, equation (2.155).

    Args:
        scale: $\mathbf{W}$, shape (D, D), symmetric and positive definite. pandas labels name
            the components.
        degrees_of_freedom: $\nu > D - 1$.

    Examples:
        >>> import prmlbook as pb
        >>> pb.Wishart(scale=[[2, 1], [1, 2]], degrees_of_freedom=3).mean
        array([[6., 3.],
               [3., 6.]])
    """

    __slots__ = ("_gaussian", "_nu")

    def __init__(self, *, scale: ArrayLike, degrees_of_freedom: float) -> None:
        labels = labels_of(scale)
        W = symmetric("scale", aligned_square("scale", scale, labels))
        self._nu = number("degrees_of_freedom", degrees_of_freedom)
        if W.ndim != 2 or self._nu <= len(W) - 1:
            raise ValueError(
                f"scale has shape {W.shape} and degrees_of_freedom is {self._nu:g}; "
                "pass the shape (D, D) and a value above D - 1"
            )
        # For whole ν, a draw is the sum of x xᵀ over ν draws from this Gaussian.
        factors = factorise("scale", W)
        self._gaussian = MultivariateGaussian._from_factors(np.zeros(len(W)), W, *factors)
        self._gaussian._labels = labels

    @property
    def scale(self) -> Array:
        r"""$\mathbf{W}$."""
        return self._gaussian.covariance

    @property
    def degrees_of_freedom(self) -> float:
        r"""$\nu$."""
        return self._nu

    @property
    def mean(self) -> Array:
        r"""$\nu \mathbf{W}$."""
        return self._nu * self.scale

    @property
    def variance(self) -> Array:
        r"""The variance of each entry, $\nu (W_{ij}^2 + W_{ii} W_{jj})$."""
        diagonal = self._gaussian.variance
        return self._nu * (self.scale**2 + np.outer(diagonal, diagonal))

    @property
    def mode(self) -> Array:
        r"""$(\nu - D - 1) \mathbf{W}$, for $\nu \ge D + 1$."""
        if (excess := self._nu - len(self.scale) - 1) < 0:
            raise ValueError("degrees_of_freedom is below D + 1, so the density is unbounded")
        return excess * self.scale

    def pdf(self, x: ArrayLike) -> Values:
        """The density, equation (2.155), at symmetric matrices of shape (..., D, D)."""
        return unboxed(np.exp(self.log_pdf(x)))

    def log_pdf(self, x: ArrayLike) -> Values:
        r"""The log density. It is $-\infty$ at a matrix that is not positive definite.

        By Bartlett's decomposition, the whitened Cholesky factor has independent entries: gamma
        squares on its diagonal and Gaussians below.
        """
        matrices = symmetric("x", aligned_square("x", x, self._gaussian._labels))
        D = len(self.scale)
        if matrices.shape[-1] != D:
            raise ValueError(f"x has shape {matrices.shape}; pass (..., {D}, {D})")
        stack, row = matrices.reshape(-1, D, D), np.arange(D)
        roots, inside = _roots(stack)
        T, left_out = self._gaussian._whitener @ roots, np.zeros((len(stack), D))
        if self._nu > NARROW_SHAPE:
            self._refine_near_the_peak(stack, T, left_out)
        squares = T.diagonal(0, 1, 2).T ** 2
        gammas = GammaProduct([(Fraction(self._nu) - i) / 2 for i in range(D)], Fraction(1, 2))
        jacobian = (row + 1 - D) @ np.log(squares) - (D + 1) * self._gaussian._log_determinant
        below = (np.tril(T, -1) ** 2).sum(axis=(1, 2)) + D * (D - 1) / 2 * LOG_TWO_PI
        result = np.where(inside, gammas(squares, left_out.T) + (jacobian - below) / 2, -np.inf)
        return unboxed(result.reshape(matrices.shape[:-2]))

    def _refine_near_the_peak(self, x: Array, T: Array, left_out: Array) -> None:
        """Find T again from x - νW, and what rounding leaves out of its squared diagonal.

        A narrow peak depends on only the last digits of x, which a factor of x itself loses.
        """
        nu, D, whitener = self._nu, len(self.scale), self._gaussian._whitener
        with np.errstate(all="ignore"):  # a matrix that overflows here is not near the peak
            mean = two_product(np.array(nu), self.scale)
            gap = whitener @ ((x - mean.high) - mean.low) @ whitener.T
            near = np.abs(gap).sum(axis=2).max(axis=1) < nu / 2
        T[near] = factors = np.linalg.cholesky(nu * np.eye(D) + gap[near])
        above_nu = gap[near].diagonal(0, 1, 2) - (np.tril(factors, -1) ** 2).sum(axis=2)
        left_out[near] = (nu - factors.diagonal(0, 1, 2) ** 2) + above_nu

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        """Independent draws, of shape (n, D, D)."""
        random, shape, row = generator(rng), sample_shape(n), np.arange(len(self.scale))
        T = np.tril(random.standard_normal(shape + self.scale.shape), -1)
        T[..., row, row] = np.sqrt(random.chisquare(self._nu - row, shape + row.shape))
        root = self._gaussian._root @ T
        return root @ root.swapaxes(-1, -2)

    def update(self, data: ArrayLike, *, mean: ArrayLike) -> "Wishart":
        r"""The posterior for the precision matrix of a Gaussian (Exercise 2.45).

        Args:
            data: Observations of the Gaussian, shape (N, D).
            mean: Its known mean $\boldsymbol{\mu}$, shape (D,).
        """
        prior = self._gaussian
        x, labels = prior._rows(data)
        mu = real_array("mean", aligned("mean", mean, labels))
        if mu.shape not in ((), prior.mean.shape):
            raise ValueError(f"mean has shape {mu.shape}; pass {prior.mean.shape}")
        rows = np.vstack([prior._whitener, x - mu])  # the new inverse scale is rowsᵀ rows
        # Keep the factors, since the rounded scale can lose a thin direction. Reversing the
        # components, and then reversing them back, makes the factors lower triangular.
        flipped = with_exponent(prior.mean, rows[:, ::-1], np.zeros(len(rows)))
        factors = map(np.flip, (flipped.covariance, flipped._root, flipped._whitener))
        posterior = Wishart.__new__(Wishart)
        posterior._gaussian = prior._from_factors(prior.mean, *factors)._named(prior._labels)
        posterior._nu = self._nu + len(x)
        return posterior

    def __repr__(self) -> str:
        return f"Wishart(scale={brief(self.scale)}, degrees_of_freedom={self._nu:g})"


def _roots(matrices: Array) -> tuple[Array, Array]:
    """Cholesky factors, and which of the matrices have one."""
    try:
        return np.linalg.cholesky(matrices).astype(np.float64), np.ones(len(matrices), dtype=bool)
    except np.linalg.LinAlgError:
        if len(matrices) == 1:
            return np.eye(matrices.shape[-1])[None], np.zeros(1, dtype=bool)
    roots, inside = zip(*map(_roots, np.array_split(matrices, 2)), strict=True)
    return np.concatenate(roots), np.concatenate(inside)
