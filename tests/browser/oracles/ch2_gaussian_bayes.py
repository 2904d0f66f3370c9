"""What the live figure of section 2.3.6 should show."""

import numpy as np
from scipy import stats


def learning_a_mean(N, prior_variance, noise_variance):
    """Prior times likelihood on a fine grid, with no use of conjugacy."""
    x = np.random.default_rng(0).normal(0.8, noise_variance**0.5, int(N))
    mu, step = np.linspace(-12, 12, 4801, retstep=True)

    def product(at):
        likelihood = stats.norm.pdf(x, np.asarray(at)[..., None], noise_variance**0.5).prod(axis=-1)
        return stats.norm.pdf(at, 0, prior_variance**0.5) * likelihood

    total = product(mu).sum()
    mass = product(mu) / total
    mean = mass @ mu
    readouts = {
        "mean": mean,
        "deviation": np.sqrt(mass @ (mu - mean) ** 2),
        # The prior mean is zero, so the weight is the share of the way to the sample mean.
        "weight": mean / x.mean() if N else 0,
    }
    return readouts, ("posterior", lambda at: product(at) / (total * step))
