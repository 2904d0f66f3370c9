"""Fits chosen to break float64, shared by the tests and the accuracy table."""

from typing import NamedTuple

import numpy as np

import prmlbook as pb
from tests.benchmarks.reference import Reference, correct_digits


class Case(NamedTuple):
    x: np.ndarray
    t: np.ndarray
    basis: object
    alpha: float = 0.0  # 0 for least squares
    beta: float = 1.0
    digits: int = 300  # for the reference

    def reference(self):
        return Reference(*self)

    def grids(self):
        """At the data, between them, and beyond them: each is judged by its own largest value."""
        low, high = self.x.min(), self.x.max()
        width = high - low or 1.0
        return self.x[:3], np.linspace(low, high, 8), np.array([low - width / 2, high + width])


def wave(u, noise=0.3):
    return np.sin(6 * u) + np.random.default_rng(0).normal(0, noise, len(u))


def years(degree, alpha=5e-3, beta=11.1, count=66):
    u = np.linspace(0, 1, count)
    return Case(1959 + 65 * u, 316 + 100 * u**2 + wave(u), pb.PolynomialBasis(degree), alpha, beta)


def _cases():
    rng = np.random.default_rng(1)
    nine, three = pb.PolynomialBasis(9), pb.PolynomialBasis(3)
    u, many = np.linspace(0, 1, 20), rng.uniform(size=1500)
    t, few = wave(u), u[::4]
    cluster = np.append(1e-9 * u[1:], 1.0)
    bell, skewed = rng.normal(0.5, 0.15, 1500), rng.lognormal(size=600)
    repeats = rng.integers(12, size=1500) / 11

    def bumps(x):
        return np.exp(-((x[:, None] - np.linspace(0, 1, 12)) ** 2) / (2 * 0.25**2))

    return {
        "one cluster and an outlier": Case(cluster, t, nine),
        "one cluster and an outlier, prior": Case(cluster, t, nine, 1e-8, 10),
        "two clusters": Case(np.round(u) + 1e-6 * u, t, nine),
        "twelve decades": Case(np.geomspace(1e-12, 1, 20), t, nine),
        "huge x": Case(1e25 * u, t, nine, digits=700),
        "tiny x": Case(1e-25 * u, t, nine, digits=700),
        "timestamps": Case(1.7e9 + 60 * u, t, nine, 5e-3, 11.1),
        "rescaled timestamps": Case(
            1.7e9 + 60 * u, t, pb.PolynomialBasis(9, domain=(1.7e9, 1.7e9 + 61)), 5e-3, 11.1
        ),
        "offset in t": Case(u, 1e12 + t, nine),
        "offset in t, prior": Case(u, 1e12 + t, nine, 1e-30, 11.1),
        "huge t": Case(u, 1e150 * t, nine),
        "tiny t": Case(u, 1e-200 * t, nine),
        "nearly exact": Case(u, np.exp(u), nine),
        "five points, ten weights": Case(few, wave(few), nine, 5e-3, 11.1),
        "five years, ten weights": Case(2000 + 20 * few, wave(few), nine, 5e-3, 11.1),
        "one point": Case(np.array([2012.0]), np.array([3.0]), nine, 1, 1),
        "constant x": Case(np.full(20, 2012.0), t, nine, 1, 1),
        "repeated x": Case(np.round(4 * u), t, pb.PolynomialBasis(4)),
        "vanishing prior": Case(few, wave(few), nine, 1e-100, 1e100, 700),
        "overwhelming prior": Case(u, t, nine, 1e100, 1e-20),
        "degree 20": Case(many[:30], wave(many[:30]), pb.PolynomialBasis(20)),
        "overlapping bumps": Case(u, t, bumps),
        "overlapping bumps, prior": Case(few, wave(few), bumps, 1e-6, 100),
        "many years": years(9, count=1500),
        "many, bell-shaped x": Case(bell, wave(bell), pb.PolynomialBasis(6)),
        "many, skewed x": Case(skewed, wave(skewed), nine),
        "many, repeated x": Case(repeats, wave(repeats), three, 1, 1),
        "many, offset and little noise": Case(many, 1e6 + many + 1e-7 * wave(many), three),
    }


CASES = _cases()


def measure(case):
    """The correct digits in each thing that the fit reports."""
    true, grids = case.reference(), case.grids()
    digits = {}
    if case.alpha:
        fit = pb.fit_bayesian(case.x, case.t, basis=case.basis, alpha=case.alpha, beta=case.beta)
        curve = fit.map_curve
        digits["deviation"] = min(correct_digits(fit.predictive(g).std, true.std(g)) for g in grids)
        digits["covariance"] = correct_digits(fit.weights.covariance, true.S)
        digits["evidence"] = correct_digits(fit.log_evidence, true.log_evidence())
    else:
        curve = pb.fit_least_squares(case.x, case.t, basis=case.basis)
    digits["mean"] = min(correct_digits(curve(g), true.mean(g)) for g in grids)
    digits["weights"] = correct_digits(curve.weights, true.weights)
    digits["each weight"] = correct_digits(curve.weights, true.weights, each=True)
    digits["error"] = correct_digits(curve.rms_error(), true.rms_error())
    return digits
