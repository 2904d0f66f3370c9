"""Answers, and known slips, for the problems of section 3.3."""

from fractions import Fraction


def constant_with_prior_mean() -> dict[str, Fraction]:
    targets, beta = [1, 2, 4], 3

    def mean(prior_mean: int, precision: Fraction) -> Fraction:
        return (precision * prior_mean + beta * sum(targets)) / (precision + beta * len(targets))

    return {
        "answer": mean(4, Fraction(2)),
        "zero_mean": mean(0, Fraction(2)),
        "variance_as_precision": mean(4, Fraction(1, 2)),
        "least_squares": mean(4, Fraction(0)),
    }


def slope_after_a_fourth_point() -> dict[str, Fraction]:
    x = 3
    top, corner, bottom = 4 + 1, 3 + x, 6 + x**2
    determinant = top * bottom - corner**2
    return {
        "answer": Fraction(top, determinant),
        "entry_inverted": Fraction(1, bottom),
        "intercept": Fraction(bottom, determinant),
    }


def matching_penalty() -> dict[str, Fraction]:
    prior_std, noise_std = Fraction(2), Fraction(1, 2)
    alpha, beta = prior_std**-2, noise_std**-2
    return {"answer": alpha / beta, "inverted": beta / alpha, "not_squared": noise_std / prior_std}
