"""Answers, and known slips, for the problems of the refresher."""

from fractions import Fraction

import numpy as np


def form_value() -> dict[str, int]:
    A, x = np.array([[3, 2], [2, 4]]), np.array([2, -1])
    return {
        "answer": int(x @ A @ x),
        "one_cross_term": int(x @ np.triu(A) @ x),
        "diagonal_only": int(np.diag(A) @ x**2),
    }


def scaled_determinant() -> dict[str, int]:
    D, determinant, c = 3, 5, 2
    return {"answer": c**D * determinant, "scaled_once": c * determinant}


def gaussian_mean() -> dict[str, Fraction]:
    a, b = Fraction(4), Fraction(6)
    return {"answer": b / a, "forgot_the_half": b / (a / 2), "wrong_sign": -b / a}
