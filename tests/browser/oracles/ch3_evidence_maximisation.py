"""What the live figure of section 3.5.3 should show."""

import numpy as np
from scipy import stats


def evidence_peak(ln_alpha, N):
    """Work with the covariance of the targets, and never with the posterior precision."""
    x = np.linspace(0, 1, int(N))
    t = np.sin(2 * np.pi * x) + np.random.default_rng(192).normal(0, 0.3, len(x))
    bumps = np.exp(-((x[:, None] - np.linspace(0, 1, 9)) ** 2) / (2 * 0.1**2))
    gram = 1 + bumps @ bumps.T

    def covariance(at):
        return np.eye(len(x)) / 11.1 + gram / np.exp(at)

    def log_evidence(at):
        return stats.multivariate_normal(cov=covariance(at)).logpdf(t)

    dual = np.linalg.solve(covariance(ln_alpha), t) / np.exp(ln_alpha)
    gamma = np.trace(np.linalg.solve(covariance(ln_alpha), gram)) / np.exp(ln_alpha)
    shown = {
        "log_evidence": log_evidence(ln_alpha),
        "effective": gamma,
        "next_ln_alpha": np.log(gamma / (dual @ gram @ dual)),
    }
    return shown, ("evidence_curve", np.vectorize(log_evidence))
