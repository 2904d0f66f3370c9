import matplotlib.pyplot as plt

S = 4

fig, ax = plt.subplots(figsize=(6, 2.8))
for run in range(S):
    for fold in range(S):
        held = fold == run
        colour, alpha = ("C1", 0.45) if held else ("C0", 0.15)
        ax.barh(run, 0.96, left=fold - 0.48, color=colour, alpha=alpha)
        word, weight = ("validate", "bold") if held else ("train", "normal")
        ax.text(fold, run, word, ha="center", va="center", weight=weight)
ax.set_xticks(range(S), [f"fold {s + 1}" for s in range(S)])
ax.set_yticks(range(S), [f"run {s + 1}" for s in range(S)])
ax.xaxis.tick_top()
ax.invert_yaxis()
ax.tick_params(length=0)
ax.spines[:].set_visible(False)
ax.grid(False)
plt.show()
