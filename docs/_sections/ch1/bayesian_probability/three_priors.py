from math import comb

import matplotlib.pyplot as plt
import numpy as np


def belief(w: np.ndarray, heads: int, tails: int) -> np.ndarray:
    """A flat prior times w^heads (1 - w)^tails, normalised."""
    n = heads + tails
    return float((n + 1) * comb(n, heads)) * w**heads * (1 - w) ** tails


priors = [("flat", 0, 0, "C0-"), ("near fair", 9, 9, "C2--"), ("poor", 1, 17, "C1-.")]
data = [(0, 0), (3, 0), (21, 9), (420, 180)]
w = np.linspace(0, 1, 121)

means = {}
fig, axes = plt.subplots(2, 2, figsize=(6, 4.9), sharex=True)
for ax, (heads, tails) in zip(axes.flat, data, strict=True):
    for name, a, b, style in priors:
        p = belief(w, a + heads, b + tails)
        means[name, heads + tails] = (w * p).sum() / p.sum()
        ax.plot(w, p, style, label=name, lw=1.6)
    ax.set_title(f"{heads} heads, {tails} tails", size="medium")
    ax.set(yticks=[], xlim=(0, 1), ylim=(0, None))
fig.legend(handles=axes[0, 0].lines, loc="outside upper center", ncols=3)
for ax in axes[1]:
    ax.set_xlabel("$w$")
    ax.set_xticks([0, 0.5, 0.7, 1], ["0", "0.5", "0.7", "1"])
plt.show()
