"""Answers, and known slips, for the problems of section 2.3.7."""

from fractions import Fraction

import prmlbook as pb


def variance_of_t() -> dict[str, float | Fraction]:
    a, b = 3, 6
    precision = a / b
    return {
        "answer": float(pb.StudentT(precision=precision, degrees_of_freedom=2 * a).variance),
        "inverse_precision": 1 / precision,
        "shape_as_freedom": float(pb.StudentT(precision=precision, degrees_of_freedom=a).variance),
    }


def weight_of_a_reading() -> dict[str, float | Fraction]:
    mu, precision, nu, x = 1, 2, 4, 5
    return {
        "answer": Fraction(nu + 1, nu + precision * (x - mu) ** 2),
        "not_squared": Fraction(nu + 1, nu + precision * (x - mu)),
        "divided": (nu + 1) / (nu + Fraction((x - mu) ** 2, precision)),
    }


def cauchy_height() -> dict[str, float | Fraction]:
    x = 3
    cauchy, gaussian = pb.StudentT(degrees_of_freedom=1), pb.Gaussian()
    ratio = float(cauchy.pdf(x) / cauchy.pdf(0))
    return {
        "answer": ratio,
        "half_exponent": ratio**0.5,
        "gaussian": float(gaussian.pdf(x) / gaussian.pdf(0)),
    }
