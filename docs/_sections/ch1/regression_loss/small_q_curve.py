import matplotlib.pyplot as plt
import numpy as np

edges = np.linspace(0, 15, 1501)
mass = -np.diff(np.exp(-edges))  # p(t) = exp(−t), as a fine histogram
y = np.linspace(0, 1.2, 241)
u = edges - y[:, None]


def best(q: float) -> float:
    in_each_bin = np.diff(np.sign(u) * abs(u) ** (q + 1))  # ∝ the integral of |y − t|^q
    return float(y[np.argmin(in_each_bin @ mass)])


fig, ax = plt.subplots()
powers = np.linspace(0.001, 2.2, 12)
ax.plot(powers, [best(q) for q in powers], color="C1", label="best prediction")
for height, name in [(1, "mean"), (np.log(2), "median"), (0, "mode")]:
    ax.axhline(height, color="C7", ls="--", lw=1)
    ax.text(0.04, height + 0.02, name)
ax.plot([1, 2], [best(1), best(2)], "o", color="C1")
ax.set(xlabel="$q$", ylabel="$y$", xlim=(0, 2.2), ylim=(-0.08, 1.15))
ax.legend(loc="center right")
plt.show()
