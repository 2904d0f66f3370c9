"""Answers, and known slips, for the problems of sections 2.3.1 and 2.3.2."""

from fractions import Fraction

MU_A, MU_B, X_B = 1, 2, 8
SIGMA_AA, SIGMA_BB, SIGMA_AB = Fraction(7), Fraction(4), Fraction(2)


def conditional_mean() -> dict[str, Fraction]:
    slope = SIGMA_AB / SIGMA_BB
    return {
        "answer": MU_A + slope * (X_B - MU_B),
        "not_centred": MU_A + slope * X_B,
        "wrong_sign": MU_A - slope * (X_B - MU_B),
        "wrong_variance": MU_A + SIGMA_AB / SIGMA_AA * (X_B - MU_B),
    }


def conditional_variance() -> dict[str, Fraction]:
    variance = SIGMA_AA - SIGMA_AB**2 / SIGMA_BB
    return {
        "answer": variance,
        "marginal": SIGMA_AA,
        "not_squared": SIGMA_AA - SIGMA_AB / SIGMA_BB,
        "precision": 1 / variance,
    }


def marginal_from_precision() -> dict[str, Fraction]:
    aa, bb, ab = Fraction(5), Fraction(2), Fraction(-2)
    return {
        "answer": 1 / (aa - ab**2 / bb),
        "conditional": 1 / aa,
        "other_variable": 1 / (bb - ab**2 / aa),
    }
