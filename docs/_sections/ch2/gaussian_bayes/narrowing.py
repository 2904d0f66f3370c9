import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

true_mean, noise_variance = 0.8, 0.1
prior = pb.Gaussian(mean=0, variance=0.1)
x = np.random.default_rng(0).normal(true_mean, noise_variance**0.5, size=10)

mu = np.linspace(-1, 1.4, 200)
fig, ax = plt.subplots()
ax.axvline(true_mean, color="C7", lw=1)
for N, style in [(0, ":"), (1, "-."), (2, "--"), (10, "-")]:
    posterior = prior.update(x[:N], noise_variance=noise_variance)
    ax.plot(mu, posterior.pdf(mu), style, label=f"$N = {N}$")
ax.set(xlabel=r"$\mu$", ylabel=r"$p(\mu \mid \mathcal{D})$", xlim=(-1, 1.4), ylim=(0, 4.5))
ax.legend(loc="upper left")
plt.show()
