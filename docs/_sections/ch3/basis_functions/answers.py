"""Answers, and known slips, for the problems of section 3.1."""

from math import comb, exp


def count_weights() -> dict[str, int]:
    D = 3
    M = 1 + 2 * D + comb(D, 2)
    return {"answer": M, "no_constant": M - 1, "both_orders": M + comb(D, 2), "order": 2}


def bump_height() -> dict[str, float]:
    w_0, w_1, centre, s, x = 1, 3, 1, 2, 5
    bump = exp(-((x - centre) ** 2) / (2 * s**2))
    return {
        "answer": w_0 + w_1 * bump,
        "width_not_squared": w_0 + w_1 * exp(-((x - centre) ** 2) / (2 * s)),
        "no_constant": w_1 * bump,
    }


def far_right() -> dict[str, int]:
    w_0, w_1, w_2 = 2, 5, -1
    return {"answer": w_0 + w_1 + w_2, "left": w_0, "no_constant": w_1 + w_2}
