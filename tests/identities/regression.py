"""Small regression problems, shared by the checks of sections 1.2.5 and 1.2.6."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

import prmlbook as pb
from bookkit.checker import from_zero

few = settings(max_examples=15)

# (1.1) as section 1.2.5 rewrites it, so that it takes any vector of weights.
CURVE = r"y(x, \mathbf{w}) = \boldsymbol{\phi}(x)^{\mathsf{T}} \mathbf{w}"

# Modest sizes keep every product of densities far from underflow.
numbers = st.integers(-8, 8).map(lambda k: Fraction(k, 4))
precisions = st.integers(2, 12).map(lambda k: Fraction(k, 5))


def floats(values):
    return np.array(values, dtype=float)


@dataclass(frozen=True)
class Problem:
    """Training data, a polynomial order, both precisions, some weights and a new point."""

    inputs: list
    targets: list
    M: int
    alpha: Fraction
    beta: Fraction
    w: list
    x: Fraction
    t: Fraction

    def phi(self, x):
        return np.array([x**j for j in range(self.M + 1)])

    @property
    def symbols(self):
        """The primitive symbols of the training problem, as the pages name them."""
        return {
            "bold_x": self.inputs,
            "bold_t": self.targets,
            "N": len(self.inputs),
            "M": self.M,
            "alpha": self.alpha,
            "beta": self.beta,
            "bold_w": from_zero(self.w),
            "bold_phi": from_zero(self.phi),
            "bold_Phi": [list(self.phi(x)) for x in self.inputs],
        }

    def least_squares(self, penalty=0):
        data, basis = (floats(self.inputs), floats(self.targets)), pb.PolynomialBasis(self.M)
        return pb.fit_least_squares(*data, basis=basis, penalty=float(penalty))

    def posterior(self):
        data, basis = (floats(self.inputs), floats(self.targets)), pb.PolynomialBasis(self.M)
        return pb.fit_bayesian(*data, basis=basis, alpha=float(self.alpha), beta=float(self.beta))


@st.composite
def problems(draw, orders=(1, 2, 0)):
    """A problem with more distinct inputs than coefficients."""
    M = draw(st.sampled_from(orders))
    N = M + draw(st.integers(2, 3))
    return Problem(
        inputs=draw(st.lists(numbers, min_size=N, max_size=N, unique=True)),
        targets=draw(st.lists(numbers, min_size=N, max_size=N, unique=True)),
        M=M,
        alpha=draw(precisions),
        beta=draw(precisions),
        w=draw(st.lists(numbers, min_size=M + 1, max_size=M + 1)),
        x=draw(numbers),
        t=draw(numbers),
    )
