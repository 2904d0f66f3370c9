import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

x, t = [0, 1, 2], [1, 2, 4]
line = pb.PolynomialBasis(degree=1)
penalties = np.linspace(0, 25, 51)
ridge = np.array([pb.fit_least_squares(x, t, basis=line, penalty=p).weights for p in penalties])
lasso = np.array([pb.fit_lasso(x, t, basis=line, penalty=p).weights for p in penalties])

fig, axes = plt.subplots(1, 2, figsize=(6, 2.8), sharey=True)
for ax, weights, name in zip(axes, (ridge, lasso), ("ridge", "lasso"), strict=True):
    ax.axhline(0, color="C7", lw=0.8)
    ax.plot(penalties, weights[:, 0], "C0", label="$w_0$")
    ax.plot(penalties, weights[:, 1], "C1--", label="$w_1$")
    ax.set(title=name, xlabel=r"$\lambda$", xticks=range(0, 26, 5))
axes[0].set_ylabel("weight")
axes[0].legend()
plt.show()
