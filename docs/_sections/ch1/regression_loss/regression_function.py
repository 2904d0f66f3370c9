import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(0)
x = rng.uniform(size=120)
t = np.sin(2 * np.pi * x) + 0.3 * (rng.gamma(2, size=120) - 2)

fig, ax = plt.subplots(figsize=(6, 4))
ax.plot(x, t, "o", color="C0", ms=3, alpha=0.35)
grid = np.linspace(0, 1, 101)
ax.plot(grid, np.sin(2 * np.pi * grid), color="C1", label=r"$\mathbb{E}[t \mid x]$")

u = np.linspace(0, 7, 71)
for x_0 in (0.25, 0.7):
    mean = np.sin(2 * np.pi * x_0)
    heights, density = mean + 0.3 * (u - 2), u * np.exp(-u)
    shape = ax.fill_betweenx(heights, x_0, x_0 + 0.4 * density, color="C2", alpha=0.35)
    ax.axvline(x_0, color="C7", lw=0.8)
    ax.plot(x_0, mean, "D", color="black")
shape.set_label(r"$p(t \mid x_0)$")
ax.set(xlabel="$x$", ylabel="$t$", xlim=(0, 1))
ax.legend(loc="upper right")
plt.show()
