import numpy as np


def variances(Phi: np.ndarray, new: np.ndarray, alpha: float, beta: float) -> np.ndarray:
    precision = alpha * np.eye(Phi.shape[1]) + beta * Phi.T @ Phi  # (3.54)
    S_phi = np.linalg.solve(precision, new.T).T
    return 1 / beta + (new * S_phi).sum(axis=1)  # (3.59)


Phi = np.array([[1.0, 0], [1, 1], [1, 2]])
print(variances(Phi, np.array([[1.0, 1], [1, 3]]), 1, 1).round(3))
