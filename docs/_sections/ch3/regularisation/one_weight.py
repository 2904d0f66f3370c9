import matplotlib.pyplot as plt
import numpy as np

t = np.array([1, 2, 4])
w = np.linspace(-1, 3, 121)
error = ((t - w[:, None]) ** 2).sum(axis=1) / 2

fig, axes = plt.subplots(1, 2, figsize=(6, 3.2), sharey=True)
for ax, q in zip(axes, (2, 1), strict=True):
    for penalty, style in [(0, "C0-"), (6, "C2--"), (18, "C1-")]:
        total = error + penalty / 2 * abs(w) ** q
        ax.plot(w, total, style, label=rf"$\lambda = {penalty}$" if q == 2 else None)
        ax.plot(w[total.argmin()], total.min(), "o", color=style[:2])
    ax.axvline(0, color="C7", lw=0.8)
    ax.set(xlabel="$w$", xticks=[-1, 0, 1, 2, 3], ylim=(0, 22))
axes[0].set(title="square", ylabel="error plus penalty")
axes[1].set(title="absolute value")
fig.legend(loc="outside lower center", ncols=3)
plt.show()
