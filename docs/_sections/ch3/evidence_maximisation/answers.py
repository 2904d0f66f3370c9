"""Answers, and known slips, for the problems of sections 3.5.2 and 3.5.3."""

from fractions import Fraction


def count_directions() -> dict[str, float | Fraction]:
    eigenvalues, alpha, beta = (0, 1, 9), 2, 2
    gamma = sum(Fraction(beta * value, alpha + beta * value) for value in eigenvalues)
    return {
        "answer": gamma,
        "no_beta": sum(Fraction(value, alpha + value) for value in eigenvalues),
        "prior_share": len(eigenvalues) - gamma,
    }


def next_noise_precision() -> dict[str, Fraction]:
    M, N, gamma, squares = 10, 20, 4, Fraction(2)
    return {
        "answer": (N - gamma) / squares,
        "variance": squares / (N - gamma),
        "all_weights": (N - M) / squares,
        "nothing_subtracted": N / squares,
    }
