"""Answers to the problems that close Section 1.3, with the slips that readers make."""

import prmlbook as pb


def leave_one_out() -> dict[str, float]:
    scores = pb.leave_one_out([0, 1, 2], [0, 3, 6], bases=[pb.PolynomialBasis(degree=0)])
    return {
        "answer": scores.rms_error**2,
        "training_error": scores.curve.rms_error() ** 2,
        "took_the_root": scores.rms_error,
    }


def aic() -> dict[str, float]:
    basis = pb.PolynomialBasis(degree=3)
    cubic = pb.fit_least_squares(*pb.datasets.sine(100), basis=basis)
    return {
        "answer": cubic.aic,
        "used_the_order": cubic.log_likelihood - basis.degree,
        "forgot_beta": cubic.log_likelihood - len(cubic.weights),
        "other_convention": -2 * cubic.aic,
    }
