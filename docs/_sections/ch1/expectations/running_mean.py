import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(2)
uniform = rng.random(10_000)
darts = np.sqrt(rng.random(10_000))  # p(x) = 2x

N = np.geomspace(1, 10_000, 250).astype(int)
fig, ax = plt.subplots()
ax.semilogx(N, darts.cumsum()[N - 1] / N, "C0", label="drawn from p")
ax.semilogx(N, uniform.cumsum()[N - 1] / N, "C1--", label="drawn uniformly")
ax.hlines([1 / 2, 2 / 3], 1, 10_000, color="C7", lw=1)
ax.set_yticks([0, 1 / 2, 2 / 3, 1], ["0", "1/2", "2/3", "1"])
ax.set(xlabel="$N$", ylabel="average of the first N points")
ax.legend(loc="lower right")
plt.show()
