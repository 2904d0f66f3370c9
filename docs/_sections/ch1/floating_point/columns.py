import matplotlib.pyplot as plt
import numpy as np

x = np.linspace(1981, 2020, 100)
z = (2 * x - 1981 - 2020) / (2020 - 1981)
T = np.polynomial.chebyshev.chebvander(z, 3)

fig, (left, right) = plt.subplots(1, 2, figsize=(6, 3.4), sharey=True)
for j, style in enumerate([":", "-.", "--", "-"]):
    colour = ["C7", "C0", "C3", "C1"][j]
    left.plot(x, (x / 2020) ** j, style, color=colour, label=f"$j = {j}$")
    right.plot(x, T[:, j], style, color=colour)
left.set(title="$(x / 2020)^j$", xlabel="$x$", xticks=[1985, 2000, 2015])
right.set(title="$T_j(z)$", xlabel="$x$", xticks=[1985, 2000, 2015])
left.legend(loc="lower center")
plt.show()
