"""Answers, and known slips, for the problems of section 3.3.3."""

from fractions import Fraction


def corrected_reading() -> dict[str, Fraction]:
    first, second, third = Fraction(-1, 5), Fraction(2, 5), Fraction(1)
    before, change = first * 1 + second * 2 + third * 4, first * (3 - 1)
    return {"answer": before + change, "wrong_sign": before - change, "unchanged": before}


def constant_kernel_sum() -> dict[str, Fraction]:
    N, alpha, beta = 4, 2, 3
    variance = Fraction(1, alpha + beta * N)
    return {
        "answer": N * beta * variance,
        "flat_prior": N * Fraction(1, N),
        "one_value": beta * variance,
        "no_beta": N * variance,
    }


def variance_from_kernel() -> dict[str, Fraction]:
    k, noise = Fraction(1, 2), Fraction(1, 4)
    return {"answer": k * noise + noise, "curve_only": k * noise, "not_divided": k + noise}
