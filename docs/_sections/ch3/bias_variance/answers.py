"""Answers, and known slips, for the problems of section 3.2."""

from fractions import Fraction

import prmlbook as pb


def squared_bias_of_four_fits() -> dict[str, float | Fraction]:
    truth, y = 2, pb.Discrete.from_samples([2, 3, 5, 6])
    return {
        "answer": (y.mean - truth) ** 2,
        "not_squared": y.mean - truth,
        "variance": y.variance,
        "whole_error": y.expect(lambda value: (value - truth) ** 2),
    }


def loss_from_three_parts() -> dict[str, float | Fraction]:
    bias, variance, sigma = Fraction(-1, 2), Fraction(3, 4), 2
    return {
        "answer": bias**2 + variance + sigma**2,
        "no_noise": bias**2 + variance,
        "bias_not_squared": bias + variance + sigma**2,
        "noise_not_squared": bias**2 + variance + sigma,
    }
