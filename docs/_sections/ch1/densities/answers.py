"""Answers, and known slips, for the problems of section 1.2.1."""

from fractions import Fraction

import prmlbook as pb

DART = pb.Density(lambda x: 2 * x, low=0, high=1)


def middle_ring() -> dict[str, float | Fraction]:
    a, b = 0.2, 0.6
    return {
        "answer": DART.probability(a, b),
        "heights": DART.pdf(b) - DART.pdf(a),
        "width": b - a,
    }


def larger_board() -> dict[str, float | Fraction]:
    p_y = DART.change_variable(lambda y: y / 4, lambda y: 1 / 4, low=0, high=4)
    return {
        "answer": p_y.pdf(3),
        "no_jacobian": DART.pdf(3 / 4),
        "upside_down": DART.pdf(3 / 4) * 4,
    }
