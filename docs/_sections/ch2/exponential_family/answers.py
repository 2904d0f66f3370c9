"""Answers, and known slips, for the problems of section 2.4."""

from fractions import Fraction


def softmax_probability() -> dict[str, Fraction]:
    first, second = Fraction(2), Fraction(5)  # the exponentials of the parameters
    return {
        "answer": first / (1 + first + second),
        "no_last_state": first / (first + second),
        "sigmoid": first / (1 + first),
    }


def gaussian_mean() -> dict[str, Fraction]:
    eta_1, eta_2 = Fraction(3), Fraction(-2)
    return {"answer": -eta_1 / (2 * eta_2), "first_parameter": eta_1, "no_half": -eta_1 / eta_2}


def updated_average() -> dict[str, Fraction]:
    nu, chi, N, observed = 4, Fraction(1, 2), 6, Fraction(5)
    total = nu * chi + observed
    return {"answer": total / (nu + N), "total": total, "equal_weights": (chi + observed / N) / 2}
