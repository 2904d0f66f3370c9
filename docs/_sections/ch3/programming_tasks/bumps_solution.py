import numpy as np


def weights(x: np.ndarray, t: np.ndarray, centres: np.ndarray, s: float) -> np.ndarray:
    bumps = np.exp(-((x[:, None] - centres) ** 2) / (2 * s**2))  # (3.4)
    Phi = np.column_stack([np.ones(len(x)), bumps])  # (3.16)
    A = 0.1 * np.eye(Phi.shape[1]) + Phi.T @ Phi
    return np.linalg.solve(A, Phi.T @ t)  # (3.28)


x, t = np.array([0.0, 1, 2]), np.array([1.0, 2, 4])
print(weights(x, t, np.array([0.0, 2]), 1).round(3))
