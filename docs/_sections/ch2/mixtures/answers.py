"""Answers, and known slips, for the problems of section 2.3.9."""

from fractions import Fraction

import prmlbook as pb


def responsibility() -> dict[str, Fraction]:
    weight, first, second = Fraction(1, 4), Fraction(6, 10), Fraction(1, 10)
    return {
        "answer": weight * first / (weight * first + (1 - weight) * second),
        "no_weights": first / (first + second),
        "not_normalised": weight * first,
        "prior": weight,
    }


def spread() -> dict[str, float]:
    variance = 4
    parts = [pb.Gaussian(mean=mean, variance=variance) for mean in (0, 6)]
    return {
        "answer": float(pb.GaussianMixture(weights=[0.5, 0.5], components=parts).variance),
        "within_only": variance,
        "averaged_variables": variance / 2,
    }


def free_parameters() -> dict[str, int]:
    K, D = 3, 2
    each = D + D * (D + 1) // 2
    return {
        "answer": K * each + K - 1,
        "all_weights": K * each + K,
        "not_symmetric": K * (D + D * D) + K - 1,
    }
