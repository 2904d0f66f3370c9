"""Answers, and known slips, for the problems of section 3.5.1."""

import math

import numpy as np

import prmlbook as pb


def curvature_determinant() -> dict[str, float]:
    alpha, beta = 1, 2
    Phi = pb.PolynomialBasis(degree=1)([0, 1, 2])
    matrices = {
        "answer": alpha * np.eye(2) + beta * Phi.T @ Phi,
        "no_beta": alpha * np.eye(2) + Phi.T @ Phi,
        "every_entry": alpha + beta * Phi.T @ Phi,
    }
    return {name: round(np.linalg.det(A)) for name, A in matrices.items()}


def one_target() -> dict[str, float]:
    fit = pb.fit_bayesian([0], [3], basis=pb.PolynomialBasis(degree=0), alpha=0.5, beta=1)
    return {
        "answer": fit.log_evidence,
        "no_weights": fit.log_evidence - math.log(fit.alpha) / 2,
        "fit_only": float(pb.Gaussian(mean=fit.weights.mean[0], variance=1).log_pdf(3)),
    }
