"""Answers and known slips for the problems on divergence and mutual information."""

import prmlbook as pb


def coin_divergence() -> dict[str, float]:
    p, q = pb.Discrete({"H": 9, "T": 1}), pb.Discrete({"H": 1, "T": 1})
    return {
        "answer": pb.kl_divergence(p, q),
        "reversed": pb.kl_divergence(q, p),
        "cross_entropy": -p.expect(q.log_pmf),
        "wrong_sign": -pb.kl_divergence(p, q),
    }


def gaussian_divergence() -> dict[str, float]:
    p, q = pb.Gaussian(mean=0, variance=1), pb.Gaussian(mean=2, variance=4)
    return {
        "answer": pb.kl_divergence(p, q),
        "reversed": pb.kl_divergence(q, p),
        "variance_for_std": pb.kl_divergence(p, pb.Gaussian(mean=2, variance=16)),
        "same_mean": pb.kl_divergence(p, pb.Gaussian(mean=0, variance=4)),
    }


def noisy_wire() -> dict[str, float]:
    wire = pb.Discrete.from_counts([[9, 1], [1, 9]])
    return {
        "answer": pb.mutual_information(wire, base=2),
        "conditional": pb.conditional_entropy(wire, given=0, base=2),
        "share_correct": float(wire.probability(lambda pair: pair[0] == pair[1])),
        "in_nats": pb.mutual_information(wire),
    }
