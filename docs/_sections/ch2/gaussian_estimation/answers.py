"""Answers, and known slips, for the problems of sections 2.3.4 and 2.3.5."""

from fractions import Fraction

import prmlbook as pb


def off_diagonal() -> dict[str, float | Fraction]:
    points = pb.Discrete.from_samples([(0, 0), (1, 3), (5, 3)])
    return {
        "answer": points.covariance(),
        "unbiased": points.covariance() * Fraction(3, 2),
        "not_centred": points.expect(lambda x: x[0] * x[1]),
    }


def next_mean() -> dict[str, float | Fraction]:
    count, mean, x = 9, Fraction(5), 8
    return {
        "answer": mean + (x - mean) / (count + 1),
        "old_count": mean + (x - mean) / count,
        "halfway": (mean + x) / 2,
        "wrong_sign": mean - (x - mean) / (count + 1),
    }


def next_variance() -> dict[str, float | Fraction]:
    N, variance, r = 4, Fraction(4), Fraction(9 - 5)
    updated = (variance + r**2 / N) * (N - 1) / N
    return {
        "answer": updated,
        "known_mean": variance + (r**2 - variance) / N,
        "unbiased": updated * N / (N - 1),
    }
