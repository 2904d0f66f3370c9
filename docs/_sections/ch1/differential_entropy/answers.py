"""Answers and known slips for the problems on differential and conditional entropy."""

import math

import prmlbook as pb


def gaussian_entropy() -> dict[str, float]:
    p = pb.Gaussian(mean=5, variance=9)
    return {
        "answer": pb.entropy(p),
        "std_for_variance": pb.entropy(pb.Gaussian(mean=5, variance=3)),
        "without_the_one": pb.entropy(p) - 1 / 2,
        "in_bits": pb.entropy(p, base=2),
    }


def stretched() -> dict[str, float]:
    def scaled_by(factor: float) -> float:
        # Any density of entropy 1 will do, and the uniform one of width e has it.
        width = abs(factor) * math.e
        return pb.entropy(pb.Density(lambda _: 1 / width, 0, width))

    return {
        "answer": scaled_by(-4),
        "unchanged": scaled_by(1),
        "subtracted": scaled_by(1 / 4),
        "squared": scaled_by(16),
    }


def remaining_entropy() -> dict[str, float]:
    after = {"heads": pb.Discrete({1: 1}), "tails": pb.Discrete(dict.fromkeys(range(1, 5), 1))}
    joint = pb.Discrete({"heads": 1, "tails": 1}).joint(lambda side: after[side])
    return {
        "answer": pb.conditional_entropy(joint, given=0, base=2),
        "unweighted": sum(pb.entropy(y, base=2) for y in after.values()),
        "marginal": pb.entropy(joint.marginal(1), base=2),
        "reversed": pb.conditional_entropy(joint, given=1, base=2),
    }
