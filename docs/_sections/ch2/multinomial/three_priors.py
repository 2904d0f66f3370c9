import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
corners = np.array([[0, 0], [1, 0], [0.5, np.sqrt(3) / 2]])
height = np.linspace(0.01, 0.99, 99)
line = np.column_stack([(1 - height) / 2, (1 - height) / 2, height])

priors = [pb.Dirichlet(alpha=[alpha] * 3) for alpha in (0.1, 1, 10)]
spacing = {"height_ratios": [3, 2], "wspace": 0.12}
fig, axes = plt.subplots(2, 3, figsize=(6, 3.8), gridspec_kw=spacing)
for prior, (top, bottom), ceiling in zip(priors, axes.T, (0.5, 4, 30), strict=True):
    draws = prior.sample(120, rng=rng)
    top.fill(*corners.T, fill=False, edgecolor="C7", lw=0.8)
    top.plot(*(draws @ corners).T, "o", color="C0", ms=3, alpha=0.6, mew=0)
    top.plot([0.5, 0.5], [0, corners[2, 1]], "--", color="C1", lw=1)
    top.set_title(rf"$\alpha_k = {float(prior.alpha[0]):g}$", size="medium")
    top.set_aspect("equal")
    top.axis("off")

    density = prior.pdf(line)
    bottom.plot(height, density, color="C1")
    bottom.set(xlabel=r"$\mu_3$", xticks=[0, 1], ylim=(0, ceiling))
axes[1, 0].set_ylabel("density")
plt.show()
