import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

rng = np.random.default_rng(0)
x = rng.uniform(size=300)
t = rng.choice([-1, 1], 300) * x + rng.normal(0, 0.06, 300)
y = pb.fit_least_squares(x, t, basis=pb.PolynomialBasis(degree=1))

fig, ax = plt.subplots()
ax.plot(x, t, "o", color="C0", ms=3, alpha=0.5)
grid = np.linspace(0, 1, 2)
ax.plot(grid, 0 * grid, "--", color="C2", label=r"$\mathbb{E}[t \mid x]$")
ax.plot(grid, y(grid), color="C1", label="least squares")
ax.set(xlabel="$x$", ylabel="$t$")
ax.legend(loc="upper left")
plt.show()
