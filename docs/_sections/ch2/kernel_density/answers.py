"""Answers, and known slips, for the problems of sections 2.5 and 2.5.1."""

import math
from fractions import Fraction

import prmlbook as pb


def bar_height() -> dict[str, float | Fraction]:
    N, count, width = 200, 30, Fraction(1, 20)
    return {
        "answer": count / (N * width),
        "fraction": Fraction(count, N),
        "per_length": count / width,
    }


def square_window() -> dict[str, float | Fraction]:
    share, side = Fraction(8, 100), Fraction(1, 2)
    return {"answer": share / side**2, "side": share / side, "fraction": share}


def gaussian_kernels() -> dict[str, float | Fraction]:
    readings = [1, 2, 4]
    estimate = float(pb.KernelDensity(readings, width=2).pdf(2))
    return {
        "answer": estimate,
        "summed": len(readings) * estimate,
        "variance": float(pb.KernelDensity(readings, width=math.sqrt(2)).pdf(2)),
    }
