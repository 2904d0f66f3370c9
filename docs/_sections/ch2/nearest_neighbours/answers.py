"""Answers, and known slips, for the problems of section 2.5.2."""

import math
from fractions import Fraction


def four_readings() -> dict[str, float | Fraction]:
    readings, x, K = [1, 2, 4, 7], 5, 3
    neighbours = sorted(readings, key=lambda reading: abs(reading - x))[:K]
    share, radius = Fraction(K, len(readings)), abs(neighbours[-1] - x)
    return {
        "answer": share / (2 * radius),
        "radius": share / radius,
        "span": share / (max(neighbours) - min(neighbours)),
    }


def in_a_plane() -> dict[str, float | Fraction]:
    share, radius = 5 / 100, 0.2
    return {
        "answer": share / (math.pi * radius**2),
        "no_power": share / (math.pi * radius),
        "square": share / (2 * radius) ** 2,
    }


def unequal_classes() -> dict[str, float | Fraction]:
    size_a, size_b, votes_a, votes_b = map(Fraction, (80, 20, 2, 3))
    return {
        "answer": votes_b / (votes_a + votes_b),
        "no_prior": votes_b / size_b / (votes_a / size_a + votes_b / size_b),
        "prior_twice": votes_b * size_b / (votes_a * size_a + votes_b * size_b),
    }
