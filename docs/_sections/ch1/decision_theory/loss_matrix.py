import matplotlib.pyplot as plt
import numpy as np

L = np.array([[0, 1000], [1, 0]])
names = [["case found", "miss"], ["false alarm", "all clear"]]

fig, ax = plt.subplots(figsize=(6, 2.8))
for (k, j), loss in np.ndenumerate(L):
    colour = {0: "C2", 1: "C3", 1000: "C1"}[int(loss)]
    alpha = 0.3 if loss else 0.1
    ax.fill_between([j + 0.02, j + 0.98], k + 0.04, k + 0.96, color=colour, alpha=alpha)
    ax.text(j + 0.5, k + 0.48, f"$L_{{{k + 1}{j + 1}}} = {loss}$", ha="center", size=16)
    ax.text(j + 0.5, k + 0.78, names[k][j], ha="center")
ax.set_xticks([0.5, 1.5], ["treat", "discharge"])
ax.set_yticks([0.5, 1.5], ["ill", "well"])
ax.set(xlim=(0, 2), ylim=(2, 0), xlabel="decision (column j)", ylabel="truth (row k)")
ax.xaxis.set_label_position("top")
ax.tick_params(length=0, labeltop=True, labelbottom=False)
ax.spines[:].set_visible(False)
ax.grid(False)
plt.show()
