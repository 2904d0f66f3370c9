import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

r0, theta0, variance = 1.4, 1.0, 0.8
mu = r0 * np.array([np.cos(theta0), np.sin(theta0)])
gaussian = pb.MultivariateGaussian(mean=mu, covariance=variance * np.eye(2))
theta = np.linspace(-np.pi, np.pi, 91)
circle = np.column_stack([np.cos(theta), np.sin(theta)])
height = gaussian.pdf(circle)

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.8))
for radius in (0.4, 0.9, 1.4, 1.9):
    left.plot(*(mu + radius * circle).T, "C0", lw=1, alpha=1 - radius / 3)
left.plot(*circle.T, "C1")
left.plot(*mu, "C0+")
left.plot(*mu / r0, "C1o")
left.set(aspect="equal", xlabel="$x_1$", ylabel="$x_2$", xticks=[-1, 0, 1], yticks=[-1, 0, 1])
right.plot(theta, height, "C1")
right.plot(theta0, gaussian.pdf(mu / r0), "C1o")
right.set_xticks([-np.pi, 0, theta0, np.pi], [r"$-\pi$", "$0$", r"$\theta_0$", r"$\pi$"])
right.set(xlabel=r"$\theta$", ylabel="height on the circle", yticks=[0, 0.1, 0.2])
plt.show()
