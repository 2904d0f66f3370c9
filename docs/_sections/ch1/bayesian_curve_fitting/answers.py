"""Answers and known slips for the problems that close section 1.2.6."""

from fractions import Fraction

import prmlbook as pb


def mean_at_two() -> dict[str, float | Fraction]:
    x, t = pb.datasets.three_points()
    line = pb.PolynomialBasis(degree=1)
    posterior = pb.fit_bayesian(x, t, basis=line, alpha=1, beta=1)
    return {
        "answer": float(posterior.predictive(2).mean),
        "least_squares": float(pb.fit_least_squares(x, t, basis=line)(2)),
    }


def variance_at_two() -> dict[str, float | Fraction]:
    x, t = pb.datasets.three_points()
    posterior = pb.fit_bayesian(x, t, basis=pb.PolynomialBasis(degree=1), alpha=1, beta=1)
    return {
        "answer": float(posterior.predictive(2).variance),
        "noise_only": 1 / posterior.beta,
        "weights_only": float(posterior.curve_variance(2)),
        "deviation": float(posterior.predictive(2).std),
    }


def constant_variance() -> dict[str, float | Fraction]:
    x, t = pb.datasets.three_points()
    posterior = pb.fit_bayesian(x, t, basis=pb.PolynomialBasis(degree=0), alpha=2, beta=2)
    S = float(posterior.weights.covariance[0, 0])
    return {
        "answer": float(posterior.predictive(0).variance),
        "weights_only": S,
        "not_inverted": 1 / posterior.beta + 1 / S,
        "precision_as_variance": posterior.beta + S,
    }
