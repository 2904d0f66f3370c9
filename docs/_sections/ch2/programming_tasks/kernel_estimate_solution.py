import numpy as np


def density(x: np.ndarray, data: np.ndarray, h: float) -> float:
    D = len(x)
    squared_distances = ((data - x) ** 2).sum(axis=1)
    kernels = np.exp(-squared_distances / (2 * h**2)) / (2 * np.pi * h**2) ** (D / 2)
    return float(kernels.mean())  # (2.250)


print(f"{density(np.array([2.0]), np.array([[1], [2], [4]]), 1):.3f}")
