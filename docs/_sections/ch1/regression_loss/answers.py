"""Answers to the problems that end section 1.5.5, each with its known slips."""

from fractions import Fraction

import prmlbook as pb

_TARGET = pb.Discrete({1: 45, 2: 35, 10: 20})
# The absolute loss is piecewise linear, so it is least at one of the target's own values.
_MEDIAN = pb.decide(_TARGET, [[abs(y - t) for y in _TARGET.outcomes] for t in _TARGET.outcomes])


def squared_prediction() -> dict[str, float | Fraction]:
    return {
        "answer": _TARGET.mean,
        "median": _MEDIAN,
        "mode": _TARGET.mode,
        "unweighted": pb.Discrete.from_samples(_TARGET.outcomes).mean,
    }


def absolute_prediction() -> dict[str, float | Fraction]:
    return {"answer": _MEDIAN, "mean": _TARGET.mean, "mode": _TARGET.mode}


def total_loss() -> dict[str, float | Fraction]:
    gap, std = Fraction(2, 5), Fraction(3, 10)
    # Any noise with this standard deviation gives the same loss.
    noise = pb.Discrete({-std: 1, std: 1})
    return {
        "answer": noise.expect(lambda t: (gap - t) ** 2),
        "no_noise": gap**2,
        "added_first": (gap + std) ** 2,
    }
