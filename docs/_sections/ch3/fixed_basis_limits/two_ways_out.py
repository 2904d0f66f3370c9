from itertools import product

import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(1)
u = np.linspace(0, 1, 70)
x = np.column_stack([u, 0.5 + 0.3 * np.sin(5 * u)]) + rng.normal(0, 0.012, (len(u), 2))
ticks, step = np.linspace(0, 1, 9, retstep=True)
centres = np.array(list(product(ticks, repeat=2)))
near = np.linalg.norm(centres[:, None] - x, axis=2).min(axis=1) < step / 2

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3.6), sharey=True)
left.plot(*centres[~near].T, "o", color="0.6", mfc="none", ms=7)
left.plot(*centres[near].T, "o", color="C1", ms=7)
left.plot(*x.T, ".", color="C0", ms=4)
left.set_title("inputs near a curve", size="medium")
left.set_ylabel("$x_2$")

# The target is sigma(v'x + b). Each layer covers the side where it exceeds one level.
v, b, ends = np.array([6, 4]), -5, np.array([-0.06, 1.06])
for level in np.arange(1, 8) / 8:
    edge = (np.log(level / (1 - level)) - b - v[0] * ends) / v[1]
    right.fill_between(ends, edge, 3, color="C1", alpha=0.13, lw=0)
right.arrow(0.32, 0.38, *(0.06 * v), width=0.008, head_width=0.05, color="k", lw=0)
right.set_title("one direction matters", size="medium")
for ax in (left, right):
    ax.set(xlim=ends, ylim=ends, xticks=[0, 1], yticks=[0, 1], xlabel="$x_1$", aspect="equal")
plt.show()
