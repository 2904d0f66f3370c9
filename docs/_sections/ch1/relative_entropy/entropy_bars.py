import matplotlib.pyplot as plt

import prmlbook as pb

p = pb.Discrete.from_counts([[1, 1], [0, 1]])
only_x = pb.conditional_entropy(p, given=1)
only_y = pb.conditional_entropy(p, given=0)
shared = pb.mutual_information(p)
bars = [  # row, start, length, colour, label
    (0, 0, pb.entropy(p), "C7", r"$\mathrm{H}[x, y]$"),
    (1, 0, pb.entropy(p.marginal(0)), "C0", r"$\mathrm{H}[x]$"),
    (2, only_x, pb.entropy(p.marginal(1)), "C2", r"$\mathrm{H}[y]$"),
    (3, 0, only_x, "C0", r"$\mathrm{H}[x \mid y]$"),
    (3, only_x, shared, "C1", r"$\mathrm{I}[x, y]$"),
    (3, only_x + shared, only_y, "C2", r"$\mathrm{H}[y \mid x]$"),
]

fig, ax = plt.subplots(figsize=(6, 2.8))
for row, start, length, colour, label in bars:
    ax.barh(row, length, left=start, color=colour, alpha=0.35)
    ax.text(start + length / 2, row, label, ha="center", va="center")
ax.vlines([only_x, only_x + shared], 0.6, 3.4, "black", ":", linewidth=1)
ax.set(xlabel="nats", yticks=[], ylim=(3.6, -0.6))
ax.spines["left"].set_visible(False)
plt.show()
