import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

p_x = pb.Density(lambda x: np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi))

y = np.linspace(0.01, 4, 200)
substituted = p_x.pdf(np.log(y))
by_hand = substituted * np.abs(1 / y)  # (1.27)

p_y = p_x.change_variable(np.log, lambda y: 1 / y, low=0)

samples = np.exp(np.random.default_rng(0).normal(size=100_000))
counts, edges = np.histogram(samples, bins=40, range=(0, 4))
heights = counts / len(samples) / np.diff(edges)

fig, ax = plt.subplots()
ax.stairs(heights, edges, fill=True, alpha=0.3, label="samples")
ax.plot(y, by_hand, "C2", label="with the Jacobian factor")
ax.plot(y, substituted, "C1--", label="substitution alone")
ax.vlines([p_y.mode, 1], 0, p_y.pdf([p_y.mode, 1]), "black", ":")
ax.set_xticks([p_y.mode, 1, 2, 3, 4], ["$1/e$", "1", "2", "3", "4"])
ax.set(xlabel="$y$", xlim=(0, 4))
ax.legend()
plt.show()
