import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

a, b = np.sqrt(3), 1 / np.sqrt(2)
densities = {
    "Gaussian": pb.Density(lambda x: np.exp(-x * x / 2) / np.sqrt(2 * np.pi)),
    "Laplace": pb.Density(lambda x: np.exp(-abs(x) / b) / (2 * b)),
    "uniform": pb.Density(lambda x: 1 / (2 * a), -a, a),
}

x = np.linspace(-4, 4, 401)
fig, ax = plt.subplots()
for name, style in zip(densities, ["C1-", "C0--", "C4:"], strict=True):
    p = densities[name]
    ax.plot(x, p.pdf(x), style, label=f"{name}, {pb.entropy(p):.3f}")
ax.set(xlabel="$x$", ylabel="$p(x)$")
ax.legend(title="entropy", loc="upper right")
plt.show()
