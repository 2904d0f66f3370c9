"""What the live figure of section 2.3.1 should show."""

import numpy as np
from scipy import stats


def conditional_slice(variance, covariance, observed):
    """Sum the joint density on a grid, with no formula for a conditional or a marginal."""
    joint = stats.multivariate_normal(cov=[[variance, covariance], [covariance, 2]])
    x = np.linspace(-15, 15, 151)

    def on_slice(at):
        return joint.pdf(np.stack(np.broadcast_arrays(at, observed), axis=-1))

    mean = np.average(x, weights=on_slice(x))
    marginal = joint.pdf(np.dstack(np.meshgrid(x, x))).sum(axis=0)
    shown = {
        "conditional_mean": mean,
        "conditional_variance": np.average((x - mean) ** 2, weights=on_slice(x)),
        "marginal_variance": np.average(x**2, weights=marginal),
    }
    area = on_slice(x).sum() * (x[1] - x[0])
    return shown, ("conditional", lambda at: on_slice(at) / area)
