import numpy as np


def decompose(fits: np.ndarray, h: np.ndarray) -> list[float]:
    average = fits.mean(axis=0)  # (3.45)
    squared_bias = np.mean((average - h) ** 2)  # (3.46)
    variance = np.mean((fits - average) ** 2)  # (3.47)
    return [float(squared_bias), float(variance)]


fits, h = np.array([[0, 2, 1], [4, 2, 3]]), np.array([1, 2, 4])
print(f"sum of the parts:   {sum(decompose(fits, h)):.3f}")
print(f"mean squared error: {np.mean((fits - h) ** 2):.3f}")
