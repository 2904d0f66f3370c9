import numpy as np


def posterior(prior: np.ndarray, boxes: np.ndarray, draws: list[int]) -> np.ndarray:
    with np.errstate(divide="ignore"):  # ln 0 is -inf, which is what we want
        log_joint = np.log(prior) + np.log(boxes[:, draws]).sum(axis=1)
    joint = np.exp(log_joint - log_joint.max())  # the largest becomes 1
    return joint / joint.sum()  # (1.12)


prior = np.array([0.4, 0.6])
boxes = np.array([[1 / 4, 3 / 4], [3 / 4, 1 / 4]])
many = [0] * 1000 + [1] * 1001
print("plain product:", prior * boxes[:, many].prod(axis=1))
print("posterior:    ", posterior(prior, boxes, many).round(4))
