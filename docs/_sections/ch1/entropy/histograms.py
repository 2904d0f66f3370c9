import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

states = np.arange(1, 31)
entropies = []

fig, axes = plt.subplots(1, 2, sharey=True, figsize=(6, 3))
for ax, width in zip(axes, [1.42, 5.5], strict=True):
    weights = np.exp(-((states - 15) ** 2) / (2 * width**2))
    p = pb.Discrete(dict(zip(states, weights, strict=True)))
    entropies.append(pb.entropy(p))
    ax.bar(states, [p.pmf(i) for i in states], color="C0")
    ax.axhline(1 / 30, color="C1", linestyle="--", linewidth=1.2)
    ax.set(title=f"H = {entropies[-1]:.2f}", xlabel="state", xticks=[1, 10, 20, 30])
axes[0].set(ylabel="probability")
plt.show()
