"""Answers, and known slips, for the problems of section 2.2."""

import math
from fractions import Fraction


def counts_probability() -> dict[str, Fraction]:
    sequence = Fraction(1, 2) ** 2 * Fraction(1, 3) * Fraction(1, 6)
    return {
        "answer": sequence * math.factorial(4) / math.factorial(2),
        "one_sequence": sequence,
        "all_orders": sequence * math.factorial(4),
    }


def next_state() -> dict[str, Fraction]:
    alpha, m = [2, 2, 2], [6, 3, 1]
    first, total = alpha[0] + m[0], sum(alpha) + sum(m)
    return {
        "answer": Fraction(first, total),
        "maximum_likelihood": Fraction(m[0], sum(m)),
        "mode": Fraction(first - 1, total - len(m)),
        "one_pseudo_count": Fraction(first, alpha[0] + sum(m)),
    }
