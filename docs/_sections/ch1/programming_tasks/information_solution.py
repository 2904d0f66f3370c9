import numpy as np


def mutual_information(counts: np.ndarray) -> float:
    joint = counts / counts.sum()
    product = np.outer(joint.sum(axis=1), joint.sum(axis=0))  # p(x) p(y)
    seen = joint > 0  # an empty cell adds nothing
    return float(np.sum(joint[seen] * np.log2(joint[seen] / product[seen])))  # (1.120)


print(f"{mutual_information(np.array([[1, 1], [0, 1]])):.3f} bits")
