"""The von Mises distribution of an angle (section 2.3.8)."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from prmlbook._distributions.gaussian import sample_shape
from prmlbook._inputs import (
    Array,
    Seed,
    Values,
    column,
    generator,
    interval_probability,
    non_negative,
    number,
    real_array,
    unboxed,
)
from prmlbook._numerics import bessel
from prmlbook._numerics.bisection import positive_root
from prmlbook._numerics.decimals import EPSILON

_TWO_TURNS = 4 * math.pi


@dataclass(frozen=True, kw_only=True)
class VonMises:
    r"""The density $\exp\{m \cos(\theta - \theta_0)\} / (2 \pi I_0(m))$ of equation (2.179).

    All angles are in radians. `np.radians` converts degrees.

    Args:
        direction: $\theta_0$, the most probable angle, from $-4\pi$ to $4\pi$.
        concentration: $m \ge 0$. At 0 every angle is equally probable.

    Examples:
        >>> import prmlbook as pb
        >>> round(pb.VonMises(direction=0, concentration=800).pdf(0), 2)
        11.28
    """

    direction: float
    concentration: float

    def __post_init__(self) -> None:
        object.__setattr__(self, "direction", number("direction", self.direction))
        _require_radians("direction", abs(self.direction))
        object.__setattr__(self, "concentration", non_negative("concentration", self.concentration))

    @property
    def mean(self) -> float:
        r"""The direction of the mean unit vector, which is $\theta_0$."""
        if self.concentration == 0:
            raise ValueError("with concentration 0 no direction is preferred")
        return self.direction

    @property
    def mode(self) -> float:
        r"""$\theta_0$."""
        return self.mean

    @property
    def resultant_length(self) -> float:
        """The length $A(m)$ of the mean unit vector, equation (2.186)."""
        return bessel.ratio_and_complement(self.concentration)[0]

    def pdf(self, angle: ArrayLike) -> Values:
        """The density, equation (2.179)."""
        return unboxed(np.exp(self.log_pdf(angle)))

    def log_pdf(self, angle: ArrayLike) -> Values:
        r"""The log density. Top and bottom are both divided by $e^m$, so neither overflows."""
        m, offset = self.concentration, real_array("angle", angle) - self.direction
        return unboxed(-m * bessel.versine(offset) - math.log(2 * math.pi * bessel.scaled_i0(m)))

    def interval(self, probability: float = 0.95) -> tuple[float, float]:
        r"""The ends `(low, high)` of the arc around $\theta_0$ that holds this probability."""
        wanted = interval_probability(probability)
        nodes, weights = np.polynomial.legendre.leggauss(96)
        centred = VonMises(direction=0, concentration=self.concentration)
        half = positive_root(
            lambda half: half * weights @ centred.pdf(half * nodes) - wanted,
            high=bessel.reach(self.concentration),
        )
        return self.direction - half, self.direction + half

    def sample(self, n: int | tuple[int, ...], *, rng: Seed) -> Array:
        r"""Independent draws, each within $\pi$ of $\theta_0$."""
        return self.direction + generator(rng).vonmises(0, self.concentration, sample_shape(n))


def fit_von_mises(angles: ArrayLike) -> VonMises:
    r"""The maximum likelihood von Mises distribution, equations (2.184) and (2.185).

    Args:
        angles: In radians, shape (N,). Values beyond $\pm 4\pi$ are refused, since they are
            probably degrees. The fitted direction is between $-\pi$ and $\pi$.

    Examples:
        >>> import numpy as np, prmlbook as pb
        >>> round(float(np.degrees(pb.fit_von_mises(np.radians([350, 20])).direction)))
        5
    """
    theta = column("angles", angles)
    _require_radians("angles", np.abs(theta).max())
    rounding = 4 * EPSILON * (1 + np.abs(theta).max())
    sine, cosine = np.sin(theta).mean(), np.cos(theta).mean()
    direction, length = math.atan2(sine, cosine), math.hypot(sine, cosine)
    spread = bessel.versine(theta - direction).mean()  # 1 - length, without the cancellation
    if length < rounding:
        raise ValueError("the angles cancel, so they have no mean direction")
    if spread < rounding**2:
        raise ValueError("the angles are all the same, so the concentration would be infinite")

    def excess(m: float) -> float:
        ratio, complement = bessel.ratio_and_complement(m)
        return ratio - length if length < 0.5 else spread - complement

    return VonMises(direction=direction, concentration=positive_root(excess))


def _require_radians(name: str, largest: float) -> None:
    if largest > _TWO_TURNS:
        raise ValueError(
            f"{name} reaches {largest:g} in size, more than two turns in radians; convert degrees "
            f"with np.radians({name}), or remove whole turns with {name} % (2 * np.pi)"
        )
