import math

import numpy as np


def beta_density(mu: float, a: float, b: float) -> float:
    log_constant = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
    log_shape = (a - 1) * np.log(mu) + (b - 1) * np.log(1 - mu)
    return float(np.exp(log_constant + log_shape))  # (2.13)


print(f"{beta_density(0.5, 100, 100):.2f}")
