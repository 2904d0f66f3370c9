"""Answers, and known slips, for the problems of section 2.1."""

import math
from fractions import Fraction


def two_heads() -> dict[str, float | Fraction]:
    mu, orders = Fraction(1, 3), math.comb(5, 2)
    sequence = mu**2 * (1 - mu) ** 3
    return {
        "answer": orders * sequence,
        "one_sequence": sequence,
        "swapped": orders * (1 - mu) ** 2 * mu**3,
    }


def spread_of_clicks() -> dict[str, float | Fraction]:
    N, mu = 400, Fraction(1, 10)
    variance = N * mu * (1 - mu)
    return {"answer": math.sqrt(variance), "variance": variance, "mean": N * mu}


def two_days() -> dict[str, float | Fraction]:
    heads, tosses = 3 + 5, 4 + 16
    return {
        "answer": Fraction(heads, tosses),
        "averaged": (Fraction(3, 4) + Fraction(5, 16)) / 2,
        "odds": Fraction(heads, tosses - heads),
    }
