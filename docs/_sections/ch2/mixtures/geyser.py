import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x = pb.datasets.eruptions()
single = pb.fit_gaussian(x)
mixture = pb.fit_gaussian_mixture(x, components=2, rng=0)
fits = {"one Gaussian": [single], "a mixture of two": mixture.components}

angle = np.linspace(0, 2 * np.pi, 60)
circle = np.array([np.cos(angle), np.sin(angle)])
radii = (1, 2)

fig, axes = plt.subplots(1, 2, figsize=(6, 3.2), sharex=True, sharey=True)
for ax, (title, parts) in zip(axes, fits.items(), strict=True):
    ax.plot(*x.T, ".", color="C0", ms=4, mew=0)
    for part in parts:
        outline = (np.linalg.cholesky(part.covariance) @ circle).T
        for radius in radii:
            ax.plot(*(part.mean + radius * outline).T, "C1", lw=1.5)
    ax.set(title=title, xlabel="duration (minutes)")
axes[0].set_ylabel("wait (minutes)")
plt.show()
