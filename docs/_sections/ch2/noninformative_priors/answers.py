"""Answers, and known slips, for the problems of section 2.4.3."""

import math
from fractions import Fraction


def small_cube() -> dict[str, float | Fraction]:
    side, longest = Fraction(2), 3
    return {
        "answer": side**3 / longest**3,
        "flat_in_side": side / longest,
        "not_converted": side / longest**3,
    }


def first_decade() -> dict[str, float | Fraction]:
    low, cut, high = 1, 10, 1000
    return {
        "answer": Fraction(math.log10(cut / low)) / Fraction(math.log10(high / low)),
        "flat": Fraction(cut - low, high - low),
        "not_normalised": math.log(cut / low),
    }


def flat_prior_variance() -> dict[str, float | Fraction]:
    N, variance = 4, Fraction(12)
    return {"answer": variance / N, "one_reading": variance, "one_fewer": variance / (N - 1)}
