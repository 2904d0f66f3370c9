import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

towns = pb.MultivariateGaussian(mean=[0, 0], covariance=[[2, 1], [1, 2]])
observed = 2
conditional, marginal = towns.conditional({1: observed}), towns.marginal([0])

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3))
angle = np.linspace(0, 2 * np.pi, 80)
ellipse = np.linalg.cholesky(towns.covariance) @ [np.cos(angle), np.sin(angle)]
touching = towns.mahalanobis([conditional.mean[0], observed])
for distance in touching * np.array([0.5, 1, 1.5, 2]):
    left.plot(*(distance * ellipse), "C7", lw=1)
left.axhline(observed, color="C1")
left.plot(conditional.mean, observed, "o", color="C1")
left.set(xlabel="$x_a$", ylabel="$x_b$", xlim=(-4.5, 4.5), ylim=(-4.5, 4.5))

x = np.linspace(-4.5, 4.5, 120)
right.plot(x, conditional.pdf(x[:, None]), "C1", label=rf"$p(x_a \mid x_b = {observed})$")
right.plot(x, marginal.pdf(x[:, None]), "C0--", label="$p(x_a)$")
right.set(xlabel="$x_a$", xlim=(-4.5, 4.5), ylim=(0, 0.5), yticks=[0, 0.2, 0.4])
right.legend(loc="upper left")
plt.show()
