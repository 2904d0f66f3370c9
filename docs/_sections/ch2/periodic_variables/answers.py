"""Answers, and known slips, for the problems of section 2.3.8."""

import math

import numpy as np

import prmlbook as pb


def bedtime() -> dict[str, float]:
    hours, per_hour = np.array([22, 4]), 2 * math.pi / 24
    direction = pb.fit_von_mises(hours * per_hour).direction
    return {"answer": round(direction / per_hour, 9), "ordinary_mean": float(hours.mean())}


def resultant_length() -> dict[str, float]:
    angles = np.radians([0, 120])
    length = round(pb.fit_von_mises(angles).resultant_length, 9)
    return {"answer": length, "not_averaged": len(angles) * length, "squared": length**2}


def peak_to_trough() -> dict[str, float]:
    density = pb.VonMises(direction=0, concentration=1.5)
    peak, side, trough = (float(density.pdf(angle)) for angle in (0, math.pi / 2, math.pi))
    return {
        "answer": peak / trough,
        "quarter_turn": peak / side,
        "logarithm": math.log(peak / trough),
    }
