from itertools import pairwise

import matplotlib.pyplot as plt
import numpy as np

edges = [1, 2, 4, 8, 16]

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.8), sharey=True)
for k, (A, B) in enumerate(pairwise(edges)):
    sigma = np.linspace(A, B, 15)
    colour = f"C{k % 2}"
    left.fill_between(sigma, 1 / sigma, color=colour, alpha=0.4, lw=0)
    right.fill_between(np.log([A, B]), 1, color=colour, alpha=0.4, lw=0)
sigma = np.geomspace(0.7, 19, 80)
left.plot(sigma, 1 / sigma, "C0")
right.plot(np.log(sigma[[0, -1]]), [1, 1], "C0")
left.set(xlabel=r"$\sigma$", ylabel="density", xticks=[1, 4, 8, 16], yticks=[0, 1], ylim=(0, 1.4))
right.set_xticks(np.log(edges[::2]), [rf"$\ln {edge}$" for edge in edges[::2]])
right.set(xlabel=r"$\ln \sigma$")
plt.show()
