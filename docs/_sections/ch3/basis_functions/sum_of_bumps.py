import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

basis = pb.GaussianBasis(centres=[1, 2, 3, 4, 5], width=0.7, constant=False)
w = np.array([0.6, 1.0, 0.4, -0.9, -0.5])
x = np.linspace(-1.5, 7.5, 121)

fig, ax = plt.subplots(figsize=(6, 2.8))
ax.plot(x, basis(x) * w, "C0", lw=1)
ax.plot(x, basis(x) @ w, "C1", lw=2.5)
ax.set(xlabel="$x$", ylabel="$y$", xticks=basis.centres, yticks=[-1, 0, 1])
plt.show()
