"""Send a fit to the definition in `equations`, or to an accelerator that gives the same answer."""

from decimal import Decimal, getcontext
from typing import Any, Protocol

from prmlbook._inputs import Array
from prmlbook._numerics.decimals import ZERO, Decimals, digits, to_decimals
from prmlbook._numerics.double_double import blocks
from prmlbook._numerics.newton_sums import NewtonSums
from prmlbook._numerics.refined_qr import RefinedQR
from prmlbook._numerics.series import Columns, DependentColumnsError, Series
from prmlbook._numerics.spectrum import Spectrum, Tridiagonal
from prmlbook._regression import equations
from prmlbook._regression.design import Data, Design, Matrix, Powers, Prior

# In decimal multiplications. Up to about 5 ms, a fit takes the definition for its last digits.
# Comparing candidates needs no last digits, and takes it only where it is the faster route.
SMALL_WORK, SMALL_WORK_TO_COMPARE = 40_000, 5_000
MAX_WORK = 600_000_000  # about a minute
# A condition number that the definition's first precision can still tell from infinity.
_SINGULAR = 10**60


class Fit(Protocol):
    """Weights m, fitted with the penalty alpha / beta."""

    alpha: float
    beta: float
    squared_error: Decimal  # |Phi m - t|^2
    squared_targets: Decimal  # |t|^2

    @property
    def curve(self) -> Series:
        """m^T phi(x)."""


class Solution(Fit, Protocol):
    """Equations (1.70) to (1.72), solved. S = R^T R, with R lower triangular."""

    squared_weights: Decimal  # |m|^2, or with a `Prior`, |whitener (m - mean)|^2

    @property
    def root(self) -> Series:
        """R phi(x)."""

    def leading_curves(self, sizes: list[int]) -> Series:
        """The curves fitted with only the first so many functions of a nested basis."""

    def log_determinant(self) -> float:
        """ln det(S^-1 / alpha)."""

    def effective_parameters(self) -> Decimal:
        """gamma of equation (3.91), which is the trace of beta S Phi^T Phi."""

    def covariance_and_whitener(self) -> tuple[Array, Array]:
        """S, and the inverse of R^T."""


class Route(Protocol):
    """A way to solve for some data. Each method returns ten correct digits, or None to decline."""

    def solve(self, alpha: float, beta: float, weights: bool) -> Solution | None:
        """If `weights` is false, only predictions and errors need the digits."""

    def spectrum(self) -> Spectrum | None: ...


class Definition:
    """The route that never declines: sums and equations alike in decimals."""

    def __init__(self, data: Data[Design], prior: Prior | None = None) -> None:
        self._data, self._prior = data, prior
        self._sums: dict[int, Decimals] = {}  # by precision, to serve further penalties

    def sums(self) -> Decimals:
        (design, t, r), precision = self._data, getcontext().prec
        if design.work() > MAX_WORK:
            raise ValueError(
                "this fit is beyond float64, because of extreme scales or weights that cancel "
                "to zero, and too large for decimal arithmetic; rescale x and t, use fewer "
                "basis functions or fit a subsample"
            )
        if precision not in self._sums:
            self._sums[precision] = ZERO + sum(  # type: ignore[assignment]
                design.take(part).sums(
                    to_decimals(t[part]), None if r is None else to_decimals(r[part])
                )
                for part in blocks(len(t) or 1, design.size)
            )
        return self._sums[precision]

    def solve(self, alpha: float, beta: float, weights: bool) -> Solution:
        return equations.solve(self.sums, alpha, beta, self._data.design.frame(), self._prior)

    def spectrum(self) -> Spectrum:
        return Tridiagonal(self.sums, self._data.design)


ACCELERATORS: dict[type[Design], Any] = {Powers: NewtonSums, Matrix: RefinedQR}


class Problem:
    """Data to fit, with one penalty or many.

    Args:
        data: The design, targets and observation weights.
        name: What error messages call the inputs.
        comparing: Whether only predictions and errors are wanted, to compare candidates.
        prior: The prior, if it does not have mean zero and treat all weights alike.
    """

    def __init__(
        self,
        data: Data[Design],
        name: str = "x",
        *,
        comparing: bool = False,
        prior: Prior | None = None,
    ) -> None:
        self._design, self._name, self._weights = data.design, name, not comparing
        self._definition = Definition(data, prior)
        self._routes: list[Route] = [self._definition]
        if data.design.work() > (SMALL_WORK_TO_COMPARE if comparing else SMALL_WORK):
            self._routes.insert(0, ACCELERATORS[type(data.design)](data, prior))

    def solve(self, alpha: float, beta: float = 1.0) -> Solution:
        size = self._design.size
        if not alpha and (rank := self._design.rank()) not in (None, size):
            raise ValueError(
                f"{self._name} has {rank} distinct inputs, but degree {size - 1} needs {size}; "
                "lower the degree, add data or pass a positive penalty"
            )
        with digits(30):  # in place of the caller's own decimal settings
            answers = (route.solve(alpha, beta, self._weights) for route in self._routes)
            return next(filter(None, answers))

    def solve_unless_singular(self, alpha: float) -> Solution:
        """As `solve`, but accepting columns that are only nearly dependent."""
        try:
            return self.solve(alpha)
        except DependentColumnsError:
            return equations.solve(self._definition.sums, alpha, 1, Columns(_SINGULAR))

    def spectrum(self) -> Spectrum:
        return next(filter(None, (route.spectrum() for route in self._routes)))
