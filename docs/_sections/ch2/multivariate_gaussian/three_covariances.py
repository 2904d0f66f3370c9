import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Ellipse

covariances = {
    "full": [[2, 1], [1, 2]],
    "diagonal": [[3, 0], [0, 1]],
    "isotropic": [[2, 0], [0, 2]],
}

fig, axes = plt.subplots(1, 3, figsize=(6, 2.4), sharey=True)
for ax, (name, Sigma) in zip(axes, covariances.items(), strict=True):
    eigenvalues, columns = np.linalg.eigh(Sigma)
    angle = np.degrees(np.arctan2(columns[1, 0], columns[0, 0]))
    for distance in (0.7, 1.4, 2.1):
        width, height = 2 * distance * np.sqrt(eigenvalues)
        ax.add_patch(Ellipse((0, 0), width, height, angle=angle, color="C0", fill=False))
    ax.set(title=name, xlabel="$x_1$", xticks=[], yticks=[])
    ax.set(xlim=(-4, 4), ylim=(-4, 4), aspect="equal")
axes[0].set_ylabel("$x_2$")
plt.show()
