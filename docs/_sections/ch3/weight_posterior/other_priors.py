import math

import matplotlib.pyplot as plt
import numpy as np

alpha, beta, t = 2, 1, 0.8
w = np.linspace(-6, 6, 1201)
step = w[1] - w[0]

posteriors = {}
fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.8), sharey=True)
for q, style in [(2, "C0--"), (1, "C1")]:
    constant = q / 2 * (alpha / 2) ** (1 / q) / math.gamma(1 / q)
    prior = constant * np.exp(-alpha / 2 * abs(w) ** q)  # (3.56)
    product = prior * np.exp(-beta / 2 * (t - w) ** 2)
    posteriors[q] = product / (product.sum() * step)
    left.plot(w, prior, style, label=f"$q = {q}$")
    right.plot(w, posteriors[q], style)

mean = np.average(w, weights=posteriors[1])
right.axvline(mean, color="C1", ls=":")
left.set(xlabel="$w$", ylabel="prior", xlim=(-3, 3), ylim=(0, 0.85))
right.set(xlabel="$w$", ylabel="posterior", xlim=(-3, 3))
left.legend(loc="upper left")
plt.show()
