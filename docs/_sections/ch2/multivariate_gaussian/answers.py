"""Answers, and known slips, for the problems of section 2.3."""

from fractions import Fraction

import numpy as np

import prmlbook as pb


def wednesday() -> dict[str, float | Fraction]:
    errors = pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 1], [1, 2]])
    x = np.array([4, 1])
    return {
        "answer": Fraction(float(errors.mahalanobis(x)) ** 2).limit_denominator(100),
        "not_inverted": float(x @ errors.covariance @ x),
        "no_covariance": float(np.sum(x**2 / errors.variance)),
        "ordinary": float(x @ x),
    }


def axis_ratio() -> dict[str, float]:
    Sigma = np.array([[5, 4], [4, 5]])
    small, large = np.linalg.eigvalsh(Sigma)
    return {
        "answer": float(np.sqrt(large / small)),
        "eigenvalues": float(large / small),
        "variances": float(Sigma[0, 0] / Sigma[1, 1]),
    }


def parameter_count() -> dict[str, float]:
    D = 10
    entries = D * (D + 1) // 2
    return {"answer": entries + D, "no_mean": entries, "no_symmetry": D**2 + D}
