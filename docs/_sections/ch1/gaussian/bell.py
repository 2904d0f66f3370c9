import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

g = pb.Gaussian(mean=0.0, variance=1.0)
x = np.linspace(-3.6, 3.6, 181)
inside = np.linspace(-1, 1, 51)
mass = g.cdf(1.0) - g.cdf(-1.0)
height = g.pdf(1.0)

fig, ax = plt.subplots(figsize=(6, 3.2))
ax.plot(x, g.pdf(x), color="C1")
ax.fill_between(inside, g.pdf(inside), color="C1", alpha=0.15, linewidth=0)
ax.annotate("", (-1, height), (1, height), arrowprops={"arrowstyle": "<->"})
ax.text(0, height + 0.015, r"$2\sigma$", ha="center")
ax.text(0, 0.09, f"{mass:.1%}", ha="center")
ax.set_xticks([-1, 0, 1], [r"$\mu - \sigma$", r"$\mu$", r"$\mu + \sigma$"])
ax.set(xlabel="$x$", ylabel=r"$\mathcal{N}(x \mid \mu, \sigma^2)$")
ax.set(yticks=[], ylim=(0, 0.43))
plt.show()
