"""What the live figure of section 3.3 should show."""

import numpy as np


def arriving_points(N, alpha, beta):
    """Sum prior times likelihood on a grid of weights, with no formula for the posterior."""
    rng = np.random.default_rng(9)
    inputs = rng.uniform(-1, 1, 20)
    targets = -0.3 + 0.5 * inputs + rng.normal(0, 0.2, 20)
    w0, w1 = np.meshgrid(*[np.linspace(-4, 4, 401)] * 2)
    exponent = alpha * (w0**2 + w1**2)
    for x, t in list(zip(inputs, targets, strict=True))[: int(N)]:
        exponent += beta * (t - w0 - w1 * x) ** 2
    mass = np.exp((exponent.min() - exponent) / 2)
    shown = {}
    for name, w in {"intercept": w0, "slope": w1}.items():
        shown[name] = np.average(w, weights=mass)
        shown[f"{name}_std"] = np.average((w - shown[name]) ** 2, weights=mass) ** 0.5
    return shown, ("mean", lambda at: shown["intercept"] + shown["slope"] * at)
