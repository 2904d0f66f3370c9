from fractions import Fraction

import matplotlib.pyplot as plt
from matplotlib.colors import to_rgba

people = 20_000
ill = people * Fraction(1, 200)
well = people - ill
found, alarms = ill * Fraction(99, 100), well * Fraction(1, 50)

nodes = [
    (4, 2, f"{people} people", "C7", None),
    (2, 1, f"{ill} ill", "C1", 0),
    (6, 1, f"{well} well", "C0", 0),
    (0.85, 0, f"{ill - found} negative", "C7", 1),
    (2.8, 0, f"{found} positive", "C1", 1),
    (4.85, 0, f"{alarms} positive", "C0", 2),
    (7.2, 0, f"{well - alarms} negative", "C7", 2),
]
fig, ax = plt.subplots(figsize=(6, 3.2))
for x, y, label, colour, parent in nodes:
    box = {"boxstyle": "round,pad=0.4", "fc": to_rgba(colour, 0.2), "ec": colour}
    ax.text(x, y, label, ha="center", va="center", bbox=box)
    if parent is not None:
        ax.plot([nodes[parent][0], x], [y + 0.82, y + 0.18], "C7", lw=1.2)
ax.plot([1.9, 1.9, 5.8, 5.8], [-0.27, -0.37, -0.37, -0.27], "black", lw=1.2)
summary = f"{found + alarms} positives, of whom {found} are ill"
ax.text(4, -0.6, summary, ha="center", va="center")
ax.set(xlim=(-0.1, 8.4), ylim=(-0.8, 2.3))
ax.axis("off")
plt.show()
