import numpy as np


def fill_gaps(x: np.ndarray, mu: np.ndarray, Sigma: np.ndarray) -> np.ndarray:
    a, b = np.isnan(x), ~np.isnan(x)
    Sigma_ab, Sigma_bb = Sigma[np.ix_(a, b)], Sigma[np.ix_(b, b)]
    filled = x.copy()
    filled[a] = mu[a] + Sigma_ab @ np.linalg.solve(Sigma_bb, x[b] - mu[b])  # (2.81)
    return filled


Sigma = np.array([[2.0, 1], [1, 2]])
print(fill_gaps(np.array([np.nan, 3]), np.zeros(2), Sigma))
