from math import factorial, gamma

import numpy as np

powers = [2, 1, 0.3, 0.01]
y = np.linspace(0, 2, 20_001)


def best(q: float) -> float:
    # E|y − t|^q for p(t) = exp(−t), split at t = y
    below = sum(y ** (q + k + 1) / (factorial(k) * (q + k + 1)) for k in range(18))
    return float(y[np.argmin(np.exp(-y) * (below + gamma(q + 1)))])


for q in powers:
    print(f"q = {q:<4}  y = {best(q):.3f}")
