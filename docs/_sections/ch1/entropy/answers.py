"""Answers and known slips for the problems on entropy."""

import math

import prmlbook as pb


def _uniform(states: int) -> pb.Discrete:
    return pb.Discrete(dict.fromkeys(range(states), 1))


def three_states() -> dict[str, float]:
    p = pb.Discrete({"a": 2, "b": 1, "c": 1})
    return {
        "answer": pb.entropy(p, base=2),
        "in_nats": pb.entropy(p),
        "unweighted": -sum(math.log2(share) for _, share in p.items()),
        "uniform": pb.entropy(_uniform(3), base=2),
    }


def double_six() -> dict[str, float]:
    die = pb.Discrete(dict.fromkeys(range(1, 7), 1))
    both, one = die.joint(die).pmf((6, 6)), die.pmf(6)
    return {
        "answer": -math.log2(both),
        "one_die": -math.log2(one),
        "multiplied": math.log2(one) ** 2,
        "in_nats": -math.log(both),
    }


def largest_entropy() -> dict[str, float]:
    p = _uniform(10)
    return {
        "answer": pb.entropy(p),
        "in_bits": pb.entropy(p, base=2),
        "one_term": -p.pmf(0) * p.log_pmf(0),
    }
