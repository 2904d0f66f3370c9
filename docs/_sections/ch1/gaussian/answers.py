"""Answers and known slips for the problems that close section 1.2.4."""

from fractions import Fraction

import prmlbook as pb


def peak_height() -> dict[str, float | Fraction]:
    return {
        "answer": float(pb.Gaussian(mean=5, variance=0.04).pdf(5)),
        "variance_as_deviation": float(pb.Gaussian(mean=5, variance=0.04**2).pdf(5)),
        "mode": float(pb.Gaussian(mean=5, variance=0.04).mean),
    }


def ml_variance() -> dict[str, float | Fraction]:
    sample = [2, 3, 5, 10]
    return {
        "answer": float(pb.fit_gaussian(sample).variance),
        "divided_by_n_minus_one": float(pb.fit_gaussian(sample, unbiased=True).variance),
        "deviation": float(pb.fit_gaussian(sample).std),
    }


def expected_ml_variance() -> dict[str, float | Fraction]:
    # The bias depends on the variance alone, so a two-valued variable gives it exactly.
    def ml_variance_of(heads: int) -> Fraction:
        return Fraction(pb.Discrete({3: heads, -3: 3 - heads}).variance)

    heads = pb.Discrete({0: 1, 1: 3, 2: 3, 3: 1})
    variance = pb.Discrete({3: 1, -3: 1}).variance
    return {
        "answer": heads.expect(ml_variance_of),
        "no_bias": variance,
        "subtracted_one_over_n": variance - Fraction(1, 3),
    }
