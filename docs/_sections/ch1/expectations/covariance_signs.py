import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
u = rng.uniform(0.03, 1.7, size=40)
e = rng.normal(0, 0.3, size=40)
x = np.concatenate([u, -u])
noise = np.concatenate([e, e])
clouds = [0.7 * x + noise, -0.7 * x + noise, x**2 - 1 + noise / 3]

covariances = []
fig, axes = plt.subplots(1, 3, figsize=(6, 2.5), sharey=True)
for ax, y in zip(axes, clouds, strict=True):
    cov = pb.Discrete.from_samples(zip(x, y, strict=True)).covariance()
    covariances.append(cov)
    agree = (x - x.mean()) * (y - y.mean()) > 0
    ax.axvline(x.mean(), color="C7", lw=0.8)
    ax.axhline(y.mean(), color="C7", lw=0.8)
    ax.plot(x[agree], y[agree], "o", color="C0", ms=3.5)
    ax.plot(x[~agree], y[~agree], "x", color="C1", ms=4, mew=1.2)
    ax.set_title(rf"$\mathrm{{cov}}[x, y] = {cov:z.2f}$", size="medium")
    ax.set(xlabel="$x$", xticks=[], yticks=[])
axes[0].set_ylabel("$y$")
plt.show()
