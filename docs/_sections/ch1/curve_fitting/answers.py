"""Answers to the problems that close Section 1.1, with the slips that readers make."""

import numpy as np

import prmlbook as pb

CONSTANT, LINE = pb.PolynomialBasis(degree=0), pb.PolynomialBasis(degree=1)


def prediction() -> dict[str, float]:
    line = pb.fit_least_squares([0, 1, 2], [2, 1, 6], basis=LINE)
    ends = pb.fit_least_squares([0, 2], [2, 6], basis=LINE)
    return {
        "answer": float(line(3)),
        "swapped_weights": float(LINE(3) @ line.weights[::-1]),
        "joined_the_ends": float(ends(3)),
    }


def rms_error() -> dict[str, float]:
    t = [1, 2, 4, 5]
    constant = pb.fit_least_squares(range(len(t)), t, basis=CONSTANT)
    return {
        "answer": constant.rms_error(),
        "kept_the_half": float(np.sqrt(constant.error / len(t))),
        "no_root": constant.rms_error() ** 2,
    }


def shrunk_constant() -> dict[str, float]:
    x, t = pb.datasets.three_points()
    return {
        name: float(pb.fit_least_squares(x, t, basis=CONSTANT, penalty=penalty).weights[0])
        for name, penalty in {"answer": 2, "no_penalty": 0, "half_penalty": 1}.items()
    }
