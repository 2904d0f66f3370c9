"""Answers, and known slips, for the problems of section 2.1.1."""

from fractions import Fraction


def next_head() -> dict[str, Fraction]:
    a, b, heads, tails = 2, 3, 6, 1
    total = a + b + heads + tails
    return {
        "answer": Fraction(heads + a, total),
        "maximum_likelihood": Fraction(heads, heads + tails),
        "mode": Fraction(heads + a - 1, total - 2),
        "prior_mean": Fraction(a, a + b),
    }


def heads_needed() -> dict[str, int]:
    a, b, odds = 10, 10, 3
    return {"answer": odds * b - a, "total": odds * b, "mode": odds * (b - 1) - (a - 1)}


def both_heads() -> dict[str, Fraction]:
    a, b = 3, 2
    first, second = Fraction(a, a + b), Fraction(a + 1, a + b + 1)
    return {"answer": first * second, "squared_mean": first**2, "one_toss": first}
