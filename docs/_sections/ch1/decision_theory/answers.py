"""Answers to the problems that end sections 1.5.1 to 1.5.3, each with its known slips."""

from fractions import Fraction

import prmlbook as pb


def treatment_threshold() -> dict[str, float | Fraction]:
    def tie(miss: int, false_alarm: int) -> Fraction:
        # The decisions tie when the odds of illness are false_alarm : miss.
        return pb.Discrete({"ill": false_alarm, "well": miss}).pmf("ill")

    return {
        "answer": tie(9, 1),
        "transposed": tie(1, 9),
        "odds": tie(9, 1) / tie(1, 9),
        "ignored_losses": tie(1, 1),
    }


def least_error() -> dict[str, float | Fraction]:
    joint = pb.Discrete({(1, "C1"): 15, (1, "C2"): 20, (0, "C1"): 5, (0, "C2"): 60})

    def error(rule: dict[int, str]) -> Fraction:
        return joint.probability(lambda case: rule[case[0]] != case[1])

    best = {x: pb.decide(joint.conditional(0, x)) for x in (0, 1)}
    likeliest = {
        x: pb.decide(pb.Discrete({k: joint.conditional(1, k).pmf(x) for k in ("C1", "C2")}))
        for x in (0, 1)
    }
    return {"answer": error(best), "used_likelihood": error(likeliest), "correct": 1 - error(best)}


def loss_with_rejection() -> dict[str, float | Fraction]:
    cost = Fraction(1, 4)
    best_class = min(pb.expected_loss(pb.Discrete({1: 6, 2: 3, 3: 1})).values())
    return {"answer": min(best_class, cost), "never_rejected": best_class, "threshold": 1 - cost}
