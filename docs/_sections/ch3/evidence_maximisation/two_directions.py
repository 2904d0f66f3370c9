import matplotlib.pyplot as plt
import numpy as np

alpha = 1.0
eigenvalues = np.array([1 / 9, 9])
w_ML = np.array([3.0, 2.0])
shares = eigenvalues / (eigenvalues + alpha)
m = shares * w_ML

angle = np.linspace(0, 2 * np.pi, 100)
circle = np.column_stack([np.cos(angle), np.sin(angle)])
fig, ax = plt.subplots(figsize=(6, 3.6))
ax.axhline(0, color="C7", lw=0.8)
ax.axvline(0, color="C7", lw=0.8)
ax.plot(*(circle / np.sqrt(alpha)).T, "C0--")
ax.plot(*(w_ML + circle / np.sqrt(eigenvalues)).T, "C2")
ax.annotate("", tuple(m), tuple(w_ML), arrowprops={"arrowstyle": "->", "color": "C7", "shrinkB": 5})
ax.plot(*w_ML, "o", color="C2")
ax.plot(*m, "s", color="C1")
ax.text(3, 2.5, r"$\mathbf{w}_{\mathrm{ML}}$", ha="center")
ax.text(0.15, 1.3, r"$\mathbf{m}_N$")
ax.set(xlabel=r"$\mathbf{u}_1$", ylabel=r"$\mathbf{u}_2$", ylim=(-1.2, 3), aspect="equal")
plt.show()
