import numpy as np


def next_face(alpha: np.ndarray, rolls: list[int]) -> np.ndarray:
    counts = np.array([rolls.count(k) for k in range(len(alpha))])
    posterior = alpha + counts  # (2.41)
    return posterior / posterior.sum()  # (2.273)


print(next_face(np.ones(3), [0, 0, 1]).round(3))
