import matplotlib.pyplot as plt
import numpy as np

cuts = np.linspace(0.1, 0.9, 6)

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.9))
left.vlines(cuts, cuts, 1, color="C0")
right.hlines(cuts, 0, cuts, color="C1")
for ax, title in [(left, "x fixed"), (right, "t fixed")]:
    ax.fill([0, 1, 0], [0, 1, 1], color="C7", alpha=0.15, lw=0)
    ax.plot([0, 1], [0, 1], "C7", lw=1)
    ax.text(0.6, 0.45, "$t = x$")
    ax.set_title(title, size="medium")
    ax.set(xlabel="$x$", xlim=(0, 1), ylim=(0, 1), xticks=[0], yticks=[0])
    ax.set_ylabel("$t$", rotation=0)
plt.show()
