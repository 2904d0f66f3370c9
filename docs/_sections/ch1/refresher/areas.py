import matplotlib.pyplot as plt
import numpy as np

A = np.array([[5, 2], [2, 2]])
square = np.array([[0, 1, 1, 0, 0], [0, 0, 1, 1, 0]])
parallelogram = A @ square

fig, ax = plt.subplots(figsize=(6, 3.2))
for corners, colour in [(parallelogram, "C1"), (square, "C0")]:
    ax.fill(*corners, color=colour, alpha=0.2)
    ax.plot(*corners, color=colour, lw=1.5)
ax.plot(*A, "C1o")
ax.text(5.1, 1.6, f"$({A[0, 0]}, {A[1, 0]})$")
ax.text(1.9, 2.2, f"$({A[0, 1]}, {A[1, 1]})$", ha="right")
ax.set(xlabel="$x_1$", ylabel="$x_2$", aspect=1, yticks=range(5))
ax.grid()
plt.show()
