import matplotlib.pyplot as plt
import numpy as np

eps = np.linspace(0, 1, 201)

fig, ax = plt.subplots()
for D, dashes in [(20, "-"), (5, "--"), (2, "-."), (1, ":")]:
    ax.plot(eps, 1 - (1 - eps) ** D, dashes, label=f"$D = {D}$")  # (1.76)
    print(f"D = {D:2}, ε = 0.1: {1 - 0.9**D:.3f}")
ax.axvline(0.1, color="C7", lw=0.8)
ax.set(xlabel=r"$\epsilon$", ylabel="share of the volume in the shell")
ax.legend(loc="lower right")
plt.show()
