import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

prior = pb.Beta(a=2, b=2)
posterior = prior.update([1])
mu = np.linspace(0, 1, 61)
curves = {"prior": prior.pdf(mu), "likelihood": mu, "posterior": posterior.pdf(mu)}

fig, axes = plt.subplots(1, 3, figsize=(6, 2.5), sharey=True)
for ax, (name, curve), colour in zip(axes, curves.items(), ["C0", "C2", "C1"], strict=True):
    ax.plot(mu, curve, colour)
    ax.set_title(name, size="medium")
    ax.set(xlabel=r"$\mu$", xlim=(0, 1), ylim=(0, 2), yticks=[0, 1, 2])
    ax.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
plt.show()
