import numpy as np


def re_estimate(Phi: np.ndarray, t: np.ndarray, alpha: float, beta: float) -> list[float]:
    N, M = Phi.shape
    m = np.linalg.solve(alpha * np.eye(M) + beta * Phi.T @ Phi, beta * Phi.T @ t)
    eigenvalues = np.linalg.eigvalsh(beta * Phi.T @ Phi)  # (3.87)
    gamma = np.sum(eigenvalues / (alpha + eigenvalues))  # (3.91)
    residuals = t - Phi @ m
    return [gamma / (m @ m), (N - gamma) / (residuals @ residuals)]  # (3.92), (3.95)


Phi, t = np.array([[1.0, 0], [1, 1], [1, 2]]), np.array([1.0, 2, 4])
alpha, beta = 1.0, 1.0
for step in range(1, 7):
    alpha, beta = re_estimate(Phi, t, alpha, beta)
    print(f"round {step}: alpha = {alpha:.3f}, beta = {beta:.3f}")
