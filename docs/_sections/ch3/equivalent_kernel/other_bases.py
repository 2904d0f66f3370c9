import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(-1, 1, 200)
powers = pb.PolynomialBasis(degree=11)
sigmoids = pb.SigmoidBasis(centres=np.linspace(-1, 1, 11), width=0.1)

zeros = np.zeros_like(x)
fits = [
    pb.fit_bayesian(x, zeros, basis=powers, alpha=0.001, beta=25),
    pb.fit_bayesian(x, zeros, basis=sigmoids, alpha=0.001, beta=25),
]

fig, axes = plt.subplots(1, 2, figsize=(6, 2.6), sharey=True)
for ax, fit in zip(axes, fits, strict=True):
    ax.axhline(0, color="C7", lw=0.8)
    ax.plot(x, fit.equivalent_kernel(0, x), color="C1")
    ax.set(xlabel="$x'$", xticks=[-1, 0, 1])
axes[0].set_ylabel("$k(0, x')$")
axes[0].set_title("powers", size="medium")
axes[1].set_title("sigmoids", size="medium")
plt.show()
