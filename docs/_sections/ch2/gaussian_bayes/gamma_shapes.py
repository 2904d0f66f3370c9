import matplotlib.pyplot as plt
import numpy as np

import prmlbook as pb

precision = np.geomspace(0.005, 2, 200)
fig, ax = plt.subplots()
for a, b, style in [(0.1, 0.1, ":"), (1, 1, "--"), (4, 6, "-")]:
    density = pb.Gamma(shape=a, rate=b).pdf(precision)
    ax.plot(precision, density, style, label=rf"$a = {a},\ b = {b}$")
ax.set(xlabel=r"$\lambda$", ylabel=r"$\mathrm{Gam}(\lambda \mid a, b)$", xlim=(0, 2), ylim=(0, 2))
ax.set_xticks([0, 0.5, 1, 1.5, 2])
ax.legend(loc="upper right")
plt.show()
