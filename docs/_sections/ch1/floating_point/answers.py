"""Answers to the problems on floating point, with the slips that readers make."""

import numpy as np

import prmlbook as pb


def shifted_variance() -> dict[str, float]:
    offsets = np.array([1, 3, 8])
    return {
        "answer": float(pb.fit_gaussian(10**9 + offsets).variance),
        "divided_by_two": float(pb.fit_gaussian(10**9 + offsets, unbiased=True).variance),
        "not_centred": float(np.mean(offsets**2)),
    }


def digits_left() -> dict[str, float]:
    Phi = np.diag([1e5, 1])
    lost = float(np.log10(np.linalg.cond(Phi.T @ Phi)))
    return {
        "answer": 16 - lost,
        "not_squared": 16 - float(np.log10(np.linalg.cond(Phi))),
        "digits_lost": lost,
    }
