import matplotlib.pyplot as plt
import numpy as np

matrices = {
    "positive definite": np.array([[5, 2], [2, 2]]),
    "semidefinite": np.array([[4, 2], [2, 1]]),
    "indefinite": np.array([[1, 2], [2, 1]]),
}
grid = np.linspace(-2, 2, 41)
x1, x2 = np.meshgrid(grid, grid)

fig, axes = plt.subplots(1, 3, figsize=(6, 2.4), sharey=True)
for ax, (name, A) in zip(axes, matrices.items(), strict=True):
    form = A[0, 0] * x1**2 + 2 * A[0, 1] * x1 * x2 + A[1, 1] * x2**2
    ax.contour(x1, x2, form, [0.5, 2, 4.5], colors="C0", linewidths=1.2)
    ax.contour(x1, x2, form, [-4.5, -2, -0.5], colors="C1", linewidths=1.2)
    # The form is zero along a line through the origin with any real slope here.
    for slope in np.roots([A[1, 1], 2 * A[0, 1], A[0, 0]]).round(6):
        if slope.imag == 0:
            ax.axline((0, 0), slope=slope.real, color="black", lw=1)
    ax.plot(0, 0, "o", color="black", ms=4)
    ax.set(title=name, xlabel="$x_1$", xticks=[], yticks=[])
axes[0].set_ylabel("$x_2$")
plt.show()
