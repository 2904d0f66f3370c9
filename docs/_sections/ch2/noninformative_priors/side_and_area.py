import matplotlib.pyplot as plt
import numpy as np

areas = np.linspace(0, 1, 5)
sides = np.sqrt(areas)

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.8), sharey=True)
for k in range(len(areas) - 1):
    strip = slice(k, k + 2)
    colour = f"C{k % 2}"
    left.fill_between(areas[strip], 1, color=colour, alpha=0.4, lw=0)
    right.fill_between(sides[strip], 2 * sides[strip], color=colour, alpha=0.4, lw=0)  # (2.231)
left.plot([0, 1], [1, 1], "C0")
right.plot(sides, 2 * sides, "C0")
left.set(title="area", xlabel=r"$\lambda$", ylabel="density", ylim=(0, 2.1), yticks=[0, 1, 2])
right.set(title="side", xlabel=r"$\eta$")
for ax in (left, right):
    ax.set_xticks([0, 0.5, 1], ["0", "1/2", "1"])
plt.show()
