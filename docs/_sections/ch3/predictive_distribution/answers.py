"""Answers, and known slips, for the problems of section 3.3.2."""

from fractions import Fraction


def variance_of_a_target() -> dict[str, Fraction]:
    intercept, slope, covariance, beta, x = 2, 1, -1, Fraction(5), 2
    diagonal = Fraction(intercept + x**2 * slope)
    height = diagonal + 2 * x * covariance
    return {
        "answer": 1 / beta + height,
        "no_noise": height,
        "precision_added": beta + height,
        "diagonal_only": 1 / beta + diagonal,
    }


def after_repeats() -> dict[str, Fraction]:
    before, beta, repeats = Fraction(1, 2), Fraction(2), 3
    height = 1 / (1 / before + repeats * beta)
    return {
        "answer": 1 / beta + height,
        "no_noise": height,
        "old_forgotten": 1 / beta + 1 / (repeats * beta),
    }


def far_from_the_bumps() -> dict[str, Fraction]:
    alpha, noise_std = Fraction(2), Fraction(1, 5)
    return {
        "answer": noise_std**2,
        "prior_added": noise_std**2 + 1 / alpha,
        "standard_deviation": noise_std,
    }
