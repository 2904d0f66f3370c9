"""Answers to the problems that end section 1.5.4, each with its known slips."""

from fractions import Fraction

import prmlbook as pb


def corrected_posterior() -> dict[str, float | Fraction]:
    reported = pb.Discrete({1: 8, 2: 2})
    training, real = pb.Discrete({1: 1, 2: 1}), pb.Discrete({1: 1, 2: 9})
    return {
        "answer": reported.update(lambda k: real.pmf(k) / training.pmf(k)).pmf(1),
        "not_normalised": reported.pmf(1) * real.pmf(1) / training.pmf(1),
        "inverted": reported.update(lambda k: training.pmf(k) / real.pmf(k)).pmf(1),
    }


def combined_posterior() -> dict[str, float | Fraction]:
    prior, each = pb.Discrete({1: 2, 2: 8}), pb.Discrete({1: 1, 2: 1})
    return {
        "answer": each.update(lambda k: each.pmf(k) / prior.pmf(k)).pmf(1),
        "prior_twice": each.update(each.pmf).pmf(1),
        "product": each.pmf(1) ** 2,
    }
