import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

prior = pb.NormalGamma(mu=0, beta=2, shape=5, rate=6)
mu, precision = np.meshgrid(np.linspace(-2, 2, 61), np.linspace(0.01, 2, 71))

fig, ax = plt.subplots()
levels = [0.03, 0.1, 0.2, 0.35, 0.5]
ax.contour(mu, precision, prior.pdf(mu, precision), levels, colors="C0", linewidths=1.2)
slices = np.array([0.3, 0.9, 1.6])
deviations = (float(prior.beta) * slices) ** -0.5
ax.errorbar(np.zeros(3), slices, xerr=deviations, fmt="o", color="C1", capsize=4)
ax.set(xlabel=r"$\mu$", ylabel=r"$\lambda$", ylim=(0, 2), xticks=range(-2, 3), yticks=range(3))
plt.show()
