import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

truth = pb.Gaussian(mean=0.0, variance=1.0)
pairs = [(-1.4, -0.4), (-1.0, 1.0), (0.4, 1.4)]
fits = [pb.fit_gaussian(pair) for pair in pairs]
x = np.linspace(-3.2, 3.2, 161)

fig, axes = plt.subplots(3, 1, figsize=(6, 4.6), sharex=True)
for ax, pair, fit in zip(axes, pairs, fits, strict=True):
    ax.plot(x, truth.pdf(x), "--", color="C2", label="truth", zorder=3)
    ax.plot(x, fit.pdf(x), color="C1", label="fit")
    ax.plot(pair, [0, 0], "o", color="C0", clip_on=False, zorder=3)
    ax.text(-3.3, 0.66, rf"$\mu_\mathrm{{ML}} = {fit.mean:.1f}$")
    ax.text(-3.3, 0.42, rf"$\sigma^2_\mathrm{{ML}} = {fit.variance:.2f}$")
    ax.set(yticks=[], ylim=(0, 0.85))
axes[0].legend(loc="upper right")
axes[-1].set_xlabel("$x$")
plt.show()
