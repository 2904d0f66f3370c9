import matplotlib.pyplot as plt
import numpy as np

N = 8
k = np.arange(1, N + 1)
heights = np.log(k)
u = np.linspace(1, N, 200)

fig, ax = plt.subplots(figsize=(6, 3))
ax.bar(k - 1, heights, 1, align="edge", fill=False, edgecolor="C7")
ax.fill_between(u, np.log(u), color="C0", alpha=0.2, linewidth=0)
for right, height in zip(k[1:], heights[1:], strict=True):
    part = np.linspace(right - 1, right, 20)
    ax.fill_between(part, np.log(part), height, color="C1", linewidth=0)
    ax.text(right - 0.5, height + 0.07, rf"$\ln {right}$", ha="center")
ax.plot(u, np.log(u), "C0", label=r"$\ln u$")
ax.set(xlabel="$u$", xticks=k, yticks=[0, 1, 2], xlim=(0.7, N + 0.2), ylim=(0, 2.4))
ax.legend(loc="upper left")
plt.show()
