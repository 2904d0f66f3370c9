import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(3)
centres = np.array([[0.25, 0.3], [0.5, 0.72], [0.75, 0.35]])
t = np.arange(99) % 3
x = np.clip(centres[t] + rng.normal(0, 0.13, (99, 2)), 0.02, 0.98)

B = 4
votes = np.zeros((B, B, 3), dtype=int)
for (i, j), label in zip((x * B).astype(int), t, strict=True):
    votes[i, j, label] += 1
print("A, B, C:", votes[int(0.62 * B), int(0.44 * B)])

fig, ax = plt.subplots(figsize=(6, 3.9))
for i, j in np.argwhere(votes.any(axis=2)):
    winner = votes[i, j].argmax()
    left, right, low, high = np.array([i, i + 1, j, j + 1]) / B
    ax.fill_between([left, right], low, high, color=f"C{winner}", alpha=0.18)
    ax.text(left + 0.01, high - 0.015, "ABC"[winner], va="top", weight="bold")
for k, marker in enumerate("o^s"):
    ax.plot(*x[t == k].T, marker, color=f"C{k}", ms=4, label="ABC"[k])
ax.plot(0.62, 0.44, "X", color="black", ms=12, label="new input")
edges = np.linspace(0, 1, B + 1)
ax.set(xlim=(0, 1), ylim=(0, 1), xticks=edges, yticks=edges, aspect="equal")
ax.set(xlabel="$x_1$", ylabel="$x_2$")
ax.grid(color="C7")
fig.legend(loc="outside right center")
plt.show()
