"""What the live figure of section 2.3.7 should show."""

import numpy as np
from scipy import optimize, stats


def moving_outlier(outlier, nu):
    """A direct search of SciPy's likelihood, with no reweighting."""
    x = np.array([-1.8, -1.1, -0.7, -0.3, -0.1, 0.2, 0.4, 0.6, 1.2, 1.6, outlier])

    def loss(parameters):
        return -stats.t.logpdf(x, nu, parameters[0], np.exp(parameters[1])).sum()

    location, log_scale = optimize.minimize(loss, [0, 0], jac="3-point", tol=1e-8).x
    scale = np.exp(log_scale)
    # The weight is the posterior mean of the factor that multiplies the precision.
    posterior = stats.gamma((nu + 1) / 2, scale=2 / (nu + ((outlier - location) / scale) ** 2))
    readouts = {"mean": x.mean(), "location": location, "weight": posterior.mean()}
    return readouts, ("student", stats.t(nu, location, scale).pdf)
