import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

shapes = [pb.Beta(a=a, b=b) for a, b in [(0.1, 0.1), (1, 1), (2, 3), (8, 4)]]
mu = np.sin(np.linspace(0.05, np.pi / 2 - 0.05, 101)) ** 2  # more points near the ends

fig, axes = plt.subplots(2, 2, figsize=(6, 4.4), sharex=True, sharey=True)
for ax, beta in zip(axes.flat, shapes, strict=True):
    ax.plot(mu, beta.pdf(mu), "C0")
    ax.axvline(float(beta.mean), color="C7", ls="--", lw=1)
    ax.set_title(rf"$a = {beta.a},\ b = {beta.b}$", size="medium")
    ax.set(xlim=(-0.02, 1.02), ylim=(0, 3.2), yticks=[0, 1, 2, 3])
for ax in axes[1]:
    ax.set_xlabel(r"$\mu$")
    ax.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
plt.show()
