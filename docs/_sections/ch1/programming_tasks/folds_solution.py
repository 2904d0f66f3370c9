import numpy as np

import prmlbook as pb


def held_out_error(x: np.ndarray, t: np.ndarray, M: int, S: int) -> float:
    fold = np.arange(len(x)) % S
    predicted = np.empty(len(x))
    for s in range(S):
        held = fold == s
        w = np.polyfit(x[~held], t[~held], M)  # this fit never sees fold s
        predicted[held] = np.polyval(w, x[held])
    return float(np.mean((predicted - t) ** 2))


x, t = pb.datasets.sine()
for M in range(6):
    print(f"M = {M}: {held_out_error(x, t, M, 5):.3f}")
