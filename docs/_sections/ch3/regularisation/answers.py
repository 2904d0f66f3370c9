"""Answers, and known slips, for the problems of section 3.1.4."""

from fractions import Fraction

TARGETS = [2, 3, 7]


def ridge_constant() -> dict[str, Fraction]:
    total, N, penalty = Fraction(sum(TARGETS)), len(TARGETS), Fraction(2)
    return {
        "answer": total / (penalty + N),
        "no_penalty": total / N,
        "half_kept": total / (penalty / 2 + N),
    }


def lasso_constant() -> dict[str, Fraction]:
    total, N, penalty = Fraction(sum(TARGETS)), len(TARGETS), Fraction(6)
    return {
        "answer": (total - penalty / 2) / N,
        "half_dropped": (total - penalty) / N,
        "ridge": total / (penalty + N),
    }


def all_zero() -> dict[str, int]:
    points = [(0, 3), (1, 1), (2, 2)]
    rates = [abs(sum(x**j * t for x, t in points)) for j in (0, 1)]
    return {"answer": 2 * max(rates), "half_dropped": max(rates), "slope_only": 2 * rates[1]}
