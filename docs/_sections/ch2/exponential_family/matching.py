import matplotlib.pyplot as plt
import numpy as np

x = np.arange(3)
eta = np.linspace(-4, 4, 161)
weights = np.exp(np.outer(eta, x))
mean = weights @ x / weights.sum(axis=1)

average = 10 / 7
estimate = np.interp(average, mean, eta)  # (2.228)

fig, ax = plt.subplots(figsize=(6, 3.2))
ax.plot(eta, mean, color="C0")
ax.hlines([0, 2], -4, 4, color="C7", linestyles=":", lw=1)
arrow = {"arrowstyle": "->", "color": "C1", "lw": 1.5}
ax.annotate("", (estimate, average), (-4, average), arrowprops=arrow)
ax.annotate("", (estimate, -0.15), (estimate, average), arrowprops=arrow)
ax.text(-3.8, average + 0.08, "average of the data", color="C1")
ax.text(estimate + 0.15, 0.15, r"$\eta_{\mathrm{ML}}$", color="C1", size="large")
ax.set(xlabel=r"$\eta$", ylabel=r"$\mathbb{E}[x]$", xlim=(-4, 4), ylim=(-0.15, 2.15))
ax.set_yticks([0, 1, 2])
plt.show()
