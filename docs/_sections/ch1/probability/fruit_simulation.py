import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(1)
red = rng.random(10_000) < 4 / 10
orange = rng.random(10_000) < np.where(red, 3 / 4, 1 / 4)

N = np.geomspace(10, 10_000, 200).astype(int)
among_all = red.cumsum()[N - 1] / N
among_oranges = (red & orange).cumsum()[N - 1] / orange.cumsum()[N - 1]

fig, ax = plt.subplots()
ax.semilogx(N, among_oranges, "C1", label="among the oranges")
ax.semilogx(N, among_all, "C0--", label="among all trials")
ax.hlines([2 / 5, 2 / 3], 10, 10_000, color="C7", lw=1)
ax.set_yticks([0, 2 / 5, 2 / 3, 1], ["0", "2/5", "2/3", "1"])
ax.set(xlabel="number of trials", ylabel="share from the red box")
ax.legend(loc="lower right")
plt.show()
