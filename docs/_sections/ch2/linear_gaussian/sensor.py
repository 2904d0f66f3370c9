import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

mu, variance, A, b, noise, y = 1, 2, 2, 3, 4, 11
prior = pb.MultivariateGaussian(mean=[mu], covariance=[[variance]])
posterior = prior.update_linear([y], [[A]], offset=b, noise_covariance=noise)
likelihood = pb.Gaussian(mean=(y - b) / A, variance=noise / A**2)

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3.2))
angle = np.linspace(0, 2 * np.pi, 80)
for distance in (1, 2, 3):
    x = mu + distance * np.sqrt(variance) * np.cos(angle)
    left.plot(x, A * x + b + distance * np.sqrt(noise) * np.sin(angle), "C7", lw=1)
x = np.linspace(-4, 7.5, 120)
left.plot(x, A * x + b, "C2--")
left.axhline(y, color="C1")
left.plot(posterior.mean, y, "o", color="C1")
left.plot(likelihood.mean, y, "x", color="black", ms=8, mew=2)
left.set(xlabel="$x$", ylabel="$y$", xticks=[-2, 1, 4, 7], yticks=[-1, 5, 11])

right.plot(x, prior.pdf(x[:, None]), "C0:", label="prior")
right.plot(x, likelihood.pdf(x), "C2--", label="likelihood")
right.plot(x, posterior.pdf(x[:, None]), "C1", label="posterior")
right.set(xlabel="$x$", xticks=[-2, 1, 4, 7], ylim=(0, 0.8), yticks=[0, 0.3, 0.6])
right.legend(loc="upper left")
plt.show()
