import matplotlib.pyplot as plt
from matplotlib.colors import to_rgba
from matplotlib.patches import Circle, Rectangle

boxes = [
    (0.0, "C1", "red, chosen 4 times in 10", "oooaooao"),
    (5.2, "C0", "blue, chosen 6 times in 10", "aaoa"),
]

fig, ax = plt.subplots(figsize=(6, 2.5))
for left, colour, name, fruit in boxes:
    right = left + 4.4
    ax.add_patch(Rectangle((left, 0), 4.4, 2.6, color=colour, alpha=0.1, lw=0))
    ax.plot([left, left, right, right], [2.6, 0, 0, 2.6], color=colour, lw=3)
    ax.text(left + 2.2, -0.5, name, ha="center", va="center")
    for k, kind in enumerate(fruit):
        x, y = left + 0.7 + k % 4, 0.55 + 1.1 * (k // 4)
        if kind == "a":
            ax.plot([x, x + 0.1], [y + 0.4, y + 0.56], color="black", lw=2)
        skin = "C2" if kind == "a" else "C3"
        ax.add_patch(Circle((x, y), 0.42, fc=to_rgba(skin, 0.45), ec=skin, lw=2))
        ax.text(x, y, f"${kind}$", ha="center", va="center")
ax.set(xlim=(-0.2, 9.8), ylim=(-0.9, 2.8), aspect="equal")
ax.axis("off")
plt.show()
