import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

parts = [pb.Gaussian(mean=m, variance=v) for m, v in [(-2, 0.3), (0.5, 4), (2, 0.5)]]
mixture = pb.GaussianMixture(weights=[0.25, 0.4, 0.35], components=parts)
x = np.linspace(-5, 6, 221)
density, gamma = mixture.pdf(x), mixture.responsibilities(x)

fig, (top, bottom) = plt.subplots(2, figsize=(6, 4.2), sharex=True, height_ratios=[2, 1])
top.fill_between(x, density, color="C7", alpha=0.25, lw=0, label="$p(x)$")
for k, style in enumerate(["C0-", "C1--", "C2-."]):
    top.plot(x, mixture.weights[k] * parts[k].pdf(x), style, label=f"$k = {k + 1}$")
    bottom.plot(x, gamma[:, k], style)
top.set(ylabel="density", yticks=[0, 0.1, 0.2])
top.legend(loc="upper right")
bottom.set(xlabel="$x$", ylabel=r"$\gamma_k(x)$", yticks=[0, 1])
plt.show()
