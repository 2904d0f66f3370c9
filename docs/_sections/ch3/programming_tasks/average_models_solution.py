import numpy as np


def average(prior: np.ndarray, log_evidence: np.ndarray, means: np.ndarray) -> float:
    joint = prior * np.exp(log_evidence - log_evidence.max())
    posterior = joint / joint.sum()  # (3.66)
    return float(posterior @ means)  # the mean of (3.67)


log_evidence = np.log([1, 3]) - 5000
print(f"{average(np.array([0.5, 0.5]), log_evidence, np.array([2, 6])):.3f}")
