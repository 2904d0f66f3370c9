"""Answers, and known slips, for the problems of section 3.1.5."""

from fractions import Fraction


def count_weights() -> dict[str, int]:
    K, gaussians = 4, 9
    return {"answer": (gaussians + 1) * K, "shared": gaussians + 1, "no_constant": gaussians * K}


def shared_noise() -> dict[str, Fraction]:
    N, squares = 5, [3, 1]
    variance = Fraction(sum(squares), N * len(squares))
    return {"answer": variance, "points_only": Fraction(sum(squares), N), "precision": 1 / variance}
