import numpy as np


def decide(posteriors: np.ndarray, loss: np.ndarray, reject_loss: float) -> np.ndarray:
    risk = posteriors @ loss  # (1.81): a row for each input, a column for each decision
    return np.where(risk.min(axis=1) >= reject_loss, -1, risk.argmin(axis=1))


p = np.array([[0.9, 0.1], [0.01, 0.99], [0.0005, 0.9995]])
screening = np.array([[0, 1000], [1, 0]])
print(decide(p, screening, 0.6))
