import matplotlib.pyplot as plt
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

import prmlbook as pb

box = pb.Discrete({"r": 4, "b": 6})
fruit = {"r": pb.Discrete({"o": 6, "a": 2}), "b": pb.Discrete({"o": 1, "a": 3})}
joint = box.joint(lambda B: fruit[B])

fig, (before, after) = plt.subplots(1, 2, figsize=(6, 3.3))
for ax in (before, after):
    left = 0.0
    for B, colour in (("r", "C1"), ("b", "C0")):
        width, bottom = float(box.pmf(B)), 0.0
        for F, share in fruit[B].items():
            corner, height = (left, bottom), float(share)
            kept = ax is before or F == "o"
            fill = to_rgba(colour, (0.5 if F == "o" else 0.15) if kept else 0)
            ax.add_patch(Rectangle(corner, width, height, fc=fill, ec="C7"))
            p = joint.pmf((B, F)) if ax is before else joint.conditional(1, F).pmf(B)
            if kept:
                x, y = left + width / 2, bottom + height / 2
                label = rf"${F}\!:\ {p}$" if ax is before else f"${p}$"
                ax.text(x, y, label, ha="center", va="center")
            bottom += height
        name = "red" if B == "r" else "blue"
        ax.text(left + width / 2, -0.08, name, ha="center", va="center")
        left += width
    ax.set(xlim=(-0.01, 1.01), ylim=(-0.15, 1.01), aspect="equal")
    ax.axis("off")
before.set_title("$p(B, F)$")
after.set_title(r"$p(B \mid F = o)$")
plt.show()
