import matplotlib.pyplot as plt

fig, ax = plt.subplots(figsize=(6, 3.3))
ax.fill([-1.2, 4.4, 6.2, 0.6], [-0.9, -0.9, 1.2, 1.2], color="C7", alpha=0.18, lw=0)
arrows = [
    ((1.7, -0.6), r"$\mathbf{c}_0$", (1.8, -0.7), "C0"),
    ((1.9, 0.75), r"$\mathbf{c}_1$", (2.0, 0.75), "C0"),
    ((3.8, 0.0), r"$\widehat{\mathbf{y}}$", (3.95, -0.15), "C1"),
    ((3.8, 2.7), r"$\mathbf{t}$", (3.95, 2.65), "C2"),
]
for tip, name, place, colour in arrows:
    style = {"arrowstyle": "-|>", "color": colour, "lw": 2, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", tip, (0, 0), arrowprops=style)
    ax.text(*place, name, color=colour, size="large")
ax.plot([3.8, 3.8], [0, 2.7], "C7--")
ax.plot([3.5, 3.5, 3.8], [0, 0.3, 0.3], "C7", lw=1)
ax.text(3.95, 1.6, r"$\mathbf{t} - \widehat{\mathbf{y}}$", size="large")
ax.text(5.2, 0.75, r"$\mathcal{S}$", size="large")
ax.set(xlim=(-1.3, 6.3), ylim=(-1, 3), aspect="equal")
ax.axis("off")
plt.show()
