import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

parts = [
    pb.MultivariateGaussian(mean=[-2, -0.6], covariance=[[0.5, 0.45], [0.45, 0.9]]),
    pb.MultivariateGaussian(mean=[0.2, 1.5], covariance=[[0.9, 0], [0, 0.25]]),
    pb.MultivariateGaussian(mean=[2.2, -0.3], covariance=[[0.35, -0.3], [-0.3, 0.7]]),
]
mixture = pb.GaussianMixture(weights=[0.5, 0.3, 0.2], components=parts)
x1, x2 = np.meshgrid(np.linspace(-4, 4, 49), np.linspace(-3.5, 3.5, 49))
density = mixture.pdf(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape)
angle = np.linspace(0, 2 * np.pi, 60)
circle = np.array([np.cos(angle), np.sin(angle)])

fig = plt.figure(figsize=(6, 2.3))
left, middle = fig.add_subplot(131), fig.add_subplot(132)
for weight, part in zip(mixture.weights, parts, strict=True):
    outline = (np.linalg.cholesky(part.covariance) @ circle).T
    left.plot(*(part.mean + 1.7 * outline).T, lw=1.5)
    left.annotate(f"{weight:.1f}", tuple(part.mean), ha="center", va="center")
middle.contour(x1, x2, density, [0.01, 0.04, 0.07, 0.1], colors="C0", linewidths=1.2)
for ax, title in [(left, "components"), (middle, "contours")]:
    ax.set(title=title, xlim=(-4, 4), ylim=(-3.5, 3.5), xticks=[], yticks=[], xlabel="$x_1$")
left.set_ylabel("$x_2$")

right = fig.add_subplot(133, projection="3d", title="surface")
right.plot_wireframe(x1, x2, density, rstride=2, cstride=2, color="C0", lw=0.4)
right.view_init(elev=40, azim=-80)
right.set_box_aspect((4, 4, 2), zoom=1.2)
right.set_axis_off()
plt.show()
