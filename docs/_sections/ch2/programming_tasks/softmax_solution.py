import numpy as np


def probabilities(eta: np.ndarray) -> np.ndarray:
    full = np.append(eta, 0)  # exp(0) is the 1 in the denominator
    terms = np.exp(full - full.max())
    return terms / terms.sum()  # (2.213)


print(probabilities(1000 + np.log([1, 3])).round(3))
