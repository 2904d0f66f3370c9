"""What the live figure of section 3.2 should show."""

import numpy as np


def bias_and_variance(ln_lambda, noise):
    """Shrink the targets along the eigenvectors of the Gram matrix, and never find weights."""
    x = np.linspace(0, 1, 25)
    truth = np.sin(2 * np.pi * x)
    targets = truth + np.random.default_rng(0).normal(0, noise, (25, 100)).T
    bumps = np.exp(-((x[:, None] - np.linspace(0, 1, 24)) ** 2) / (2 * 0.04**2))
    values, vectors = np.linalg.eigh(1 + bumps @ bumps.T)

    def errors(at):
        return targets @ vectors * (values / (values + np.exp(at))) @ vectors.T - truth

    def total(at):
        return np.mean(errors(at) ** 2)

    bias_sq = np.mean(errors(ln_lambda).mean(axis=0) ** 2)
    shown = {"bias_sq": bias_sq, "variance": total(ln_lambda) - bias_sq, "total": total(ln_lambda)}
    return shown, ("sum_curve", np.vectorize(total))
