"""Answers to the problems that end section 1.4, each with its known slips."""

from fractions import Fraction
from math import comb, sqrt

import prmlbook as pb


def outer_shell() -> dict[str, float | Fraction]:
    D, epsilon = 10, 0.05
    radius = pb.Density(lambda r: D * r ** (D - 1), low=0, high=1)
    return {
        "answer": radius.probability(1 - epsilon, 1),
        "inner_ball": radius.probability(0, 1 - epsilon),
        "linear": D * epsilon,
    }


def quadratic_terms() -> dict[str, float | Fraction]:
    D, M = 5, 2
    return {
        "answer": comb(D + M, M),
        "with_repeats": sum(D**m for m in range(M + 1)),
        "top_order_only": comb(D + M - 1, M),
    }


def likeliest_radius() -> dict[str, float | Fraction]:
    D, coordinate = 10, pb.Gaussian(mean=0, variance=4)
    return {
        "answer": float(coordinate.std) * sqrt(D - 1),
        "origin": float(coordinate.mean),
        "used_variance": float(coordinate.variance) * sqrt(D - 1),
        "large_d": float(coordinate.std) * sqrt(D),
    }
