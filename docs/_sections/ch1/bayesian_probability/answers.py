"""Answers, and known slips, for the problems of section 1.2.3."""

from fractions import Fraction

import prmlbook as pb


def clinic() -> dict[str, float | Fraction]:
    prior = pb.Discrete({"ill": 1, "well": 9})
    positive = {"ill": Fraction(99, 100), "well": Fraction(1, 50)}
    posterior = prior.update(positive.get)
    return {
        "answer": posterior.pmf("ill"),
        "likelihood": positive["ill"],
        "joint": positive["ill"] * prior.pmf("ill"),
        "odds": posterior.pmf("ill") / posterior.pmf("well"),
    }


def next_toss() -> dict[str, float | Fraction]:
    prior = pb.Density(lambda w: 1, low=0, high=1)
    evidence = prior.expect(lambda w: w**2)
    posterior = pb.Density(lambda w: w**2 / evidence, low=0, high=1)
    return {
        "answer": posterior.mean,
        "mode": posterior.mode,
        "prior_mean": prior.mean,
        "not_normalised": prior.expect(lambda w: w * w**2),
    }
