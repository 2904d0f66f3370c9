"""Answers, and known slips, for the problems of section 1.2.2."""

import math
from fractions import Fraction

import prmlbook as pb


def prize_variance() -> dict[str, float | Fraction]:
    prize = pb.Discrete({0: 2, 2: 1, 6: 1})
    mean_square = prize.expect(lambda x: x**2)
    return {
        "answer": prize.variance,
        "mean_square": mean_square,
        "mean_not_squared": mean_square - prize.mean,
        "standard_deviation": math.sqrt(prize.variance),
    }


def fruit_covariance() -> dict[str, float | Fraction]:
    joint = pb.Discrete.from_counts([[45, 15], [10, 30]])
    return {
        "answer": joint.covariance(),
        "not_centred": joint.expect(math.prod),
        "assumed_independent": joint.marginal(0).joint(joint.marginal(1)).covariance(),
    }


def difference_of_dice() -> dict[str, float | Fraction]:
    x = z = pb.Discrete(dict.fromkeys(range(1, 7), 1))
    return {
        "answer": x.joint(z).map(lambda dice: dice[0] - dice[1]).variance,
        "subtracted": x.variance - z.variance,
        "added_deviations": (math.sqrt(x.variance) + math.sqrt(z.variance)) ** 2,
    }
