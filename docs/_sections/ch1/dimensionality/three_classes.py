import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(3)
centres = np.array([[0.25, 0.3], [0.5, 0.72], [0.75, 0.35]])
t = np.arange(99) % 3
x = np.clip(centres[t] + rng.normal(0, 0.13, (99, 2)), 0.02, 0.98)

fig, ax = plt.subplots(figsize=(6, 3.9))
for k, marker in enumerate("o^s"):
    ax.plot(*x[t == k].T, marker, color=f"C{k}", ms=5, label="ABC"[k])
ax.plot(0.62, 0.44, "X", color="black", ms=12, label="new input")
ax.set(xlim=(0, 1), ylim=(0, 1), xlabel="$x_1$", ylabel="$x_2$")
ax.set_aspect("equal")
fig.legend(loc="outside right center")
plt.show()
