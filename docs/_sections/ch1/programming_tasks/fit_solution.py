import numpy as np


def fit(x: np.ndarray, t: np.ndarray, M: int, penalty: float) -> np.ndarray:
    Phi = x[:, None] ** np.arange(M + 1)  # row n holds the powers of x_n
    A = Phi.T @ Phi + penalty * np.eye(M + 1)
    return np.linalg.solve(A, Phi.T @ t)


x, t = np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 4.0])
print(fit(x, t, 1, 1.0).round(4))
