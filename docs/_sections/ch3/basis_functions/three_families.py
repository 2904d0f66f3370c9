import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = np.linspace(-1, 1, 81)
centres = np.linspace(-1, 1, 11)
bumps = pb.GaussianBasis(centres=centres, width=0.2)
steps = pb.SigmoidBasis(centres=centres, width=0.1)
families = {
    "powers": pb.PolynomialBasis(degree=11)(x),
    "Gaussians": bumps(x),
    "sigmoids": steps(x),
}

fig, axes = plt.subplots(3, 1, figsize=(6, 5.4), sharex=True)
for ax, (name, Phi) in zip(axes, families.items(), strict=True):
    ax.plot(x, Phi[:, 1:], "C0", lw=0.9, alpha=0.7)
    ax.plot(x, Phi[:, 5], "C1", lw=2.5)
    ax.set_title(name, size="medium")
axes[-1].set(xlabel="$x$", xlim=(-1, 1), xticks=[-1, 0, 1])
plt.show()
