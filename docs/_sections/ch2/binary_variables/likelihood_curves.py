import matplotlib.pyplot as plt
import numpy as np

mu = np.linspace(0, 1, 201)
counts = [(3, 1), (30, 10), (3, 0)]

peaks = []
fig, ax = plt.subplots()
for (heads, tails), style in zip(counts, ["C0-", "C1--", "C2-."], strict=True):
    likelihood = mu**heads * (1 - mu) ** tails
    peaks.append(mu[likelihood.argmax()])
    ax.plot(mu, likelihood / likelihood.max(), style, label=f"heads {heads}, tails {tails}")
ax.set(xlabel=r"$\mu$", ylabel="relative likelihood", xlim=(0, 1), ylim=(0, 1.05))
ax.set_xticks([0, 0.25, 0.5, 0.75, 1])
ax.legend(loc="upper left")
plt.show()
