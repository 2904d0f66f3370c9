"""Answers, and known slips, for the problems of section 3.1.1."""

from fractions import Fraction


def missing_residual() -> dict[str, Fraction]:
    first, last_input = Fraction(4), 3
    last = first / (last_input - 1)
    return {"answer": last, "middle": -last_input * last, "shared": -first / 2}


def best_intercept() -> dict[str, int]:
    slope, mean_x, mean_t = 3, 2, 10
    return {
        "answer": mean_t - slope * mean_x,
        "mean_target": mean_t,
        "added": mean_t + slope * mean_x,
    }


def one_step() -> dict[str, Fraction]:
    w_0, w_1, eta, x, t = 1, 2, Fraction(1, 10), 3, 5
    step = eta * (t - w_0 - w_1 * x)
    return {"answer": w_1 + step * x, "wrong_sign": w_1 - step * x, "no_feature": w_1 + step}
