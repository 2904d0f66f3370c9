"""What the figure with the reader's own points should show."""

import numpy as np
from scipy import stats


def own_points(s, alpha, beta, x=(0.1, 0.25, 0.7), t=(0.5, 1.0, -0.9)):
    """Condition the joint Gaussian of the targets, with no weights in sight."""

    def kernel(a, b):
        bumps = [
            np.exp(-(np.subtract.outer(v, np.arange(9) / 8) ** 2) / (2 * s**2)) for v in (a, b)
        ]
        return (1 + bumps[0] @ bumps[1].T) / alpha

    C = kernel(x, x) + np.eye(len(x)) / beta
    shown = {
        "count": len(x),
        "gamma": np.trace(np.linalg.solve(C, kernel(x, x))),
        "evidence": stats.multivariate_normal(cov=C).logpdf(t),
    }
    return shown, ("mean", lambda at: kernel(at, x) @ np.linalg.solve(C, t))
