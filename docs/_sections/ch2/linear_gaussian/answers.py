"""Answers, and known slips, for the problems of section 2.3.3."""

from fractions import Fraction

MU, VARIANCE, A, NOISE, Y = map(Fraction, (2, 4, 3, 9, 21))
PRECISION = 1 / VARIANCE + A**2 / NOISE


def reading_variance() -> dict[str, Fraction]:
    return {
        "answer": NOISE + A**2 * VARIANCE,
        "not_squared": NOISE + A * VARIANCE,
        "no_noise": A**2 * VARIANCE,
    }


def posterior_variance() -> dict[str, Fraction]:
    return {
        "answer": 1 / PRECISION,
        "precision": PRECISION,
        "no_factor": 1 / (1 / VARIANCE + 1 / NOISE),
    }


def posterior_mean() -> dict[str, Fraction]:
    return {
        "answer": (A * Y / NOISE + MU / VARIANCE) / PRECISION,
        "reading_alone": Y / A,
        "no_prior_mean": A * Y / NOISE / PRECISION,
        "equal_weights": (MU + Y / A) / 2,
    }
