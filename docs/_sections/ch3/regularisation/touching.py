import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = np.array([0, 1, 2]), np.array([1, 2, 4])
line = pb.PolynomialBasis(degree=1)
centre = pb.fit_least_squares(x, t, basis=line).weights
ridge = pb.fit_least_squares(x, t, basis=line, penalty=5).weights
lasso = pb.fit_lasso(x, t, basis=line, penalty=10).weights

angle = np.linspace(0, 2 * np.pi, 97)
circle = np.array([np.cos(angle), np.sin(angle)])
root = np.linalg.qr(line(x), mode="r")  # the error grows as |root (w - centre)|^2

fig, axes = plt.subplots(1, 2, figsize=(6, 3.5), sharey=True)
for ax, q, w, name in zip(axes, (2, 1), (ridge, lasso), ("ridge", "lasso"), strict=True):
    region = circle * np.linalg.norm(w, q) / np.linalg.norm(circle, q, axis=0)
    ellipse = np.linalg.solve(root, circle) * np.linalg.norm(root @ (w - centre))
    ax.axhline(0, color="C7", lw=0.6)
    ax.axvline(0, color="C7", lw=0.6)
    ax.fill(*region, color="C0", alpha=0.3)
    for size, width in [(1 / 3, 0.8), (2 / 3, 0.8), (1, 1.8)]:
        ax.plot(*(centre[:, None] + size * ellipse), "C1", lw=width)
    ax.plot(*centre, "C1x")
    ax.plot(*w, "ko")
    ax.set(title=name, xlabel="$w_0$", xlim=(-1.6, 3.2), ylim=(-1.2, 3.4), aspect="equal")
axes[0].set_ylabel("$w_1$")
plt.show()
