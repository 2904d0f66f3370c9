import matplotlib.pyplot as plt
import numpy as np

x = np.linspace(-3.5, 3.5, 141)
step = x[1] - x[0]
h = np.exp(-2 * (x - 1.2) ** 2) + np.exp(-2 * (x + 1.2) ** 2)
h /= h.sum() * step

means = []
fig, axes = plt.subplots(2, 3, figsize=(6, 3.6), sharex=True, sharey="row", height_ratios=[2, 3])
for eta, (top, bottom) in zip((-0.5, 0, 0.5), axes.T, strict=True):
    weight = np.exp(eta * x)
    g = 1 / (h @ weight * step)  # (2.195)
    p = h * g * weight  # (2.194)
    means.append(p @ x * step)

    top.plot(x, weight, color="C1")
    top.set_title(rf"$\eta = {eta}$", size="medium")
    bottom.fill_between(x, p, color="C0", alpha=0.15, lw=0)
    bottom.plot(x, p, color="C0")
    bottom.plot(x, h, "--", color="C7", lw=1.2)
    bottom.plot(means[-1], -0.04, "^", color="C2")
    bottom.set(xlabel="$x$", xticks=[-2, 0, 2], ylim=(-0.08, 0.68))
axes[0, 0].set(ylabel=r"$e^{\eta x}$", ylim=(0, 6))
axes[1, 0].set_ylabel(r"$p(x \mid \eta)$")
plt.show()
