"""What the live figure of section 2.1.1 should show."""

import numpy as np


def beta_updating(strength, heads, tails):
    """Multiply prior by likelihood and integrate, with no formula for the posterior."""

    def product(mu):
        return (mu * (1 - mu)) ** (strength - 1) * mu**heads * (1 - mu) ** tails

    nodes, weights = np.polynomial.legendre.leggauss(120)
    mu = (nodes + 1) / 2
    p = weights * product(mu) / (weights @ product(mu))
    mean = p @ mu
    shown = {
        "prediction": mean,
        "deviation": np.sqrt(p @ (mu - mean) ** 2),
        "weight": 1 / (1 + (heads + tails) / (2 * strength)),
    }
    peak = product(np.linspace(0, 1, 10_001)).max()
    return shown, ("posterior", lambda at: product(at) / peak)
