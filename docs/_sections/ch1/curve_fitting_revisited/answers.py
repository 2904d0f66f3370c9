"""Answers and known slips for the problems that close section 1.2.5."""

from fractions import Fraction

import prmlbook as pb

CONSTANT = pb.PolynomialBasis(degree=0)


def noise_precision() -> dict[str, float | Fraction]:
    x, t = [0, 1, 2, 3], [0.5, 0.5, 1.5, 3.5]
    curve = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=1))
    return {
        "answer": curve.beta,
        "variance": 1 / curve.beta,
        "spread_of_targets": float(pb.fit_gaussian(t).precision),
        "corrected": curve.beta * (len(t) - 2) / len(t),
    }


def penalty() -> dict[str, float | Fraction]:
    def penalty_for(beta: float) -> float:
        return pb.fit_bayesian([0], [1], basis=CONSTANT, alpha=2, beta=beta).map_curve.penalty

    return {
        "answer": penalty_for(1 / 0.5**2),
        "deviation_as_variance": penalty_for(1 / 0.5),
        "inverted": 1 / penalty_for(1 / 0.5**2),
    }


def map_constant() -> dict[str, float | Fraction]:
    x, t = pb.datasets.three_points()

    def constant(penalty: float) -> float:
        return float(pb.fit_least_squares(x, t, basis=CONSTANT, penalty=penalty).weights[0])

    return {"answer": constant(2 / 4), "no_prior": constant(0), "alpha_as_lambda": constant(2)}
