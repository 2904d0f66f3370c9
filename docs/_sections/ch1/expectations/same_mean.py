import matplotlib.pyplot as plt

import prmlbook as pb

dice = [
    pb.Discrete(dict(enumerate(weights, start=1)))
    for weights in ([0, 1, 5, 5, 1, 0], [1, 1, 1, 1, 1, 1], [5, 1, 0, 0, 1, 5])
]

fig, axes = plt.subplots(1, 3, figsize=(6, 2.7), sharey=True)
for ax, die in zip(axes, dice, strict=True):
    ax.bar(die.outcomes, [float(p) for _, p in die.items()], color="C0")
    mean, std = float(die.mean), float(die.variance) ** 0.5
    ax.errorbar(mean, 0.49, xerr=std, fmt="o", color="C1", capsize=4)
    ax.set_title(rf"$\mathrm{{var}}[x] = {die.variance}$", size="medium")
    ax.set(xlabel="$x$", xticks=die.outcomes, ylim=(0, 0.55))
axes[0].set_ylabel("$p(x)$")
plt.show()
