import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

mu, variance = 0, 1
ends = np.array([-3, 3.2])

fig, ax = plt.subplots()
ax.axhline(0, color="C7", lw=0.8)
ax.plot(ends, (ends - mu) / variance, "C1", label=r"$f(\theta)$")
for theta in (-2, 0, 2):
    noise = pb.Gaussian(mean=(theta - mu) / variance, variance=1 / variance)  # of (2.136)
    z = noise.mean + np.linspace(-3, 3, 60)
    ax.vlines(theta, z[0], z[-1], color="C7", lw=0.8)
    label = r"$p(z \mid \theta)$" if theta == mu else None
    ax.plot(theta + 2 * noise.pdf(z), z, "C0--", label=label)
ax.plot(mu, 0, "o", color="C1")
ax.set_xticks([mu], [r"$\mu$"])
ax.set_xlabel(r"$\theta$", loc="right")
ax.set(ylabel="$z$", yticks=[0])
ax.legend(loc="upper left")
plt.show()
