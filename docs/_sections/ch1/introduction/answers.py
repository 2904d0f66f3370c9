"""Answers, and known slips, for the problems of the introduction."""

from fractions import Fraction


def components() -> dict[str, int]:
    rows, columns, colours = 20, 30, 3
    return {"answer": rows * columns * colours, "one_colour": rows * columns}


def error_to_report() -> dict[str, Fraction]:
    N, wrong, N_test, wrong_test = 800, 8, 200, 14
    return {
        "answer": Fraction(wrong_test, N_test),
        "training_error": Fraction(wrong, N),
        "pooled": Fraction(wrong + wrong_test, N + N_test),
    }
