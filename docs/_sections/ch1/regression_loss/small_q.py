from math import factorial, gamma

import matplotlib.pyplot as plt
import numpy as np

y = np.linspace(0, 2, 20_001)


def best(q: float) -> float:
    # E|y − t|^q for p(t) = exp(−t), split at t = y
    below = sum(y ** (q + k + 1) / (factorial(k) * (q + k + 1)) for k in range(18))
    return float(y[np.argmin(np.exp(-y) * (below + gamma(q + 1)))])


fig, ax = plt.subplots()
powers = np.linspace(0.001, 2.2, 23)
ax.plot(powers, [best(q) for q in powers], color="C1", label="best prediction")
for height, name in [(1, "mean"), (np.log(2), "median"), (0, "mode")]:
    ax.axhline(height, color="C7", ls="--", lw=1)
    ax.text(0.04, height + 0.02, name)
ax.plot([1, 2], [best(1), best(2)], "o", color="C1")
ax.set(xlabel="$q$", ylabel="$y$", xlim=(0, 2.2), ylim=(-0.08, 1.15))
ax.legend(loc="center right")
plt.show()
