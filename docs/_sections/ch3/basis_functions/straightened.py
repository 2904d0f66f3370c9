import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb


def basis(x: np.ndarray) -> np.ndarray:
    return np.column_stack([np.ones_like(x), 2**x])


x, t = pb.datasets.three_points()
curve = pb.fit_least_squares(x, t, basis=basis)
grid = np.linspace(-0.6, 2.3, 40)

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 2.7), sharey=True)
left.plot(grid, curve(grid), "C1")
pb.plot.data(left, x, t)
left.set(xlabel="$x$", ylabel="$t$", xticks=x, yticks=t)
right.plot(2**grid, curve(grid), "C1")
pb.plot.data(right, 2**x, t)
right.set(xlabel="$2^x$", xticks=2**x)
plt.show()
